"""What a game's caddie can tell, as frozen values that any front end can draw."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from companion.charts.odds import Odds


class Landing(NamedTuple):
    along: int
    aside: int | str | None = 0
    """Yards with left negative, or the name of a line. None where only the length is known."""
    event: str = ""
    """Set for a stroke that has no place in the picture: "Miss"."""


@dataclass(frozen=True)
class Spread:
    """Where one shot may land, in yards."""

    title: str
    odds: Odds[Landing]
    lanes: tuple[str, ...] = ()
    """From left to right, for a game whose lines have names and no known offsets."""
    target: str = ""
    """What the yards are counted from, if not from the ball: "the pin"."""
    passing: str = "Carries"
    """The word for getting as far as a distance."""


@dataclass(frozen=True)
class Reaches:
    """How many squares each of several dice may go."""

    title: str
    dice: Mapping[str, Odds[Landing]]
    chosen: str
    passing: str = "Reaches"

    @property
    def odds(self) -> Odds[Landing]:
        return self.dice[self.chosen]


@dataclass(frozen=True)
class Outcomes:
    """The chance of each of a few results, for one way of playing or several side by side."""

    title: str
    results: tuple[str, ...]
    """The best first."""
    ways: Mapping[str, Odds[str]]
    chosen: str = ""

    def rows(self) -> dict[str, list[Fraction]]:
        """Each result's chance in each way, then what is unknown if anything is."""
        ways = self.ways.values()
        rows = {
            result: [odds.chances.get(result, Fraction(0)) for odds in ways]
            for result in self.results
        }
        unknown = [odds.unknown for odds in ways]
        return rows | {UNKNOWN: unknown} if any(unknown) else rows


UNKNOWN = "Unknown"
Forecast = Spread | Reaches | Outcomes


@dataclass(frozen=True)
class Advice:
    forecasts: tuple[Forecast, ...] = ()
    note: str = ""
    """What the odds leave out, or why there are none."""
    settled: tuple[str, ...] = ()
    """The keys of standing choices that are not worth weighing up."""


def one_way(title: str, results: Odds[tuple[int, str]]) -> Outcomes:
    """For results that come as a rank and a name."""
    return side_by_side(title, {"": results})


def side_by_side(
    title: str, ways: Mapping[str, Odds[tuple[int, str]]], chosen: str = ""
) -> Outcomes:
    ranked = sorted({result for odds in ways.values() for result in odds.chances})
    named = {way: odds.seen_as(lambda result: result[1]) for way, odds in ways.items()}
    return Outcomes(title, tuple(name for _, name in ranked), named, chosen)
