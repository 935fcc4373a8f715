"""From the recogniser's chances to a cell's value."""

import numpy as np
import pytest

from hardware.vision.print.cells import CellReading
from hardware.vision.print.context import in_context
from hardware.vision.print.page import PrintedText
from hardware.vision.print.spelling import Alphabet

QUAD = ((0, 0), (9, 0), (9, 9), (0, 9))


def cell(*looks):
    return PrintedText.from_looks(QUAD, tuple(tuple(look.items()) for look in looks))


def among(*legal):
    return lambda spelling: spelling if spelling in legal else None


def settled(rows):
    readings = [[CellReading((((text, 1.0),),)) for text in row] for row in rows]
    return [[each.looks[0][0][0] for each in row] for row in in_context(readings)]


def test_paths_that_spell_alike_are_summed_and_foreign_signs_lend_nothing():
    alphabet = Alphabet(["", "-", "−", "5", "五"])
    slices = np.array([[0, 0.5, 0.5, 0, 0], [0.5, 0, 0, 0.5, 0], [0, 0, 0, 0.8, 0.2]])
    assert alphabet.guesses(slices) == (("-5", pytest.approx(0.8)),)


def test_a_blank_between_two_slices_doubles_a_figure():
    assert Alphabet(["", "1"]).guesses(np.array([[0, 1.0], [1, 0], [0, 1]])) == (("11", 1),)


def test_a_likely_illegal_spelling_never_makes_an_unlikely_legal_one_sure():
    assert cell({"236L": 0.97, "235L": 0.02}).held_to(among("235L")) == ("235L", False)
    assert cell({"236L": 1}).held_to(among("235L")) == (None, False)


def test_crops_that_disagree_about_a_sign_leave_the_cell_unsure():
    read = cell({"15": 1}, {"-15": 1})
    assert not read.sure
    assert not read.held_to(among("15", "-15")).sure


@pytest.mark.parametrize(
    ("spelt", "legal"), [("1O", "10"), ("l5", "15"), ("2 0", "20"), ("1", "I")]
)
def test_look_alikes_stand_for_a_legal_value(spelt, legal):
    assert cell({spelt: 1}).held_to(among(legal)) == (legal, True)


def test_a_legal_spelling_is_not_taken_for_its_look_alike():
    assert cell({"I": 1}).held_to(among("I", "1")) == ("I", True)


def test_o_is_nought_among_figures_but_a_heading_keeps_its_letter():
    rows = [["W", "I", "P"], ["5", "O", "12o"], ["1O", "7", "3"]]
    assert settled(rows) == [["W", "I", "P"], ["5", "0", "12o"], ["10", "7", "3"]]


def test_a_faint_point_is_restored_only_in_a_column_of_decimals():
    rows = [["9.712", "9712"]] * 5 + [["9-744", "9-744"]]
    assert settled(rows)[-1] == ["9.744", "9-744"]
