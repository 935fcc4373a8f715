"""Statistics from the lies and the dice of an owner's finished rounds."""

from collections.abc import Callable, Sequence
from functools import cache

from companion.clubhouse.digesting import Digester
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.seasons.seasons import Seasons
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key
from companion.scoring.dice import DiceReport, Heights, fairness_of, luck_of
from companion.scoring.performance import (
    CountedCard,
    Performance,
    Row,
    by_hole,
    count_card,
    tally_of,
)
from companion.scoring.trails import Trails
from companion.store.digests import Digests
from companion.store.tournaments import StoredTournaments

_Counts = Callable[[int, str], bool]
"""Whether a round's card by that player is wanted."""


class Performances:
    def __init__(self, club: RoundDesk, seasons: Seasons) -> None:
        self._club = club
        self._seasons = seasons
        self._digests = Digests(club.database)
        self._digester = Digester(club.database)

    def player(self, game_id: str, name: str, season: int | None = None) -> Performance:
        """With a row for each hole. Someone unknown has empty figures."""
        cards = self._cards(game_id, name, self._in_season(game_id, season), self._digester.trails)
        return _performance(game_id, "Hole", cards, by_hole(cards))

    def by_season(self, game_id: str, name: str) -> Performance:
        """With a row for each season that they played in. The total is of all their rounds."""
        cards = self._cards(game_id, name, self._in_season(game_id, None), self._digester.trails)
        rows = []
        for season, title in self.seasons(game_id).items():
            counts = self._in_season(game_id, season)
            if own := [card for card in cards if counts(card.round_id, name)]:
                rows.append(Row(title, tally_of(own), season=season))
        return _performance(game_id, "Season", cards, rows)

    def everyone(self, game_id: str, season: int | None = None) -> Performance:
        """With a row for each player, by name. A tour's professionals show only in a season."""
        counts, trails = self._in_season(game_id, season), cache(self._digester.trails)
        left_out = [] if season else self._club.players.professionals()
        names = sorted(set(self._club.players.names(game_id)) - set(left_out), key=name_key)
        cards = {name: self._cards(game_id, name, counts, trails) for name in names}
        rows = [Row(name, tally_of(own)) for name, own in cards.items() if own]
        return _performance(game_id, "Player", [one for own in cards.values() for one in own], rows)

    def seasons(self, game_id: str) -> dict[int, str]:
        """The names of those that can have statistics, by number."""
        return {
            one.id: one.terms.name
            for one in self._seasons.every()
            if one.terms.game == game_id and not one.terms.practice
        }

    def dice(self, game_id: str) -> DiceReport:
        rounds = {
            round_id: kept or self._digester.dice(round_id)
            for round_id, kept in self._digests.dice(game_id).items()
        }
        seats = self._digests.seats(game_id)
        players: dict[str, list[Heights]] = {}
        for round_id, dice in rounds.items():
            for heights in dice.heights:
                if name := seats.get((round_id, heights.seat)):
                    players.setdefault(name, []).append(heights)
        counted = (one for dice in rounds.values() for one in dice.counted)
        return DiceReport(fairness_of(counted), luck_of(players))

    def _cards(
        self, game_id: str, name: str, counts: _Counts, worked_out: Callable[[int], Trails]
    ) -> list[CountedCard]:
        """From the handicap book, which has no practice, shared ball or computer's card."""
        grounds, digests = find_game(game_id).grounds, self._digests.trails(game_id, name)
        cards = []
        for entry in self._club.handicaps.book(game_id, name).entries:
            round_id, trails = entry.card.round_id, None
            if counts(round_id, name):
                if round_id in digests:
                    seat, kept = digests[round_id]
                    trails = (kept or worked_out(round_id))[seat]
                cards.append(count_card(entry, trails, grounds))
        return cards

    def _in_season(self, game_id: str, season: int | None) -> _Counts:
        """Every round of its tournaments, and the cards that count in its evenings."""
        if season is None:
            return lambda round_id, name: True
        standings = self._seasons.standings(season)
        if standings.terms.game != game_id:
            its, asked = find_game(standings.terms.game).title, find_game(game_id).title
            raise BadAnswer(f"{standings.terms.name} is played in {its}, and not in {asked}.")
        starts = StoredTournaments(self._club.database).starts
        events = standings.events
        rounds = {
            one.round_id for event in events if event.tournament for one in starts(event.tournament)
        }
        cards = {
            (one.round_id, name_key(one.name))
            for event in events
            if not event.tournament
            for one in event.result.finishers
        }
        key = cache(name_key)
        return lambda round_id, name: round_id in rounds or (round_id, key(name)) in cards


def _performance(
    game_id: str, by: str, cards: Sequence[CountedCard], rows: Sequence[Row]
) -> Performance:
    game = find_game(game_id)
    return Performance(game.grounds, game.shot_unit, by, tally_of(cards), tuple(rows))
