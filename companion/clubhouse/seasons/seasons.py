"""Running a season: its terms, its events and its order of merit."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import NamedTuple

from msgspec import structs

from companion.charts.tables import COURSE
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.seasons.contests import Contests
from companion.clubhouse.seasons.events import EventResults
from companion.clubhouse.seasons.honours import contest_honour, season_honour, tournament_honour
from companion.clubhouse.tournaments import StoredTournament, Tournaments
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key, tidy_name
from companion.scoring.seasons.evenings import EventTerms
from companion.scoring.seasons.honours import Honour
from companion.scoring.seasons.records import CourseRecords, records_of
from companion.scoring.seasons.standings import Standings, standings_of
from companion.scoring.seasons.terms import MOST_EVENTS, SeasonTerms
from companion.scoring.seasons.words import spell_day
from companion.store.seasons import StoredEvent, StoredSeason, StoredSeasons

__all__ = ["RoundInSeason", "Seasons", "StoredSeason"]


class RoundInSeason(NamedTuple):
    """An open season that a round counts in, or could."""

    season: int
    name: str
    event: str
    """The round's tournament, or else its day."""
    counts: bool


class Seasons:
    def __init__(self, club: RoundDesk, tournaments: Tournaments) -> None:
        self._club = club
        self._tournaments = tournaments
        self._stored = StoredSeasons(club.database)
        self._results = EventResults(club, tournaments)
        self.contests = Contests(club)

    def create(self, terms: SeasonTerms) -> int:
        with self._club.database.transaction():
            return self._stored.create(self._checked(terms))

    def every(self) -> list[StoredSeason]:
        """Those still open first, and then the newest first."""
        return self._stored.every()

    def standings(self, season: int) -> Standings:
        stored = self._stored.get(season)
        events = self._results.of_events(stored.terms, self._stored.events(season))
        return standings_of(season, stored.terms, stored.closed, events)

    def set_terms(self, season: int, terms: SeasonTerms) -> None:
        """For the events that are in and those to come. A closed season can only be renamed."""
        with self._club.database.transaction():
            stored = self._stored.get(season)
            if structs.replace(terms, name=stored.terms.name) != stored.terms:
                _refuse_if_closed(stored)
            was = stored.terms.game, stored.terms.practice
            if stored.events and (terms.game, terms.practice) != was:
                raise BadAnswer("A season's game is fixed once it has an event.")
            self._stored.set_terms(season, self._checked(terms, season))

    def close(self, season: int) -> None:
        """Put its winner on the honours board. A corrected card still flows through."""
        with self._changing(season):
            standings = self.standings(season)
            for event in standings.events:
                if event.result.finishers and not event.result.counts:
                    raise BadAnswer(
                        f"{event.result.title} has no result yet ({event.result.headline})."
                        " Finish it, or remove it from the season."
                    )
            if not standings.leaders:
                raise BadAnswer("Nobody has won anything in this season yet.")
            self._stored.set_closed(season, True)

    def reopen(self, season: int) -> None:
        self._stored.set_closed(season, False)

    def delete(self, season: int) -> None:
        """Its cards, tournaments, knock-outs and cups are kept."""
        self._stored.delete(season)

    def days_to_add(self, season: int) -> dict[date, int]:
        """Each day with cards that is not yet an event, the latest first, and how many played."""
        terms, taken = self._stored.get(season).terms, self._evenings(season)
        days = {} if terms.practice else self._stored.days_played(terms.game, season)
        return {day: golfers for day, golfers in days.items() if day not in taken}

    def tournaments_to_add(self, season: int) -> list[StoredTournament]:
        """The newest first."""
        terms = self._stored.get(season).terms
        taken = {event.tournament for event in self._stored.events(season)}
        return [
            one
            for one in self._tournaments.every()
            if (one.terms.setup.game, one.terms.setup.practice) == (terms.game, terms.practice)
            and one.id not in taken
        ]

    def open_to_round(self, round_id: int) -> list[RoundInSeason]:
        """The newest first. A match of a knock-out or a cup is offered to none."""
        played, tournament = self._club.rounds.get(round_id), self._tournaments.of_round(round_id)
        setup, day = played.setup, played.played_on
        if (
            setup.shared_ball
            or self.contests.of_round(round_id)
            or (setup.practice and not tournament)
        ):
            return []
        title = (
            self._tournaments.stored.get(tournament).terms.name if tournament else spell_day(day)
        )

        def counts_in(season: int) -> bool:
            if tournament and any(
                one.tournament == tournament for one in self._stored.events(season)
            ):
                return True
            return day in self._evenings(season)

        return [
            RoundInSeason(one.id, one.terms.name, title, counts_in(one.id))
            for one in self.every()
            if not one.closed
            and (one.terms.game, one.terms.practice) == (setup.game, setup.practice)
        ]

    def add_round(self, season: int, round_id: int) -> int:
        """Make an event of a round's tournament, or else of its day."""
        if tournament := self._tournaments.of_round(round_id):
            return self.add_tournament(season, tournament)
        return self.add_evening(season, self._club.rounds.get(round_id).played_on)

    def add_evening(
        self, season: int, day: date, terms: EventTerms | None = None, ahead: bool = False
    ) -> int:
        """A day's cards, with any finished later. Unless `ahead`, a round must have been begun."""
        with self._changing(season) as stored:
            game = stored.terms.game
            if stored.terms.practice:
                raise BadAnswer("A practice season takes only practice tournaments.")
            if day in self._evenings(season):
                raise BadAnswer(f"{spell_day(day)} is already an event of {stored.terms.name}.")
            if not ahead and not self._stored.seated_on(game, day):
                raise BadAnswer(self._no_cards(game, day))
            return self._add(stored, day, None, self._checked_event(game, terms or EventTerms()))

    def add_tournament(self, season: int, tournament: int) -> int:
        """It counts once it has finished."""
        with self._changing(season) as stored:
            found = self._tournaments.stored.get(tournament)
            name, setup = found.terms.name, found.terms.setup
            if any(event.tournament == tournament for event in self._stored.events(season)):
                raise BadAnswer(f"{name} is already an event of {stored.terms.name}.")
            if setup.game != stored.terms.game:
                its, ours = find_game(setup.game).title, find_game(stored.terms.game).title
                raise BadAnswer(f"{name} is played in {its}, and this season in {ours}.")
            if setup.practice != stored.terms.practice:
                raise BadAnswer("Practice tournaments go in a practice season, and no others do.")
            terms = EventTerms(title=name, is_tournament=True)
            return self._add(stored, found.begun_on, tournament, terms)

    def set_event_terms(self, season: int, event: int, terms: EventTerms) -> None:
        """An evening's title, holes and course, and the cards that are set aside."""
        with self._changing(season) as stored:
            if self._event(season, event).terms.is_tournament:
                raise BadAnswer("That event is a tournament, which has terms of its own.")
            self._stored.set_event_terms(event, self._checked_event(stored.terms.game, terms))

    def remove_event(self, season: int, event: int) -> None:
        """Its cards are kept."""
        with self._changing(season):
            self._stored.remove_event(self._event(season, event).id)

    def honours(self, game_id: str | None = None) -> list[Honour]:
        """The latest first. Practice wins nothing."""

        def wanted(game: str, practice: bool) -> bool:
            return game_id in (None, game) and not practice

        found = [
            season_honour(self.standings(one.id))
            for one in self.every()
            if one.closed and wanted(one.terms.game, one.terms.practice)
        ]
        found += [
            contest_honour(self.contests.get(one.id), one.begun_on)
            for one in self.contests.every()
            if wanted(one.terms.setup.game, one.terms.setup.practice)
        ]
        tournaments = {
            one.id: one
            for one in self._tournaments.every()
            if wanted(one.terms.setup.game, one.terms.setup.practice)
        }
        results = self._results.of_tournaments(list(tournaments))
        found += [tournament_honour(one, results[one.id]) for one in tournaments.values()]
        return sorted(filter(None, found), key=lambda honour: honour.day, reverse=True)

    def records(self, game_id: str) -> tuple[CourseRecords, ...]:
        """From the handicap books, so no practice, shared ball or computer's card holds one."""
        handicaps = self._club.handicaps
        names = dict.fromkeys(card.player for card in handicaps.cards(game_id))
        return records_of(one for name in names for one in handicaps.book(game_id, name).entries)

    def keep_results(self, most: int | None = None) -> int:
        """Changes nothing that anyone sees, and makes seasons quick to open. Returns how many."""
        return self._results.keep(most)

    @contextmanager
    def _changing(self, season: int) -> Iterator[StoredSeason]:
        with self._club.database.transaction():
            stored = self._stored.get(season)
            _refuse_if_closed(stored)
            yield stored
            self.keep_results()

    def _checked(self, terms: SeasonTerms, season: int | None = None) -> SeasonTerms:
        terms.check()
        for other in self.every():
            if other.id != season and name_key(other.terms.name) == name_key(terms.name):
                raise BadAnswer(f"There is already a season “{other.terms.name}”.")
        return structs.replace(terms, name=tidy_name(terms.name), game=find_game(terms.game).id)

    def _checked_event(self, game: str, terms: EventTerms) -> EventTerms:
        terms.check()
        course = terms.course and self._club.book(game).known_name(COURSE, terms.course)
        if terms.course and not course:
            raise BadAnswer(f"{find_game(game).title} has no course “{terms.course}”.")
        title = tidy_name(terms.title)
        return structs.replace(terms, title=title, course=course or None, is_tournament=False)

    def _add(self, to: StoredSeason, day: date, tournament: int | None, terms: EventTerms) -> int:
        if to.events >= MOST_EVENTS:
            raise BadAnswer(f"A season has {MOST_EVENTS} events at most.")
        return self._stored.add_event(to.id, day, tournament, terms)

    def _event(self, season: int, event: int) -> StoredEvent:
        for stored in self._stored.events(season):
            if stored.id == event:
                return stored
        raise BadAnswer("That event is not in this season.")

    def _evenings(self, season: int) -> set[date]:
        events = self._stored.events(season)
        return {event.played_on for event in events if not event.terms.is_tournament}

    def _no_cards(self, game: str, day: date) -> str:
        words = f"There is no {find_game(game).title} card of {spell_day(day)}."
        nearest = min(self._stored.days_played(game), key=lambda one: abs(one - day), default=None)
        return f"{words} The nearest is of {spell_day(nearest)}." if nearest else words


def _refuse_if_closed(season: StoredSeason) -> None:
    if season.closed:
        raise BadAnswer(f"{season.terms.name} is closed. Reopen it first.")
