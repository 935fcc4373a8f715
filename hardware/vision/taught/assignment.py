"""Decides which find is which of the expected dice, and whether each is read for sure."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from hardware.vision.reading import ExpectedDie, Reason
from hardware.vision.taught.finds import Find
from hardware.vision.taught.recogniser import UNKNOWN

_MOST_FINDS = 6
_ABSENT = 5.0
_LEFT_OUT = 1.3
"""The cost of doing without an optional die."""
_COLOUR_SLACK = 0.25
_LEAST_MARGIN = 0.2


@dataclass(frozen=True)
class AssignedDie:
    """An expected die, and the find that is taken for it."""

    wanted: ExpectedDie
    find: Find | None
    taught: bool

    @property
    def face(self) -> str:
        if self.find is None:
            return UNKNOWN
        verdict = self.find.verdicts.get(self.wanted.name or "")
        if self._by_pips:
            return str(self.find.pips)
        if verdict is not None:
            return _as_the_game_spells(verdict.face, self.wanted.faces)
        return self.find.sighting.face if self.find.sighting and self.wanted.pips else UNKNOWN

    @property
    def doubt(self) -> Reason | None:
        if self.find is None:
            return None
        name = self.wanted.name or self.wanted.colour or "pip"
        die = name.replace("-", " ") + ("" if re.search(r"(die|d\d+)$", name) else " die")
        if self._by_pips and self._off_colour > _COLOUR_SLACK:
            return Reason("colour", f"No {self.wanted.colour} die in the tray.")
        if self._by_pips or self.find.is_surely(self.wanted.name):
            if not self.wanted.faces or self.face in self.wanted.faces:
                return None
            return Reason("face", f"The {die} shows {self.face}, which does not fit this throw.")
        if self.taught and self.wanted.name not in self.find.verdicts:
            return Reason("colour", f"That does not look like the {die}.")
        if self.face != UNKNOWN:
            return Reason("unclear", f"The {die} may show {self.face}.")
        if self.taught or self.wanted.name:
            return Reason("untaught", f"This face of the {die} is new to the camera.")
        return Reason("unclear", "A die shows something other than pips.")

    @property
    def cost(self) -> float:
        if self.find is None:
            return _LEFT_OUT if self.wanted.optional else _ABSENT
        verdict = self.find.verdicts.get(self.wanted.name or "")
        if self.doubt is None:
            return 0.1 * min(verdict.misfit, 1) if verdict else 0.1
        if verdict is not None:
            cost = 0.3 + 0.2 * min(verdict.misfit, 3)
        else:
            cost = 1.5 if self.taught else 0.7 + self._off_colour
        is_another = self.find.is_known or self.find.pips not in (None, "0")
        is_doubtful = not (self.find.is_plain or self.find.sighting)
        return cost + 0.3 * is_another + 0.3 * is_doubtful

    @property
    def looks_right(self) -> bool:
        """Whether the find has the wanted die's colours, so that it could serve as an example."""
        if self.find is None:
            return False
        if self.wanted.name in self.find.verdicts:
            return True
        return self._off_colour < _COLOUR_SLACK and bool(self.wanted.colour or not self.taught)

    @property
    def has_pips(self) -> bool:
        """Whether it is, or may be, a pip die, of which there is nothing to learn."""
        if self.find is None or not self.wanted.pips:
            return False
        seen = self.find.sighting
        return self._by_pips or not (self.taught or (seen and seen.face == UNKNOWN))

    @property
    def _by_pips(self) -> bool:
        find = self.find
        return bool(find and self.wanted.pips and find.pips and not find.is_known)

    @property
    def _off_colour(self) -> float:
        if self.find is None or not self.wanted.colour:
            return 0.0
        return self.find.colours[self.wanted.colour] - min(self.find.colours.values())


@dataclass(frozen=True)
class Assignment:
    parts: tuple[AssignedDie, ...]
    ambiguous: bool
    """Two different dice could as well be each other."""


def assign(
    finds: Sequence[Find], expected: Sequence[ExpectedDie], taught: Collection[str]
) -> Assignment:
    slots: list[Find | None] = [*sorted(finds, key=_standing, reverse=True)[:_MOST_FINDS]]
    spare = max(len(expected) - len(slots), sum(die.optional for die in expected))
    slots += [None] * spare
    parts = [[AssignedDie(die, find, die.name in taught) for find in slots] for die in expected]
    prices = [[part.cost for part in row] for row in parts]
    costs = {
        order: sum(prices[die][slot] for die, slot in enumerate(order))
        for order in itertools.permutations(range(len(slots)), len(expected))
    }
    best = min(costs, key=costs.__getitem__)

    def names(order: Sequence[int]) -> set[tuple[str | None, Find | None]]:
        return {(die.name, slots[slot]) for die, slot in zip(expected, order, strict=True)}

    close = (order for order, cost in costs.items() if cost < costs[best] + _LEAST_MARGIN)
    ambiguous = any(names(order) != names(best) for order in close)
    return Assignment(tuple(parts[die][slot] for die, slot in enumerate(best)), ambiguous)


def _standing(find: Find) -> float:
    return 10 * bool(find.is_known or find.pips) + bool(find.sighting) + find.spot.strength


def _as_the_game_spells(taught: str, faces: Sequence[str]) -> str:
    """A folder cannot be called "1/2", so "1-2" stands for it."""

    def plain(face: str) -> str:
        return re.sub(r"[\W_]+", " ", face.casefold())

    if taught in faces:
        return taught
    return next((face for face in faces if plain(face) == plain(taught)), taught)
