"""Ready-made lists of awards, so that nobody has to type one."""

from decimal import Decimal
from typing import NamedTuple

from companion.scoring.seasons.terms import SeasonTerms

TOUR_PLACES = 70
_LETTERS_IN_BRIEF = 34


class Preset(NamedTuple):
    title: str
    awards: tuple[Decimal, ...]


def _preset(title: str, *awards: int) -> Preset:
    return Preset(title, tuple(map(Decimal, awards)))


def _for_a_tour(title: str, first: int, step: int) -> Preset:
    """Second place gets a half of the first award, third a third, and so on."""
    places = range(1, TOUR_PLACES + 1)
    return _preset(title, *(step * round(first / place / step) for place in places))


POINTS = (
    _preset("Top three", 10, 6, 4),
    _preset("Top four", 4, 3, 2, 1),
    _preset("Top six", 10, 7, 5, 3, 2, 1),
    _preset("Top ten", *range(10, 0, -1)),
    _preset("Wins only", 1),
    _for_a_tour("A tour", 500, 1),
)
MONEY = (
    _preset("Top three", 50, 30, 20),
    _preset("Top six", 400, 250, 150, 100, 60, 40),
    _for_a_tour("A small tour", 50_000, 10),
    _for_a_tour("A rich tour", 1_800_000, 100),
)


def presets_for(terms: SeasonTerms) -> tuple[Preset, ...]:
    return MONEY if terms.currency else POINTS


def awards_in_brief(terms: SeasonTerms) -> str:
    """Such as "10 · 6 · 4", or "500 · 250 · 167 … 70 places"."""
    figures = list(map(terms.spell, terms.awards))
    if len(figures) <= 2 or len(" · ".join(figures)) <= _LETTERS_IN_BRIEF:
        return " · ".join(figures)
    return f"{' · '.join(figures[: 2 if terms.currency else 3])} … {len(terms.awards)} places"
