"""A program written against a release keeps working."""

import inspect
import re
import subprocess
import sys
from dataclasses import replace
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from companion._released import table
from companion.games import GAMES
from companion.golf.setup import Player, Setup
from companion.ui.startup import prepare_kivy

ROOT = Path(__file__).parents[2]
RELEASED = [
    (block.split()[0], [line.strip() for line in block.splitlines()[1:]])
    for names in sorted(Path(__file__).parent.glob("*/names.txt"))
    for block in re.split(r"\n(?=\S)", names.read_text())
]


def check_arguments(function, released):
    parameters = inspect.signature(function).parameters.values()
    placed, _, named = (part.split() for part in released.partition("*"))
    today = [one for one in parameters if one.name not in ("self", "cls")]
    if any(one.kind is one.VAR_POSITIONAL for one in today[: len(placed)]):
        return
    names = [name.rstrip("=") for name in placed + named]
    if hasattr(function, "__signature__") and not set(names) <= {one.name for one in today}:
        # It takes an older release's names as well as its own, and shows the older.
        check_arguments(function.__wrapped__, released)
        return
    assert [one.name for one in today[: len(placed)]] == names[: len(placed)]
    assert set(names) <= {one.name for one in today}
    required = {
        one.name for one in today if one.default is one.empty and "VAR" not in one.kind.name
    }
    assert required <= {name for name in placed + named if not name.endswith("=")}


def has_member(owner, name):
    return hasattr(owner, name) or any(
        name in inspect.get_annotations(one) for one in owner.__mro__
    )


@pytest.mark.parametrize(("module", "lines"), RELEASED, ids=[module for module, _ in RELEASED])
def test_released_names_import_and_take_their_arguments(module, lines):
    if module.startswith("companion.ui"):
        prepare_kivy(frame_rate=0)
    imported = import_module(module)
    for line in lines:
        path, called, arguments = line.rstrip(")").partition("(")
        *owners, name = path.split(".")
        owner = reduce(getattr, owners, imported)
        assert has_member(owner, name) if owners else hasattr(owner, name), line
        if called:
            check_arguments(getattr(owner, name), arguments)


def test_an_old_name_gives_the_very_same_object():
    from companion.scoring.book import Entry
    from companion.table.clubhouse import Clubhouse
    from hardware.tray import Tray

    import companion
    from hardware.camera_worker import CameraWorker

    assert (Clubhouse, Entry, Tray) == (companion.Clubhouse, companion.BookEntry, CameraWorker)


def test_a_patch_through_an_old_path_reaches_the_code(monkeypatch):
    monkeypatch.setattr("companion.table.safekeeping.KEPT", 2)
    assert import_module("companion.clubhouse.backups").KEPT == 2


def test_a_handicap_system_can_still_be_named_by_its_word():
    from companion.scoring.strokes import allowances

    setup = Setup(game="golfprofi", course="", players=(Player("Ann"),))
    assert allowances(setup, [40]) == (38,)
    assert allowances(setup, [40], "golfprofi") == allowances(setup, [40], system="golfprofi")
    assert allowances(setup, [40], "golfprofi") == (40,)
    assert replace(GAMES["asg-golf"], handicaps="golfprofi").handicaps == "golfprofi"


@pytest.mark.parametrize("old", ["hardware.tray", "companion.files.sheets", "companion.table.held"])
def test_an_old_module_can_be_a_program_s_first_import(old):
    subprocess.run([sys.executable, "-c", f"from {old} import *"], check=True)


def test_the_project_itself_uses_no_old_module():
    gone = [old for old in table.MODULES if not (ROOT / old.replace(".", "/")).is_dir()]
    pattern = re.compile(rf"from ({'|'.join(map(re.escape, gone))}) import")
    sources = (
        path
        for name in ("companion", "hardware", "calibration")
        for path in (ROOT / name).rglob("*.py")
    )
    assert [path for path in sources if pattern.search(path.read_text())] == []
