"""`tournament new`: the terms and the field."""

import sys
from pathlib import Path
from typing import Any

import click
from msgspec import structs

from companion.cli.arguments import (
    HOLES_PLAYED,
    game_argument,
    holes_option,
    practice_option,
)
from companion.cli.tournament_choice import find_tournament
from companion.cli.tournament_tour import seed_option
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.field_doubts import unhandicapped
from companion.clubhouse.handicaps import system_of
from companion.files.sheets.limits import MOST_FILLED_CELLS
from companion.files.sheets.spreadsheet import read_file
from companion.files.tournaments.field import read_field_list
from companion.golf.names import name_key
from companion.golf.setup import MOST_PLAYERS, Player
from companion.scoring.formats import TIES
from companion.scoring.presentation.words import counted
from companion.scoring.tournaments.averages import plays_by_computer
from companion.scoring.tournaments.event import FORMAT_IDS, MOST_ROUNDS, Cut, Terms


@click.command()
@game_argument
@click.argument("name")
@click.option("--golfer", "golfers", multiple=True, metavar="NAME", help="Once for each golfer.")
@click.option("--field", type=click.Path(path_type=Path), help="A list of golfers, one a line.")
@click.option("--field-of", metavar="TOURNAMENT", help="The golfers of another, with averages.")
@click.option("--rounds", type=click.IntRange(1, MOST_ROUNDS), default=1)
@click.option("--group-size", type=click.IntRange(1, MOST_PLAYERS), default=MOST_PLAYERS)
@click.option("--cut", type=int, metavar="TOP", help="How many play on, with ties.")
@click.option("--cut-after", type=int, metavar="ROUND", help="Default: half-way.")
@click.option(
    "--course",
    "courses",
    multiple=True,
    metavar="NAME",
    help="Default: the last one played. Give it again for each round on another course.",
)
@holes_option
@click.option("--format", type=click.Choice(FORMAT_IDS), default="stroke")
@click.option("--net", is_flag=True, help="Give handicap strokes.")
@click.option("--ties", type=click.Choice(list(TIES)), default="sudden-death")
@click.option("--counts/--no-counts", default=True, help="Whether it is for the handicap book.")
@click.option("--score-only", is_flag=True, help="Take each hole's strokes, and no dice.")
@click.option("--read-myself", is_flag=True, help="Never ask for a blank chart cell.")
@seed_option
@practice_option
def new(
    game: str,
    name: str,
    golfers: tuple[str, ...],
    field: Path | None,
    field_of: str | None,
    rounds: int,
    group_size: int,
    cut: int | None,
    cut_after: int | None,
    courses: tuple[str, ...],
    holes: str,
    seed: int | None,
    practice: bool,
    **options: Any,
) -> None:
    """Begin a tournament. Its golfers are grouped in the order given."""
    if cut is None and cut_after is not None:
        raise click.UsageError("--cut-after needs --cut.")
    entered = [Player(golfer.strip()) for golfer in golfers]
    if field:
        listed = read_field_list(read_file(field, MOST_FILLED_CELLS), system_of(game).allows_plus)
        entered += listed.golfers
        for note in listed.notes:
            click.echo(note, err=True)
    after = (rounds + 1) // 2 if cut_after is None else cut_after
    with Clubhouse() as club:
        if field_of is not None:
            named = {name_key(golfer.name) for golfer in entered}
            again = club.tournaments.field_again(find_tournament(club, field_of))
            entered += [golfer for golfer in again if name_key(golfer.name) not in named]
        draft = club.tournaments.draft(game, practice)
        first, *later = courses or [draft.course]
        terms = Terms(
            name=name.strip(),
            setup=structs.replace(
                draft, course=first or draft.course, holes=HOLES_PLAYED[holes], **options
            ),
            rounds=rounds,
            group_size=group_size,
            cut=None if cut is None else Cut(after, cut),
            later_courses=dict(enumerate(later, start=2)),
        )
        for ignored in club.settings.doubts():
            click.echo(ignored, err=True)
        if doubt := unhandicapped(club, terms.setup, entered):
            click.echo(doubt, err=True)
            if sys.stdin.isatty():
                click.confirm("Begin all the same?", abort=True)
        number = club.tournaments.create(terms, entered, seed)
    click.echo(f"Tournament {number}: {terms.name}, with {counted(len(entered), 'golfer')}.")
    if computers := sum(map(plays_by_computer, entered)):
        click.echo(f"The computer plays {computers} of them.")
