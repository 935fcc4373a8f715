import dataclasses

import pytest

from companion.games import GAMES
from companion.golf.dice import BLACK_DIE, SUM, THREE_COLOUR, Die, Scheme
from companion.golf.facts import Penalty, Spot
from companion.golf.prompts import Cell, Choose, Number, Option, Throw
from companion.table.view import SeenThrow
from companion.ui.screens.home import Home
from hardware import gpio

CHALLENGE = "challenge-golf"


@pytest.fixture
def on_the_tee(sit):
    """Ann is Boomer and Bob is Ironsides, on the owner's charts, with no wind."""
    sitting = sit()
    for column, yards in (("shortest", "60"), ("longest", "140")):
        sitting.club.book(CHALLENGE).put(Cell("ranges", "short-irons", column), yards)
    sitting.start(practice=False)
    sitting.touch("Roll 9", "Roll 4", "Boomer", "Ironsides", "Roll 3")
    return sitting


def see(sitting, faces, doubt=None):
    sitting.table.see(SeenThrow(SUM, faces, doubt), sitting.table.throw_token)
    sitting.stage.refresh()
    sitting.settle()


def test_every_part_of_a_result_can_be_changed(on_the_tee):
    sitting = on_the_tee
    sitting.touch("Wood 250")
    see(sitting, ("3", "4"))
    see(sitting, ("2", "3"))
    assert sitting.shows("250 yards, 10 left")
    sitting.touch("Throw 1", "Die 2: 6")
    assert sitting.shows("260 yards, 10 left")
    sitting.touch("Change the result", "Wood 250", "Wood 200")
    assert sitting.shows("210 yards, 10 left")
    sitting.touch("Change the result", "L10, as printed", "L15")
    assert sitting.shows("210 yards, 15 left")
    sitting.touch("Change the result", "Ann", "Bob")
    assert sitting.shows("Bob: 200 intended")
    sitting.touch("Fairway", "Change the result", "Fairway", "Rough 2")
    assert sitting.table.play.state.spot(1).lie == "rough-2"


def test_a_blank_cell_is_asked_for_once_with_the_rest_of_its_row(on_the_tee):
    sitting, book = on_the_tee, on_the_tee.club.book(CHALLENGE)
    sitting.touch("Long iron 160", "Roll 7")
    assert sitting.shows("Long irons: what distance does your Playchart give for roll 7?")
    sitting.touch("Fill in the row", "-10", "Back", "-5", "Other", "−", "2", "Done", "+5")
    sitting.touch("Done for now")
    assert sitting.shows("165 yards")
    assert [book.get(Cell("distance", "long-irons", roll)).text for roll in "567"] == [
        "-5",
        "-2",
        "+5",
    ]
    sitting.touch("Roll 12", "Read it myself")
    assert sitting.shows("Where is it?")


def test_an_early_throw_is_offered_and_the_lie_waits(on_the_tee):
    sitting = on_the_tee
    sitting.touch("Roll 7", "Roll 7")
    see(sitting, ("3", "4"))
    assert sitting.shows("Use 3+4 for Bob?")
    sitting.touch("Use it")
    assert sitting.shows("Bob: 250 intended")


def test_an_unsure_throw_says_why_and_can_be_corrected(on_the_tee):
    sitting = on_the_tee
    see(sitting, ("3", "4"), doubt="A die is cocked")
    assert sitting.shows("A die is cocked")
    assert sitting.focused == "Use it"
    sitting.touch("Correct", "Die 1: 6")
    assert sitting.shows("roll 10")


def test_a_real_keyboard_types_the_dice(on_the_tee):
    on_the_tee.type("34")
    assert on_the_tee.shows("roll 7")


def test_overrides_and_named_undo(on_the_tee):
    sitting = on_the_tee
    sitting.touch("Ann", "Set the strokes", "3")
    assert sitting.shows("stroke 4") and "Ann lies 3" in sitting.texts
    sitting.touch("Ann", "Set the lie", "Rough 3")
    assert sitting.table.play.state.spot(0).lie == "rough-3"
    sitting.touch("Undo", "Undo", "Undo")
    assert sitting.shows("stroke 1, from the tee")


def test_home_resumes_and_a_new_round_remembers(on_the_tee):
    sitting = on_the_tee
    sitting.touch("Roll 7", "Menu", "Home")
    assert sitting.focused == "Resume"
    sitting.touch("New round")
    assert sitting.shows("Ann") and sitting.shows("Bob")
    sitting.touch("Add a player", "b", "o", "b", "Done")
    assert sitting.shows("has that name")
    sitting.touch("Close", "Back", "Resume")
    assert sitting.shows("Throw for direction")


def test_a_score_only_match_with_a_correction(sit):
    sitting = sit()
    sitting.touch("New round", "Format", "Match play", "Start")
    assert sitting.shows("two sides")
    sitting.touch("Add a player", "b", "Done", "Score only", "Holes", "Back nine", "Start")
    for _ in range(5):
        sitting.touch("3", "6")
    sitting.touch("See the result")
    assert sitting.shows("Player 1 wins 5 and 4")
    sitting.touch("Card", "B, hole 10", "3")
    assert sitting.shows("Player 1 4 up")
    sitting.touch("Par and index, hole 10", "Par", "5")
    assert sitting.table.card.hole(10).par == 5
    sitting.touch("Back")
    sitting.wait_for(lambda: sitting.shows("how many strokes?"))


def test_the_missing_rows_are_offered_before_the_first_round(sit):
    sitting = sit()
    sitting.touch("New round", "Start", "Copy them now", "5", "0", "Enter", "Done for now")
    assert sitting.club.book(CHALLENGE).get(Cell("ranges", "short-irons", "shortest")).text == "50"
    sitting.touch("Menu", "Home", "New round", "Start")
    assert sitting.shows("Hole 1")


def test_look_up_keeps_the_dice_when_the_row_changes(sit):
    sitting = sit()
    sitting.touch("Look-up", "Roll 2")
    assert "−30" in sitting.texts and sitting.shows("as printed")
    sitting.touch("Row", "Short irons")
    assert sitting.shows("Read your chart")
    sitting.touch("Fill in this cell", "-10")
    assert "−10" in sitting.texts and sitting.shows("as you typed it")


def test_settings_and_house_rules_are_saved(sit):
    sitting = sit()
    sitting.touch("Settings", "Buttons", "OK", "Next page", "GPIO 27")
    sitting.touch("House rules", "Challenge Golf", "Wind on the back nine", "Throw again")
    assert sitting.club.settings["pin_ok"] == 27
    assert sitting.club.settings.house_rules(CHALLENGE) == {"wind-at-turn": "throw"}


def test_without_gpio_it_says_so_and_carries_on(sit, monkeypatch):
    def no_gpio():
        raise gpio.GpioError("There is no GPIO here")

    monkeypatch.setattr(gpio, "open_pin_factory", no_gpio)
    sitting = sit()
    sitting.wiring.connect_pins()
    sitting.settle()
    assert sitting.shows("no GPIO")
    sitting.touch("New round", "Back")
    assert not sitting.shows("no GPIO")


def with_stroke(monkeypatch, script):
    monkeypatch.setitem(GAMES, CHALLENGE, dataclasses.replace(GAMES[CHALLENGE], play_stroke=script))


def test_a_hole_that_no_longer_replays_can_be_played_again(on_the_tee, monkeypatch):
    as_played = GAMES[CHALLENGE].play_stroke

    def changed(turn):
        yield Penalty("changed")
        return (yield from as_played(turn))

    sitting = on_the_tee
    sitting.touch("Roll 7", "Roll 7", "Menu", "Home")
    with_stroke(monkeypatch, changed)
    sitting.touch("Resume")
    assert {"Play this hole again", "Enter its scores"} <= set(sitting.targets)
    sitting.touch("Enter its scores")
    assert sitting.shows("how many strokes?")


def test_a_failure_leads_home_and_the_round_resumes(on_the_tee):
    sitting = on_the_tee
    sitting.stage.on_failure = sitting.wiring.recover
    sitting.touch("Roll 7")
    sitting.stage.post(lambda: 1 / 0)
    sitting.settle()
    assert sitting.shows("Something went wrong")
    sitting.touch("OK")
    assert isinstance(sitting.stage.screen, Home)
    sitting.touch("Resume")
    assert sitting.shows("Throw for direction")


def test_the_fullest_stroke_that_a_game_may_ask_for_fits(on_the_tee, monkeypatch):
    """Four standing choices, sixteen options, and three dice with numerals up to 25."""
    sixteen = tuple(Option(str(club), f"Club no. {club}") for club in range(16))
    d25 = Die("Long wood", tuple(map(str, range(6, 26))), "green", pips=False)
    unknown = Die("Putter", (), "blue", pips=False)

    def crowded(turn):
        for choice in ("Aim", "Putt", "Pull", "Club"):
            yield Choose(choice, choice, sixteen, "3", assumed=True)
        yield Throw("one", "Throw three colours", THREE_COLOUR)
        yield Throw("two", "Throw the boxed dice", BLACK_DIE)
        yield Throw("three", "Throw", Scheme("club", (d25, unknown, d25)), sixteen[:5])
        yield Number("feet", "How many feet?", 1, 120, 30)
        return Spot("fairway")

    sitting = on_the_tee
    sitting.touch("Menu", "Home")
    with_stroke(monkeypatch, crowded)
    sitting.start(["Ann"], notes={"wind": "calm"})
    sitting.touch("Boomer", "Club no. 15", "Aim", "Club no. 0")
    assert [given.answer for given in sitting.view.standing[1:]] == ["0", "3", "3", "15"]
    sitting.touch("Type dice", "Die 1: 4", "Die 2: 2", "Die 3: 3", "Virtual dice")
    sitting.touch("Type dice", "Die 1: 25", "Die 2: 12", "Die 3: 6", "Other", "9", "9", "Done")
    assert sitting.table.play.state.spot(0).lie == "fairway"
