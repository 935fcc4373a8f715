"""`play`: a round in the terminal, by the same rules as on the touchscreen."""

from contextlib import closing

import click

from companion.cli.arguments import game_argument, practice_option
from companion.cli.terminal import Terminal
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, Player, Setup
from companion.scoring.formats import FORMATS
from companion.table.clubhouse import Clubhouse
from companion.table.table import Table

_HOLES = {"18": ALL_HOLES, "front": FRONT_NINE, "back": BACK_NINE}


@click.command()
@game_argument
@click.option("--player", "players", multiple=True, metavar="NAME", help="Once for each player.")
@click.option("--course", metavar="NAME", help="Default: the last one played.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), default="stroke")
@click.option("--holes", type=click.Choice(list(_HOLES)), default="18")
@click.option("--score-only", is_flag=True, help="Take each hole's strokes, and no dice.")
@click.option("--read-myself", is_flag=True, help="Never ask for a blank chart cell.")
@click.option("--new", is_flag=True, help="Start a round even though one is unfinished.")
@practice_option
def play(
    game: str,
    players: tuple[str, ...],
    course: str | None,
    form: str,
    holes: str,
    score_only: bool,
    read_myself: bool,
    new: bool,
    practice: bool,
) -> None:
    """Play a round in the terminal. Without --player or --new, resumes an unfinished one."""
    with Clubhouse() as clubhouse:
        table = None if new or players else _resume(clubhouse, game, practice)
        if table is None:
            draft = clubhouse.draft(game, practice)
            setup = Setup(
                game=game,
                course=course or draft.course,
                players=tuple(Player(name.strip()) for name in players or _ask_names(draft)),
                format=form,
                holes=_HOLES[holes],
                practice=practice,
                score_only=score_only,
                read_myself=read_myself,
            )
            table = clubhouse.new_round(setup)
        with closing(table):
            Terminal(table).run()


def _resume(clubhouse: Clubhouse, game: str, practice: bool) -> Table | None:
    for stored in clubhouse.rounds.unfinished():
        if (stored.setup.game, stored.setup.practice) == (game, practice):
            click.echo(f"Resuming the round of {stored.played_on}.")
            return clubhouse.open_round(stored.id)
    return None


def _ask_names(draft: Setup) -> list[str]:
    last = ", ".join(player.name for player in draft.players)
    names: str = click.prompt("Players, with commas between", default=last)
    return [name for name in names.split(",") if name.strip()]
