"""The odds of a full shot, a chip, a shot from a trap by the green, or the putts."""

from functools import partial

from companion.games.advice import Advice, Landing, Spread, one_way
from companion.games.challenge_golf import lies, strokes
from companion.games.common import plural
from companion.games.foresight import Ending, Foresight
from companion.games.game import Turn

_MISS = "Miss"
_ONTO_THE_GREEN = (lies.CHIP, lies.GREENSIDE)


def advise(turn: Turn, foresight: Foresight) -> Advice:
    stroke = partial(strokes.play_stroke, turn)
    lie = str(turn.spot.lie).partition(":")[0]
    if lie == lies.GREEN:
        return Advice((one_way("Putts", foresight.odds(stroke, _putts)),))
    if lie in _ONTO_THE_GREEN or foresight.awaited == "chips":
        return Advice((one_way("Finishes", foresight.odds(stroke, _zone)),))
    addressed = foresight.settle(strokes.address(turn))
    if addressed is None:
        return Advice()
    shot, foresight = addressed
    return Advice((Spread("Lands", foresight.odds(shot, _landing)),))


def _landing(ending: Ending) -> Landing | None:
    stays = ending.spot and ending.spot.lie == lies.TRAP
    return Landing(0, event=_MISS) if stays else ending.landing


def _putts(ending: Ending) -> tuple[int, str]:
    return ending.strokes, plural(ending.strokes, "putt") if ending.strokes else "Already in"


def _zone(ending: Ending) -> tuple[int, str]:
    assert ending.spot is not None
    return ending.spot.to_go or 0, ending.said.headline
