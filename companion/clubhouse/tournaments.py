"""Running a tournament: entering the field, sending groups out, and reading the leaderboard."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from msgspec import structs

from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.tournament_events import event_of
from companion.clubhouse.tournament_field import check_field, enter_golfers
from companion.clubhouse.tournament_notes import SharedNotes
from companion.clubhouse.tournament_rounds import pass_over_withdrawn, setup_for, store_card
from companion.clubhouse.tournament_terms import TermsDesk
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.setup import Player, Setup
from companion.scoring.tournaments.draw import Group, group_of, groups_begun, groups_to_begin
from companion.scoring.tournaments.event import Event, Terms
from companion.scoring.tournaments.leaderboard import Leaderboard, leaderboard_of
from companion.scoring.tournaments.progress import Progress
from companion.store.tournaments import FieldEntry, Start, StoredTournament
from companion.table.table import Table

__all__ = ["StoredTournament", "Tournament", "Tournaments", "check_field"]


@dataclass(frozen=True)
class Tournament:
    """A tournament as it stands now."""

    id: int
    terms: Terms
    leaderboard: Leaderboard
    begun: list[Group]
    to_begin: list[Group]
    under_way: list[Group]
    """The one that was played last comes first."""
    takes_entries: bool
    computer_day: int | None = None
    """The day that the computer can play out now, if any."""

    @property
    def to_play(self) -> list[Group]:
        return self.under_way + self.to_begin


class Tournaments(TermsDesk):
    """`computer` plays the golfers whom no person plays."""

    def __init__(self, club: RoundDesk) -> None:
        super().__init__(club)
        self.notes = SharedNotes(club.database)

    def draft(self, game_id: str | None = None, practice: bool = False) -> Setup:
        """A set-up for new terms, in the game that was played last."""
        latest = self._club.rounds.latest()
        last = self._club.draft(game_id or (latest.setup.game if latest else None), practice)
        return Setup(
            game=last.game, course=last.course, players=(), ties="sudden-death", practice=practice
        )

    def create(self, terms: Terms, field: Sequence[Player], seed: int | None = None) -> int:
        """The house rules are fixed now. The computer plays each `TourGolfer` of the field."""
        terms.check()
        if not field:
            raise BadAnswer("A tournament needs at least one golfer.")
        club, setup = self._club, terms.setup
        rules = find_game(setup.game).rules(club.settings.house_rules(setup.game) | setup.rules)
        with club.database.transaction():
            kept = structs.replace(terms, setup=structs.replace(setup, rules=rules, players=()))
            for day in range(1, terms.rounds + 1):
                course = self._course_named(setup.game, setup.practice, terms.course_on(day))
                kept = kept.moved_to(course, day)
            tournament = self.stored.create(kept, club.clock.today())
            enter_golfers(club, tournament, field)
            self.computer.set_seed(tournament, seed)
        return tournament

    def enter(self, tournament: int, golfers: Sequence[Player]) -> None:
        """Each plays throughout off the handicap given, or else the one in the book today."""
        with self._club.database.transaction():
            if not self.progress(tournament).takes_entries:
                raise BadAnswer("Entries close when the first round is over.")
            enter_golfers(self._club, tournament, golfers)

    def get(self, tournament: int) -> Tournament:
        progress = self.progress(tournament)
        begun = {group.round_id: group for group in groups_begun(progress)}
        unfinished = self._club.rounds.unfinished()
        return Tournament(
            id=tournament,
            terms=progress.terms,
            leaderboard=leaderboard_of(progress),
            begun=list(begun.values()),
            to_begin=groups_to_begin(progress),
            under_way=[begun[stored.id] for stored in unfinished if stored.id in begun],
            takes_entries=progress.takes_entries,
            computer_day=progress.day if progress.waits_on_computer else None,
        )

    def event(self, tournament: int) -> Event:
        """Every golfer's cards, as far as they are on show."""
        return event_of(self._club, tournament)

    def progress(self, tournament: int) -> Progress:
        return Progress(self.event(tournament))

    def every(self) -> list[StoredTournament]:
        """The newest first."""
        return self.stored.every()

    def field(self, tournament: int) -> list[FieldEntry]:
        return self.stored.entries(tournament)

    def field_again(self, tournament: int) -> list[Player]:
        """For another tournament: the same golfers and averages, played by the same hands."""
        return [golfer.entered_again() for golfer in self.event(tournament).golfers]

    def withdraw(self, tournament: int, golfer: int) -> None:
        with self._club.database.transaction():
            event = self.event(tournament)
            finished = [day for day, card in event.golfers[golfer].cards.items() if card.closed]
            self.computer.discard_cards(event, golfer, keeping=finished)
            self.stored.withdraw(tournament, golfer)

    def reinstate(self, tournament: int, golfer: int) -> None:
        with self._club.database.transaction():
            self.stored.reinstate(tournament, golfer)
            self.computer.keep_up(tournament)

    def delete(self, tournament: int) -> None:
        """Its played rounds are kept."""
        self.stored.delete(tournament)

    def leaderboard(self, tournament: int) -> Leaderboard:
        return leaderboard_of(self.progress(tournament))

    def current(self) -> Leaderboard | None:
        """Of the tournament that last sent a group out, or else of the newest."""
        tournament = self.stored.latest()
        return None if tournament is None else self.leaderboard(tournament)

    def of_round(self, round_id: int) -> int | None:
        return next((start.tournament for start in self.stored.starts_in(round_id)), None)

    def group_of(self, tournament: int, golfers: Sequence[int]) -> Group:
        """Whoever has turned up, by their numbers, for `play` to send out in this order."""
        return group_of(self.progress(tournament), golfers)

    def play(self, tournament: int, group: Group, score_only: bool = False) -> Table:
        """Open a group's round, beginning it if need be. Close the table when done with it.

        `score_only` begins it so even in a guided tournament.
        """
        if group.round_id is not None:
            self.computer.keep_up(tournament)
            return self._club.open_round(group.round_id)
        with ExitStack() as on_failure:
            with self._starting(tournament, group) as setup:
                setup = structs.replace(setup, score_only=score_only or setup.score_only)
                table = self._club.new_round(setup)
                on_failure.callback(table.close)
                self._seat(tournament, group, table.id)
            on_failure.pop_all()
        return table

    def hand_in(self, tournament: int, golfer: int, strokes: Sequence[int | None]) -> int:
        """Give a golfer's next round as a finished card, and return the round's id.

        `strokes` has a score for each of `Terms.holes_on` that day, and None where they picked up.
        """
        group = self.group_of(tournament, [golfer])
        with self._starting(tournament, group) as setup:
            round_id = store_card(self._club, setup, strokes)
            self._seat(tournament, group, round_id)
        return round_id

    def pass_over_withdrawn(self, table: Table) -> None:
        """Pick up for a golfer who withdrew in mid-round, unless that has just been undone."""
        pass_over_withdrawn(self.stored, table)

    @contextmanager
    def _starting(self, tournament: int, group: Group) -> Iterator[Setup]:
        """The transaction in which a group goes out, with the computer's golfers beside it."""
        players = self._club.players
        with self._club.database.transaction():
            progress = self.progress(tournament)
            if not group.can_begin(progress):
                raise BadAnswer("The draw has changed. Choose the group again.")
            is_tour = any(golfer.average for golfer in progress.event.golfers)
            professionals = [
                name
                for name in (golfer.name for golfer in group.golfers)
                if players.is_professional(name) or (is_tour and not players.spelt(name))
            ]
            yield setup_for(self._club, tournament, progress.terms, group)
            players.set_professional(professionals)
            self.computer.play_beside(progress, group.day)

    def _seat(self, tournament: int, group: Group, round_id: int) -> None:
        for seat, golfer in enumerate(group.golfers):
            self.stored.add_start(Start(tournament, golfer.number, group.day, round_id, seat))
