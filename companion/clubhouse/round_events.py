"""What a finished round was played for, and who won it."""

from typing import NamedTuple

from companion.clubhouse.round_desk import RoundDesk
from companion.scoring.formats import format_of
from companion.store.contests import StoredContests
from companion.store.rounds import StoredRound
from companion.store.seasons import StoredSeasons
from companion.store.tournaments import StoredTournaments


class Billing(NamedTuple):
    result: str
    """Nothing for one side alone, or for a tournament's group, whose best has won nothing."""
    events: list[str]


def billing_of(club: RoundDesk, stored: StoredRound) -> Billing:
    tournaments, contests = StoredTournaments(club.database), StoredContests(club.database)
    if starts := tournaments.starts_in(stored.id):
        terms, day = tournaments.get(starts[0].tournament).terms, starts[0].day
        is_one_of_several = day <= terms.rounds > 1
        return Billing("", [terms.name + f", round {day}" * is_one_of_several])
    match = contests.of_round(stored.id)
    events = [contests.get(match[0]).terms.name] if match else _seasons(club, stored)
    if len(stored.setup.sides) == 1:
        return Billing("", events)
    outcome = format_of(stored.setup).outcome(club.card(stored.id))
    return Billing(outcome.headline if outcome.known else "", events)


def _seasons(club: RoundDesk, stored: StoredRound) -> list[str]:
    """Those that have the round's day as an event."""
    seasons = StoredSeasons(club.database)
    return [
        ": ".join(filter(None, (season.terms.name, event.terms.title)))
        for season in seasons.every()
        if season.terms.game == stored.setup.game and not stored.setup.practice
        for event in seasons.events(season.id)
        if event.played_on == stored.played_on and not event.terms.is_tournament
    ]
