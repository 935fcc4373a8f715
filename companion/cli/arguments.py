"""Arguments that several commands share."""

import click

from companion.games import GAMES
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE

HOLES_PLAYED = {"18": ALL_HOLES, "front": FRONT_NINE, "back": BACK_NINE}

game_argument = click.argument(
    "game", type=click.Choice(list(GAMES), case_sensitive=False), metavar="GAME"
)
holes_option = click.option("--holes", type=click.Choice(list(HOLES_PLAYED)), default="18")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")
practice_option = click.option(
    "--practice", is_flag=True, help="Use the made-up practice charts and course."
)
