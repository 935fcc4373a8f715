"""`backup` and `restore`: all of an owner's data in one zip file."""

from pathlib import Path

import click

from companion.files.backup import make_backup, restore_backup
from companion.store import swap
from companion.store.atomic import write_atomically
from companion.store.folder import data_folder
from companion.table.clubhouse import Clubhouse


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Save rounds, charts, calibration and settings to FILE. Safe while the app runs."""
    with Clubhouse() as clubhouse:
        own_files = (path.resolve() for path in swap.data_in(clubhouse.folder))
        if file.suffix != ".zip" and file.resolve() in own_files:
            raise click.ClickException(f"{file} is part of the data. Name another file.")
        write_atomically(file, make_backup(clubhouse.folder))
    click.echo(f"Saved {file}.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Set the present data aside.")
def restore(file: Path, replace: bool) -> None:
    """Check a backup, then put it in place. The app must not be running."""
    folder = data_folder()
    manifest = restore_backup(file, folder, replace)
    click.echo(f"Restored the backup of {manifest.made:%-d %B %Y, %H:%M}.")
    if replace and (folder / swap.SET_ASIDE).exists():
        click.echo(f"Earlier data is under {folder / swap.SET_ASIDE}.")
