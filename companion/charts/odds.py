"""Exact odds, of which a part may hang on cells that are blank."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Generic, TypeVar

Outcome = TypeVar("Outcome", bound=Hashable)
Other = TypeVar("Other", bound=Hashable)

NEVER, CERTAIN = Fraction(0), Fraction(1)


@dataclass(frozen=True)
class Odds(Generic[Outcome]):
    chances: Mapping[Outcome, Fraction]
    """Whatever these lack of 1 is unknown."""

    @property
    def unknown(self) -> Fraction:
        return CERTAIN - sum(self.chances.values())

    def of(self, wanted: Callable[[Outcome], bool]) -> Fraction:
        """The chance that is known to be wanted. The true one may be up to `unknown` more."""
        return sum((chance for outcome, chance in self.chances.items() if wanted(outcome)), NEVER)

    def seen_as(self, read: Callable[[Outcome], Other | None]) -> "Odds[Other]":
        return gather((read(outcome), chance) for outcome, chance in self.chances.items())


def gather(weighed: Iterable[tuple[Outcome | None, Fraction]]) -> Odds[Outcome]:
    """Add up the chances of equal outcomes. None is an outcome that is not known."""
    chances: dict[Outcome, Fraction] = {}
    for outcome, chance in weighed:
        if outcome is not None:
            chances[outcome] = chances[outcome] + chance if outcome in chances else chance
    return Odds(chances)


def percent(chance: Fraction) -> str:
    """Rounded half up, but only the impossible is 0% and only the certain 100%."""
    whole = floor(100 * chance + Fraction(1, 2))
    if whole == 0 and chance:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"
