"""Spreadsheets and backups from a phone. Each waits in the inbox until it has taken effect."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.inbox import CONTENT, InboxItem
from companion.clubhouse.rounds_exchange import apply_import
from companion.clubhouse.uploads import Upload
from companion.files.rounds.file import read_rounds
from companion.files.sheets.spreadsheet import Spreadsheet
from companion.games.common import plural
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import Stage
from companion.ui.parts.importing import Report, has_many_cells, run_import
from companion.ui.parts.waiting import in_background
from companion.ui.screens.charts.files import offer_sheets
from companion.ui.screens.handicaps.rounds_files import offer_rounds
from companion.ui.screens.system.upkeep import offer_restore


def look_at(stage: Stage, context: Context, item: InboxItem) -> None:
    club, inbox, name = context.club, context.pictures.inbox, item.upload.name
    done = partial(context.pictures.remove, item.key)
    if item.upload.kind == "backup":
        path = inbox.path(item.key, CONTENT)
        offer_restore(stage, context, name, path, partial(inbox.remove, item.key))
        return
    upload = inbox.whole(item)

    def offer_cells(sheets: list[Spreadsheet]) -> None:
        offer_sheets(
            stage, club, upload.game, name, sheets, partial(upload.plan, sheets=sheets), done
        )

    if upload.kind == "rounds":
        offer_rounds(stage, club, name, upload.content, done=done)
    else:
        in_background(stage, f"Reading {name}", upload.sheets, offer_cells)


def accept(stage: Stage, context: Context, items: Sequence[InboxItem], imported: int = 0) -> None:
    """Import these in turn. One that would overwrite a cell, or has a fault, stays for a look."""
    jobs = context.pictures
    if not items:
        stage.toast(f"Imported {plural(imported, 'file')}.")
        return
    item, *rest = items

    def read() -> list[Spreadsheet] | CompanionError:
        try:
            return jobs.inbox.whole(item).sheets()
        except CompanionError as refusal:
            return refusal

    def refused(refusal: CompanionError) -> None:
        jobs.change(item.key, trouble=f"Look first: {refusal}")
        accept(stage, context, rest, imported)

    def taken(_: None) -> None:
        jobs.remove(item.key)
        accept(stage, context, rest, imported + 1)

    def take(sheets: list[Spreadsheet] | CompanionError) -> None:
        if isinstance(sheets, CompanionError):
            refused(sheets)
            return

        def work(club: Clubhouse, report: Report) -> None:
            _import(club, jobs.inbox.whole(item), sheets, report)

        title = f"Importing {item.upload.name}"
        run_import(stage, context.club, title, work, taken, refused, has_many_cells(sheets))

    in_background(stage, f"Reading {item.upload.name}", read, take)


def _import(club: Clubhouse, upload: Upload, sheets: list[Spreadsheet], report: Report) -> None:
    """Done again after a power cut, it adds nothing."""
    if upload.kind == "rounds":
        apply_import(club, read_rounds(sheets, upload.name, None), report)
        return
    plan, book = upload.plan(club, sheets), club.book(upload.game)
    if plan.overwritten:
        raise CompanionError(f"it overwrites {plural(len(plan.overwritten), 'cell')}")
    if doubts := [line for line in plan.details(book) if not line.startswith("New ")]:
        raise CompanionError(doubts[0])
    plan.apply(book, report)
