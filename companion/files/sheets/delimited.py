"""Text files of rows, in whichever encoding and with whichever separator they were saved."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator, Sequence

from companion.files.errors import BadFile

_SEPARATORS = "\t;,|"
_SAMPLE = 20_000
_END = "\x01"
_ENCODINGS = ["utf_16", "utf_32", "utf_8", "cp1252", "mac_roman"]
"""Likeliest first: a sheet has too few accents for statistics to tell code pages apart."""
_UNMARKED_UTF_16 = ["utf_16_le", "utf_16_be"]
_CELL = re.compile(
    r"""(?: "[^"]*"                                        # quoted text
          | ,[ ]                                           # the comma of a title, or of Lee, Ann
          | (?<=[;\t])[+-]?\d+,(?=\d) | (?<=\d),\d+(?=[;\t])  # a decimal comma
          | [^\t;,|\r\n] )+""",
    re.VERBOSE,
)
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19]")


def read(content: bytes, file_name: str) -> Iterator[Sequence[str]]:
    text = _decode(content, file_name)
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
        yield ()
    else:
        separator = _likeliest_separator(text[:_SAMPLE])
    # An unclosed quote swallows the rest of the file, and so an extra last line too.
    lines = io.StringIO(f"{text}\n{_END}", newline="")
    number = 1 if declared else 0
    try:
        for row in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            number += 1
            if row == [_END]:
                return
            if row and row[-1].endswith(_END):
                raise BadFile(f'{file_name}, line {number} opens a quote (") and never closes it.')
            yield row
    except csv.Error as error:
        raise BadFile(f"{file_name}, line {number + 1} cannot be read: {error}.") from error


def write(rows: Iterable[Sequence[str]], separator: str) -> bytes:
    output = io.StringIO()
    plain = csv.writer(output, delimiter=separator)
    quoted = csv.writer(output, delimiter=separator, quoting=csv.QUOTE_ALL)
    for row in rows:
        # Some spreadsheets split at every separator, which could start a formula inside a cell.
        others = _SEPARATORS.replace(separator, "")
        risky = any(other in cell for cell in row for other in others)
        (quoted if risky else plain).writerow(row)
    text = output.getvalue()
    # Excel needs the byte order mark to show accents, and scripts are happier without it.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _decode(content: bytes, file_name: str) -> str:
    from charset_normalizer import from_bytes

    # Almost any bytes pass for UTF-16 without its mark, but a real sheet in it is half zeros.
    start = content[:200]
    likely = _ENCODINGS + (_UNMARKED_UTF_16 if start.count(0) > len(start) / 4 else [])
    # No reading is too messy to count: a chart is mostly signs and numbers.
    readings = from_bytes(
        content, cp_isolation=likely, threshold=math.inf, preemptive_behaviour=False
    )
    for reading in sorted(readings, key=lambda one: [one.encoding != name for name in _ENCODINGS]):
        text = str(reading).rstrip("\x00\x1a")
        if not _NOT_TEXT.search(text):
            return text
    raise BadFile(f"{file_name} is neither CSV nor xlsx.")


def _likeliest_separator(sample: str) -> str:
    from clevercsv import Detector

    # It sees only the shape of the rows: its patterns for cells can take a minute over a long one.
    shape = _CELL.sub("x", sample)
    present = [separator for separator in _SEPARATORS if separator in shape] or [","]
    dialect = Detector().detect(shape, delimiters=present)
    return (dialect and dialect.delimiter) or present[0]
