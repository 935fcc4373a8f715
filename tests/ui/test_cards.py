"""The New round, card and result screens."""

from decimal import Decimal

import pytest

from companion.charts.tables import COURSE, sheet_id
from companion.golf.prompts import Cell
from companion.golf.setup import ALL_HOLES, FRONT_NINE
from companion.scoring.formats import FORMATS

LONG_NAMES = tuple(f"{letter}olfgang Amadeus Müllers" for letter in "WXYZ")


def score_round(sitting, strokes):
    """Straight through the table: `strokes` is given the ball and the hole's par."""
    table = sitting.table
    while not table.view.finished:
        state = table.play.state
        blank = table.view.blank
        table.answer(table.token, None if blank else strokes(state.up, state.scene().hole_card.par))
    sitting.stage.refresh()
    sitting.settle()


def test_known_players_sides_and_handicaps_are_chosen_by_touch(sit):
    sitting = sit()
    for name in ("Ann", "Bob", "Cy", "Di"):
        sitting.club.players.add(name)
    sitting.touch("New round", "Player 1", "Ann")
    for name in ("Bob", "Cy", "Di"):
        sitting.touch("Add a player", name)
    sitting.touch("Format", "Match play", "Sides", "Foursome", "Ann & Cy v Bob & Di")
    sitting.touch("Scores", "Net", "Handicap of Di", "2", "0", "Done", "Ties", "Sudden death")
    sitting.touch("Score only", "Start")
    setup = sitting.view.setup
    assert (setup.sides, setup.shared_ball, setup.ties) == (((0, 2), (1, 3)), True, "sudden-death")
    assert setup.allowances == (0, 10)
    assert sitting.club.handicaps.current(setup.game, "Di") == 20
    sitting.touch("Menu", "Home", "New round", "Remove Di")
    assert sitting.shows("Three-ball")


def test_golfprofi_offers_its_tournament_round_and_its_quiz(sit):
    sitting = sit()
    sitting.touch("New round", "Game", "GolfProfi", "Licence quiz")
    assert sitting.shows("GolfProfi licence")
    sitting.touch("Back", "Handicap book", "Friendly round", "Start")
    assert (sitting.view.setup.counts, sitting.view.setup.ties) == (False, "sudden-death")


@pytest.mark.parametrize("form", FORMATS)
def test_the_fullest_card_and_result_fit_the_screen(sit, form):
    sitting = sit()
    names = LONG_NAMES[: 3 if form == "match" else 4]
    handicaps = tuple(map(Decimal, ("54", "53", "-9", "0")))
    options = {"format": form, "net": True, "score_only": True}
    sitting.start(names, handicaps=handicaps, ties=FORMATS[form].ties[1], **options)
    score_round(sitting, lambda ball, par: par + (8, 8, 0, 0)[ball])
    sitting.touch("See the result")
    assert sitting.shows(sitting.table.outcome.headline)
    sitting.touch("Card", "Front nine", names[0])
    assert sitting.shows("Received")


def test_a_correction_reaches_the_new_handicap_and_what_it_unlocks(sit):
    sitting = sit()
    book, course = sitting.club.book("golfprofi"), sitting.club.draft("golfprofi").course
    for hole in ALL_HOLES:
        book.put(Cell(sheet_id(COURSE, course), "par", str(hole)), "4")
        book.put(Cell(sheet_id(COURSE, course), "index", str(hole)), str(hole))
    sitting.start(("Ann",), "golfprofi", practice=False, score_only=True)
    score_round(sitting, lambda ball, par: 7)
    sitting.touch("See the result")
    assert sitting.shows("36 points") and sitting.shows("Next, at 53.0")
    sitting.touch("Card", "Ann", "Ann, hole 18", "5")
    assert "52.0" in sitting.texts
    sitting.touch("Putts and penalties, hole 18", "Putts", "2")
    assert sitting.table.card.score(0, 18).putts == 2
    sitting.touch("Back", "Back")
    assert sitting.shows("Unlocked:") and sitting.shows("Next, at 48.0")


def test_a_result_waits_for_a_par_that_is_then_given_on_the_card(sit):
    sitting = sit()
    options = {"format": "stableford", "score_only": True, "holes": FRONT_NINE}
    sitting.start(("Ann",), "golfprofi", practice=False, **options)
    score_round(sitting, lambda ball, par: par or 4)
    sitting.touch("See the result")
    assert sitting.shows("the par of holes 8 and 9")
    sitting.touch("Card", "Par and index, hole 8", "Par", "4", "Par and index, hole 9", "Par", "5")
    assert sitting.shows("Ann: 19 points")


def test_the_card_is_exported_from_the_screen(sit, monkeypatch):
    monkeypatch.setattr("hardware.sticks.Sticks.find", lambda sticks: [])
    sitting = sit()
    sitting.start(score_only=True)
    sitting.touch("4", "5", "Card", "Export", "PDF to print")
    sitting.wait_for(lambda: sitting.shows("Saved"))
    [saved] = (sitting.club.folder / "exchange").iterdir()
    assert saved.read_bytes().startswith(b"%PDF")


def test_golfprofi_starts_net_and_the_result_can_be_turned_gross(sit):
    sitting = sit()
    sitting.touch("New round", "Game", "GolfProfi")
    assert sitting.shows("Net")
    sitting.touch("Game", "Challenge Golf")
    assert sitting.shows("Gross")
    handicaps = tuple(map(Decimal, (54, 39, 11)))
    names = ("Ann", "Bob", "Cy")
    sitting.start(names, "golfprofi", handicaps=handicaps, score_only=True)
    sitting.touch("Scores", "Net")
    score_round(sitting, lambda ball, par: (7, 7, 6)[ball])
    sitting.touch("See the result")
    assert sitting.shows("Ann wins")
    sitting.touch("Scores", "Gross")
    assert sitting.shows("Cy wins")


@pytest.mark.parametrize("first", [(), ("See the result",)])
def test_a_decided_match_is_played_out_by_touch(sit, first):
    sitting = sit()
    sitting.start(format="match", score_only=True, holes=FRONT_NINE)
    score_round(sitting, lambda ball, par: par + ball)
    sitting.touch(*first, "Play it out")
    assert sitting.shows("Hole 6")
    sitting.touch("Menu", "Stop playing out")
    assert sitting.shows("Ann wins 5 and 4")
