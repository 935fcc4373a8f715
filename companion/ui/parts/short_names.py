"""Players' names for where there is little room."""

from __future__ import annotations

import re
from collections.abc import Sequence

_PARTNERS = " & "


def short_names(names: Sequence[str]) -> list[str]:
    """First names, where they tell the balls apart, and failing that an initial and the rest."""

    def first_name(name: str) -> str:
        return _PARTNERS.join(one.split()[0] for one in name.split(_PARTNERS) if one.strip())

    def with_initial(name: str) -> str:
        first, *others = name.split()
        return " ".join([first[0], *others]) if others else first

    firsts = list(map(first_name, names))
    return [
        first if firsts.count(first) == 1 else with_initial(name)
        for first, name in zip(firsts, names, strict=True)
    ]


def shortened(words: str, names: Sequence[str], most: int = 12) -> str:
    """The words, with each name of more than `most` letters made short, or else cut."""
    short = {
        name: brief if len(brief) <= most or _PARTNERS in brief else f"{brief[: most - 1]}…"
        for name, brief in zip(names, short_names(names), strict=True)
        if len(name) > most
    }
    longest_first = "|".join(map(re.escape, sorted(short, key=len, reverse=True)))
    return re.sub(longest_first, lambda name: short[name[0]], words) if short else words
