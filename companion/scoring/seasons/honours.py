"""A line of the honours board."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from companion.scoring.seasons.words import some_of

Kind = Literal["Season", "Tournament", "Knock-out", "Cup"]


@dataclass(frozen=True)
class Honour:
    kind: Kind
    id: int
    """Of the season, the tournament or the contest."""
    title: str
    game: str
    day: date
    """A season's last event, or else the day that it began."""
    winners: tuple[str, ...]
    """Several where it was shared. A cup is won by a team."""
    detail: str
    """Such as "46 points", "278" or "beat Bob, 3 and 2"."""
    simulated: bool = False
    """Whether the computer played for a winner."""

    @property
    def who(self) -> str:
        return some_of(self.winners)
