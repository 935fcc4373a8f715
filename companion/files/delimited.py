"""Text files of rows, in whichever encoding and with whichever separator they were saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from companion.files.errors import BadFile

_SEPARATORS = "\t;,|"
_SAMPLE = 20_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x19]")


def read(content: bytes, file_name: str) -> Iterator[Sequence[str]]:
    text = _decode(content, file_name)
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?:\r\n|\r|\n)', text, re.IGNORECASE):
        separator, text = declared[1], text[declared.end() :]
        yield ()
    else:
        separator = max(_SEPARATORS, key=lambda each: _clean_cells(text[:_SAMPLE], each))
    # An unclosed quote swallows the rest of the file, and so this last line too.
    rows = _rows(f"{text}\n\x01", separator)
    number, row = 0, []
    try:
        for number, row in enumerate(rows, start=2 if declared else 1):  # noqa: B007
            if not (row and row[-1].endswith("\x01")):
                yield row
    except csv.Error as error:
        raise BadFile(f"{file_name}, line {number + 1} cannot be read: {error}.") from error
    if row != ["\x01"]:
        raise BadFile(f'{file_name}, line {number} opens a quote (") and never closes it.')


def write(rows: Iterable[Sequence[str]], separator: str) -> bytes:
    output = io.StringIO()
    for row in rows:
        # Some spreadsheets split at every separator, which could start a formula inside a cell.
        others = _SEPARATORS.replace(separator, "")
        risky = any(other in cell for cell in row for other in others)
        quoting = csv.QUOTE_ALL if risky else csv.QUOTE_MINIMAL
        csv.writer(output, delimiter=separator, quoting=quoting).writerow(row)
    text = output.getvalue()
    # Excel needs the byte order mark to show accents, and scripts are happier without it.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _decode(content: bytes, file_name: str) -> str:
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = text.rstrip("\x00\x1a")
        if not _NOT_TEXT.search(text):
            return text
    raise BadFile(f"{file_name} is neither CSV nor xlsx.")


def _likely_encodings(content: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return (encoding,)
    start = content[:200]
    if start[1::2].count(0) > len(start) / 4:
        return ("utf-16-le",)
    if start[::2].count(0) > len(start) / 4:
        return ("utf-16-be",)
    return ("utf-8", "cp1252", "mac-roman")


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _clean_cells(sample: str, separator: str) -> int:
    """How many cells this separator would give that hold no other one."""
    split_rows = (row for row in _rows(sample, separator) if len(row) > 1)
    return sum(set(cell).isdisjoint(_SEPARATORS) for row in split_rows for cell in row)
