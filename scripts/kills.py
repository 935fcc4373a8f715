"""Kill a process at random moments, one time in five during a migration, and check its data.

python -m scripts.kills --kills 500
"""

import tempfile
from collections import Counter
from pathlib import Path

import click

from scripts.harness.killing import kill_during_migration, kill_during_play


@click.command()
@click.option("--kills", default=500)
def main(kills: int) -> None:
    migrations_done: Counter[int] = Counter()
    for seed in range(kills):
        with tempfile.TemporaryDirectory() as scratch:
            if seed >= 0.8 * kills:
                migrations_done[kill_during_migration(Path(scratch), seed)] += 1
            else:
                kill_during_play(Path(scratch), seed)
    click.echo(f"{kills} kills: no shown stroke lost, and every database whole")
    click.echo(f"Migrations finished when killed, of five: {dict(sorted(migrations_done.items()))}")


if __name__ == "__main__":
    main()
