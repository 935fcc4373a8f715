import json
import zipfile
from dataclasses import replace

import cv2
import numpy as np
import pytest

from calibration.advice import advise
from calibration.drift import follow_light
from calibration.learning import CalibrationError, CalibrationVerdict, calibrate
from calibration.misreads import MOST_KEPT, Misreads, as_jpeg
from hardware.render.die import DrawnDie
from hardware.render.hand import Hand
from hardware.render.tray import DrawnTray
from hardware.render.view import Viewpoint
from hardware.vision.backdrop import compare, thumbnail
from hardware.vision.profile import FILE_NAME, Profile, ProfileError
from hardware.vision.reader import read_dice
from hardware.vision.reading import Reading, SeenDie

DICE = [DrawnDie("3", -2, 1), DrawnDie("4", 1, -1, 20)]


def test_calibration_learns_the_dice(profile):
    assert profile.die_size * 960 == pytest.approx(64, rel=0.06)
    assert profile.colours == ("blue", "red", "white")
    assert profile.perspective.spread == pytest.approx(0.9, abs=0.2)


def test_verdicts(tray, samples):
    spoilt = tray.render(DICE, Hand(4, 3))
    assert calibrate(tray.render()).verdict is CalibrationVerdict.TRAY_ONLY
    assert calibrate(tray.render(), samples[:2]).verdict is CalibrationVerdict.GOOD
    assert calibrate(tray.render(), [samples[0], spoilt]).verdict is CalibrationVerdict.USABLE
    assert calibrate(tray.render(), [spoilt]).verdict is CalibrationVerdict.POOR


def test_useless_pictures_are_refused(tray, samples):
    with pytest.raises(CalibrationError, match="dice in the picture of the empty tray"):
        calibrate(samples[0], samples)
    with pytest.raises(CalibrationError, match="No dice were found"):
        calibrate(tray.render(), [tray.render()])
    with pytest.raises(CalibrationError, match="Throw 2 does not show the same view"):
        calibrate(tray.render(), [samples[0], np.roll(samples[1], (40, 40), axis=(0, 1))])


def test_advice(tray):
    def codes(frame):
        return [advice.code for advice in advise(frame)]

    frame = tray.render(DICE)
    assert codes(frame) == []
    assert codes(tray.render()) == ["no-dice"]
    assert codes(cv2.GaussianBlur(frame, (0, 0), 4)) == ["focus"]
    assert codes(tray.render(DICE, tint=(0.2, 0.2, 0.2))) == ["dark"]
    assert codes(cv2.circle(frame, (700, 480), 90, (255, 255, 255), -1)) == ["glare"]
    assert codes(DrawnTray(Viewpoint(640, 480, scale=24)).render(DICE)) == ["small"]


def test_only_a_new_view_counts_as_moved(tray, profile):
    assert not compare(tray.render(DICE, Hand(), tint=(0.4, 0.5, 0.6)), profile).moved
    assert compare(replace(tray, view=Viewpoint(scale=54)).render(), profile).moved
    assert compare(np.roll(tray.render(), 40, axis=1), profile).moved
    assert compare(np.roll(tray.render(), 40, axis=0), profile).moved


def test_the_profile_follows_the_light_but_not_a_hand(tray, profile):
    assert follow_light(profile, tray.render(hand=Hand())) is profile
    dusk, followed = tray.render(DICE, tint=(0.5, 0.6, 0.7)), profile
    reading = read_dice(dusk, None, profile)
    for _ in range(20):
        followed = follow_light(followed, dusk, reading)
    assert np.divide(followed.white, profile.white) == pytest.approx((0.5, 0.6, 0.7), abs=0.05)
    assert cv2.absdiff(followed.empty, thumbnail(tray.render(tint=(0.5, 0.6, 0.7)))).max() < 15


def test_a_profile_survives_saving(profile, data_folder):
    assert Profile.load(data_folder) is None
    profile.save(data_folder)
    loaded = Profile.load(data_folder)
    for name, value in vars(profile).items():
        assert np.array_equal(getattr(loaded, name), value), name
    assert loaded.controls == {"ExposureTime": 10_000}


def test_a_failed_save_keeps_the_old_profile(profile, data_folder, monkeypatch):
    def full_disk(_):
        raise OSError("full")

    profile.save(data_folder)
    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="full"):
        replace(profile, controls={}).save(data_folder)
    assert Profile.load(data_folder).controls == profile.controls
    assert [path.name for path in data_folder.iterdir()] == [FILE_NAME]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 2, "empty": 7}, "newer"),
        ({"empty": ""}, "damaged"),
        ({"floor": "AAAA"}, "damaged"),
        ({"die_size": 0}, "damaged"),
        (None, "damaged"),
    ],
)
def test_an_unusable_profile_says_why(profile, data_folder, change, message):
    profile.save(data_folder)
    path = data_folder / FILE_NAME
    text = path.read_text()
    path.write_text(json.dumps(json.loads(text) | change) if change else text[:500])
    with pytest.raises(ProfileError, match=message):
        Profile.load(data_folder)


def test_only_the_latest_misreads_are_kept_and_exported(profile, data_folder, tmp_path):
    profile.save(data_folder)
    reading = Reading((SeenDie("5", "white", (1.0, 2.0), 30.0),))
    for number in range(MOST_KEPT + 3):
        Misreads(data_folder).keep(as_jpeg(profile.empty), reading, [str(number)])
    assert Misreads(data_folder).export(tmp_path / "report.zip") == MOST_KEPT
    with zipfile.ZipFile(tmp_path / "report.zip") as archive:
        names = archive.namelist()
        oldest = json.loads(archive.read(min(name for name in names if name.endswith(".json"))))
    assert len(names) == 2 * MOST_KEPT + 1
    assert (oldest["read"][0]["face"], oldest["corrected"]) == ("5", ["3"])
    assert len(list((data_folder / "misreads").iterdir())) == 2 * MOST_KEPT
