"""Changing a tournament's terms once it has begun."""

from contextlib import closing

from msgspec import structs

from companion.charts.tables import COURSE
from companion.clubhouse.handicaps import with_allowances
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.tournament_events import event_of
from companion.clubhouse.tournament_rounds import has_a_stroke
from companion.clubhouse.tours import Tours
from companion.golf.errors import BadAnswer
from companion.scoring.presentation.words import counted
from companion.scoring.tournaments.event import Event
from companion.store.rounds import RoundLock
from companion.store.tournaments import StoredTournaments


class TermsDesk:
    """The part of `Tournaments` that changes how one is played."""

    def __init__(self, club: RoundDesk) -> None:
        self._club = club
        self.stored = StoredTournaments(club.database)
        self.computer = Tours(club)

    def set_score_only(self, tournament: int, score_only: bool) -> None:
        """For the groups that have not begun."""
        terms = self.stored.get(tournament).terms
        setup = structs.replace(terms.setup, score_only=score_only)
        self.stored.set_terms(tournament, structs.replace(terms, setup=setup))

    def set_net(self, tournament: int, net: bool) -> None:
        """For every card, off the handicaps given on entry."""
        club, event = self._club, event_of(self._club, tournament)
        terms, starts = event.terms, self.stored.starts(tournament)
        if net == terms.setup.net:
            return
        last_open_day = terms.last_open_day
        drawn = club.rounds.several({one.round_id for one in starts if one.day > last_open_day})
        is_simulated = _last_day_simulated(event) > last_open_day
        if is_simulated or any(has_a_stroke(club, stored) for stored in drawn):
            raise BadAnswer("It is fixed once a play-off, or a round after the cut, has a stroke.")
        with club.database.transaction():
            for stored in drawn:  # Others may have earned those places now.
                club.delete_round(stored.id)
            self.computer.discard_days(tournament, after=last_open_day)
            kept = {one.round_id for one in starts if one.day <= last_open_day}
            for stored in club.rounds.several(kept):
                # It is no step of the round, since Undo must not take one card out of the terms.
                with closing(RoundLock(club.database, stored.id)):
                    rescored = with_allowances(structs.replace(stored.setup, net=net))
                    club.rounds.set_setup(stored.id, rescored)
            setup = structs.replace(terms.setup, net=net)
            self.stored.set_terms(tournament, structs.replace(terms, setup=setup))

    def set_course(self, tournament: int, day: int, course: str) -> None:
        """For a round that nobody has begun, and those after it."""
        with self._club.database.transaction():
            event = event_of(self._club, tournament)
            terms = event.terms
            if not 1 <= day <= terms.rounds:
                raise BadAnswer(f"The tournament has {counted(terms.rounds, 'round')}, not {day}.")
            if day <= event.last_day_begun:
                raise BadAnswer(f"Round {day} has begun, so its course is fixed.")
            course = self._course_named(terms.setup.game, terms.setup.practice, course)
            self.stored.set_terms(tournament, terms.moved_to(course, day))
            self.computer.discard_days(tournament, after=day - 1)

    def _course_named(self, game_id: str, practice: bool, course: str) -> str:
        """As the chart book spells it. A new course is added."""
        return self._club.book(game_id, practice).add_name(COURSE, course)


def _last_day_simulated(event: Event) -> int:
    days = (day for one in event.golfers for day, card in one.cards.items() if card.simulated)
    return max(days, default=0)
