"""Titled tables, and the same as text in columns or as a spreadsheet."""

import re
import textwrap
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from rich.cells import cell_len

from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import Page, to_bytes

_PROSE_WIDTH = 76
_FIGURE = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")


@dataclass(frozen=True)
class Section:
    title: str
    headings: tuple[str, ...]
    rows: Sequence[tuple[str, ...]]
    words: int
    """How many columns hold words, from the left. The rest hold figures."""
    breaks: Mapping[int, str] = field(default_factory=dict)
    """Words that go across a printed table, by the row that they stand above."""


@dataclass(frozen=True)
class Report:
    title: str
    about: str
    headline: str
    sections: Sequence[Section]
    notes: Sequence[str] = ()


def as_text(report: Report) -> str:
    notes = (textwrap.fill(note, _PROSE_WIDTH, subsequent_indent="  ") for note in report.notes)
    parts = ["\n".join(_titles(report)), *map(_in_columns, report.sections), "\n".join(notes)]
    return "\n\n".join(filter(None, parts))


def for_a_forum(text: str) -> bytes:
    """In BBCode's fixed-width block, which only a closing tag in a name could break out of."""
    return f"[code]\n{text.replace('[/', '(/')}\n[/code]\n".encode()


def kind_of(file_name: str, kinds: Collection[str]) -> str:
    suffix = PurePath(file_name).suffix.lower()
    if suffix not in kinds:
        endings = ", ".join(dict.fromkeys(kinds))
        raise BadFile(f"Cannot tell what kind of file {file_name} is. End it in {endings}.")
    return suffix


def as_spreadsheet(report: Report, file_name: str) -> bytes:
    rows: list[Sequence[str | float]] = [[title] for title in _titles(report)]
    headings = [0]
    for section in report.sections:
        rows += [[], [section.title]] if section.title else []
        headings.append(len(rows))
        rows.append(section.headings)
        for row in section.rows:
            rows.append([*row[: section.words], *map(_as_figure, row[section.words :])])
    rows += [[note] for note in ("", *report.notes) if report.notes]
    return to_bytes(file_name, [Page("Results", rows, tuple(headings))])


def _titles(report: Report) -> list[str]:
    return list(filter(None, (report.title, report.about, report.headline)))


def _as_figure(cell: str) -> str | float:
    if not _FIGURE.fullmatch(cell):
        return cell
    return float(cell) if "." in cell else int(cell)


def _in_columns(section: Section) -> str:
    if not section.rows:
        return ""
    table = [section.headings, *section.rows]
    widths = [max(map(cell_len, column)) for column in zip(*table, strict=True)]

    def line(row: tuple[str, ...]) -> str:
        gaps = (" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True))
        return "  ".join(
            cell + gap if column < section.words else gap + cell
            for column, (cell, gap) in enumerate(zip(row, gaps, strict=True))
        ).rstrip()

    lines = [section.title, *map(line, table)]
    return "\n".join(filter(None, lines))
