"""`tournament`: begin one, play its groups, and print its leaderboard."""

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

import click
import msgspec
from msgspec import structs

from companion.cli.arguments import (
    HOLES_PLAYED,
    game_argument,
    holes_option,
    json_option,
    practice_option,
)
from companion.cli.book import confirm_date
from companion.cli.terminal import Terminal
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.field_doubts import unhandicapped
from companion.clubhouse.handicaps import system_of
from companion.files import write_atomically
from companion.files.sheets.limits import MOST_FILLED_CELLS
from companion.files.sheets.spreadsheet import read_file
from companion.files.tournaments.field import read_field_list
from companion.files.tournaments.leaderboard import as_text, exported
from companion.golf.errors import CompanionError
from companion.golf.names import name_key
from companion.golf.setup import MOST_PLAYERS, Player
from companion.scoring.formats import TIES
from companion.scoring.presentation.words import counted
from companion.scoring.tournaments.event import FORMAT_IDS, MOST_ROUNDS, Cut, Terms

_which = click.argument("which", required=False, metavar="[TOURNAMENT]")


@click.group()
def tournament() -> None:
    """Run a tournament. TOURNAMENT is a number or a name, and by default the newest."""


@tournament.command("list")
@json_option
def list_all(as_json: bool) -> None:
    """List the tournaments, newest first."""
    with Clubhouse() as club:
        rows = []
        for stored in club.tournaments.every():
            board = club.tournaments.leaderboard(stored.id)
            rows.append(
                {
                    "id": stored.id,
                    "name": board.name,
                    "game": board.game,
                    "date": stored.begun_on.isoformat(),
                    "golfers": stored.golfers,
                    "rounds": stored.terms.rounds,
                    "finished": board.finished,
                    "headline": board.headline,
                }
            )
    if as_json:
        click.echo(json.dumps(rows))
        return
    lines = ["{id:>4}  {date}  {game}  {name}: {headline}".format_map(row) for row in rows]
    click.echo("\n".join(lines) or "No tournaments yet.")


@tournament.command()
@_which
@click.option("--out", type=click.Path(path_type=Path), help="Write a .txt, .csv or .xlsx file.")
@json_option
def leaderboard(which: str | None, out: Path | None, as_json: bool) -> None:
    """Print the leaderboard."""
    if out and as_json:
        raise click.UsageError("Give --out or --json, not both.")
    with Clubhouse() as club:
        board = club.tournaments.leaderboard(_find(club, which))
    if out:
        write_atomically(out, exported(board, out.name))
        click.echo(f"Wrote {out}.")
    else:
        click.echo(json.dumps(msgspec.to_builtins(board)) if as_json else as_text(board))


@tournament.command()
@game_argument
@click.argument("name")
@click.option("--golfer", "golfers", multiple=True, metavar="NAME", help="Once for each golfer.")
@click.option("--field", type=click.Path(path_type=Path), help="A list of golfers, one a line.")
@click.option("--rounds", type=click.IntRange(1, MOST_ROUNDS), default=1)
@click.option("--group-size", type=click.IntRange(1, MOST_PLAYERS), default=MOST_PLAYERS)
@click.option("--cut", type=int, metavar="TOP", help="How many play on, with ties.")
@click.option("--cut-after", type=int, metavar="ROUND", help="Default: half-way.")
@click.option("--course", metavar="NAME", help="Default: the last one played.")
@holes_option
@click.option("--format", type=click.Choice(FORMAT_IDS), default="stroke")
@click.option("--net", is_flag=True, help="Give handicap strokes.")
@click.option("--ties", type=click.Choice(list(TIES)), default="sudden-death")
@click.option("--counts/--no-counts", default=True, help="Whether it is for the handicap book.")
@click.option("--score-only", is_flag=True, help="Take each hole's strokes, and no dice.")
@click.option("--read-myself", is_flag=True, help="Never ask for a blank chart cell.")
@practice_option
def new(
    game: str,
    name: str,
    golfers: tuple[str, ...],
    field: Path | None,
    rounds: int,
    group_size: int,
    cut: int | None,
    cut_after: int | None,
    course: str | None,
    holes: str,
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
        draft = club.tournaments.draft(game, practice)
        terms = Terms(
            name=name.strip(),
            setup=structs.replace(
                draft, course=course or draft.course, holes=HOLES_PLAYED[holes], **options
            ),
            rounds=rounds,
            group_size=group_size,
            cut=None if cut is None else Cut(after, cut),
        )
        for ignored in club.settings.doubts():
            click.echo(ignored, err=True)
        if doubt := unhandicapped(club, terms.setup, entered):
            click.echo(doubt, err=True)
            if sys.stdin.isatty():
                click.confirm("Begin all the same?", abort=True)
        number = club.tournaments.create(terms, entered)
    click.echo(f"Tournament {number}: {terms.name}, with {counted(len(entered), 'golfer')}.")


@tournament.command()
@_which
def play(which: str | None) -> None:
    """Play group after group in the terminal, starting with any that is under way."""
    with Clubhouse() as club:
        number = _find(club, which)
        now = club.tournaments.get(number)
        if not now.terms.setup.practice and now.to_play:
            confirm_date(club)
        while now.to_play:
            group = now.to_play[0]
            click.echo(f"{now.terms.day_title(group.day)}: {group.names}")
            with closing(club.tournaments.play(number, group)) as table:
                Terminal(table).run()
                if not table.view.finished:
                    return
            now = club.tournaments.get(number)
        click.echo(f"\n{as_text(now.leaderboard)}")


@tournament.command()
@click.argument("scoring", type=click.Choice(["gross", "net"]))
@_which
def score(scoring: str, which: str | None) -> None:
    """Change between gross and net, for the cards that are in and those to come."""
    with Clubhouse() as club:
        number = _find(club, which)
        club.tournaments.set_net(number, scoring == "net")
        now = club.tournaments.get(number)
        without = [entry.name for entry in club.tournaments.field(number) if entry.handicap is None]
    if without and scoring == "net":
        click.echo(
            f"Entered with no handicap, and given no strokes: {', '.join(without)}.", err=True
        )
    click.echo(as_text(now.leaderboard))


def _find(club: Clubhouse, which: str | None) -> int:
    every = club.tournaments.every()
    if which is not None:
        by_number = [stored for stored in every if str(stored.id) == which.strip()]
        by_name = [stored for stored in every if name_key(stored.terms.name) == name_key(which)]
        every = by_number or by_name
    if not every:
        raise CompanionError(f"There is no tournament {'yet' if which is None else f'“{which}”'}.")
    return every[0].id
