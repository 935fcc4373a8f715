"""A handicap book: one player's cards in one game, folded through that game's system."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from companion.scoring.handicaps.played import PlayedCard, points_on
from companion.scoring.handicaps.rounding import half_up, spell_handicap
from companion.scoring.handicaps.system import System


class BookEntry(NamedTuple):
    card: PlayedCard
    system: System
    before: Decimal | None
    after: Decimal | None
    was_set: bool
    """Whether `before` was given by hand."""
    counts: bool
    working: str

    @property
    def played_off(self) -> Decimal | None:
        """The round's own handicap. It parts from `before` when an earlier round is corrected."""
        return self.before if self.card.follows_book else self.card.played_off

    @property
    def allowance(self) -> int:
        """The full handicap in strokes. Without a handicap, a player gets none."""
        card, handicap = self.card, self.played_off
        if handicap is None:
            return 0
        exact = self.system.for_course(
            handicap, len(card.holes), card.pars, card.rating, card.slope, card.holes
        )
        return int(half_up(exact))

    @property
    def gross(self) -> int | None:
        return self.card.gross

    @property
    def net(self) -> int | None:
        if self.gross is None or not self.card.knows_course:
            return None
        if self.card.is_whole:
            return self.gross - self.allowance
        return self.gross - sum(received for _, _, received in self.card.holes_with(self.allowance))

    @property
    def points(self) -> int | None:
        return points_on(self.card, self.allowance) if self.card.knows_course else None

    @property
    def explanation(self) -> str:
        going_in, words = spell_handicap(self.before), self.working
        if self.counts and self.played_off != self.before:
            played_off = spell_handicap(self.played_off)
            words = f"Played off {played_off}, and counted off {going_in}. {words}"
        return f"Handicap set to {going_in}. {words}" if self.was_set else words


@dataclass(frozen=True)
class Book:
    handicap: Decimal | None
    starting: Decimal | None
    """The starting handicap, where one was given by hand."""
    entries: tuple[BookEntry, ...]


def keep_book(system: System, cards: Iterable[PlayedCard], starting: Decimal | None = None) -> Book:
    """The cards must be sorted, oldest first. A shared ball enters no book."""
    keeper = system()
    entries: list[BookEntry] = []
    if starting is not None:
        keeper.handicap = starting
    for card in cards:
        if card.shared_ball:
            continue
        if card.set_handicap is not None:
            keeper.handicap = card.set_handicap
        before, refusal = keeper.handicap, system.refusal(card)
        working = refusal or keeper.take(card)
        was_set = card.set_handicap is not None or (starting is not None and not entries)
        entries.append(
            BookEntry(card, system, before, keeper.handicap, was_set, not refusal, working)
        )
    return Book(keeper.handicap, starting, tuple(entries))


def handicap_trend(
    entries: Iterable[BookEntry], most: int
) -> tuple[list[BookEntry], list[Decimal]]:
    """The latest rounds that counted, and the handicap before the first and after each."""
    counted = [entry for entry in entries if entry.counts and entry.after is not None][-most:]
    figures = (*(entry.before for entry in counted[:1]), *(entry.after for entry in counted))
    return counted, [figure for figure in figures if figure is not None]
