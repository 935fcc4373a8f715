"""The places where the ring stops, and their order."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial

from .painter import Target, TargetGroup

_RISKY = re.compile(
    r"(Undo|Redo|Delete|Remove|Forget|Clear|Put back|Throw it away|Take out|Withdraw|Merge|Ignore"
    r"|Restore|Start again|Abandon|Stop|Concede|Pick up|Switch off|Quit|Restart)\b"
)
_STEPPER = re.compile(r"\b(next|previous)\b|^Delete$", re.IGNORECASE)


def is_stepper(target: Target) -> bool:
    """Whether holding OK on it should repeat: it turns a page or a number, or rubs a letter out."""
    return target.repeats and bool(_STEPPER.search(target.name))


def is_risky(target: Target) -> bool:
    """Whether it undoes or destroys something. It goes by the words, so no screen can forget."""
    return bool(_RISKY.match(target.name))


def in_ring_order(targets: Sequence[Target]) -> list[Target]:
    """As painted, except that a shortlist comes just before the likeliest."""
    focusable = [target for target in targets if target.focusable]
    shortlist = [target for target in focusable if target.shortlisted]
    shortlist.sort(key=lambda target: -target.shortlisted)
    first = likeliest(focusable)
    if first is None or first.shortlisted:
        return focusable
    rest = [target for target in focusable if not target.shortlisted]
    at = rest.index(members(rest, first.group)[0] if first.group else first)
    return [*rest[:at], *shortlist, *rest[at:]]


def likeliest(targets: Sequence[Target]) -> Target | None:
    """A dial comes before the dice that accept it."""
    likely = [target for target in targets if target.likely]
    return next(reversed([target for target in likely if target.mark] or likely), None)


def members(targets: Sequence[Target], group: TargetGroup) -> list[Target]:
    return [target for target in targets if target.group == group]


def start_of(targets: Sequence[Target], group: TargetGroup) -> Target:
    """Where the ring goes when a group is opened."""
    inside = members(targets, group)
    named = (target for target in inside if target.name == group.start)
    return next(named, likeliest(inside) or inside[0])


def is_open(group: TargetGroup | None, opened: TargetGroup | None) -> bool:
    return group in (None, opened, opened and opened.outer)


def stops_among(
    targets: Sequence[Target], opened: TargetGroup | None, opener: Callable[[Target], object]
) -> list[Target]:
    """A closed group is a single stop, which opens it. An open dial is all that there is."""
    if opened and opened.dial:
        return members(targets, opened)
    stops, closed = [], []
    for target in targets:
        group = target.group
        if group is None or is_open(group, opened):
            stops.append(target)
        elif group not in closed:
            closed.append(group)
            opens = partial(opener, start_of(targets, group))
            stops.append(Target(group.name, group.box, opens, group=group))
    return stops
