"""Data stored by any release opens, whole, in this one."""

import json
import zipfile

import pytest

from companion.files.backup import restore_backup
from tests.releases import RELEASES, what_it_holds


def unzip(backup, folder):
    """The files as that release left them, with none of our code in between."""
    with zipfile.ZipFile(backup) as archive:
        archive.extractall(folder)


def restore(backup, folder):
    restore_backup(backup, folder, replace=False)


@pytest.mark.parametrize("arrive", [unzip, restore])
@pytest.mark.parametrize(
    "backup", sorted(RELEASES.glob("*/backup.zip")), ids=lambda p: p.parent.name
)
def test_a_release_opens_whole(backup, arrive, data_folder):
    arrive(backup, data_folder)
    stored, held = (
        json.loads(backup.with_name("holds.json").read_text()),
        what_it_holds(data_folder),
    )
    # An early release lacks the later kinds of data.
    assert {kind: held[kind] for kind in stored} == stored
