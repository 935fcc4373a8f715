"""`backup` and `restore`: all of an owner's data in one zip file."""

from pathlib import Path

import click

from companion.clubhouse.backups import save_backup
from companion.clubhouse.folder import SET_ASIDE, data_folder
from companion.files.backup import restore_backup
from companion.files.backup_pictures import pictures_lost


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
def backup(file: Path) -> None:
    """Save rounds, charts, calibration and settings to FILE. Safe while the app runs."""
    save_backup(data_folder(), file)
    click.echo(f"Saved {file}.")


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Set the present data aside.")
def restore(file: Path, replace: bool) -> None:
    """Check a backup, then put it in place. The app must not be running."""
    folder = data_folder()
    manifest = restore_backup(file, folder, replace)
    click.echo(f"Restored the backup of {manifest.made:%-d %B %Y, %H:%M}.")
    if lost := pictures_lost(manifest.pictures_beside, folder):
        click.echo(
            f"Photographs not found: {lost}. Their cells are restored. An automatic backup keeps"
            " its pictures in the folder “photographs” beside it."
        )
    if replace and (folder / SET_ASIDE).exists():
        click.echo(f"Earlier data is under {folder / SET_ASIDE}.")
