"""One hole at a time: what each kind of lie, override and correction does to the figures."""

from datetime import date

import pytest

from companion.games import GAMES
from companion.golf import facts
from companion.golf.facts import HoledOut, Penalty, PickedUp, Said, Scored, Stroke, StrokesSet
from companion.golf.setup import Hole, Player, Setup
from companion.scoring.card import Card
from companion.scoring.handicaps.book import keep_book
from companion.scoring.handicaps.played import PlayedCard
from companion.scoring.performance import count_card
from companion.scoring.summary import summarise
from companion.scoring.trails import trails_of

HIT, PUTT = Stroke(), Stroke(putt=True)
ASG, CHALLENGE, GO, PROFI = "asg-golf", "challenge-golf", "go-for-the-green", "golfprofi"


def lies(lie):
    return facts.Rested(facts.Spot(lie))


def shot(lie, yards=None):
    return [Said("", along=yards), HIT, lies(None), lies(lie)]


def putts(count):
    return [Stroke(count, putt=True), HoledOut()]


DRIVE, APPROACH = shot("fairway", 250), shot("green:2", 150)
PAR = [*DRIVE, *APPROACH, *putts(2)]
IN_SAND = [*DRIVE, *shot("trap")]


def figures(played, game=GO, par=4):
    """The fairway, the drive, the green, the sand save and the putts."""
    setup = Setup(game=game, course="Home", players=(Player("Ann"),), card=(Hole(par),) * 18)
    every = [facts.HoleBegun(1, (0,)), facts.ToPlay(0), *played]
    summary, grounds = summarise(Card(setup, every)), GAMES[game].grounds
    card = PlayedCard(
        played_on=date(2026, 3, 1),
        game=game,
        course="Home",
        player="Ann",
        strokes=summary.balls[0].strokes,
        putts=summary.balls[0].putts,
        pars=summary.pars,
    )
    [entry] = keep_book(GAMES[game].handicap_system, [card]).entries
    [hole] = count_card(entry, trails_of(setup, every, grounds)[0], grounds).holes
    return hole.fairway, hole.drive, hole.green, hole.sand_save, hole.putts


CASES = {
    "a par": (PAR, (True, 250, True, None, 2)),
    "out of bounds": (
        [Said("", along=280), HIT, lies(None), Penalty("out"), lies("tee"), *PAR],
        (False, None, False, None, 2),
    ),
    "a drop on the fairway": (
        [
            Said("", along=280),
            HIT,
            lies(None),
            Penalty("water"),
            lies("fairway"),
            *APPROACH,
            *putts(1),
        ],
        (False, None, False, None, 1),
    ),
    "a drive on the green": ([*shot("green:3", 300), *putts(2)], (True, 300, True, None, 2)),
    "a length read from paper": (
        [*shot("fairway"), *APPROACH, *putts(2)],
        (True, None, True, None, 2),
    ),
    "a lie given again": (
        [
            *DRIVE,
            lies(None),
            lies("deep-rough"),
            *APPROACH,
            lies(None),
            lies("trap"),
            *APPROACH,
            *putts(1),
        ],
        (False, 250, False, True, 1),
    ),
    "a chip in": ([*DRIVE, *shot("light-rough"), HIT, HoledOut()], (True, 250, False, None, 0)),
    "a save missed": ([*IN_SAND, *APPROACH, *putts(2)], (True, 250, False, False, 2)),
    "a fairway bunker": ([*shot("trap", 240), *APPROACH, *putts(1)], (False, 240, True, None, 1)),
    "a putt given": ([*DRIVE, *APPROACH, PUTT, HoledOut()], (True, 250, True, None, 1)),
    "a putt given from off the green": (
        [*DRIVE, *shot("fairway"), PUTT, HoledOut()],
        (True, 250, False, None, 1),
    ),
    "picked up after the drive": ([*DRIVE, PickedUp()], (True, 250, None, None, None)),
    "picked up unseen": ([HIT, lies(None), PickedUp()], (None, None, None, None, None)),
    "picked up on the green": ([*DRIVE, *APPROACH, PickedUp()], (True, 250, True, None, None)),
    "picked up in sand": ([*IN_SAND, PickedUp()], (True, 250, False, None, None)),
    "picked up with the save gone": (
        [*IN_SAND, *shot("trap"), *shot("trap"), PickedUp()],
        (True, 250, False, False, None),
    ),
    "the hole given": ([*DRIVE, *APPROACH, facts.HoleGiven()], (True, 250, True, None, None)),
    "score only": ([Scored(1, 0, 4)], (None, None, None, None, None)),
    "score only, with putts": ([Scored(1, 0, 4, 1)], (None, None, False, None, 1)),
    "written in half way": ([*IN_SAND, Scored(1, 0, 4)], (True, 250, False, True, None)),
    "written in too low": ([*IN_SAND, Scored(1, 0, 2)], (True, 250, None, None, None)),
    "a stroke added later": ([*PAR, Scored(1, 0, 5)], (True, 250, None, None, 2)),
    "a putt added later": ([*PAR, Scored(1, 0, 5, 3)], (True, 250, True, None, 3)),
    "a putt taken off later": ([*PAR, Scored(1, 0, 4, 1)], (True, 250, False, None, 1)),
    "a correction put back": ([*PAR, Scored(1, 0, 5), Scored(1, 0, 4)], (True, 250, True, None, 2)),
    "corrected to picked up": ([*PAR, Scored(1, 0, None)], (True, 250, None, None, None)),
    "strokes set before the green": (
        [*DRIVE, StrokesSet(2), *APPROACH, *putts(2)],
        (True, 250, False, None, 2),
    ),
    "strokes set after a putt": (
        [*DRIVE, *APPROACH, PUTT, lies("green:1"), StrokesSet(4), *putts(1)],
        (True, 250, None, None, 2),
    ),
    "begun again": (
        [*shot("trap", 200), StrokesSet(0), lies(None), lies("tee"), *PAR],
        (True, 250, True, None, 2),
    ),
    "taken up on the fairway": (
        [StrokesSet(1), lies(None), lies("fairway"), *APPROACH, *putts(2)],
        (None, None, True, None, 2),
    ),
    "not holed after all": (
        [*DRIVE, HIT, HoledOut(), lies(None), lies("trap"), *APPROACH, *putts(1)],
        (True, 250, False, True, 1),
    ),
}


@pytest.mark.parametrize(("played", "expected"), CASES.values(), ids=CASES)
def test_a_par_four(played, expected):
    assert figures(played) == expected


def test_a_par_three_has_no_fairway_and_an_unknown_par_only_putts():
    assert figures([*APPROACH, *putts(2)], par=3) == (None, None, True, None, 2)
    assert figures(PAR, par=None) == (None, None, None, None, 2)


def test_a_lie_that_does_not_name_its_ground_is_no_miss():
    near = [*shot("chip:0-10", 270), *APPROACH, *putts(1)]
    assert figures(near, CHALLENGE)[:2] == (None, 270)
    assert figures([*shot("behind-trees"), PickedUp()], ASG)[0] is None


def test_only_a_trap_by_the_green_is_a_chance_in_challenge_golf():
    assert figures([*IN_SAND, *APPROACH, *putts(1)], CHALLENGE)[3] is None
    assert figures([*shot("greenside-trap"), *APPROACH, *putts(1)], CHALLENGE)[3] is True


def test_a_tap_in_was_on_the_green():
    assert figures([*DRIVE, HIT, lies(None), PUTT, HoledOut()], PROFI)[2] is True


@pytest.mark.parametrize("along", [265, None], ids=["today", "first release"])
def test_a_drive_includes_its_roll(along):
    flight = [Said("240 + 25, straight", along=240), HIT, lies(None)]
    rolled = [Said("265 yards, straight", along=along), lies("fairway")]
    assert figures([*flight, *rolled, *APPROACH, *putts(2)], ASG)[1] == 265


def test_the_first_release_gave_squares_only_in_words():
    drive = [Said("17 squares, on line"), HIT, lies(None), lies("fairway")]
    assert figures([*drive, *APPROACH, *putts(2)], PROFI)[1] == 17
