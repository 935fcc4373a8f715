"""The jobs under Settings that are more than a choice: calibration, misreads and backups."""

from __future__ import annotations

from datetime import date
from functools import partial
from pathlib import Path

from companion.clubhouse.backups import automatic_backups
from companion.files.backup import Archive, check_backup, make_backup, restore_backup
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import Action, Dialogue, Item, Menu, Stage
from companion.ui.parts.stick import pick_file, save_file, save_from_folder
from companion.ui.parts.waiting import in_background

LARGEST_BACKUP_MEGABYTES = 200


def calibrate(stage: Stage, context: Context) -> None:
    if context.camera.tray is None:
        raise CompanionError("There is no camera to calibrate.")
    from companion.ui.screens.dice.calibrating import CalibrationWizard

    stage.open(CalibrationWizard(context, context.camera.tray))


def export_misreads(stage: Stage, context: Context) -> None:
    from calibration.misreads import Misreads

    misreads = Misreads(context.club.folder)
    if not misreads:
        raise CompanionError("No reading has been corrected yet.")
    save_file(stage, context, "misreads.zip", misreads.as_zip)


def save_backup(stage: Stage, context: Context) -> None:
    save_backup_of(stage, context.club.folder)


def save_backup_of(stage: Stage, folder: Path) -> None:
    name = f"golf-companion-{date.today()}.zip"
    save_from_folder(stage, folder, name, partial(make_backup, folder))


def restore_from_stick(stage: Stage, context: Context) -> None:
    pick_file(
        stage, context, (".zip",), partial(offer_restore, stage, context), LARGEST_BACKUP_MEGABYTES
    )


def restore_automatic(stage: Stage, context: Context) -> None:
    items = [
        Item(
            f"{date.fromtimestamp(path.stat().st_mtime):%-d %B %Y}",
            partial(offer_restore, stage, context, path.name, path),
            path.name,
        )
        for path in automatic_backups(context.club.folder)
    ]
    if not items:
        raise CompanionError("No automatic backup has been made yet.")
    stage.open(Menu("Go back to which backup?", items))


def offer_restore(
    stage: Stage, context: Context, name: str, backup: Archive, done: Action = lambda: None
) -> None:
    def swap() -> None:
        restore_backup(backup, context.club.folder, replace=True)
        done()

    def restore() -> None:
        if context.reopen:
            context.reopen(swap)
            stage.toast("Restored.")

    def ask(made: str) -> None:
        message = f"{name} was made on {made}. All present data will be set aside, not deleted."
        answers = [Item("Keep what is here", lambda: None), Item("Restore it", restore)]
        stage.open(Dialogue("Restore this backup?", message, answers))

    in_background(
        stage, "Checking the backup", lambda: f"{check_backup(backup).made:%-d %B %Y, %H:%M}", ask
    )
