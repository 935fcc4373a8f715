"""The rounds file to and from a USB stick. An import says what it would add, and waits."""

from __future__ import annotations

from functools import partial

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.import_plan import ImportPlan
from companion.clubhouse.rounds_exchange import apply_import, cards_to_export, plan_import
from companion.files.errors import BadFile
from companion.files.rounds.dates import Order
from companion.files.rounds.file import AmbiguousDates, RoundsFile, read_rounds, write_rounds
from companion.files.sheets.spreadsheet import SUFFIXES, read_sheets
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import Action, Dialogue, Item, Menu, Stage
from companion.ui.parts.importing import MOST_CARDS_AT_ONCE, Report, run_import
from companion.ui.parts.stick import pick_file, save_file
from companion.ui.parts.waiting import in_background


def export_rounds(stage: Stage, context: Context) -> None:
    def save(file_name: str) -> None:
        write = partial(write_rounds, file_name, *cards_to_export(context.club))
        save_file(stage, context, file_name, write)

    items = [
        Item("Workbook", partial(save, "rounds.xlsx"), "xlsx: best for typing at a desk"),
        Item("Plain text", partial(save, "rounds.csv"), "CSV"),
    ]
    stage.open(Menu("Export as", items, "Add a row for each paper card, then import the file."))


def import_rounds(stage: Stage, context: Context) -> None:
    pick_file(stage, context, SUFFIXES, partial(offer_rounds, stage, context.club))


def offer_rounds(
    stage: Stage,
    club: Clubhouse,
    file_name: str,
    content: bytes,
    order: Order | None = None,
    done: Action = lambda: None,
) -> None:
    """Show what a file would add, or why it cannot be imported. `done` follows an import."""

    def read() -> RoundsFile | BadFile:
        try:
            return read_rounds(read_sheets(content, file_name), file_name, order)
        except BadFile as refusal:
            return refusal

    def examine(source: RoundsFile | BadFile) -> None:
        if isinstance(source, AmbiguousDates):
            again = partial(offer_rounds, stage, club, file_name, content, done=done)
            answers = [
                Item("Day first", partial(again, "day-first")),
                Item("Month first", partial(again, "month-first")),
            ]
            stage.open(Dialogue("Which comes first in a date?", str(source), answers))
        elif isinstance(source, BadFile):
            _refuse(stage, source)
        else:
            _confirm(stage, club, file_name, source, done)

    in_background(stage, f"Reading {file_name}", read, examine)


def _refuse(stage: Stage, error: CompanionError) -> None:
    stage.open(Dialogue("Nothing was imported", str(error)))


def _confirm(
    stage: Stage, club: Clubhouse, file_name: str, source: RoundsFile, done: Action
) -> None:
    refused, is_long = partial(_refuse, stage), len(source.rows) > MOST_CARDS_AT_ONCE

    def plan(club: Clubhouse, _: Report) -> ImportPlan:
        return plan_import(club, source)

    def apply(club: Clubhouse, report: Report) -> ImportPlan:
        return apply_import(club, source, report)

    def ask(planned: ImportPlan) -> None:
        if planned.is_empty:
            stage.open(Dialogue("Nothing to add", planned.describe(), [Item("OK", done)]))
            return
        title = f"Importing {file_name}"
        agree = partial(run_import, stage, club, title, apply, tell, refused, is_long)
        answers = [Item("Import", agree), Item("Cancel", stage.refresh)]
        stage.open(Dialogue(f"Import {file_name}?", planned.describe(), answers))

    def tell(applied: ImportPlan) -> None:
        stage.open(Dialogue("Imported", applied.describe()))
        done()

    run_import(stage, club, f"Checking {file_name}", plan, ask, refused, is_long)
