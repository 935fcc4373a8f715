"""The whole app in the real window: touches, mock pins, and pictures through the real reader."""

import random
import time

import pytest
from gpiozero.pins.mock import MockFactory

from companion.games import GAMES
from scripts.harness.driver import LARGE_SCREEN
from scripts.harness.golfers import golfer_for
from scripts.harness.sitting import NAMES, render_throws


class Pins:
    """The four buttons, on mock pins."""

    def __init__(self, sitting):
        self._sitting = sitting
        self._factory = MockFactory()
        self._released = {}
        sitting.wiring.connect_pins(self._factory)

    def push(self, button):
        # A press straight after a release would be taken for a bounce.
        time.sleep(max(0, self._released.get(button, 0) + 0.045 - time.monotonic()))
        pin = self._factory.pin(self._sitting.club.settings[f"pin_{button}"])
        self._sitting.push(pin)
        self._released[button] = time.monotonic()

    def choose(self, *names):
        self._sitting.choose(*names, press=self.push)


def card_of(sitting, holes):
    card = sitting.table.card
    return [[card.score(ball, hole).gross for hole in holes] for ball in card.balls]


def test_three_holes_from_pictures_to_the_card(sit, tmp_path):
    """Every cell met here is printed in the rulebook, so the scores can be checked against it."""
    golfers, no_wind = ["56", "13"], ["12"]
    hole_1 = ["34", "23", "66", "34", "34", "34", "25", "16", "13", "23"]
    hole_2 = ["34", "34", "34", "34", "34", "34", "11", "34"]
    hole_3 = ["34", "34", "34"]
    throws = [*golfers, *no_wind, *hole_1, *hole_2, *hole_3]
    sitting = sit(camera=render_throws(tmp_path / "throws", throws))
    pins = Pins(sitting)

    def call_up(name):
        if sitting.view.balls[sitting.view.up].name != name:
            sitting.touch(name)

    def one_throw(name):
        call_up(name)
        sitting.throw_and_confirm()
        assert sitting.shows(sitting.view.results[0].headline)
        return sitting.view.results[0].headline

    def shot(name, lie, club="Wood 250"):
        call_up(name)
        sitting.touch(club)
        one_throw(name)
        headline = one_throw(name)
        sitting.touch(*([lie] if lie in sitting.targets else ["More", lie]))
        return headline

    sitting.touch("New round", "Player 1", "a", "n", "n", "Done", "Add a player", "b", "o", "b")
    sitting.touch("Done", "Start", "Read it myself")
    sitting.throw_and_confirm()
    sitting.throw_and_confirm()
    sitting.touch("Boomer", "The Blade")
    sitting.throw_and_confirm()
    assert sitting.shows("No wind")

    assert shot("Ann", "Fairway") == "250 yards, 10 left"
    assert shot("Bob", "Rough 1") == "280 yards, straight"
    assert shot("Ann", "Zone 1", "Wood 190") == "190 yards, straight"
    shot("Bob", "Zone 1", "Wood 190")
    assert (one_throw("Ann"), one_throw("Bob")) == ("1 putt", "1 putt")
    pins.push("undo")
    assert sitting.shows("Hole 1")
    pins.choose("Redo")

    assert sitting.shows("Hole 2")
    shot("Ann", "Out of bounds")
    shot("Ann", "Touching hole")
    shot("Bob", "Green trap")
    assert one_throw("Bob") == "Miss"
    sitting.touch("Menu", "Bob", "Pick up")
    assert one_throw("Ann") == "1 putt"

    assert sitting.shows("Hole 3")
    sitting.touch("Menu", "Bob", "Score only, this hole")
    shot("Ann", "Zone 1")
    call_up("Bob")
    sitting.touch("5")
    assert one_throw("Ann") == "1 putt"

    assert card_of(sitting, (1, 2, 3)) == [[3, 4, 2], [3, None, 5]]
    sitting.touch("Card")
    figures = [text for text in sitting.texts[sitting.texts.index("Ann") :] if text != "›"]
    assert figures[:7] == ["Ann", "3", "4", "2", "9", "9", "-4"]
    assert figures[7:13] == ["Bob", "3", "X", "5", "NR", "NR"]


def test_a_hole_by_buttons_alone(sit):
    sitting = sit()
    pins = Pins(sitting)
    pins.choose("New round", "Start", "Read it myself", "Boomer", "Roll 3")
    pins.choose("Wood 280", "Roll 7", "Roll 8")
    assert sitting.shows("280 yards, 5 right")
    assert sitting.focused == "Fairway"
    pins.choose("Fairway", "Club and distance", "Wood 190", "Roll 7", "Roll 7", "Water")
    pins.push("undo")
    pins.choose("Zone 1", "Roll 5")
    assert card_of(sitting, [1]) == [[4]]
    assert sitting.touches == 0


@pytest.mark.parametrize("size", [(800, 480), LARGE_SCREEN])
@pytest.mark.parametrize("game", GAMES)
def test_four_bots_play_with_every_screen_readable(sit, game, size):
    sitting = sit(size=size, seed=size[0])
    sitting.start((*NAMES[:3], "[b]Wolfeschlegelstein[/b"), game, holes=(1, 2))
    golfer = golfer_for(game, random.Random(size[0]))
    while not sitting.view.finished:
        assert sitting.shows("Practice")
        sitting.play_on(golfer)
    sitting.touch("See the result")
    assert sitting.table.outcome.headline in sitting.texts
    assert all(all(scores) for scores in card_of(sitting, (1, 2)))


def test_the_demo_reads_the_simulated_tray(sit):
    sitting = sit(camera=None, demo=True)
    sitting.touch("Play the demo", "Challenge Golf")
    sitting.wait_for(lambda: "Throw" in sitting.targets)
    sitting.touch("Throw")
    sitting.wait_for(lambda: sitting.view.results or sitting.view.offer)
    assert sitting.shows("Practice")
    assert sitting.shows("Ann throws") or sitting.shows("for Ann?")
