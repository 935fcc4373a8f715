"""What an appliance needs of the real window: dimming, recovery, switching off, and the check."""

import dataclasses
import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest
from gpiozero.pins.mock import MockFactory

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from companion.store import database
from companion.store.logs import LOG
from companion.ui import display, wiring
from companion.ui.launcher import Launcher
from companion.ui.screens.home import Home
from hardware import buttons, service
from hardware.cameras.simulated import SimulatedTray
from hardware.vision import profile
from scripts.harness.playing import play, setup_for

GAME = "challenge-golf"


@pytest.fixture
def launch(driver, data_folder):
    """The whole app with its recovery, on a round that stands in the middle of its second hole."""
    with Clubhouse(data_folder) as club, closing(club.new_round(setup_for(club))) as table:
        play(table, "Boomer", 3, 7, 7, "Zone 1", 7, 7, 7)
    launchers = []

    def launch():
        launchers.append(Launcher(driver.stage, data_folder, demo=False, camera="none"))
        driver.settle()
        return launchers[0]

    yield launch
    launchers[0].close()


@pytest.fixture
def appliance(monkeypatch, tmp_path):
    """Switching off only makes this file, and the backlight is a list."""
    switched_off, backlight = tmp_path / "switched-off", []
    monkeypatch.setenv(service.POWER_OFF_VARIABLE, f"touch '{switched_off}'")
    monkeypatch.setattr(display, "set_backlight", backlight.append)
    return switched_off, backlight


def idle(driver, seconds):
    driver.now += seconds
    driver.stage.post(driver.stage.tick)
    driver.settle()


def break_script(monkeypatch, name):
    def broken(_turn):
        raise KeyError("a bug")
        yield

    monkeypatch.setitem(GAMES, GAME, dataclasses.replace(GAMES[GAME], **{name: broken}))


@pytest.mark.parametrize("wake", ["touch", "button", "key"])
def test_an_idle_screen_dims_and_what_wakes_it_does_nothing_else(appliance, sit, wake):
    _, backlight = appliance
    sitting = sit()
    sitting.start()
    idle(sitting, 599)
    assert backlight == [1]
    idle(sitting, 2)
    assert backlight == [1, display.DIMMED_SHARE]
    token, screens = sitting.view.token, list(sitting.stage.screens)
    if wake == "touch":
        sitting.touch("Virtual dice")
        sitting.touch("Virtual dice", after=0.1)
    else:
        sitting.key("enter") if wake == "button" else sitting.type(" ")
    idle(sitting, 0)
    assert (sitting.view.token, sitting.stage.screens, backlight[-1]) == (token, screens, 1)
    sitting.touch("Virtual dice")
    assert sitting.view.token != token


def test_a_throw_wakes_the_screen_and_counts(sit):
    sitting = sit(camera="simulated")
    sitting.start()
    idle(sitting, 0)
    idle(sitting, 601)
    assert sitting.stage.idling.dimmed
    sitting.throw()
    assert not sitting.stage.idling.dimmed


def test_a_wrong_rotation_is_put_right_by_touch(sit):
    sitting = sit()
    sitting.touch("Settings", "Screen", "Rotation", "180°")
    idle(sitting, 0)
    assert sitting.window.rotation == 180
    for name in ("Rotation", "Automatic"):
        x, y = sitting.find(name).box.centre
        sitting.touch_at(800 - x, 480 - y)
    idle(sitting, 0)
    assert sitting.window.rotation == 0


def test_it_switches_off_from_the_screen(appliance, sit):
    switched_off, _ = appliance
    sitting = sit()
    sitting.touch("Switch off")
    assert not switched_off.exists()
    sitting.touch("Switch off now")
    sitting.wait_for(lambda: sitting.shows("Unplug it"))
    assert switched_off.exists()


def test_a_refused_shutdown_is_explained(appliance, sit, monkeypatch):
    monkeypatch.setenv(service.POWER_OFF_VARIABLE, "sh -c 'echo Access denied >&2; exit 1'")
    sitting = sit()
    sitting.touch("Switch off", "Switch off now")
    sitting.wait_for(lambda: sitting.shows("Could not switch off: Access denied."))


def test_a_held_button_switches_off_in_mid_round(appliance, sit, data_folder, monkeypatch):
    switched_off, _ = appliance
    with Clubhouse(data_folder) as club:
        club.settings.set("pin_shutdown", 27)
    quick = buttons.Timing(shutdown=0.01)
    monkeypatch.setattr(buttons, "Timing", lambda: quick)
    sitting, factory = sit(), MockFactory()
    sitting.wiring.connect_pins(factory)
    sitting.start()
    factory.pin(27).drive_low()
    sitting.wait_for(switched_off.exists)


def test_a_cell_imported_by_another_process_answers_the_open_question(sit):
    sitting = sit()
    sitting.start(["Ann"], practice=False)
    sitting.touch("Boomer", "Roll 3")
    cell = sitting.view.prompt.cell
    with Clubhouse(sitting.club.folder) as other:
        other.book(GAME).put(cell, "4")
    idle(sitting, 1)
    assert getattr(sitting.view.prompt, "cell", None) != cell


def test_a_calibration_made_by_another_process_is_taken_up(sit, monkeypatch):
    from calibration.learning import calibrate

    tray = SimulatedTray(seed=1)
    empty = tray.capture().frame
    monkeypatch.setattr(wiring, "open_camera", lambda *_, **__: tray)
    sitting = sit(camera="usb:0")
    sitting.start()
    sitting.wait_for(lambda: sitting.camera.can_throw)
    calibrate(empty, []).profile.save(sitting.club.folder)
    idle(sitting, 1)
    assert sitting.camera.tray.profile is not None
    assert wiring.CALIBRATION == profile.FILE_NAME


def test_a_script_that_fails_in_replay_leaves_the_hole_to_be_scored(driver, launch, monkeypatch):
    break_script(monkeypatch, "find_ball")
    launch()
    driver.touch("Resume", "Enter its scores")
    assert driver.shows("how many strokes?")


def test_a_round_that_keeps_failing_goes_on_with_scores_only(driver, launch, monkeypatch):
    break_script(monkeypatch, "play_stroke")
    launcher = launch()
    driver.touch("Resume", "Play this hole again")
    assert driver.shows("Something went wrong")
    driver.touch("It keeps happening", "Ann", "Go on with scores only", "Resume", "5")
    card = launcher.wiring.context.club.card(1)
    assert [card.score(0, hole).gross for hole in (1, 2)] == [2, 5]


def test_a_round_can_be_ended_as_it_stands_without_its_rules(driver, launch, monkeypatch):
    break_script(monkeypatch, "play_stroke")
    club = launch().wiring.context.club
    driver.touch("Settings", "This machine", "Mend a round that will not play", "Ann")
    driver.touch("End it here", "Last round")
    assert "See the result" in driver.targets
    assert club.card(1).score(0, 1).gross == 2


def test_a_round_with_a_damaged_journal_can_be_deleted(driver, launch):
    club = launch().wiring.context.club
    club.database.query("UPDATE steps SET step = '{' WHERE number = 2")
    driver.touch("Resume")
    assert driver.shows("is damaged")
    driver.touch("Settings", "This machine", "Mend a round that will not play", "Ann")
    driver.touch("Delete it", "Delete")
    assert "Resume" not in driver.targets


def test_a_restart_takes_up_a_new_pin(driver, launch):
    launcher = launch()
    driver.touch("Settings", "Buttons", "Next", "GPIO 7", "Back", "Switch off", "Restart")
    assert launcher.wiring.context.pins.buttons["next"] == 7
    assert "Resume" in driver.targets


def test_a_home_that_cannot_be_drawn_is_got_past(driver, launch, monkeypatch):
    monkeypatch.setattr("companion.ui.screens.home.find_game", lambda _: 1 / 0)
    launch()
    driver.touch("OK")
    assert driver.shows("Something went wrong")
    driver.touch("It keeps happening", "Ann", "Delete it", "Delete")
    assert isinstance(driver.stage.screen, Home)


def test_a_damaged_record_that_hides_home_can_be_set_aside(driver, launch, data_folder):
    with Clubhouse(data_folder) as club:
        club.database.query("UPDATE rounds SET setup = '{'")
    launch()
    driver.touch("Go on without it", "Skip")
    assert "New round" in driver.targets


def test_the_hardware_check_shows_every_part_and_tries_the_pins(sit, data_folder):
    with Clubhouse(data_folder) as club:
        club.settings.set("pin_led", 22)
    sitting, factory = sit(camera="simulated"), MockFactory()
    sitting.wiring.connect_pins(factory)
    sitting.touch("Settings", "This machine", "Check the hardware")
    sitting.wait_for(lambda: "Look again" in sitting.targets and sitting.shows("are arriving"))
    assert sitting.camera.video.texture is not None
    sitting.touch("Calibration", "Buzzer", "Screen", "Disk", "Clock", "USB stick", "Database")
    assert sitting.shows("It is whole")
    sitting.touch("LED", "Try it", "Touch", "Try it", "Top left")
    assert sitting.texts.count("Touched") == 1
    sitting.touch("Done", "Buttons", "Try it")
    sitting.push(factory.pin(16))
    assert sitting.shows("OK\nGPIO 16\n1 press")
    sitting.key("escape", "escape")
    factory.pin(6).drive_low()
    sitting.wait_for(lambda: sitting.shows("Held down: next (GPIO 6)"))


def test_the_hardware_check_finds_a_damaged_taught_die(sit, data_folder):
    sitting = sit()
    sitting.touch("Settings", "This machine", "Check the hardware", "Taught dice")
    sitting.wait_for(lambda: "Look again" in sitting.targets and sitting.shows("None is taught"))
    (data_folder / "dice").mkdir(exist_ok=True)
    (data_folder / "dice/putter.json").write_text("{")
    sitting.touch("Look again")
    sitting.wait_for(lambda: sitting.shows("The taught die dice/putter.json is damaged"))


@pytest.mark.parametrize("damaged", [False, True], ids=["home", "rescue"])
def test_systemd_hears_ready_then_the_watchdog_then_a_clean_stop(tmp_path, data_folder, damaged):
    data_folder.mkdir()
    if damaged:
        (data_folder / database.FILE_NAME).write_bytes(b"rubbish" * 99)
    address = f"golf-companion-test-{os.getpid()}"
    environment = {**os.environ, "NOTIFY_SOCKET": f"@{address}", "WATCHDOG_USEC": "400000"}
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{address}")
        systemd.settimeout(90)
        command = [sys.executable, "-m", "companion", "--camera", "none"]
        app = subprocess.Popen(command, env=environment)
        try:
            heard = [systemd.recv(99) for _ in range(3)]
            app.send_signal(signal.SIGTERM)
            assert app.wait(60) == 0
        finally:
            app.kill()
    assert heard == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
    log = (data_folder / LOG).read_text()
    assert ("damaged" in log, "Stopped" in log) == (damaged, True)
