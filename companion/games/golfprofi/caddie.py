"""Each allowed die against the squares to go, or the putter against each length of putt."""

from fractions import Fraction
from functools import partial

from companion.charts.odds import Odds, gather
from companion.games.advice import Advice, Landing, Outcomes, Reaches
from companion.games.foresight import Foresight
from companion.games.game import Turn
from companion.games.golfprofi import allowance, dice, flight, strokes
from companion.games.golfprofi.bag import GREEN, Shot

_SHOT_NOTE = "Set the squares to go: the app only guesses them. No chip is counted."
_PUTT_NOTE = "By the squares to the hole, along a clear line and without a turn."
_NO_PUTTER = "The putter's faces were not in the chart book when this hole began."
_HOLED, _TAP_IN, _MISSED = _RESULTS = ("Holed", "Tap-in", "Missed")
_PUTTS = (range(2, 7), range(7, 12), range(12, 17))
"""The lengths on each page. From one square away, a putt is a tap-in."""


def advise(turn: Turn, foresight: Foresight) -> Advice:
    if turn.spot.lie == GREEN:
        faces = dice.as_noted(dice.PUTTER, turn).faces
        return Advice(_putts(faces), _PUTT_NOTE if faces else _NO_PUTTER)
    shots = allowance.shots_for(turn)
    chosen = next(shot for shot in shots if shot.club.name == foresight.answer_to("die"))
    reaches = {shot.club.label: _reach(turn, shot) for shot in shots}
    return Advice((Reaches("Dice", reaches, chosen.club.label),), _SHOT_NOTE, settled=("line",))


def _reach(turn: Turn, shot: Shot) -> Odds[Landing]:
    """The length and the line come from different dice, and so are independent."""
    direction = strokes.dice_for(shot, turn).dice[1:]
    faces = direction[0].faces if direction else (None,)
    lines = [flight.line_flown(shot, str(turn.spot.lie), face) for face in faces]
    share = Fraction(1, len(lines) * shot.club.sides)
    return gather(
        (Landing(squares, 0 if line == dice.LOGO or not squares else line), share)
        for squares in shot.club.lengths
        for line in lines
    )


def _putts(faces: tuple[str, ...]) -> tuple[Outcomes, ...]:
    putter = gather((dice.putt_lengths(face), Fraction(1, len(faces))) for face in faces)
    longest = max((max(lengths) for lengths in putter.chances), default=1)
    return tuple(
        Outcomes(
            f"{page[0]} to {page[-1]}",
            _RESULTS if faces else (),
            {f"{squares} squares": putter.seen_as(partial(_best, squares)) for squares in page},
        )
        for page in _PUTTS
        if page[0] <= longest + 1
    )


def _best(squares: int, lengths: tuple[int, ...]) -> str:
    left = min(abs(squares - length) for length in lengths)
    return {0: _HOLED, 1: _TAP_IN}.get(left, _MISSED)
