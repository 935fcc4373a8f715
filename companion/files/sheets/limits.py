"""How large a sheet may be. A workbook is measured in its raw XML, as parsing it is slow."""

import re
from zipfile import ZipFile

from companion.files.errors import BadFile

MOST_LINES = 100_000
MOST_COLUMNS = 256
MOST_CELLS = 2_000_000
MOST_FILLED_CELLS = 200_000
"""Twice what a chart import takes, to allow for headings. Only rounds can need more."""
MOST_UNPACKED_MEGABYTES = 50

_PREFIX = re.compile(rb"<(\w+:)?worksheet\b")
_FILLED_PAST_LAST_COLUMN = re.compile(rb' r="(?:I[W-Z]|[J-Z][A-Z]|[A-Z]{3})([0-9]+)"[^>/]*><(?!/)')


def check_workbook(archive: ZipFile, file_name: str, most_filled: int = MOST_CELLS) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_MEGABYTES * 2**20:
        raise BadFile(f"{file_name} unpacks to more than {MOST_UNPACKED_MEGABYTES} MB.")
    cells = filled = 0
    for name in archive.namelist():
        tab = archive.read(name) if "worksheets/" in name else b""
        if not (root := _PREFIX.search(tab, 0, 2000)):
            continue
        prefix = root[1] or b""
        # An empty row costs as much to read as a cell.
        written = tab.count(b"<%bc " % prefix) + tab.count(b"<%bc>" % prefix)
        cells += max(written, tab.count(b"<%brow" % prefix))
        if cells > MOST_CELLS:
            raise BadFile(f"{file_name} has more than {MOST_CELLS:,} cells.")
        filled += tab.count(b"</%bv>" % prefix) + tab.count(b"</%bis>" % prefix)
        if filled > most_filled:
            raise BadFile(f"{file_name} has more than {most_filled:,} filled cells.")
        if _filled_lines(tab, prefix) > MOST_LINES:
            raise BadFile(f"{file_name} has a tab of more than {MOST_LINES:,} lines.")
        if wide := _FILLED_PAST_LAST_COLUMN.search(tab):
            raise BadFile(
                f"{file_name}, line {wide[1][:7].decode()} has more than {MOST_COLUMNS} columns."
            )


def _filled_lines(tab: bytes, prefix: bytes) -> int:
    """Counted only as far as the limit."""
    value, lines, at = re.compile(rb"[^>]</%b[vt]>" % prefix), 0, 0
    row_end = b"</%brow>" % prefix
    if tab.count(row_end) <= MOST_LINES:
        return 0
    while lines <= MOST_LINES and at >= 0 and (found := value.search(tab, at)):
        lines, at = lines + 1, tab.find(row_end, found.end())
    return lines
