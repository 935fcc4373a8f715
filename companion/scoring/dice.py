"""Whether the dice are fair, and how high each player has thrown."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from statistics import NormalDist

from msgspec import Struct

FALSE_ALARMS = 0.01
"""The chance that a page of fair dice shows any as suspect."""
THROWS_AN_OUTCOME = 10
FEWEST_FOR_LUCK = 30
_FEWEST_EXPECTED = 5


class Counted(Struct, frozen=True, array_like=True, gc=False):
    """How one die fell in a round, or what a set of dice rolled. It is stored by position."""

    name: str
    outcomes: tuple[str, ...]
    ways: tuple[int, ...]
    """In how many ways fair dice give each outcome."""
    seen: tuple[int, ...]


class Heights(Struct, frozen=True, array_like=True, gc=False):
    """One player's throws in a round. A height is the share of fair rolls that a roll beats."""

    seat: int
    throws: int
    total: float
    variance: float
    """Of that total, with fair dice."""


class RoundDice(Struct, frozen=True, array_like=True, gc=False):
    counted: tuple[Counted, ...] = ()
    heights: tuple[Heights, ...] = ()


class Verdict(StrEnum):
    TOO_FEW = "too-few"
    WITHIN_CHANCE = "within-chance"
    BEYOND_CHANCE = "beyond-chance"


@dataclass(frozen=True)
class Fairness:
    name: str
    outcomes: tuple[str, ...]
    observed: tuple[int, ...]
    expected: tuple[float, ...]
    throws: int
    needed: int
    p: float | None
    """How often fair dice stray at least this far. None with too few throws."""
    verdict: Verdict


@dataclass(frozen=True)
class Luck:
    name: str
    throws: int
    height: float
    """From 0 to 1. Fair dice give a half in the long run."""
    margin: float
    """How far from a half chance alone may take it."""
    verdict: Verdict


@dataclass(frozen=True)
class DiceReport:
    dice: tuple[Fairness, ...]
    """Any that are suspect first, and then the most thrown."""
    luck: tuple[Luck, ...]
    """The highest first."""


def fairness_of(counts: Iterable[Counted]) -> tuple[Fairness, ...]:
    """The chance of a false alarm is shared among the dice that have been thrown enough."""
    rounds: dict[tuple[str, tuple[str, ...], tuple[int, ...]], list[tuple[int, ...]]] = {}
    for one in counts:
        rounds.setdefault((one.name, one.outcomes, one.ways), []).append(one.seen)
    dice = [Counted(*die, tuple(map(sum, zip(*seen, strict=True)))) for die, seen in rounds.items()]
    tested = sum(sum(die.seen) >= _needed(die) for die in dice)
    found = (_fairness(die, FALSE_ALARMS / max(tested, 1)) for die in dice)
    return tuple(sorted(found, key=lambda one: (one.verdict != Verdict.BEYOND_CHANCE, -one.throws)))


def luck_of(players: Mapping[str, Sequence[Heights]]) -> tuple[Luck, ...]:
    throws = {name: sum(one.throws for one in rounds) for name, rounds in players.items()}
    tested = sum(count >= FEWEST_FOR_LUCK for count in throws.values())
    deviations = _normal_limit(FALSE_ALARMS / max(tested, 1))
    found = []
    for name, rounds in players.items():
        height = sum(one.total for one in rounds) / throws[name]
        margin = deviations * math.sqrt(sum(one.variance for one in rounds)) / throws[name]
        verdict = _verdict(throws[name] >= FEWEST_FOR_LUCK, abs(height - 0.5) > margin)
        found.append(Luck(name, throws[name], height, margin, verdict))
    return tuple(sorted(found, key=lambda one: (one.verdict == Verdict.TOO_FEW, -one.height)))


def heights_of(ways: Counter[int]) -> tuple[dict[int, float], float]:
    """Each roll's height, with a tie as half, and the variance of a fair throw's."""
    heights, below, total = {}, 0, ways.total()
    for roll in sorted(ways):
        heights[roll] = (below + ways[roll] / 2) / total
        below += ways[roll]
    return heights, sum(ways[roll] * (heights[roll] - 0.5) ** 2 for roll in ways) / total


def chi_square_tail(statistic: float, freedom: int) -> float:
    """The upper tail, which for whole degrees of freedom is a finite sum."""
    if statistic <= 0:
        return 1.0
    half, odd = statistic / 2, freedom % 2
    powers = (step + odd / 2 for step in range(freedom // 2))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return min(1.0, odd * math.erfc(math.sqrt(half)) + sum(terms))


def _normal_limit(chance: float) -> float:
    """The number of standard deviations that is passed, either way, with this chance."""
    return -NormalDist().inv_cdf(chance / 2)


def _needed(die: Counted) -> int:
    return THROWS_AN_OUTCOME * max(len(die.outcomes), 6)


def _verdict(enough: bool, strays: bool) -> Verdict:
    if not enough:
        return Verdict.TOO_FEW
    return Verdict.BEYOND_CHANCE if strays else Verdict.WITHIN_CHANCE


def _fairness(die: Counted, limit: float) -> Fairness:
    throws, needed = sum(die.seen), _needed(die)
    expected = tuple(throws * ways / sum(die.ways) for ways in die.ways)
    p = _pearson(die.seen, expected) if throws >= needed else None
    verdict = _verdict(p is not None, p is not None and p < limit)
    return Fairness(die.name, die.outcomes, die.seen, expected, throws, needed, p, verdict)


def _pearson(observed: Sequence[int], expected: Sequence[float]) -> float:
    """A rare outcome is counted with its neighbour, or the test would cry wolf."""
    groups = [(0, 0.0)]
    for seen, due in zip(observed, expected, strict=True):
        if groups[-1][1] >= _FEWEST_EXPECTED:
            groups.append((0, 0.0))
        groups[-1] = (groups[-1][0] + seen, groups[-1][1] + due)
    if groups[-1][1] < _FEWEST_EXPECTED:
        (seen, due), (more_seen, more_due) = groups[-2:]
        groups[-2:] = [(seen + more_seen, due + more_due)]
    if len(groups) == 1:
        return 1.0
    return chi_square_tail(sum((seen - due) ** 2 / due for seen, due in groups), len(groups) - 1)
