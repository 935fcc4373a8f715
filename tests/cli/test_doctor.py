import errno
import json
import logging
import queue
import shutil
import zipfile
from contextlib import closing
from functools import partial

import numpy as np
import pytest
from gpiozero import LED
from gpiozero.pins.mock import MockFactory

from companion.cli import doctor
from companion.clubhouse.clubhouse import Clubhouse
from companion.devices import hardware_check, start_check
from companion.devices.pins import Pins
from companion.store import logs
from hardware import gpio
from hardware.buttons import PushButton
from hardware.cameras import CameraError
from hardware.cameras.simulated import SimulatedTray
from hardware.sticks import Sticks


@pytest.fixture
def examine(run, monkeypatch):
    """A machine with a camera, buttons and no stick."""
    factory = MockFactory()
    monkeypatch.setattr(doctor, "open_camera", lambda *_, **__: SimulatedTray())
    monkeypatch.setattr(doctor, "Sticks", partial(Sticks, lambda _: '{"blockdevices": []}'))
    monkeypatch.setattr(gpio, "open_pin_factory", lambda: factory)
    monkeypatch.setattr(start_check, "service_state", lambda: None)
    monkeypatch.setattr(start_check, "try_window", lambda **_: "")

    def examine():
        ran = run("doctor", "--json")
        findings = {line["part"]: line for line in map(json.loads, ran.out.splitlines())}
        faults = [part for part, finding in findings.items() if finding["health"] == "fault"]
        assert ran.status == bool(faults)
        return findings, faults

    return examine


def test_a_sound_machine_has_no_fault(examine, run):
    findings, faults = examine()
    assert not faults
    assert {findings[part]["health"] for part in ("Camera", "Buttons", "Database")} == {"good"}
    assert "Calibrate the camera" in " ".join(run("doctor").out.split())


def test_a_report_holds_the_findings_and_a_frame(examine, run, tmp_path):
    assert run("doctor", "--report", tmp_path / "report.zip").status == 0
    with zipfile.ZipFile(tmp_path / "report.zip") as report:
        assert set(report.namelist()) == {"report.txt", "log.txt", "camera.png"}
        text = report.read("report.txt").decode()
    assert "Database: good." in text and "read as 3 and 4" in text


def test_a_report_is_saved_over_nothing_but_a_zip(examine, run, data_folder):
    ran = run("doctor", "--report", data_folder / "settings.json")
    assert ran.status == 1 and "name it settings.zip" in ran.err


@pytest.mark.parametrize(
    ("file", "part"),
    [
        ("golf.sqlite3", "Database"),
        ("settings.json", "Settings"),
        ("calibration.json", "Calibration"),
        ("dice/red.json", "Taught dice"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(examine, data_folder, file, part):
    (data_folder / file).parent.mkdir(parents=True)
    (data_folder / file).write_bytes(b"rubbish" * 99)
    findings, faults = examine()
    assert part in faults
    assert file in findings[part]["words"]
    assert findings[part]["remedy"]
    assert (data_folder / file).read_bytes() == b"rubbish" * 99


def test_what_the_running_app_holds_is_no_fault(examine, monkeypatch):
    def busy(*_, **__):
        raise CameraError("The Pi camera is busy: another program is using it")

    monkeypatch.setattr(doctor, "open_camera", busy)
    assert examine()[1] == ["Camera"]
    with Clubhouse():
        findings, faults = examine()
    assert not faults
    assert findings["Camera"]["health"] == findings["Buttons"]["health"] == "untested"


def test_a_wrong_pin_for_the_led_does_not_cost_the_buttons(clubhouse):
    factory, presses = MockFactory(), []
    clubhouse.settings.set("pin_led", 22)
    with LED(22, pin_factory=factory), closing(Pins(clubhouse.settings)) as pins:
        pins.connect(presses.append, factory)
        factory.pin(16).drive_low()
        assert "LED or buzzer cannot be used" in hardware_check.check_led(pins).words
    assert presses == [PushButton.OK]


def test_a_covered_lens_is_a_fault():
    assert (
        "lens cap" in hardware_check.camera_with_picture(np.full((72, 96, 3), 9, np.uint8)).remedy
    )


def test_a_full_disk_is_a_fault(examine, monkeypatch):
    nearly_full = shutil.disk_usage("/")._replace(free=5_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    assert examine()[0]["Disk"]["words"] == "Only 5 MB is free."


def test_a_read_only_disk_is_a_fault(data_folder, monkeypatch):
    def refuse(**_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(hardware_check.tempfile, "TemporaryFile", refuse)
    assert "Read-only" in hardware_check.check_disk(data_folder).words


@pytest.mark.parametrize(
    ("pressed", "words"),
    [
        (PushButton.OK, "Its press arrived"),
        (PushButton.UNDO, "as the undo button"),
        (None, "No press"),
    ],
)
def test_a_tried_button_is_good_crossed_or_dead(monkeypatch, pressed, words):
    presses = queue.SimpleQueue()
    presses.put(PushButton.NEXT)  # left over from the last button
    monkeypatch.setattr(doctor, "SECONDS_TO_PRESS", 0.01)
    monkeypatch.setattr(doctor.click, "echo", lambda *_, **__: pressed and presses.put(pressed))
    assert words in doctor._await_press(PushButton.OK, presses).words


def test_the_log_rotates_and_reads_oldest_first(data_folder, monkeypatch):
    monkeypatch.setattr(logs, "MOST_BYTES", 200)
    handler = logs.log_file(data_folder)
    for number in range(100):
        handler.handle(logging.makeLogRecord({"msg": number}))
    handler.close()
    kept = [int(line.split()[-1]) for line in logs.read_log(data_folder).splitlines()]
    assert 4 < len(kept) < 30
    assert kept == list(range(100))[-len(kept) :]
