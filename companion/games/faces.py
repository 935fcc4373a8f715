"""Dice whose faces are cells in the chart book, because the rulebook does not print them."""

import re
from collections.abc import Callable
from dataclasses import replace

from companion.charts.book import ChartBook
from companion.charts.kinds import DIGITS, CellKind
from companion.charts.tables import ChartRow, ChartTable
from companion.golf.dice import Die
from companion.golf.prompts import Ask, Cell
from companion.golf.script import Script, look_up

TABLE, COLUMN = "dice", "faces"
FEWEST_FACES, MOST_FACES = 2, 20


def face_list(
    example: str,
    read_face: Callable[[str], str | None],
    keys: tuple[str, ...] = DIGITS,
    words: bool = False,
) -> CellKind:
    """A cell that lists a die's physical faces, repeats too, with commas between."""

    def read(text: str) -> str | None:
        separator = r"[,;]" if words and re.search("[,;]", text) else r"[,; ]"
        faces = [read_face(face.strip()) for face in re.split(separator, text) if face.strip()]
        if None in faces or not FEWEST_FACES <= len(faces) <= MOST_FACES:
            return None
        return ", ".join(map(str, faces))

    return CellKind(f"every face in turn, such as {example}", read, keys=(*keys, ","), words=words)


def faces_table(kinds: dict[Die, CellKind], note: str = "") -> ChartTable:
    """A row for each die, under the die's name."""
    rows = tuple(
        ChartRow(str(die.name), die.label, kind, question=_question(die))
        for die, kind in kinds.items()
    )
    first_kind = next(iter(kinds.values()))
    return ChartTable(
        TABLE, "Dice", rows, (COLUMN,), first_kind, column_word="", background=True, note=note
    )


def _question(die: Die) -> str:
    name = die.label.lower() if " die" in die.label else f"{die.label} die"
    return f"Pick up the {name}. What is on each of its faces?"


def with_its_faces(die: Die, ask: Ask = Ask.UNLESS_READING) -> Script[Die]:
    return _with_faces(die, (yield from look_up(TABLE, str(die.name), COLUMN, ask)))


def as_in_the_book(die: Die, book: ChartBook) -> Die:
    """The same, outside a round."""
    value = book.get(Cell(TABLE, str(die.name), COLUMN))
    return _with_faces(die, value and value.text)


def _with_faces(die: Die, listed: str | None) -> Die:
    return replace(die, faces=tuple(listed.split(", "))) if listed else die
