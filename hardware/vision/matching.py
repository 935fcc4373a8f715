"""Decides which die in the tray is which of the expected ones."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from hardware.vision.finds import Find
from hardware.vision.pairing import AssignedDie
from hardware.vision.reading import ExpectedDie, Reason, SeenDie
from hardware.vision.taught.spots import Patch

_MOST_FINDS = 7
"""Every order is tried, so a tray full of dice is matched on its likeliest few."""
_PIPS_MARGIN, _LEAST_MARGIN = 0.12, 0.2
"""Two ways to share out the dice must differ by this much."""
_COLOURS_ALIKE = Reason("colour", "The dice's colours look alike. Try more light.")
_DICE_ALIKE = Reason("colour", "These dice look too alike to tell which is which.")


@dataclass(frozen=True)
class Assignment:
    parts: tuple[AssignedDie, ...]
    ambiguous: bool
    """Two different dice could as well be each other."""

    @property
    def doubt(self) -> Reason | None:
        """An optional die is not played, so its face matters only if it is a pip die's."""
        doubts = [part.doubt for part in self.parts if part.is_counted or not part.wanted.optional]
        if self.ambiguous:
            doubts.append(_COLOURS_ALIKE if _all_counted(self.parts) else _DICE_ALIKE)
        # A face that does not fit may only mean that two dice were swapped.
        return min(filter(None, doubts), key=lambda doubt: doubt.code == "face", default=None)


def assign(
    finds: Sequence[Find], expected: Sequence[ExpectedDie], taught: Collection[str]
) -> Assignment:
    slots: list[Find | None] = [*sorted(finds, key=_standing, reverse=True)[:_MOST_FINDS]]
    unaccounted = len(expected) - sum(bool(find.is_known or find.pips) for find in finds)
    optional = sum(die.optional for die in expected)
    slots += [None] * max(len(expected) - len(slots), min(optional, unaccounted))
    parts = [[AssignedDie(die, find, die.name in taught) for find in slots] for die in expected]
    prices = [[part.cost for part in row] for row in parts]
    costs = {
        order: sum(prices[die][slot] for die, slot in enumerate(order))
        for order in itertools.permutations(range(len(slots)), len(expected))
    }

    def paired(order: Sequence[int]) -> tuple[AssignedDie, ...]:
        return tuple(parts[die][slot] for die, slot in enumerate(order))

    best = min(costs, key=costs.__getitem__)
    margin = _PIPS_MARGIN if _all_counted(paired(best)) else _LEAST_MARGIN
    close = (paired(order) for order, cost in costs.items() if cost < costs[best] + margin)
    ways = {frozenset(part.role for part in way) for way in close}
    return Assignment(paired(best), len(ways) > 1)


def miscount(count: int, expected: Sequence[ExpectedDie]) -> Reason | None:
    needed = sum(not wanted.optional for wanted in expected)
    if count == 0 and needed:
        return Reason("missing", "No dice in the tray.")
    if count < needed:
        return Reason("missing", f"{count} of {needed} dice in the tray.")
    if count > len(expected):
        dice = "1 die" if count == 1 else f"{count} dice"
        return Reason("extra", f"{dice} in the tray, but this throw takes {needed}.")
    return None


def _all_counted(parts: Sequence[AssignedDie]) -> bool:
    return all(part.is_counted for part in parts if part.find)


def _standing(find: Find) -> float:
    return 10 * bool(find.is_known or find.pips) + bool(find.sighting) + find.spot.strength


@dataclass(frozen=True)
class DiceMatch:
    dice: tuple[SeenDie | None, ...]
    reason: Reason | None


def match(
    seen: Sequence[SeenDie], colours: Sequence[Mapping[str, float]], expected: Sequence[ExpectedDie]
) -> DiceMatch:
    """`assign`, for pip dice already read. `colours` holds their distances from each colour."""
    dice: dict[Find | None, SeenDie] = {
        _Counted(die, distances): die for die, distances in zip(seen, colours, strict=True)
    }
    assignment = assign(list(filter(None, dice)), expected, ())
    matched = tuple(dice.get(part.find) for part in assignment.parts)
    return DiceMatch(matched, miscount(len(seen), expected) or assignment.doubt)


class _Counted(Find):
    def __init__(self, die: SeenDie, distances: Mapping[str, float]) -> None:
        super().__init__(Patch(np.array(die.centre), die.size, 0), balanced=dict(distances))
        self.pips = die.face

    @property
    def likely_pips(self) -> str | None:
        return self.pips
