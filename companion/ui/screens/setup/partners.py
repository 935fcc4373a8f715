"""Who plays with whom, and which of two who share a ball drives first."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.golf.setup import Setup
from companion.scoring.line_ups import LineUp, Sides, line_up_of
from companion.ui.kit import Item

Take = Callable[[Setup], object]


def pairings(setup: Setup, line_up: LineUp, take: Take) -> list[Item]:
    items = []
    for sides in line_up.pairings(len(setup.players)):
        paired = line_up.applied_to(setup, sides)
        names = " v ".join(map(paired.side_name, range(len(sides))))
        items.append(Item(names, partial(take, paired), chosen=_same(sides, setup.sides)))
    return items


def swaps(setup: Setup, take: Take) -> list[Item]:
    """Nothing if the sides can be made up in only one way."""
    line_up = line_up_of(setup)
    items = pairings(setup, line_up, take)
    if len(items) < 2:
        items = []
    for at, side in enumerate(setup.sides):
        if setup.shared_ball and len(side) > 1:
            turned = (*setup.sides[:at], side[::-1], *setup.sides[at + 1 :])
            first, second = (setup.players[player].name for player in side[:2])
            swap = partial(take, line_up.applied_to(setup, turned))
            items.append(Item(f"{second} drives first", swap, f"instead of {first}"))
    return items


def _same(these: Sides, those: Sides) -> bool:
    return set(map(frozenset, these)) == set(map(frozenset, those))
