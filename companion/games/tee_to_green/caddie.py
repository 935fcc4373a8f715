"""The odds of the Approach die. A flick has none."""

from functools import partial

from companion.games.advice import Advice, one_way
from companion.games.foresight import Foresight
from companion.games.game import Turn
from companion.games.tee_to_green import hole


def advise(turn: Turn, foresight: Foresight) -> Advice:
    tee_shot = partial(hole.play_stroke, turn)
    odds = foresight.odds(tee_shot, lambda ending: (ending.strokes, ending.said.headline))
    return Advice((one_way("To the green", odds),))
