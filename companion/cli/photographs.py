"""What `chart import` and `course import` do with a photograph."""

import json
import shlex
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import click

from companion.charts.book import ChartBook
from companion.cli.arguments import json_option
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.keeping import Keeping
from companion.files.errors import BadFile
from companion.files.photographs.placing import Placing, PlacingQuestion
from companion.games import find_game

_Command = TypeVar("_Command", bound=Callable[..., None])
_SUFFIXES = [
    ".jpg",
    ".jpeg",
    ".png",
    ".webp",
    ".tif",
    ".tiff",
    ".bmp",
    ".gif",
    ".ppm",
    ".heic",
    ".heif",
]
_MOST_OPTIONS_SHOWN = 12


@dataclass(frozen=True)
class PictureFlags:
    answers: Mapping[str, str]
    replace: bool
    as_json: bool
    table: str | None = None


def _by_key(_context: click.Context, _option: object, given: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in each for each in given):
        raise click.BadParameter("Give it as QUESTION=ANSWER.")
    return {key.strip(): answer for key, _, answer in (each.partition("=") for each in given)}


def picture_options(command: _Command) -> _Command:
    answers = click.option(
        "--answer",
        "answers",
        multiple=True,
        metavar="QUESTION=ANSWER",
        callback=_by_key,
        help="Answer a question that an earlier import of the picture asked.",
    )
    replace = click.option(
        "--replace", is_flag=True, help="Let a picture replace the cells that it contradicts."
    )
    return answers(replace(json_option(command)))


def is_a_picture(file: Path, flags: PictureFlags) -> bool:
    """A spreadsheet takes none of a picture's flags, so with one any file is tried as a picture."""
    return file.suffix.lower() in _SUFFIXES or flags != PictureFlags({}, False, False)


def import_picture(game: str, file: Path, flags: PictureFlags, dry_run: bool) -> None:
    from companion.files.photographs.place import place, table_named
    from hardware.pictures import PictureError
    from hardware.vision.print import reader
    from hardware.vision.print.page import PrintError

    with Clubhouse() as club:
        book = club.book(game)
        table = None if flags.table is None else table_named(book, flags.table)
        try:
            picture = reader.load_sheet(file, str(file))
            page = reader.read_page(picture)
        except (PictureError, PrintError) as error:
            raise BadFile(str(error)) from error
        told = {**club.photographs.remembered(game), **flags.answers}
        placing = place(find_game(game), book, page, told, table)
        _check(placing, flags.answers)
        keeping = club.photographs.preview(game, placing)
        replaced = [each.cell for each in (*keeping.differing, *keeping.disputed) if flags.replace]
        if dry_run:
            keeping = club.photographs.preview(game, placing, replaced)
        else:
            keeping = club.photographs.keep(game, picture, placing, replaced)
        for line in _details(book, placing, keeping):
            click.echo(line, err=flags.as_json)
        done = "Dry run, nothing saved" if dry_run else "Imported"
        summary = f"{done}: {placing.title}. {keeping.summary()}."
        click.echo(json.dumps(_as_json(placing, keeping)) if flags.as_json else summary)


def _check(placing: Placing, answers: Mapping[str, str]) -> None:
    asked = {question.key: question for question in placing.questions}
    for key, answer in answers.items():
        if key not in asked:
            raise BadFile(f"This picture raises no question “{key}”. Import it without --answer.")
        question = asked[key]
        spellings = (each for option in question.options for each in (option.value, option.label))
        if not question.takes_text and answer.strip().casefold() not in map(
            str.casefold, spellings
        ):
            raise BadFile(f"“{answer}” is no answer to this. {_how_to_answer(question)}")
    if not placing.cells:
        first = next((each for each in placing.questions if each.answer is None), None)
        advice = _how_to_answer(first) if first else "All of it is left out."
        raise BadFile(f"Nothing in the picture was placed. {advice}")


def _how_to_answer(question: PlacingQuestion) -> str:
    *options, leave_out = (option.value for option in question.options)
    shown = [*options[:_MOST_OPTIONS_SHOWN], *["…"] * (len(options) > _MOST_OPTIONS_SHOWN)]
    answers = ", ".join([*shown, *["a name of your own"] * question.takes_text])
    flag = f"--answer {shlex.quote(f'{question.key}=ANSWER')}"
    return f"{question.text} Add {flag} with {answers} or {leave_out}."


def _details(book: ChartBook, placing: Placing, keeping: Keeping) -> Iterator[str]:
    for table_id, name in placing.new_names:
        table = book.charts.table(table_id)
        yield f"New {table.title.lower() if table.family else f'row in {table.title}'}: {name}"
    for changes, outcome in (
        (keeping.replaced, "is replaced by {}"),
        (keeping.differing, "is kept, though the picture says {}. Add --replace to change it"),
        (keeping.disputed, "is now unsure, because this picture says {}"),
    ):
        for cell, old, new in changes:
            yield f"{book.describe(cell)}: {old and old.text} {outcome.format(new)}."
    for question in placing.questions:
        start = f"Taken as “{question.answer}”:" if question.answer else "Not placed:"
        yield f"{start} {_how_to_answer(question)}"
    yield from (f"Check: {warning}" for warning in placing.warnings)


def _as_json(placing: Placing, keeping: Keeping) -> dict[str, object]:
    """A cell is sure only if the app would play that very value without asking."""
    not_played = {*keeping.unsure, *(change.cell for change in keeping.differing)}
    cells = [
        {
            "table": read.cell.table,
            "row": read.cell.row,
            "roll": read.cell.column,
            "value": read.value or None,
            "sure": read.sure and read.cell not in not_played,
        }
        for read in placing.cells
    ]
    questions = [
        {
            "key": question.key,
            "text": question.text,
            "options": [option.value for option in question.options],
            "answer": question.answer,
        }
        for question in placing.questions
    ]
    return {"cells": cells, "questions": questions, "warnings": list(placing.warnings)}
