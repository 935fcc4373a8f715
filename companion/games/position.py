"""What a scoreboard can say of a ball and a hole, in any game."""

from dataclasses import dataclass

from companion.charts.book import ChartBook
from companion.golf.facts import Spot

YARDS = "yards"
_SHORT_UNITS = {YARDS: "yd", "metres": "m", "feet": "ft", "squares": "sq"}


@dataclass(frozen=True)
class Length:
    amount: int
    unit: str = YARDS
    estimate: bool = False
    """Whether the board may say otherwise."""

    def __str__(self) -> str:
        return f"{'about ' * self.estimate}{self.amount} {self.unit}"

    @property
    def brief(self) -> str:
        """For a small tile: "~150 yd"."""
        return f"{'~' * self.estimate}{self.amount} {_SHORT_UNITS[self.unit]}"


@dataclass(frozen=True)
class Position:
    lie: str = ""
    """A word or two, such as "Rough 2". Empty until a player has said."""
    to_go: Length | None = None
    """None where the app cannot know, or where the lie says it better, as a green's zone does."""


def lie_in_words(spot: Spot) -> str:
    return (spot.lie or "").replace("-", " ").capitalize()


def yards_to_go(spot: Spot, book: ChartBook, on_the_tee: bool) -> Length | None:
    """For a board without a grid. Only a practice hole's length is known to be the board's."""
    exact = on_the_tee and book.practice
    return Length(spot.to_go, estimate=not exact) if spot.to_go else None
