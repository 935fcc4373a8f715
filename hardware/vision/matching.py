"""Decides which die in the tray is which of the expected ones."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from hardware.vision.reading import ExpectedDie, Reason, SeenDie

_COLOUR_SLACK = 0.2
"""A die passes for a colour that is this little farther off than its nearest."""
_LEAST_MARGIN = 0.12
"""Two ways to share out the colours must differ by this much."""
_WRONG_FACE = 0.01
_UNMATCHED = 10.0
_MOST_DICE = 7
"""Every order is tried, so a tray full of dice is matched on its first few."""

_Order = tuple[int | None, ...]


@dataclass(frozen=True)
class DiceMatch:
    dice: tuple[SeenDie | None, ...]
    reason: Reason | None


def match(
    seen: Sequence[SeenDie], colours: Sequence[Mapping[str, float]], expected: Sequence[ExpectedDie]
) -> DiceMatch:
    """`colours` holds each seen die's distance from every colour's name."""

    def misfit(wanted: ExpectedDie, index: int | None) -> float:
        if index is None:
            return _UNMATCHED / 2 if wanted.optional else _UNMATCHED
        distances = colours[index]
        off_colour = distances[wanted.colour] - min(distances.values()) if wanted.colour else 0
        return off_colour + (0 if _can_show(wanted, seen[index]) else _WRONG_FACE)

    def roles(order: _Order) -> set[tuple[str | None, int | None]]:
        return {(wanted.colour, index) for wanted, index in zip(expected, order, strict=True)}

    slots: list[int | None] = [*range(min(len(seen), _MOST_DICE))]
    slots += [None] * (len(expected) - len(slots))
    orders = itertools.permutations(slots, len(expected))
    costs = {order: sum(map(misfit, expected, order)) for order in orders}
    best = min(costs, key=costs.__getitem__)
    dice = tuple(None if index is None else seen[index] for index in best)

    if reason := miscount(len(seen), expected):
        return DiceMatch(dice, reason)
    for wanted, index in zip(expected, best, strict=True):
        if index is not None and misfit(wanted, index) > _COLOUR_SLACK:
            text = f"No {wanted.colour} die in the tray: that one looks {seen[index].colour}."
            return DiceMatch(dice, Reason("colour", text))
    rivals = (order for order, cost in costs.items() if cost < costs[best] + _LEAST_MARGIN)
    if any(roles(order) != roles(best) for order in rivals):
        return DiceMatch(dice, Reason("colour", "The dice's colours look alike. Try more light."))
    return DiceMatch(dice, _impossible_face(dice, expected))


def _can_show(wanted: ExpectedDie, die: SeenDie) -> bool:
    return not wanted.faces or die.face in wanted.faces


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


def _impossible_face(
    dice: Sequence[SeenDie | None], expected: Sequence[ExpectedDie]
) -> Reason | None:
    for wanted, die in zip(expected, dice, strict=True):
        if die is None:
            continue
        if not wanted.pips:
            return Reason("untaught", "This die has no pips to count. Enter its face.")
        if not _can_show(wanted, die):
            shown = "a blank" if die.face == "0" else f"a {die.face}"
            text = f"The {die.colour} die shows {shown}, which does not fit this throw's dice."
            return Reason("face", text)
    return None
