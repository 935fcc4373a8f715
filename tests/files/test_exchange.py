import json
import sys

import pytest

from companion.files.errors import BadFile
from companion.files.exchange import Exchange
from hardware.sticks import StickError, Sticks, run_command
from tests.sticks import Drives


@pytest.fixture
def drives(tmp_path):
    return Drives(tmp_path / "stick")


@pytest.fixture
def exchange(data_folder, drives):
    return Exchange(data_folder, Sticks(drives))


def save(exchange, name="card.pdf", content=b"card"):
    return exchange.save(exchange.places()[0], name, content)


def test_a_stick_is_mounted_for_the_write_and_no_longer(exchange, drives):
    save(exchange)
    assert (drives.folder / "card.pdf").read_bytes() == b"card"
    assert drives.asked == ["mount", "unmount"]


def test_a_stick_that_a_desktop_mounted_stays_mounted(exchange, drives):
    drives.mounted = True
    assert exchange.find(exchange.places(), [".csv"]) == []
    assert drives.asked == []


def test_with_no_stick_a_folder_stands_in(exchange, drives, data_folder):
    drives.plugged_in = False
    save(exchange)
    assert (data_folder / "exchange" / "card.pdf").exists()


def test_saving_overwrites_nothing_and_stays_on_the_stick(exchange, drives):
    assert [save(exchange), save(exchange)] == ["card.pdf", "card (2).pdf"]
    assert (drives.folder / save(exchange, "../a: b?.csv")).parent == drives.folder


def test_hidden_twins_and_other_kinds_of_file_are_not_offered(exchange, drives):
    (drives.folder / "golf").mkdir()
    for name in ("golf/a.CSV", "._a.csv", "~$a.xlsx", "a.jpg"):
        (drives.folder / name).write_text(name)
    (found,) = exchange.find(exchange.places(), [".csv", ".xlsx"])
    assert exchange.read(found) == b"golf/a.CSV"
    with pytest.raises(BadFile, match="larger than 0 MB"):
        exchange.read(found, most_megabytes=0)
    assert not drives.mounted


def test_a_stick_that_is_pulled_out_or_will_not_mount_is_reported(exchange, drives):
    (place,) = exchange.places()
    drives.refusal = "Not authorized to perform operation"
    with pytest.raises(BadFile, match="Could not mount the USB stick GOLF: Not authorized"):
        exchange.save(place, "a.csv", b"")
    drives.plugged_in = False
    with pytest.raises(BadFile, match="Put it back in"):
        exchange.save(place, "a.csv", b"")


def test_the_usb_drive_that_a_pi_boots_from_is_no_stick():
    parts = [
        {"path": "/dev/sda1", "fstype": "vfat", "mountpoint": None},
        {"path": "/dev/sda2", "fstype": "ext4", "mountpoint": "/"},
    ]
    listing = json.dumps({"blockdevices": [{"path": "/dev/sda", "tran": "usb", "children": parts}]})
    assert Sticks(lambda command: listing).find() == []


def test_a_command_that_fails_or_is_missing_gives_its_reason():
    fails = "raise SystemExit('Error mounting: GDBus.Error: Not authorized')"
    with pytest.raises(StickError, match=r"^Not authorized$"):
        run_command([sys.executable, "-c", fails])
    with pytest.raises(StickError, match="is not installed"):
        run_command(["golf-companion-no-such-command"])
