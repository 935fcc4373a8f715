"""The odds of a putt and the one after it, for games that play each putt as a stroke."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import partial

from companion.charts.odds import Odds, gather
from companion.games.advice import Outcomes, side_by_side
from companion.games.foresight import Ending, Foresight
from companion.games.game import Turn
from companion.golf.facts import Spot
from companion.golf.script import Script

Ranked = tuple[int, str]
Putt = Callable[[Turn], Script[Spot | None]]

HOLED, IN_TWO, MORE = (0, "Holed"), (1, "Down in two"), (2, "Three or more")
MISSED = (3, "Missed, next unknown")


def putting_odds(
    turn: Turn,
    putt: Putt,
    ways: Mapping[str, Foresight],
    leaves: Callable[[Ending], Ranked],
    chosen: str = "",
) -> tuple[Outcomes, Outcomes]:
    """How many putts it takes, and what the first one leaves, for each way of striking it."""
    next_putts: dict[str, Odds[bool]] = {}

    def counts(ending: Ending, foresight: Foresight) -> dict[Ranked, Fraction]:
        if ending.spot is None:
            return {HOLED if ending.strokes == 1 else IN_TWO: Fraction(1)}
        place = repr(ending.spot)
        if place not in next_putts:
            again = partial(putt, replace(turn, spot=ending.spot))
            next_putts[place] = foresight.afresh().odds(again, is_holed)
        holes = next_putts[place]
        shares = {IN_TWO if holed else MORE: chance for holed, chance in holes.chances.items()}
        return shares | {MISSED: holes.unknown} if holes.unknown else shares

    down_in, left = {}, {}
    for way, foresight in ways.items():
        endings = foresight.endings(partial(putt, turn))
        down_in[way] = gather(
            (count, chance * share)
            for ending, chance in endings
            for count, share in counts(ending, foresight).items()
        )
        left[way] = gather(
            (HOLED if is_holed(ending) else leaves(ending), chance) for ending, chance in endings
        )
    return side_by_side("Putts", down_in, chosen), side_by_side("Leaves", left, chosen)


def is_holed(ending: Ending) -> bool:
    return ending.spot is None and ending.strokes == 1
