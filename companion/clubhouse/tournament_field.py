"""Entering golfers in a tournament, each with a handicap and perhaps an average."""

from collections.abc import Sequence
from decimal import Decimal

from companion.clubhouse.handicaps import system_of
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.tours import Tours, no_average
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import Player, check_name
from companion.scoring.tournaments.averages import average_of, handicap_for, plays_by_computer
from companion.scoring.tournaments.event import MOST_GOLFERS
from companion.store.tournaments import StoredTournaments


def check_field(field: Sequence[Player]) -> None:
    if len(field) > MOST_GOLFERS:
        raise BadAnswer(f"A tournament takes {MOST_GOLFERS} golfers at most, not {len(field)}.")
    seen = set()
    for golfer in field:
        check_name(golfer.name)
        if name_key(golfer.name) in seen:
            raise BadAnswer(f"{golfer.name} is already in the field.")
        seen.add(name_key(golfer.name))


def enter_golfers(club: RoundDesk, tournament: int, golfers: Sequence[Player]) -> None:
    """Belongs in a transaction."""
    stored, tours = StoredTournaments(club.database), Tours(club)
    game, entered = stored.get(tournament).terms.setup.game, stored.entries(tournament)
    check_field([*(Player(entry.name) for entry in entered), *golfers])
    averages, by_computer = {}, []
    for number, golfer in enumerate(golfers, start=len(entered)):
        name, average = club.players.spelt(golfer.name) or golfer.name, average_of(golfer)
        if plays_by_computer(golfer):
            by_computer.append(number)
            if average is None and (average := tours.learnt(game, name)) is None:
                raise no_average(name)
        if average is not None:
            averages[number] = average
        handicap = golfer.handicap
        if handicap is None:
            handicap = _handicap_today(club, game, name, average)
        stored.enter(tournament, tidy_name(name), name_key(name), handicap)
    if averages:
        tours.set_averages(tournament, averages, by_computer)
        tours.keep_up(tournament)


def _handicap_today(
    club: RoundDesk, game: str, name: str, average: Decimal | None
) -> Decimal | None:
    """The book of a professional holds only the odd round, so theirs goes by their average."""
    if average is None:
        return club.handicaps.current(game, name)
    is_member = club.players.spelt(name) and not club.players.is_professional(name)
    in_book = club.handicaps.current(game, name) if is_member else None
    return handicap_for(average, system_of(game).allows_plus) if in_book is None else in_book
