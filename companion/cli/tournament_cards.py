"""`tournament hand-in`: a paper card, typed on one line."""

import re

import click

from companion.cli.book import confirm_date
from companion.cli.tournament_choice import find_golfer, find_tournament, which_argument
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.tournaments.leaderboard import as_text
from companion.golf.errors import BadAnswer


@click.command("hand-in")
@click.argument("golfer")
@click.argument("scores")
@which_argument
def hand_in(golfer: str, scores: str, which: str | None) -> None:
    """Give a golfer's next round as a card, such as "4 5 3 X ...", with X for picked up."""
    strokes = [_strokes(typed) for typed in re.findall(r"[^\s,;]+", scores)]
    with Clubhouse() as club:
        number = find_tournament(club, which)
        entry = find_golfer(club, number, golfer)
        if not club.tournaments.get(number).terms.setup.practice:
            confirm_date(club)
        club.tournaments.hand_in(number, entry, strokes)
        click.echo(as_text(club.tournaments.leaderboard(number)))


def _strokes(typed: str) -> int | None:
    if not re.fullmatch("[0-9]{1,2}|[xX]", typed):
        raise BadAnswer(f"“{typed[:20]}” is not a hole's score. Give its strokes, or X.")
    return int(typed) if typed.isdigit() else None
