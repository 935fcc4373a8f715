import json
from shutil import copy

import cv2
import pytest

from tests.special_dice import D6, TRAY, picture, special


def save(path, frame):
    path.parent.mkdir(parents=True, exist_ok=True)
    cv2.imwrite(str(path), frame)
    return path


@pytest.fixture
def folder(tmp_path):
    for seed, face in enumerate(D6.faces):
        save(tmp_path / "faces" / face / "A.JPG", picture((D6, face), seed=100 + seed))
    (tmp_path / "faces/4/._A.JPG").write_text("a file manager's notes")
    (tmp_path / "faces/4/Thumbs.db").write_text("")
    return tmp_path / "faces"


@pytest.mark.parametrize("calibrated", [False, True])
def test_a_taught_die_is_read(run, folder, tmp_path, calibrated):
    empty = save(tmp_path / "empty.jpg", TRAY.render())
    if calibrated:
        assert run("calibrate", "--empty", empty).status == 0
    assert run("teach", "My D6", folder).out == (
        "Taught my d6 from 6 pictures. Its faces: 4, 5, 6, 7, 8, 9.\n"
    )
    nine = save(tmp_path / "nine.jpg", picture((D6, "9")))
    ran = run("read", nine, empty, "--die", "my d6", "--json")
    first, second = map(json.loads, ran.out.splitlines())
    assert (first["dice"], first["sure"]) == ([{"face": "9", "colour": "green"}], True)
    assert (second["dice"], second["reason"]["code"]) == ([], "missing")


def test_teaching_again_adds_unless_told_to_replace(run, folder, tmp_path):
    run("teach", "d6", folder)
    other = special("green-d6", "2 5 6 7 8 9", "green")
    more = save(tmp_path / "more/two/a.png", picture((other, "2"))).parent.parent
    assert run("teach", "d6", more).out.endswith("8, 9, two.\n")
    assert run("teach", "d6", more, "--replace").out.endswith("faces: two.\n")


def test_a_known_face_under_a_new_name_is_refused(run, folder, tmp_path):
    run("teach", "d6", folder)
    more = save(tmp_path / "more/four/a.png", picture((D6, "4"))).parent.parent
    assert "4 and four cannot be told apart" in run("teach", "d6", more).err


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda folder: (folder / "5/A.JPG").write_text("no picture"), "is not a picture"),
        (lambda folder: (folder / "5/A.JPG").unlink(), "holds no pictures"),
        (lambda folder: save(folder / "5/A.JPG", TRAY.render()), "No die was found"),
        (lambda folder: copy(folder / "4/A.JPG", folder / "5"), "same picture under two faces"),
        (lambda folder: folder.rename(folder.with_name("gone")), "is not a folder"),
    ],
)
def test_a_bad_folder_teaches_nothing(run, folder, data_folder, spoil, words):
    spoil(folder)
    ran = run("teach", "d6", folder)
    assert (ran.status, ran.err.count("\n")) == (1, 1)
    assert words in ran.err
    assert not (data_folder / "dice").exists()


def test_faces_that_look_the_same_are_refused_and_shown(run, folder, data_folder, tmp_path):
    save(folder / "5/A.JPG", picture((D6, "4"), seed=7))
    ran = run("teach", "d6", folder, "--crops", tmp_path / "crops.png")
    assert ran.status == 1
    assert "d6 was not taught. Its faces 4 and 5 cannot be told apart." in ran.err
    assert cv2.imread(str(tmp_path / "crops.png")).shape[1] >= 6 * 104
    assert not (data_folder / "dice").exists()


def test_a_face_whose_only_picture_shows_another_die_is_not_called_taught(run, folder):
    red = special("red-d6", "4 5 6 7 8 9", "red")
    save(folder / "9/A.JPG", picture((red, "9")))
    ran = run("teach", "d6", folder)
    assert "set aside" in ran.err
    assert ran.out == "Taught d6 from 5 pictures. Its faces: 4, 5, 6, 7, 8.\n"


def test_an_unknown_die_is_refused(run):
    ran = run("read", "a.jpg", "--die", "d20")
    assert ran.status == 1
    assert "No die called 'd20'" in ran.err
