import json
import os
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from companion.clubhouse import inbox as limits
from companion.clubhouse.inbox import RECORD, Inbox, InboxFull
from companion.clubhouse.uploads import Upload
from companion.devices.sharing import Sharing
from companion.files.backup import make_backup
from companion.golf.errors import CompanionError


def upload(number, kind="rounds"):
    return Upload(kind, f"{number}.csv", f"content {number}".encode())


@pytest.fixture
def inbox(data_folder):
    return Inbox(data_folder)


def contents(inbox):
    return [inbox.whole(item) for item in inbox.items()]


def test_many_uploads_wait_in_order_and_outlast_a_restart(inbox, data_folder):
    sent = [upload(number) for number in range(12)]
    for each in sent:
        inbox.add(each)
    assert contents(Inbox(data_folder)) == sent
    waiting = Sharing(data_folder, print).waiting
    assert (waiting.popleft(), list(waiting)) == (sent[0], sent[1:])


def test_the_same_thing_is_one_item_whatever_its_name_and_however_many_send_it(inbox):
    with ThreadPoolExecutor(4) as senders:
        added = senders.map(inbox.add, [Upload("rounds", f"{n}.csv", b"same") for n in range(8)])
    assert sum(item is not None for item in added) == len(inbox.items()) == 1
    assert inbox.add(Upload("charts", "0.csv", b"same"))


@pytest.mark.parametrize(("limit", "value"), [("MOST_ITEMS", 2), ("MOST_MEGABYTES", 0.00002)])
def test_a_full_inbox_refuses_more_and_drops_nothing(inbox, monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    first = inbox.add(upload(1))
    inbox.add(upload(2))
    with pytest.raises(InboxFull, match=r"no room for 3\.csv"):
        inbox.add(upload(3))
    assert inbox.add(upload(1)) is None
    assert contents(inbox) == [upload(1), upload(2)]
    inbox.remove(first.key)
    inbox.add(upload(3))
    assert contents(inbox) == [upload(2), upload(3)]


def test_an_oversized_picture_is_refused_and_leaves_nothing(inbox, monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_PICTURE_MEGABYTES", 1)
    with pytest.raises(CompanionError, match="limit for a picture is 1 MB"):
        inbox.add(Upload("photograph", "big.jpg", b""), BytesIO(bytes(1_000_001)))
    assert list(inbox.folder.iterdir()) == []


DIES = """
import itertools, os, sys
from pathlib import Path
from companion.clubhouse.inbox import Inbox
from companion.clubhouse.uploads import Upload
for fatal in itertools.count():
    if os.fork() == 0:
        steps = itertools.count()
        def step(event, _):
            if event in ("open", "os.rename", "os.remove") and next(steps) == fatal:
                os._exit(9)
        sys.addaudithook(step)
        Inbox(Path(sys.argv[1], str(fatal))).add(Upload("rounds", "1.csv", b"content 1"))
        os._exit(0)
    if os.wait()[1] == 0:
        break
"""


def test_a_kill_at_any_step_leaves_an_upload_whole_or_absent(tmp_path):
    subprocess.run([sys.executable, "-c", DIES, tmp_path], check=True)
    inboxes = [Inbox(folder) for folder in tmp_path.iterdir()]
    assert {tuple(contents(inbox)) for inbox in inboxes} == {(), (upload(1),)}
    for inbox in inboxes:
        inbox.add(upload(1))
        [item] = inbox.items()
        assert inbox.whole(item) == upload(1)
        for path in inbox.folder.iterdir():
            os.utime(path, (0, 0))
        inbox.remove(item.key)
        assert list(inbox.folder.iterdir()) == []


def test_a_removed_item_is_not_brought_back_by_a_late_change(inbox):
    key = inbox.add(upload(1, "photograph")).key
    inbox.remove(key)
    inbox.change(key, state="ready")
    assert inbox.items() == []


def test_a_damaged_or_later_record_is_named_and_left_alone(inbox):
    damaged, later = (inbox.path(inbox.add(upload(n)).key, RECORD) for n in (1, 2))
    assert json.loads(later.read_text())["version"] == 1
    damaged.write_text("{")
    later.write_text('{"version": 2}')
    inbox.add(upload(3))
    assert "damaged" in inbox.get(damaged.stem).trouble
    assert "later version" in inbox.get(later.stem).trouble
    assert (len(inbox.items()), later.read_text()) == (3, '{"version": 2}')


def test_what_waits_is_no_part_of_a_backup(inbox, clubhouse):
    inbox.add(upload(1))
    names = zipfile.ZipFile(BytesIO(make_backup(clubhouse.folder))).namelist()
    assert "golf.sqlite3" in names and not any("inbox" in name for name in names)
