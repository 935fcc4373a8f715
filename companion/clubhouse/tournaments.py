"""Running a tournament: entering the field, sending groups out, and reading the leaderboard."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import cache
from math import inf

from msgspec import structs

from companion.charts.tables import COURSE
from companion.clubhouse.handicaps import with_allowances
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.tournament_notes import SharedNotes
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.facts import Note
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import HOLES, Hole, Player, Setup, check_name
from companion.round.overrides import PickUp
from companion.scoring.handicaps.played import filled_from
from companion.scoring.summary import Figures
from companion.scoring.tournaments.cards import strokes_received
from companion.scoring.tournaments.draw import Group, groups_begun, groups_to_begin
from companion.scoring.tournaments.event import MOST_GOLFERS, DayCard, Event, Golfer, Terms
from companion.scoring.tournaments.leaderboard import Leaderboard, leaderboard_of
from companion.scoring.tournaments.progress import Progress
from companion.store.rounds import RoundLock, StoredRound
from companion.store.tournaments import FieldEntry, Start, StoredTournament, StoredTournaments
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

    @property
    def to_play(self) -> list[Group]:
        return self.under_way + self.to_begin


class Tournaments:
    def __init__(self, club: RoundDesk) -> None:
        self._club = club
        self.stored = StoredTournaments(club.database)
        self.notes = SharedNotes(club.database)

    def draft(self, game_id: str | None = None, practice: bool = False) -> Setup:
        """A set-up for new terms, in the game that was played last."""
        latest = self._club.rounds.latest()
        last = self._club.draft(game_id or (latest.setup.game if latest else None), practice)
        return Setup(
            game=last.game, course=last.course, players=(), ties="sudden-death", practice=practice
        )

    def create(self, terms: Terms, field: Sequence[Player]) -> int:
        """The house rules are fixed now, for the whole tournament."""
        terms.check()
        if not field:
            raise BadAnswer("A tournament needs at least one golfer.")
        club, setup = self._club, terms.setup
        rules = find_game(setup.game).rules(club.settings.house_rules(setup.game) | setup.rules)
        with club.database.transaction():
            course = club.book(setup.game, setup.practice).add_name(COURSE, setup.course)
            setup = structs.replace(setup, course=course, rules=rules, players=())
            tournament = self.stored.create(structs.replace(terms, setup=setup), club.clock.today())
            self.enter(tournament, field)
        return tournament

    def enter(self, tournament: int, golfers: Sequence[Player]) -> None:
        """Each plays throughout off the handicap given, or else the one in the book today."""
        club, now = self._club, self.get(tournament)
        if now.leaderboard.lines and not now.takes_entries:
            raise BadAnswer("Entries close when the first round is over.")
        check_field([*(Player(line.name) for line in now.leaderboard.lines), *golfers])
        with club.database.transaction():
            for golfer in golfers:
                name, handicap = club.players.spelt(golfer.name) or golfer.name, golfer.handicap
                if handicap is None:
                    handicap = club.handicaps.current(now.terms.setup.game, name)
                self.stored.enter(tournament, tidy_name(name), name_key(name), handicap)

    def get(self, tournament: int) -> Tournament:
        progress = Progress(self._event(tournament))
        begun = {group.round_id: group for group in groups_begun(progress)}
        unfinished = self._club.rounds.unfinished()
        return Tournament(
            id=tournament,
            terms=progress.terms,
            leaderboard=leaderboard_of(progress),
            begun=list(begun.values()),
            to_begin=groups_to_begin(progress),
            under_way=[begun[stored.id] for stored in unfinished if stored.id in begun],
            takes_entries=progress.day == 1 and not progress.finished,
        )

    def every(self) -> list[StoredTournament]:
        """The newest first."""
        return self.stored.every()

    def field(self, tournament: int) -> list[FieldEntry]:
        return self.stored.entries(tournament)

    def withdraw(self, tournament: int, golfer: int) -> None:
        self.stored.withdraw(tournament, golfer)

    def reinstate(self, tournament: int, golfer: int) -> None:
        self.stored.reinstate(tournament, golfer)

    def delete(self, tournament: int) -> None:
        """Its rounds are kept."""
        self.stored.delete(tournament)

    def leaderboard(self, tournament: int) -> Leaderboard:
        return leaderboard_of(Progress(self._event(tournament)))

    def current(self) -> Leaderboard | None:
        """Of the tournament that last sent a group out, or else of the newest."""
        tournament = self.stored.latest()
        return None if tournament is None else self.leaderboard(tournament)

    def of_round(self, round_id: int) -> int | None:
        return next((start.tournament for start in self.stored.starts_in(round_id)), None)

    def set_score_only(self, tournament: int, score_only: bool) -> None:
        """For the groups that have not begun."""
        terms = self.stored.get(tournament).terms
        setup = structs.replace(terms.setup, score_only=score_only)
        self.stored.set_terms(tournament, structs.replace(terms, setup=setup))

    def set_net(self, tournament: int, net: bool) -> None:
        """For every card, off the handicaps given on entry."""
        club, terms = self._club, self.stored.get(tournament).terms
        if net == terms.setup.net:
            return
        starts = self.stored.starts(tournament)
        last_open_day = terms.cut.after if terms.cut else terms.rounds
        drawn = club.rounds.several({one.round_id for one in starts if one.day > last_open_day})
        if any(map(self._has_a_stroke, drawn)):
            raise BadAnswer("It is fixed once a play-off, or a round after the cut, has a stroke.")
        with club.database.transaction():
            for stored in drawn:  # Others may have earned those places now.
                club.delete_round(stored.id)
            kept = {one.round_id for one in starts if one.day <= last_open_day}
            for stored in club.rounds.several(kept):
                # It is no step of the round, since Undo must not take one card out of the terms.
                with closing(RoundLock(club.database, stored.id)):
                    rescored = with_allowances(structs.replace(stored.setup, net=net))
                    club.rounds.set_setup(stored.id, rescored)
            setup = structs.replace(terms.setup, net=net)
            self.stored.set_terms(tournament, structs.replace(terms, setup=setup))

    def play(self, tournament: int, group: Group) -> Table:
        """Open a group's round, beginning it if need be. Close the table when done with it."""
        if group.round_id is not None:
            return self._club.open_round(group.round_id)
        with ExitStack() as on_failure:
            with self._club.database.transaction():
                now = self.get(tournament)
                if _seating(group) not in map(_seating, now.to_begin):
                    raise BadAnswer("The draw has changed. Choose the group again.")
                table = self._club.new_round(self._setup_for(now, group))
                on_failure.callback(table.close)
                for seat, golfer in enumerate(group.golfers):
                    start = Start(tournament, golfer.number, group.day, table.id, seat)
                    self.stored.add_start(start)
            on_failure.pop_all()
        return table

    def pass_over_withdrawn(self, table: Table) -> None:
        """Pick up for a golfer who withdrew in mid-round, unless that has just been undone."""
        starts = self.stored.starts_in(table.id)
        entries = self.stored.entries(starts[0].tournament) if starts else []
        gone = {one.seat for one in starts if one.day >= (entries[one.golfer].withdrawn_on or inf)}
        while table.prompt and not table.view.redo:
            up = gone & {table.view.up} & set(table.play.state.in_play)
            if not up:
                return
            table.override(table.token, PickUp(up.pop()))

    def _has_a_stroke(self, stored: StoredRound) -> bool:
        """The summary knows of none until a ball is holed."""
        card = self._club.card(stored.id)
        in_play = (card.score(ball, stored.hole).strokes for ball in card.balls)
        return any(in_play) or any(any(ball.strokes) for ball in stored.summary.balls)

    def _setup_for(self, tournament: Tournament, group: Group) -> Setup:
        terms = tournament.terms
        players = tuple(Player(golfer.name, golfer.handicap) for golfer in group.golfers)
        numbers = [golfer.number for golfer in group.golfers]
        notes = self._own_cards(terms.setup, players)
        notes |= self.notes.for_group(tournament.id, group.day, numbers)
        setup = structs.replace(terms.setup, players=players, ties="stand", notes=notes)
        if group.day > terms.rounds:
            hole = terms.play_off_hole(group.day)
            last_cards = (golfer.cards[terms.rounds] for golfer in group.golfers)
            strokes = tuple(strokes_received(setup.holes, card, hole) or 0 for card in last_cards)
            return structs.replace(setup, holes=(hole,), allowances=strokes, counts=False)
        # A golfer who entered without a handicap gets no strokes, whatever the book says by now.
        on_the_course = structs.replace(self._club.prepared(setup), players=players, allowances=())
        return with_allowances(on_the_course)

    def _own_cards(self, setup: Setup, players: Sequence[Player]) -> dict[str, Note]:
        """A golfer who is named after a card plays that card."""
        game, book = find_game(setup.game), self._club.book(setup.game, setup.practice)
        if game.golfer_cards is None:
            return {}
        cards = {name_key(card): card for card in book.names(game.golfer_cards)}
        return {
            f"{game.golfer_note} {seat}": cards[key]
            for seat, player in enumerate(players)
            if (key := name_key(player.name)) in cards
        }

    def _event(self, tournament: int) -> Event:
        terms, starts = self.stored.get(tournament).terms, self.stored.starts(tournament)
        several = self._club.rounds.several({start.round_id for start in starts})
        rounds, courses = {stored.id: stored for stored in several}, self._courses(terms, several)
        cards: dict[int, dict[int, DayCard]] = {}
        for _, golfer, day, round_id, seat in starts:
            stored = rounds[round_id]
            allowance = stored.setup.allowances[seat] if terms.setup.net else 0
            strokes = stored.summary.balls[seat].strokes
            card = DayCard(round_id, seat, strokes, courses[round_id], allowance, stored.finished)
            cards.setdefault(golfer, {})[day] = card
        entries = self.stored.entries(tournament)
        golfers = tuple(Golfer(*entry, cards.get(entry.number, {})) for entry in entries)
        return Event(tournament, terms, golfers)

    def _courses(self, terms: Terms, rounds: Sequence[StoredRound]) -> dict[int, tuple[Hole, ...]]:
        """Each round's own pars and indexes, with gaps filled from other cards or the course."""
        setup = terms.setup
        today = self._club.book(setup.game, setup.practice).course_card(setup.course)
        all_pars: Figures = (None,) * HOLES
        all_indexes: Figures = (None,) * HOLES
        known = [(stored.summary.pars, stored.summary.indexes) for stored in rounds]
        known.append((tuple(hole.par for hole in today), tuple(hole.index for hole in today)))
        for pars, indexes in dict.fromkeys(known):
            all_pars, all_indexes = filled_from(all_pars, pars), filled_from(all_indexes, indexes)

        @cache
        def completed(pars: Figures, indexes: Figures) -> tuple[Hole, ...]:
            return tuple(map(Hole, filled_from(pars, all_pars), filled_from(indexes, all_indexes)))

        return {one.id: completed(one.summary.pars, one.summary.indexes) for one in rounds}


def check_field(field: Sequence[Player]) -> None:
    if len(field) > MOST_GOLFERS:
        raise BadAnswer(f"A tournament takes {MOST_GOLFERS} golfers at most, not {len(field)}.")
    seen = set()
    for golfer in field:
        check_name(golfer.name)
        if name_key(golfer.name) in seen:
            raise BadAnswer(f"{golfer.name} is already in the field.")
        seen.add(name_key(golfer.name))


def _seating(group: Group) -> tuple[int, list[tuple[int, str]]]:
    return group.day, [(golfer.number, golfer.name) for golfer in group.golfers]
