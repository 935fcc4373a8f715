"""The five-yard grid over a hole, and a ball's place on it."""

from math import hypot
from typing import NamedTuple

from companion.charts.kinds import spell_sideways
from companion.golf.facts import Note, Spot

SQUARE = 5


class Point(NamedTuple):
    along: int
    """The yardline, counted from the tee."""
    aside: int = 0
    """Yards off the centreline. Left is negative."""

    def moved(self, along: int, aside: int = 0) -> "Point":
        return Point(self.along + along, self.aside + aside)

    def yards_to(self, other: "Point") -> int:
        return round(hypot(other.along - self.along, other.aside - self.aside))

    def __str__(self) -> str:
        return f"{self.along} {spell_sideways(self.aside)}" if self.aside else str(self.along)


def on_grid(yards: int) -> int:
    return SQUARE * ((yards + SQUARE // 2) // SQUARE)


def point_of(spot: Spot) -> Point | None:
    """None once the players have moved the ball by a chart that the app does not hold."""
    if "along" not in spot.memo:
        return None
    return Point(int(spot.memo["along"]), int(spot.memo["aside"]))


def memo_of(point: Point | None) -> dict[str, Note]:
    return {} if point is None else {"along": point.along, "aside": point.aside}


def gap_name(along: int, aside: int) -> str:
    """A row of the putt-length chart: the yards from the pin each way, the longer first."""
    longer, shorter = sorted((on_grid(abs(along)), on_grid(abs(aside))), reverse=True)
    return f"{longer}x{shorter}"
