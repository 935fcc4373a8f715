"""`tournament`: list them, play their groups, and print their leaderboards."""

import json
from contextlib import closing
from pathlib import Path

import click
import msgspec

from companion.cli.arguments import (
    json_option,
)
from companion.cli.book import confirm_date
from companion.cli.terminal import Terminal
from companion.cli.tournament_cards import hand_in
from companion.cli.tournament_choice import find_golfer, find_tournament, which_argument
from companion.cli.tournament_new import new
from companion.cli.tournament_tour import cards, hand_back, simulate, take_over
from companion.clubhouse.clubhouse import Clubhouse
from companion.files import write_atomically
from companion.files.tournaments.leaderboard import as_text, exported
from companion.scoring.tournaments.event import MOST_ROUNDS
from companion.scoring.tournaments.tour_words import day_in_a_sentence


@click.group()
def tournament() -> None:
    """Run a tournament. TOURNAMENT is a number or a name, and by default the newest."""


@tournament.command("list")
@json_option
def list_all(as_json: bool) -> None:
    """List the tournaments, newest first."""
    with Clubhouse() as club:
        rows, lines = [], []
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
                    "format": stored.terms.setup.format,
                    "net": stored.terms.setup.net,
                    "scoring": board.scoring,
                    "courses": stored.terms.courses,
                    "winners": [line.name for line in board.winners],
                    "simulated": bool(board.legend),
                }
            )
            about = "{id:>4}  {date}  {game}  {name} ({scoring})".format_map(rows[-1])
            lines.append(f"{about}: {board.marked_headline}")
    click.echo(json.dumps(rows) if as_json else "\n".join(lines) or "No tournaments yet.")


@tournament.command()
@which_argument
@click.option("--out", type=click.Path(path_type=Path), help="Write .pdf, .txt, .csv or .xlsx.")
@json_option
def leaderboard(which: str | None, out: Path | None, as_json: bool) -> None:
    """Print the leaderboard."""
    if out and as_json:
        raise click.UsageError("Give --out or --json, not both.")
    with Clubhouse() as club:
        board = club.tournaments.leaderboard(find_tournament(club, which))
    if out:
        write_atomically(out, exported(board, out.name))
        click.echo(f"Wrote {out}.")
    else:
        click.echo(json.dumps(msgspec.to_builtins(board)) if as_json else as_text(board))


@tournament.command()
@which_argument
@click.option(
    "--golfer", "golfers", multiple=True, metavar="NAME", help="Send out just these, as one group."
)
def play(which: str | None, golfers: tuple[str, ...] = ()) -> None:
    """Play group after group in the terminal, starting with any that is under way."""
    with Clubhouse() as club:
        number = find_tournament(club, which)
        now = club.tournaments.get(number)
        chosen = [find_golfer(club, number, name) for name in golfers]
        groups = [club.tournaments.group_of(number, chosen)] if chosen else now.to_play
        if not now.terms.setup.practice and groups:
            confirm_date(club)
        while groups:
            group = groups[0]
            click.echo(f"{now.terms.day_title(group.day)}: {group.names}")
            with closing(club.tournaments.play(number, group)) as table:
                Terminal(table, club).run()
                if not table.view.finished:
                    return
            now = club.tournaments.get(number)
            groups = [] if chosen else now.to_play
        click.echo(f"\n{as_text(now.leaderboard)}")
        if not now.to_play and (progress := club.tournaments.progress(number)).waits_on_computer:
            click.echo(
                f"\nThe computer has {day_in_a_sentence(progress)} to play."
                " Use `tournament simulate`, or `tournament take-over` to play a golfer yourself."
            )


@tournament.command()
@click.argument("scoring", type=click.Choice(["gross", "net"]))
@which_argument
def score(scoring: str, which: str | None) -> None:
    """Change between gross and net, for the cards that are in and those to come."""
    with Clubhouse() as club:
        number = find_tournament(club, which)
        club.tournaments.set_net(number, scoring == "net")
        now = club.tournaments.get(number)
        without = [entry.name for entry in club.tournaments.field(number) if entry.handicap is None]
    if without and scoring == "net":
        click.echo(
            f"Entered with no handicap, and given no strokes: {', '.join(without)}.", err=True
        )
    click.echo(as_text(now.leaderboard))


@tournament.command()
@click.argument("round_", type=click.IntRange(1, MOST_ROUNDS), metavar="ROUND")
@click.argument("name")
@which_argument
def course(round_: int, name: str, which: str | None) -> None:
    """Move to another course, for a round that has not begun and those after it."""
    with Clubhouse() as club:
        number = find_tournament(club, which)
        club.tournaments.set_course(number, round_, name)
        terms = club.tournaments.get(number).terms
    for day in range(1, terms.rounds + 1):
        click.echo(f"{terms.day_title(day)}: {terms.course_on(day)}")


for _command in (new, hand_in, simulate, take_over, hand_back, cards):
    tournament.add_command(_command)
