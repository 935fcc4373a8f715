"""Undo and the chart book, and what the book gives an open round."""

from contextlib import closing

import pytest

from companion.charts.tables import COURSE, sheet_id
from companion.golf.prompts import Cell
from companion.round.overrides import Abandon, CorrectScore
from scripts.harness.playing import change, play, setup_for
from tests.photographed import keep

LONG_IRON_7 = Cell("distance", "long-irons", "7")


@pytest.fixture
def table(clubhouse):
    """On GolfProfi's hole 8, whose par the rulebook does not print."""
    table = clubhouse.new_round(setup_for(clubhouse, "golfprofi", practice=False, score_only=True))
    play(table, 5, 5, 4, 4, 5, 3, "1", 4)
    return table


def course_cell(table, row, hole):
    return Cell(sheet_id(COURSE, table.card.setup.course), row, str(hole))


def undo(table):
    table.undo(table.token)
    return table.view


def to_a_long_iron(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, practice=False))
    play(table, "Boomer", 3, "60", "140")
    change(table, "shot", "long-irons 160")
    play(table, 7)
    return table


def test_each_undo_takes_back_the_one_step_that_it_names(table):
    table.override(table.token, CorrectScore(1, 0, 6))
    play(table, "4", "3")
    assert undo(table).notice == "Undone: Hole 8: index 3"
    assert table.book.get(course_cell(table, "par", 8)).text == "4"
    assert undo(table).notice == "Undone: Hole 8: par 4"
    assert table.card.total(0) == 31
    assert undo(table).notice == "Undone: Ann: 6 on hole 1"
    assert table.card.total(0) == 30


@pytest.mark.parametrize("typed", ["3", None])
def test_an_undone_par_is_asked_again_even_after_a_restart(table, clubhouse, typed):
    play(table, typed)
    table.close()
    table = clubhouse.open_round(table.id)
    assert undo(table).blank.cell == course_cell(table, "par", 8)
    assert (table.card.total(0), table.book.left_for_later()) == (30, [])
    play(table, "5", "3")
    assert table.card.hole(8).par == 5


def test_undo_leaves_a_cell_that_has_been_edited_since(table):
    par = course_cell(table, "par", 8)
    play(table, "3")
    table.book.put(par, "5")
    assert undo(table).redo == "Hole 8: par 3"
    assert (table.book.get(par).text, table.card.total(0)) == ("5", 30)


def test_undoing_a_corrected_cell_puts_the_chart_back(clubhouse):
    table = to_a_long_iron(clubhouse)
    play(table, "5")
    change(table, "cell distance/long-irons/7", "-5")
    assert undo(table).results[0].headline == "165 yards"
    assert table.book.get(LONG_IRON_7).text == "+5"


def test_undoing_an_added_row_takes_it_out_of_the_chart(clubhouse):
    table = to_a_long_iron(clubhouse)
    play(table, "5", 7)
    rows = table.book.names("putts")
    table.add_option(table.token, "Zone  7")
    undo(table)
    assert table.book.names("putts") == rows
    table.redo(table.token)
    assert table.book.names("putts") == (*rows, "Zone 7")


def test_undoing_a_confirmed_guess_leaves_it_unsure(clubhouse):
    keep(clubhouse, {LONG_IRON_7: "+5?"}, game="challenge-golf")
    table = to_a_long_iron(clubhouse)
    play(table, "+5")
    assert (undo(table).blank.guess, table.book.get(LONG_IRON_7)) == ("+5", None)


def test_a_par_and_an_index_given_later_reach_the_open_card_and_cost_no_redo(table, clubhouse):
    play(table, None, None, 4, "4", "4", 5)
    table.book.put_all({course_cell(table, "par", 8): "3", course_cell(table, "index", 8): "7"})
    assert clubhouse.card(table.id).hole(8).par == 3
    table.refresh()
    assert (table.card.hole(8).par, table.card.hole(8).index) == (3, 7)
    assert clubhouse.rounds.get(table.id).summary.pars[7] == 3
    view = undo(table)
    assert (view.notice, view.redo, table.card.hole(8).par) == ("Undone: Ann: 5", "Ann: 5", 3)
    play(table, 6)
    assert clubhouse.rounds.card(table.id).to_par(0) == 3


@pytest.mark.parametrize(("holes", "counts"), [(range(1, 19), False), (range(1, 10), True)])
def test_an_eighteen_abandoned_at_the_turn_is_no_nine(clubhouse, holes, counts):
    setup = setup_for(clubhouse, practice=False, score_only=True, holes=tuple(holes))
    with closing(clubhouse.new_round(setup)) as table:
        play(table, *[5] * 9)
        if table.prompt:
            table.override(table.token, Abandon())
    entry = clubhouse.handicaps.entry(table.id, 0)
    assert entry.system.refusal(entry.card) == (
        None
        if counts
        else "The round ended after nine of its eighteen holes, so it does not count."
    )
