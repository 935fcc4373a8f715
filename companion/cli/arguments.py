"""Arguments that several commands share."""

import click

from companion.games import GAMES

game_argument = click.argument(
    "game", type=click.Choice(list(GAMES), case_sensitive=False), metavar="GAME"
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
practice_option = click.option(
    "--practice", is_flag=True, help="Use the made-up practice charts and course."
)
