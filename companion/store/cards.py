"""Each player's card in the finished rounds, read from the summaries and never from a journal."""

from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import NamedTuple

import msgspec

from companion.golf.errors import Damaged
from companion.golf.names import name_key
from companion.golf.setup import Player
from companion.scoring.handicaps.played import PlayedCard
from companion.scoring.summary import Summary
from companion.store.database import Database

_SEATED = "seats JOIN players ON players.id = player JOIN rounds ON rounds.id = round"

# A tournament keeps each play-off hole as a round. It is told by its set-up even once the
# tournament has been deleted.
_PLAY_OFF = (
    "(json_array_length(setup, '$.holes') = 1 AND (NOT json_extract(setup, '$.counts')"
    " OR rounds.id IN (SELECT round FROM starts)))"
)


class _Terms(msgspec.Struct, gc=False):
    """The parts of a stored set-up that a book needs. Skipping the rest is much quicker."""

    game: str
    course: str
    players: tuple[Player, ...]
    partners: tuple[tuple[int, ...], ...]
    shared_ball: bool
    rating: Decimal | None
    slope: int
    holes: tuple[int, ...]
    counts: bool


_read_setup = msgspec.json.Decoder(_Terms).decode
_read_summary = msgspec.json.Decoder(Summary).decode


class Seat(NamedTuple):
    number: int
    """The player's place in the set-up."""
    name: str


class Cards:
    def __init__(self, database: Database) -> None:
        self._database = database

    def of_game(self, game: str, play_offs: bool = True) -> list[PlayedCard]:
        return self._select("game = ?" if play_offs else f"game = ? AND NOT {_PLAY_OFF}", game)

    def of_player(self, game: str, name: str) -> list[PlayedCard]:
        return self._select(f"game = ? AND key = ? AND NOT {_PLAY_OFF}", game, name_key(name))

    def seats(self, round_id: int) -> list[Seat]:
        """Those of a round's players who are still in the book."""
        sql = "SELECT seat, name FROM seats JOIN players ON id = player WHERE round = ?"
        return [Seat(*row) for row in self._database.query(sql, round_id)]

    def any_follows_book(self, game: str, name: str) -> bool:
        sql = f"SELECT 1 FROM {_SEATED} WHERE game = ? AND key = ? AND follows_book LIMIT 1"
        return bool(self._database.query(sql, game, name_key(name)))

    def keep_handicap(self, round_id: int, handicap: Decimal | None) -> None:
        """Fix the handicap of an imported round, which has one player."""
        self._database.query(
            "UPDATE rounds SET setup = json_set(setup, '$.players[0].handicap', ?) WHERE id = ?",
            None if handicap is None else str(handicap),
            round_id,
        )
        self._database.query("UPDATE seats SET follows_book = 0 WHERE round = ?", round_id)

    def note_import(self, round_id: int, card: PlayedCard, fingerprint: str | None) -> None:
        self._database.query(
            "UPDATE seats SET set_handicap = ?, follows_book = ?, fingerprint = ? WHERE round = ?",
            None if card.set_handicap is None else str(card.set_handicap),
            card.follows_book,
            fingerprint,
            round_id,
        )

    def fingerprints(self) -> dict[int, str]:
        """What each round that came without an id held when it was imported."""
        sql = "SELECT round, fingerprint FROM seats WHERE fingerprint IS NOT NULL"
        return dict(self._database.query(sql))

    def _select(self, condition: str, *values: object) -> list[PlayedCard]:
        rows = self._database.query(
            "SELECT round, uid, played_on, setup, summary, seat, name, set_handicap, follows_book"
            f" FROM {_SEATED} WHERE finish_order AND NOT practice AND {condition}"
            " ORDER BY played_on, finish_order, seat",
            *values,
        )
        try:
            # A round abandoned on the first tee left no card.
            return [card for card in map(_card, rows) if card.played]
        except ValueError as error:
            raise Damaged(f"The record of a round is damaged: {error}.") from error


def _card(row: Sequence[str]) -> PlayedCard:
    round_id, uid, day, stored_setup, stored_summary, place, name, by_hand, follows_book = row
    setup, summary, seat = _read_setup(stored_setup), _read_summary(stored_summary), int(place)
    ball = seat
    if setup.shared_ball and setup.partners:
        ball = next(ball for ball, partners in enumerate(setup.partners) if seat in partners)
    card = PlayedCard(
        played_on=date.fromisoformat(day),
        game=setup.game,
        course=setup.course,
        player=name,
        strokes=summary.balls[ball].strokes,
        putts=summary.balls[ball].putts,
        pars=summary.pars,
        indexes=summary.indexes,
        rating=setup.rating,
        slope=setup.slope,
        counts=setup.counts,
        shared_ball=setup.shared_ball,
        set_handicap=Decimal(by_hand) if by_hand else None,
        played_off=setup.players[seat].handicap,
        follows_book=bool(follows_book),
        id=uid if len(setup.players) == 1 else f"{uid}-{seat + 1}",
        round_id=int(round_id),
    )
    if card.counts and len(card.holes) < len(setup.holes) and card.is_whole:
        card.counts, card.cut_short = False, True
    return card
