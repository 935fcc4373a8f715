"""`card`: a round's scorecard, in the terminal or as a file."""

from contextlib import closing
from operator import attrgetter
from pathlib import Path

import click

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.printing import printout_of
from companion.files import write_atomically
from companion.files.cards.export import exported
from companion.files.cards.text import card_and_result, whole_card
from companion.games import GAMES
from companion.golf.errors import CompanionError
from companion.scoring.card import Card
from companion.scoring.formats import Outcome

_LARGEST_ID = 2**63 - 1


def print_card(card: Card, outcome: Outcome) -> None:
    click.echo(card_and_result(card, outcome))


@click.command()
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@click.option("--round", "round_id", type=click.IntRange(1, _LARGEST_ID), metavar="NUMBER")
@click.option("--game", type=click.Choice(list(GAMES), case_sensitive=False), metavar="GAME")
@click.option("--list", "listing", is_flag=True, help="List the rounds, with their numbers.")
@click.option("--net/--gross", default=None, help="First change how the round is scored, for good.")
def card(
    file: Path | None,
    round_id: int | None,
    game: str | None,
    listing: bool,
    net: bool | None = None,
) -> None:
    """Show the latest round's card, or save it as .pdf, .csv, .xlsx or .txt for a forum."""
    if listing and (file or round_id):
        raise click.UsageError("--list takes neither a file nor --round.")
    if listing and net is not None:
        raise click.UsageError("--net and --gross are for one round, and not for --list.")
    if round_id and game:
        raise click.UsageError("Give --round or --game, not both.")
    with Clubhouse() as club:
        if listing:
            _list_rounds(club, game)
            return
        round_id = round_id or _latest(club, game)
        if net is not None:
            with closing(club.open_round(round_id)) as table:
                club.set_net(table, net)
        printout = printout_of(club, round_id)
    if file is None:
        click.echo(whole_card(printout))
    else:
        write_atomically(file, exported(printout, file.name))
        click.echo(f"Saved the card of {printout.day} as {file}.")


def _latest(club: Clubhouse, game: str | None) -> int:
    latest = club.round_list.latest(game)
    if latest is None:
        which = f"round of {game}" if game else "round"
        raise CompanionError(f"No {which} has been played here yet. --list shows imported ones.")
    return latest.id


def _list_rounds(club: Clubhouse, game: str | None) -> None:
    finished = club.round_list.finished()
    for stored in sorted(
        [*finished, *club.round_list.unfinished()], key=attrgetter("played_on", "id")
    ):
        setup = stored.setup
        if game not in (None, setup.game):
            continue
        names = ", ".join(player.name for player in setup.players)
        notes = ("practice" if setup.practice else "", "" if stored.finished else "unfinished")
        parts = (f"{stored.id:>4}", str(stored.played_on), setup.game, setup.course, names, *notes)
        click.echo("  ".join(filter(None, parts)))
