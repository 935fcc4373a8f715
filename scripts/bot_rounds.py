"""Play many seeded rounds with random undo, redo, amendments, overrides and restarts.

python -m scripts.bot_rounds challenge-golf --rounds 1000
"""

import tempfile
from pathlib import Path

import click

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from scripts.harness.rounds import play_seeded_round


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)))
@click.option("--rounds", default=1000)
@click.option("--first-seed", default=0)
@click.option("--printed", is_flag=True, help="Start each round from the printed cells alone.")
def main(game: str, rounds: int, first_seed: int, printed: bool) -> None:
    for seed in range(first_seed, first_seed + rounds):
        with tempfile.TemporaryDirectory() as folder, Clubhouse(Path(folder)) as clubhouse:
            clubhouse.database.query("PRAGMA synchronous = OFF")
            try:
                play_seeded_round(clubhouse, GAMES[game], seed, practice=not printed)
            except Exception as error:
                error.add_note(f"seed {seed}")
                raise
    click.echo(f"{rounds} rounds of {game}: every card equals the same answers played straight")


if __name__ == "__main__":
    main()
