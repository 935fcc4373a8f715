"""Which tournament a command means, and which of its golfers."""

import click

from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.errors import CompanionError
from companion.golf.names import name_key

which_argument = click.argument("which", required=False, metavar="[TOURNAMENT]")


def find_tournament(club: Clubhouse, which: str | None) -> int:
    every = club.tournaments.every()
    if which is not None:
        by_number = [stored for stored in every if str(stored.id) == which.strip()]
        by_name = [stored for stored in every if name_key(stored.terms.name) == name_key(which)]
        every = by_number or by_name
    if not every:
        raise CompanionError(f"There is no tournament {'yet' if which is None else f'“{which}”'}.")
    return every[0].id


def find_golfer(club: Clubhouse, tournament: int, name: str) -> int:
    for entry in club.tournaments.field(tournament):
        if name_key(entry.name) == name_key(name):
            return entry.number
    raise CompanionError(f"There is no golfer “{name}” in tournament {tournament}.")
