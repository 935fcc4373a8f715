"""Text files of rows, in whichever encoding and with whichever separator they were saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from companion.files.errors import BadFile

_SEPARATORS = "\t;,|"
_SAMPLE = 20_000
_END = "\x01"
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


def _likeliest_separator(sample: str) -> str:
    """Each line votes for the one that it uses most, outside quotes."""
    votes = dict.fromkeys(_SEPARATORS, 0.0)
    for line in re.sub(r'"[^"]*"', "", sample).splitlines():
        # A comma before a space is usually prose, and beside semicolons it may be a decimal point.
        inner_commas = r", |(?<=\d),(?=\d)" if re.search("[;\t]", line) else ", "
        telling = re.sub(inner_commas, "", line)
        commonest = max(_SEPARATORS, key=telling.count)
        if commonest in telling:
            votes[commonest] += 1
        elif "," in line:
            votes[","] += 0.001
    return max(votes, key=votes.__getitem__) if any(votes.values()) else ","
