"""The plot of a handicap over a player's rounds, in the units of its picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal

from companion.scoring.handicaps.book import BookEntry, handicap_trend

MOST_ROUNDS = 100
LEFT, RIGHT, TOP, BOTTOM = 52, 326, 16, 116


@dataclass(frozen=True)
class TrendPlot:
    points: list[tuple[float, float]]
    levels: dict[Decimal, float]
    """The heights of the lowest and the highest handicap."""
    handicaps: list[Decimal]
    days: tuple[date, date]


def plot_trend(entries: Sequence[BookEntry]) -> TrendPlot | None:
    """None until there are two handicaps to join."""
    counted, handicaps = handicap_trend(entries, MOST_ROUNDS)
    if len(handicaps) < 2:
        return None
    lowest, highest = min(handicaps), max(handicaps)

    def height_of(handicap: Decimal) -> float:
        share = float((highest - handicap) / (highest - lowest)) if highest > lowest else 0.5
        return round(TOP + share * (BOTTOM - TOP), 1)

    step = (RIGHT - LEFT) / (len(handicaps) - 1)
    return TrendPlot(
        points=[(round(LEFT + at * step, 1), height_of(one)) for at, one in enumerate(handicaps)],
        levels={level: height_of(level) for level in (lowest, highest)},
        handicaps=handicaps,
        days=(counted[0].card.played_on, counted[-1].card.played_on),
    )
