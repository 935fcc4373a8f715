"""The computer's golfers in a tournament: who they are, and playing their rounds."""

import random
from collections.abc import Iterable, Sequence
from decimal import Decimal

from msgspec import structs

from companion.clubhouse.handicaps import with_allowances
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.tournament_events import event_of
from companion.golf.errors import BadAnswer
from companion.golf.setup import Player, Setup
from companion.scoring.tournaments.averages import FEWEST_HOLES, check_average, learnt_average
from companion.scoring.tournaments.cards import strokes_received
from companion.scoring.tournaments.event import Event, Golfer
from companion.scoring.tournaments.progress import Progress, Status
from companion.scoring.tournaments.tour import SimulatedCard, SimulatedDay, Tour, simulate_day
from companion.store.tours import StoredTours

_SEEDS = 1_000_000


class Tours:
    """A day is simulated whole, and stored, before any of it is shown."""

    def __init__(self, club: RoundDesk) -> None:
        self._club = club
        self._stored = StoredTours(club.database)

    def set_seed(self, tournament: int, seed: int | None) -> None:
        """For the cards that are still to be played. With None, the seed stays as it is."""
        if (tour := self._stored.get(tournament)) and seed not in (None, tour.seed):
            self._stored.put(tournament, structs.replace(tour, seed=seed))

    def simulate(self, tournament: int, days: int | None = None, seed: int | None = None) -> int:
        """Play as far as can be without a person, or this many rounds or play-off holes at most.

        A day on which a person is out on the course keeps their pace. Returns the days played.
        """
        played = 0
        with self._club.database.transaction():
            self.set_seed(tournament, seed)
            while played != days:
                progress = Progress(event_of(self._club, tournament))
                if not progress.waits_on_computer:
                    break
                self._play(progress, progress.day, in_step=False)
                played += 1
            self.keep_up(tournament)
        return played

    def keep_up(self, tournament: int) -> None:
        """Send the computer's golfers out beside every group that is on the course."""
        if self._stored.get(tournament) is None:
            return
        with self._club.database.transaction():
            progress = Progress(event_of(self._club, tournament))
            self.play_beside(progress, max(progress.days_on_course, default=0))

    def play_beside(self, progress: Progress, day: int) -> None:
        """Play a day in step with a group, and any earlier one that the computer has to play."""
        for each in range(progress.day, day + 1):
            self._play(progress, each, in_step=each == day)

    def take_over(self, tournament: int, golfer: int) -> None:
        """A person plays them from their next round, or from this if it has no score yet."""
        with self._club.database.transaction():
            event = event_of(self._club, tournament)
            if event.golfers[golfer].by_computer:
                self.set_averages(tournament, {}, to_person=[golfer])
                self.discard_cards(event, golfer, keeping=event.golfers[golfer].cards)

    def hand_to_computer(
        self, tournament: int, golfer: int, average: Decimal | None = None
    ) -> None:
        """From their next round. By default they keep their average, or it is learnt."""
        with self._club.database.transaction():
            event = event_of(self._club, tournament)
            one = event.golfers[golfer]
            if average is None and (average := self.average_for(event, golfer)) is None:
                raise no_average(one.name)
            self.set_averages(tournament, {golfer: average}, to_computer=[golfer])
            self.discard_cards(event, golfer, keeping=one.cards)
            self.keep_up(tournament)

    def average_for(self, event: Event, golfer: int) -> Decimal | None:
        return event.golfers[golfer].average or self.learnt_in(event, golfer)

    def learnt(self, game_id: str, name: str) -> Decimal | None:
        """The average of their played rounds, if they have any."""
        return learnt_average(self._in_book(game_id, name))

    def learnt_in(self, event: Event, golfer: int) -> Decimal | None:
        """Practice enters no book, so a practice tournament goes by its own cards first."""
        one, setup = event.golfers[golfer], event.terms.setup
        own = [card.strokes for card in one.cards.values() if setup.practice and not card.simulated]
        return learnt_average(own) or self.learnt(setup.game, one.name)

    def set_averages(
        self,
        tournament: int,
        averages: dict[int, Decimal],
        to_computer: Iterable[int] = (),
        to_person: Iterable[int] = (),
    ) -> None:
        for average in averages.values():
            check_average(average)
        tour = self._stored.get(tournament) or Tour(random.randrange(_SEEDS))
        by_computer = tour.by_computer.union(to_computer).difference(to_person)
        tour = structs.replace(tour, averages=tour.averages | averages, by_computer=by_computer)
        self._stored.put(tournament, tour)

    def discard_cards(self, event: Event, golfer: int, keeping: Iterable[int]) -> None:
        """Of a golfer's simulated cards, keep only those of some days."""
        kept = set(keeping)
        for day, simulated in self._stored.days(event.id).items():
            if day not in kept and golfer in simulated.cards:
                others = {one: card for one, card in simulated.cards.items() if one != golfer}
                self._stored.put_day(event.id, day, structs.replace(simulated, cards=others))

    def discard_days(self, tournament: int, after: int) -> None:
        for day in self._stored.days(tournament):
            if day > after:
                self._stored.delete_day(tournament, day)

    def _in_book(self, game_id: str, name: str) -> list[Sequence[int]]:
        entries = self._club.handicaps.book(game_id, name).entries
        return [entry.card.strokes for entry in entries if not entry.card.shared_ball]

    def _play(self, progress: Progress, day: int, in_step: bool) -> None:
        """Give a card to each of the computer's golfers who is due that day and has none."""
        event, terms = progress.event, progress.terms
        tour, before = self._stored.get(event.id), self._stored.days(event.id).get(day)
        if tour is None:
            return
        setup = self._club.prepared(terms.setup_on(day))
        pars, indexes = (tuple(hole.par for hole in setup.card), tuple(h.index for h in setup.card))
        simulated = before or SimulatedDay(pars, indexes)
        cards = dict(simulated.cards)
        playing = progress.due if day == progress.day else progress.with_status(Status.IN)
        for golfer in (one.golfer for one in playing):
            has_card = day in golfer.cards or golfer.number in cards
            if golfer.by_computer and not has_card and (day == progress.day or day <= terms.rounds):
                average = tour.averages[golfer.number]
                strokes = simulate_day(terms, day, simulated.pars, tour.seed, golfer.name, average)
                cards[golfer.number] = SimulatedCard(strokes, _allowance(event, setup, golfer, day))
        if (after := structs.replace(simulated, cards=cards, in_step=in_step)) != before:
            self._stored.put_day(event.id, day, after)


def no_average(name: str) -> BadAnswer:
    return BadAnswer(
        f"{name} has played fewer than {FEWEST_HOLES} holes of this game, so there is no average"
        " to learn. Give one."
    )


def _allowance(event: Event, setup: Setup, golfer: Golfer, day: int) -> int:
    terms = event.terms
    if day > terms.rounds:
        last = golfer.cards[terms.rounds]
        return strokes_received(setup.holes, last, terms.play_off_hole(day)) or 0
    alone = structs.replace(setup, players=(Player(golfer.name, golfer.handicap),), net=True)
    return with_allowances(structs.replace(alone, allowances=())).allowances[0]
