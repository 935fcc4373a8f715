"""The odds of a shot along the indicator's five lines, or of a putt."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from companion.games.advice import Advice, Landing, Spread
from companion.games.foresight import Ending, Foresight
from companion.games.game import Turn
from companion.games.go_for_the_green import lies, strokes
from companion.games.go_for_the_green.cells import LINES
from companion.games.holing import putting_odds
from companion.games.zones import GREEN, zone_label

_LANES = "The rulebook does not say how far apart the five lines are, so they are drawn as lanes."
_TREES = "The shot is taken to clear the trees."


def advise(turn: Turn, foresight: Foresight) -> Advice:
    if str(turn.spot.lie).startswith(GREEN):
        return Advice(putting_odds(turn, strokes.play_stroke, {"": foresight}, _leaves))

    def alike(key: str, roll: str) -> Hashable:
        if key != "lie roll":
            return roll
        return foresight.read(strokes.lie_effect(turn, str(foresight.answer_to("club")), roll))

    odds = replace(foresight, alike=alike).odds(partial(strokes.play_stroke, turn), _landing)
    note = f"{_LANES} {_TREES}" if lies.OVER_TREES in turn.spot.memo else _LANES
    return Advice((Spread("Lands", odds, lanes=tuple(LINES)),), note)


def _landing(ending: Ending) -> Landing | None:
    stays = ending.spot and ending.spot.lie is not None
    return Landing(0, event="Fluffed") if stays else ending.landing


def _leaves(ending: Ending) -> tuple[int, str]:
    assert ending.spot is not None
    row = str(ending.spot.lie).partition(":")[2]
    return (2 + int(row), zone_label(row)) if row.isdecimal() else (1, "Very short putt")
