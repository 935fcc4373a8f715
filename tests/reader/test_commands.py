import json

import cv2
import pytest
from click.testing import CliRunner

from companion.cli.dice import calibrate, read
from hardware.render.die import DieStyle, DrawnDie
from hardware.vision.profile import FILE_NAME, Profile


@pytest.fixture(autouse=True)
def pictures(tray, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dice = [
        DrawnDie(face, x, x / 2, 10, DieStyle.coloured(colour))
        for face, x, colour in (("3", -3, "blue"), ("4", 0, "red"), ("2", 3, "white"))
    ]
    cv2.imwrite("throw.jpg", tray.render(dice))
    cv2.imwrite("empty.jpg", tray.render())


def run(command, arguments):
    return CliRunner().invoke(command, arguments.split(), catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines() if line.startswith("{")]


def test_json_has_a_line_a_file_and_a_bad_file_stops_nothing():
    result = run(read, "./throw.jpg absent.jpg empty.jpg --json")
    throw, absent, empty = lines(result)
    dice = [("3", "blue"), ("4", "red"), ("2", "white")]
    assert throw == {
        "file": "./throw.jpg",
        "dice": [{"face": face, "colour": colour} for face, colour in dice],
        "sure": True,
        "reason": None,
        "roll": None,
    }
    assert set(absent) == {"file", "error"}
    assert (empty["dice"], empty["sure"], result.exit_code) == ([], True, 1)


@pytest.mark.parametrize(
    ("options", "roll"),
    [
        ("three-colour", "42-3"),
        ("three-colour --roles White,blue,red", "23-4"),
        ("two-colour --roles blue,red", "34"),
        ("black-die-ordinary --roles red,white,blue", "35"),
        ("sum", None),
    ],
)
def test_rolls(options, roll):
    result = run(read, f"throw.jpg --json --scheme {options}")
    (line,) = lines(result)
    assert (line["roll"], line["sure"], result.exit_code) == (roll, roll is not None, 0)


def test_words_for_people():
    assert run(read, "throw.jpg --scheme sum").stdout == (
        "throw.jpg: blue 3, red 4, white 2. Unsure: 3 dice in the tray, but this throw takes 2.\n"
    )


@pytest.mark.parametrize("roles", ["red,red,blue", "red,white,mauve", "red", "red,white"])
def test_bad_roles_are_a_wrong_call(roles):
    assert run(read, f"throw.jpg --scheme three-colour --roles {roles}").exit_code == 2


def test_read_uses_the_calibration(data_folder):
    assert "Good" in run(calibrate, "--empty empty.jpg throw.jpg").stdout
    cv2.imwrite("turned.jpg", cv2.rotate(cv2.imread("throw.jpg"), cv2.ROTATE_90_CLOCKWISE))
    same, turned = lines(run(read, "throw.jpg turned.jpg --json"))
    assert "notice" not in same
    assert turned["notice"]["code"] == "moved"

    (data_folder / FILE_NAME).write_text("{")
    result = run(read, "throw.jpg")
    assert result.exit_code == 1
    assert "is damaged. Calibrate again." in result.output


def test_a_failed_calibration_keeps_the_old_one(data_folder):
    run(calibrate, "--empty empty.jpg throw.jpg")
    assert run(calibrate, "--empty throw.jpg").exit_code == 1
    assert run(calibrate, "--empty empty.jpg absent.jpg").exit_code == 1
    assert Profile.load(data_folder).colours == ("blue", "red", "white")
