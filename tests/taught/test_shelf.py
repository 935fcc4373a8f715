import json
from dataclasses import replace

import pytest

from hardware.vision.taught import shelf as limits
from hardware.vision.taught.shelf import Shelf, die_name
from hardware.vision.taught.storage import ShelfError
from hardware.vision.taught.tuning import METHOD
from tests.special_dice import D6, examples


@pytest.fixture
def shelf(data_folder):
    shelf = Shelf(data_folder)
    shelf.add("d6", examples(D6)[:6])
    return shelf


def rewrite(data_folder, change):
    path = data_folder / "dice/d6.json"
    path.write_text(json.dumps(change(json.loads(path.read_text()))))


def test_another_process_sees_each_change(shelf, data_folder):
    other = Shelf(data_folder)
    assert set(other.get("d6").faces) == set(D6.faces)
    shelf.remove("d6", lambda example: example.face == "9")
    assert "9" not in other.get("d6").faces
    shelf.forget("d6")
    assert (other.get("d6"), other.names()) == (None, [])


def test_the_same_picture_again_is_only_relabelled(shelf):
    shelf.add("d6", [replace(examples(D6)[0], face="four")])
    assert sorted(shelf.get("d6").faces.elements()) == ["5", "6", "7", "8", "9", "four"]


def test_examples_from_play_never_push_out_those_shown(shelf):
    four = examples(D6)[6]
    shelf.add("d6", [replace(four, id=str(number), shown=False) for number in range(30)])
    fours = [example for example in shelf.get("d6").examples if example.face == "4"]
    assert len(fours) == limits.MOST_OF_A_FACE
    assert (fours[0].shown, fours[-1].id) == (True, "29")


def test_the_number_of_dice_is_bounded(shelf, monkeypatch):
    monkeypatch.setattr(limits, "MOST_DICE", 1)
    with pytest.raises(ShelfError, match="limit"):
        shelf.add("another", examples(D6)[:1])


def test_an_outdated_tuning_is_worked_out_again(shelf, data_folder):
    rewrite(data_folder, lambda stored: stored | {"tuning": {"method": 0}})
    assert Shelf(data_folder).get("d6").tuning.limit > 0
    stored = json.loads((data_folder / "dice/d6.json").read_text())
    assert (stored["tuning"]["method"], len(stored["examples"])) == (METHOD, 6)


@pytest.mark.parametrize(
    ("change", "words"),
    [({"version": 2}, "newer"), ({"examples": []}, "damaged"), ({"examples": [{}]}, "damaged")],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(shelf, data_folder, change, words):
    rewrite(data_folder, lambda stored: stored | change)
    before = (data_folder / "dice/d6.json").read_bytes()
    with pytest.raises(ShelfError, match=words):
        shelf.add("d6", examples(D6)[6:7])
    assert (data_folder / "dice/d6.json").read_bytes() == before


@pytest.mark.parametrize("name", ["", "../d6", "a/b", ".d6", "d" * 41])
def test_a_name_must_suit_a_file(name):
    with pytest.raises(ShelfError, match="cannot name a die"):
        die_name(name)
