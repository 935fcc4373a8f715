"""An owner's handicap books. None is stored: each is folded afresh from the cards."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from msgspec import structs

from companion.charts.book import ChartBook, CourseRating
from companion.charts.tables import STANDARD_SLOPE
from companion.games import find_game
from companion.games.game import Unlock
from companion.golf.setup import Player, Setup
from companion.scoring.handicaps.allowances import allowances
from companion.scoring.handicaps.book import Book, BookEntry, keep_book
from companion.scoring.handicaps.played import PlayedCard, filled_from
from companion.scoring.handicaps.rounding import read_handicap
from companion.scoring.handicaps.system import System
from companion.scoring.summary import Figures
from companion.store.cards import Cards
from companion.store.database import Database
from companion.store.players import Players
from companion.store.rounds import Rounds


class Unlocks(NamedTuple):
    gained: tuple[Unlock, ...]
    lost: tuple[Unlock, ...]
    next: tuple[Unlock, ...]
    """Everything that comes at the next figure down."""


def system_of(game_id: str) -> System:
    return find_game(game_id).handicap_system


def unlocks_between(game_id: str, before: Decimal | None, after: Decimal | None) -> Unlocks:
    if before is None or after is None:
        return Unlocks((), (), ())
    unlocks = find_game(game_id).unlocks
    ahead = [unlock for unlock in unlocks if unlock.handicap < after]
    return Unlocks(
        gained=tuple(unlock for unlock in unlocks if after <= unlock.handicap < before),
        lost=tuple(unlock for unlock in unlocks if before <= unlock.handicap < after),
        next=tuple(unlock for unlock in ahead if unlock.handicap == ahead[0].handicap),
    )


def in_brief(gained: Sequence[Unlock]) -> tuple[Unlock, ...]:
    """Whole dice first, and then only the last step of each series."""
    last_steps = {unlock.series: unlock for unlock in gained if unlock.series}
    return (*(unlock for unlock in gained if not unlock.series), *last_steps.values())


def awaits_rating(par: int | None, rating: Decimal | None, slope: int) -> bool:
    """A round on a course still unknown takes the rating and slope that come with the pars."""
    return par is None and rating is None and slope == STANDARD_SLOPE


def with_allowances(setup: Setup) -> Setup:
    """Give out strokes in a net round, and always where the game's own card shows them."""
    system, pars = system_of(setup.game), tuple(hole.par for hole in setup.card)
    if setup.allowances or not (setup.net or system.has_own_card):
        return setup
    course_handicaps = [
        None
        if player.handicap is None
        else system.for_course(
            player.handicap, len(setup.holes), pars, setup.rating, setup.slope, setup.holes_on_card
        )
        for player in setup.players
    ]
    return structs.replace(setup, allowances=allowances(setup, course_handicaps, system))


class Handicaps:
    def __init__(self, database: Database, chart_book: Callable[[str], ChartBook]) -> None:
        self._database = database
        self._chart_book = chart_book
        self._cards, self._players = Cards(database), Players(database)
        self._rounds = Rounds(database)

    @property
    def revision(self) -> tuple[int, int]:
        """Changes with any write, by this process or another: a key for what a screen keeps."""
        [(own, others)] = self._database.query(
            "SELECT total_changes(), data_version FROM pragma_data_version"
        )
        return own, others

    def book(self, game_id: str, name: str) -> Book:
        """Someone unknown has an empty one."""
        cards = self.cards_of(game_id, name)
        return keep_book(system_of(game_id), cards, self._players.starting_handicap(name, game_id))

    def ranked(self, game_id: str, names: Iterable[str]) -> dict[str, Book]:
        """Their books, the lowest handicap first. Those with none come last, in the order given."""
        books = [(name, self.book(game_id, name)) for name in names]
        return dict(sorted(books, key=lambda one: (one[1].handicap is None, one[1].handicap or 0)))

    def cards(self, game_id: str) -> list[PlayedCard]:
        """Everyone's, by date and then in the order finished."""
        return self._on_todays_courses(game_id, self._cards.of_game(game_id, play_offs=False))

    def cards_of(self, game_id: str, name: str) -> list[PlayedCard]:
        """One player's in the same order, with those of a shared ball, which no book takes."""
        return self._on_todays_courses(game_id, self._cards.of_player(game_id, name))

    def current(self, game_id: str, name: str) -> Decimal | None:
        return self.book(game_id, name).handicap

    def entry(self, round_id: int, player: int) -> BookEntry | None:
        """None for an unfinished or practice round, a shared ball and a removed player."""
        name = dict(self._cards.seats(round_id)).get(player)
        if name is None:
            return None
        entries = self.book(self._rounds.get(round_id).setup.game, name).entries
        return next((entry for entry in entries if entry.card.round_id == round_id), None)

    def unlocks(self, entry: BookEntry) -> Unlocks:
        return unlocks_between(entry.card.game, entry.before, entry.after)

    def set_starting(self, game_id: str, name: str, typed: str) -> None:
        """Set the handicap before a player's first round. Nothing typed takes it away."""
        allows_plus = system_of(game_id).allows_plus
        handicap = read_handicap(typed, allows_plus) if typed.strip() else None
        self._players.set_starting_handicap(name, game_id, handicap)

    def with_handicaps(self, setup: Setup) -> Setup:
        """Name the players as the book does, and give each who has none today's handicap."""
        players = tuple(
            Player(
                self._players.spelt(player.name) or player.name,
                self.current(setup.game, player.name)
                if player.handicap is None
                else player.handicap,
            )
            for player in setup.players
        )
        return with_allowances(structs.replace(setup, players=players))

    @contextmanager
    def correcting(self, round_id: int) -> Iterator[None]:
        """Change a round, and keep every other on the handicap that it was played off.

        A round played here has always stored its own. An imported one follows the book, so that
        old cards can come in any order, until a correction would move it.
        """
        game = self._rounds.get(round_id).setup.game
        seated = (seat.name for seat in self._cards.seats(round_id))
        names = [name for name in seated if self._cards.any_follows_book(game, name)]
        with self._database.transaction():
            before = self._followers(game, names)
            yield
            for other, handicap in self._followers(game, names).items():
                if other != round_id and before.get(other, handicap) != handicap:
                    self._cards.keep_handicap(other, before[other])

    def _followers(self, game_id: str, names: list[str]) -> dict[int, Decimal | None]:
        entries = (entry for name in names for entry in self.book(game_id, name).entries)
        return {entry.card.round_id: entry.before for entry in entries if entry.card.follows_book}

    def _on_todays_courses(self, game_id: str, cards: list[PlayedCard]) -> list[PlayedCard]:
        @cache
        def completed(course: str, pars: Figures, indexes: Figures) -> tuple[Figures, Figures]:
            today = self._chart_book(game_id).course_card(course)
            return (
                filled_from(pars, tuple(hole.par for hole in today)),
                filled_from(indexes, tuple(hole.index for hole in today)),
            )

        @cache
        def rated(course: str) -> CourseRating:
            return self._chart_book(game_id).course_rating(course)

        for card in cards:
            if awaits_rating(card.par, card.rating, card.slope):
                card.rating, card.slope = rated(card.course)
            if None in card.pars or None in card.indexes:
                card.pars, card.indexes = completed(card.course, card.pars, card.indexes)
        return cards
