"""What a handicap system is. Each game names one."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import ClassVar

from companion.golf.setup import FRONT_NINE
from companion.scoring.handicaps.played import PlayedCard
from companion.scoring.summary import Figures


class HandicapSystem(ABC):
    """The class holds a system's rules. An instance is one player's handicap, card by card."""

    id: ClassVar[str]
    title: ClassVar[str]
    allows_plus: ClassVar[bool]
    full_allowance: ClassVar[bool] = False
    """Whether every format gives the whole handicap, and not a share of it."""
    has_own_card: ClassVar[bool] = False
    """Whether each player gets a card of their own, which shows their strokes in any round."""
    needs_eighteen: ClassVar[bool] = False
    counting_words: ClassVar[Mapping[bool, str]] = {True: "Counts", False: "Does not count"}
    counting_help: ClassVar[str] = ""

    handicap: Decimal | None

    @staticmethod
    @abstractmethod
    def for_course(
        handicap: Decimal,
        holes: int,
        pars: Figures,
        rating: Decimal | None,
        slope: int,
        played: tuple[int, ...] = FRONT_NINE,
    ) -> Decimal:
        """The unrounded strokes that a handicap is worth over these holes."""

    @staticmethod
    @abstractmethod
    def refusal(card: PlayedCard) -> str | None:
        """Why a card does not count, if it does not."""

    @abstractmethod
    def take(self, card: PlayedCard) -> str:
        """Count a card that has no `refusal`, and explain what it did."""

    @staticmethod
    def holes_until_handicap(counted: Sequence[PlayedCard]) -> int:
        """How many more holes must count, after these cards, to give a first handicap."""
        return 0

    @staticmethod
    def plays_off_the_lowest(rules: Mapping[str, str]) -> bool:
        """Whether the best player in a match gives up all strokes, under these house rules."""
        return True


System = type[HandicapSystem]
