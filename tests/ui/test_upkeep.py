"""Calibration, backups and rescue, in the real window."""

from contextlib import closing
from functools import partial

import pytest

from companion.clubhouse import backups
from companion.clubhouse.backups import back_up
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.backup import check_backup
from companion.golf.errors import NotSaved
from companion.store import database
from companion.ui.launcher import Launcher
from hardware.cameras import open_camera, simulated_moves
from hardware.cameras.simulated import SimulatedTray
from hardware.vision import profile
from scripts.harness.playing import play, setup_for
from scripts.harness.sitting import random_throws, render_throws


@pytest.fixture
def camera(monkeypatch):
    """A simulated tray that the app takes for the owner's own."""
    tray = SimulatedTray(seed=1)
    monkeypatch.setattr("companion.ui.wiring.open_camera", lambda *_, **__: tray)
    return tray


@pytest.fixture
def backed_up(data_folder):
    with Clubhouse(data_folder) as club, closing(club.new_round(setup_for(club))) as table:
        play(table, "Boomer", 3, 7, 7)
    back_up(data_folder)
    return data_folder


@pytest.fixture
def launch(driver, data_folder):
    launchers = []

    def launch(camera="none"):
        launchers.append(Launcher(driver.stage, data_folder, demo=False, camera=camera))
        driver.settle()
        return launchers[-1]

    yield launch
    launchers[0].close()


def test_the_wizard_refuses_a_tray_with_dice_then_calibrates(sit, camera):
    sitting = sit(camera="usb:0")
    camera.throw_faces("34")
    sitting.touch("Settings", "Calibrate the camera")
    sitting.wait_for(lambda: not camera.busy and "Calibrate now" in sitting.targets)
    sitting.touch("Calibrate now")
    sitting.wait_for(lambda: "It is empty" in sitting.targets)
    sitting.touch("It is empty")
    sitting.wait_for(lambda: sitting.shows("Take them out"))
    camera.play([*simulated_moves.collect(camera.dice), *[simulated_moves.Moment([])] * 3])
    sitting.wait_for(lambda: not camera.busy)
    sitting.touch("OK", "It is empty")
    for thrown, faces in enumerate(("12", "56")):
        sitting.wait_for(lambda thrown=thrown: sitting.shows(f"{thrown} of 4"))
        camera.throw_faces(faces)
    sitting.wait_for(lambda: sitting.shows("2 of 4"))
    sitting.touch("That will do")
    sitting.wait_for(lambda: sitting.shows("Good"))
    assert profile.Profile.load(sitting.club.folder) is None
    sitting.touch("Save")
    assert profile.Profile.load(sitting.club.folder).colours == ("white",)
    assert sitting.camera.tray.profile is not None


def test_the_demo_rehearses_calibrating_and_saves_nothing(sit):
    sitting = sit(camera="simulated", demo=True)
    sitting.touch("Settings", "Calibrate the camera")
    sitting.wait_for(lambda: {"Calibrate now", "Throw"} <= set(sitting.targets))
    sitting.touch("Calibrate now")
    sitting.wait_for(lambda: "It is empty" in sitting.targets)
    sitting.touch("It is empty")
    sitting.wait_for(lambda: sitting.shows("0 of 4") and "Throw" in sitting.targets)
    sitting.touch("Throw")
    sitting.wait_for(lambda: sitting.shows("1 of 4"))
    sitting.touch("That will do")
    sitting.wait_for(lambda: "Save" in sitting.targets)
    sitting.touch("Save")
    assert sitting.camera.tray.profile is not None
    assert profile.Profile.load(sitting.club.folder) is None


@pytest.mark.parametrize("demo", [False, True])
def test_play_calibrates_the_camera(sit, monkeypatch, tmp_path, demo):
    pictures = open_camera(str(render_throws(tmp_path / "throws", random_throws(7))))
    monkeypatch.setattr("companion.ui.wiring.open_camera", lambda *_, **__: pictures)
    sitting = sit(camera="usb:0", demo=demo)
    sitting.start()
    for _ in range(7):
        sitting.throw()
        sitting.camera.keeper.wait()
    sitting.wait_for(lambda: sitting.camera.tray.profile is not None)
    assert (profile.Profile.load(sitting.club.folder) is None) == demo


def test_a_damaged_database_is_set_aside_and_the_backup_resumes(driver, launch, backed_up):
    (backed_up / database.FILE_NAME).write_bytes(b"rubbish" * 99)
    launch()
    driver.touch("Use the backup", "Resume")
    assert driver.shows("Where is it?")
    assert (backed_up / "set-aside/001" / database.FILE_NAME).read_bytes() == b"rubbish" * 99


def test_a_missing_database_is_brought_back_from_the_backup(driver, launch, backed_up):
    (backed_up / database.FILE_NAME).unlink()
    launch()
    assert driver.shows("it is missing")
    driver.touch("Use the backup", "Resume")
    assert driver.shows("Where is it?")


def test_failing_backups_are_shown_until_one_succeeds(driver, launch, data_folder, monkeypatch):
    monkeypatch.setattr(backups, "MINUTES_BETWEEN", 0.005)
    monkeypatch.setattr(backups, "BackupKeeper", partial(backups.BackupKeeper, first_wait=0.2))
    launcher = launch()
    driver.touch("Skip")
    (data_folder / "backups").write_text("in the folder's way")
    launcher.shown()

    def warns():
        driver.now += 1
        return driver.shows("Automatic backups are failing")

    driver.wait_for(lambda: driver.shows("The automatic backup failed"))
    driver.wait_for(warns)
    (data_folder / "backups").unlink()
    driver.wait_for(lambda: not warns())
    assert backups.automatic_backups(data_folder)


def test_data_on_a_read_only_disk_can_still_be_saved(driver, launch, backed_up, monkeypatch):
    def read_only(_folder):
        raise NotSaved("Nothing was saved: the disk is read-only.")

    monkeypatch.setattr("companion.ui.launcher.Clubhouse", read_only)
    launch()
    driver.touch("Save a backup")
    driver.wait_for(lambda: driver.shows("Saved"))
    [saved] = backed_up.glob("exchange/*.zip")
    assert database.FILE_NAME in check_backup(saved).files


def test_a_damaged_calibration_is_set_aside_and_the_round_goes_on(
    driver, launch, backed_up, camera
):
    (backed_up / profile.FILE_NAME).write_text("{")
    launch("usb:0")
    driver.touch("Resume")
    driver.wait_for(lambda: "Go on without it" in driver.targets)
    driver.touch("Go on without it", "Resume")
    assert driver.shows("Where is it?")
    assert (backed_up / "set-aside/001" / profile.FILE_NAME).exists()


def test_data_from_a_newer_version_is_only_explained(driver, launch, data_folder):
    with Clubhouse(data_folder) as club:
        club.database.query("PRAGMA user_version = 999")
    launch()
    assert driver.shows("newer Golf Companion")
    assert driver.targets == ["Try again"]


def test_an_automatic_backup_is_restored_from_the_screen(driver, launch, backed_up):
    with Clubhouse(backed_up) as club:
        club.rounds.delete(1)
    launch()
    driver.touch("Skip")
    assert "Resume" not in driver.targets
    driver.touch("Settings", "Backups", "Go back to an automatic backup")
    driver.key("enter")
    driver.wait_for(lambda: "Restore it" in driver.targets)
    driver.touch("Restore it")
    assert "Resume" in driver.targets
