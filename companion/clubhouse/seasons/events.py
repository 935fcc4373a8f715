"""Gathers the result of each of a season's events from the cards as they stand."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import cache

from msgspec import structs

from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.tournaments import Tournaments
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.seasons.evenings import DaysCards, evening_result
from companion.scoring.seasons.results import EventResult, tournament_result
from companion.scoring.seasons.standings import SeasonEvent
from companion.scoring.seasons.terms import SeasonTerms
from companion.store.seasons import StoredEvent, StoredSeasons

_Entries = Callable[[str], Sequence[BookEntry]]


class EventResults:
    def __init__(self, club: RoundDesk, tournaments: Tournaments) -> None:
        self._club = club
        self._tournaments = tournaments
        self._stored = StoredSeasons(club.database)
        self._revision: object = None
        self._remembered = cache(self._worked_out)
        """Results that are not stored, for as long as nothing is written."""

    def of_events(self, terms: SeasonTerms, events: Sequence[StoredEvent]) -> list[SeasonEvent]:
        results = self.of_tournaments([one.tournament for one in events if one.tournament])
        entries_of = cache(lambda name: self._club.handicaps.book(terms.game, name).entries)

        # A plain season of tournaments alone makes no claim about how they are scored.
        has_evenings = not all(one.terms.is_tournament for one in events)
        sets_scoring = has_evenings or terms.net or terms.format != "stroke"

        def result(event: StoredEvent) -> EventResult:
            if event.tournament:
                found = results[event.tournament]
                return _beside(terms, found) if sets_scoring else found
            if event.terms.is_tournament:
                headline = "The tournament has been deleted"
                title = event.terms.title
                return EventResult(title=title, about="", headline=headline, counts=False)
            cards = self._cards_on(terms.game, event.played_on, results, entries_of)
            return evening_result(terms, event.terms, event.played_on, cards)

        return [SeasonEvent(*event, result(event)) for event in events]

    def of_tournaments(self, tournaments: Sequence[int]) -> dict[int, EventResult]:
        if (revision := self._club.handicaps.revision) != self._revision:
            self._revision = revision
            self._remembered.cache_clear()
        kept = self._stored.results(tournaments)
        return {one: kept.get(one) or self._remembered(one) for one in tournaments}

    def keep(self, most: int | None = None) -> int:
        """Store the result of each tournament that has none, so that reading it is quick."""
        lacking = self._stored.without_results()[:most]
        for tournament in lacking:
            with self._club.database.transaction():
                self._stored.keep_result(tournament, self._worked_out(tournament))
        return len(lacking)

    def _worked_out(self, tournament: int) -> EventResult:
        return tournament_result(self._tournaments.leaderboard(tournament))

    def _cards_on(
        self, game: str, day: date, tournaments: Collection[int], entries_of: _Entries
    ) -> DaysCards:
        everyone = self._stored.seated_on(game, day)
        seated = [seat for seat in everyone if seat.tournament not in tournaments]
        own_ball = [seat for seat in seated if not seat.shared_ball]
        rounds = {seat.round_id for seat in own_ball}
        names = dict.fromkeys(seat.name for seat in own_ball if seat.finished)
        return DaysCards(
            entries=[
                one for name in names for one in entries_of(name) if one.card.round_id in rounds
            ],
            still_playing=[seat.name for seat in own_ball if not seat.finished],
            shared_a_ball=[seat.name for seat in seated if seat.shared_ball],
            in_a_tournament=[seat.name for seat in everyone if seat.tournament in tournaments],
        )


def _beside(terms: SeasonTerms, result: EventResult) -> EventResult:
    if result.about.endswith(terms.scoring):
        return result
    note = f"It is placed by its own scoring, and not by the season's, which is {terms.scoring}."
    return structs.replace(result, notes=(*result.notes, note))
