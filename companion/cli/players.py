"""`players`: list, rename, merge and remove players, and give them a starting handicap."""

import click

from companion.cli.arguments import game_argument
from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from companion.games.common import plural
from companion.scoring.handicaps.rounding import spell_handicap


@click.group(invoke_without_command=True)
@click.pass_context
def players(context: click.Context) -> None:
    """List the players and their handicaps, or change one."""
    if context.invoked_subcommand:
        return
    with Clubhouse() as club:
        names = club.roster.names()
        with_books = {game: set(club.roster.names(game)) for game in GAMES}
        for name in sorted(names, key=str.casefold):
            books = [
                f"{game} {spell_handicap(club.handicaps.current(game, name))}"
                for game in GAMES
                if name in with_books[game]
            ]
            click.echo(f"{name}: {', '.join(books) or 'no rounds yet'}")
        if not names:
            click.echo("No players yet.")


@players.command()
@click.argument("player")
@click.argument("new_name")
def rename(player: str, new_name: str) -> None:
    """Change a player's name, on every card."""
    with Clubhouse() as club:
        club.roster.rename(player, new_name)
        click.echo(f"{player} is now {club.roster.require(new_name)}.")


@players.command()
@click.argument("player")
@click.argument("into")
def merge(player: str, into: str) -> None:
    """Give PLAYER's rounds to INTO, who is the same person."""
    with Clubhouse() as club:
        club.roster.merge(player, into)
        rounds = plural(club.roster.count_rounds(into), "round")
        click.echo(f"{club.roster.require(into)} now has {rounds}.")


@players.command()
@click.argument("player")
@click.option("--yes", is_flag=True, help="Do not ask first.")
def remove(player: str, yes: bool) -> None:
    """Remove a player, their books, and the rounds that nobody else played."""
    with Clubhouse() as club:
        name = club.roster.require(player)
        if not yes:
            rounds = plural(club.roster.count_rounds(name), "round")
            click.confirm(f"Remove {name}, who has {rounds}? It cannot be undone", abort=True)
        club.remove_player(name)
        click.echo(f"Removed {name}.")


# So that a handicap of -2.1 is not taken for an option.
@players.command(context_settings={"ignore_unknown_options": True})
@game_argument
@click.argument("player")
@click.argument("figure", metavar="HANDICAP")
def handicap(game: str, player: str, figure: str) -> None:
    """Set the handicap before a player's first round: 18.4, +2.1, or none."""
    with Clubhouse() as club:
        name = club.roster.start_book(game, player, "" if figure.lower() == "none" else figure)
        click.echo(
            f"{name}'s handicap is now {spell_handicap(club.handicaps.current(game, name))}."
        )
