"""Garble the first release's database again and again, and count what the app makes of it.

python -m scripts.garble --runs 500
"""

import shutil
import tempfile
import zipfile
from collections import Counter
from pathlib import Path

import click

from companion.store import soundness
from companion.store.database import FILE_NAME, Database
from scripts.harness.garbling import HARMLESS, REPORTED, WAYS, outcome, true_readings
from tests.releases import RELEASES


@click.command()
@click.option("--runs", default=500)
@click.option("--first-seed", default=0)
@click.option("--released", is_flag=True, help="Garble it before the upgrade gives it checksums.")
@click.option("--big", is_flag=True, help="Check strokes only as they are read, as in a big one.")
def main(runs: int, first_seed: int, released: bool, big: bool) -> None:
    if big:
        soundness.QUICKLY_READ_BYTES = 0
    counts: dict[str, Counter[str]] = {way: Counter() for way in WAYS}
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        with zipfile.ZipFile(RELEASES / "0.1.0" / "backup.zip") as backup:
            backup.extract(FILE_NAME, scratch)
        if not released:
            Database(scratch).close()
        content = (scratch / FILE_NAME).read_bytes()
        truth = true_readings(content, scratch)
        for seed in range(first_seed, first_seed + runs):
            try:
                result = outcome(content, truth, seed, scratch)
            except Exception as crash:
                result = "crash"
                click.echo(f"Seed {seed}: {crash!r:.200}")
            counts[WAYS[seed % len(WAYS)]][result] += 1
            shutil.rmtree(scratch / str(seed))
    for way, counted in counts.items():
        click.echo(f"{way}: {dict(sorted(counted.items()))}")
    if any(set(counted) - {REPORTED, HARMLESS} for counted in counts.values()):
        raise SystemExit(1)


if __name__ == "__main__":
    main()
