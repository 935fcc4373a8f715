"""Pages as the reader gives them, built from rows of text."""

from hardware.vision.print.page import PrintedPage, PrintedTable, PrintedText

WIDE, HIGH = 60, 20


def printed(text, left, top, width=WIDE):
    """A trailing ? makes it unsure."""
    right, bottom = left + width, top + HIGH
    quad = ((left, top), (right, top), (right, bottom), (left, bottom))
    text = str(text)
    return PrintedText(quad, text.removesuffix("?"), not text.endswith("?"))


def page(*parts):
    """Titles and tables, from the top down. A dict is words by the column they stand over."""
    tables, words, top = [], [], 0
    for part in parts:
        if isinstance(part, str):
            words.append(printed(part, WIDE, top, 2 * WIDE))
        elif isinstance(part, dict):
            words += [printed(text, WIDE * column, top) for column, text in part.items()]
        else:
            cells = tuple(
                tuple(printed(text, WIDE * x, top + HIGH * y) for x, text in enumerate(row))
                for y, row in enumerate(part)
            )
            tables.append(PrintedTable(cells))
            top += HIGH * len(part)
        top += 3 * HIGH
    return PrintedPage((2000, top), tuple(tables), tuple(words))


def across(corner, rolls, *lines):
    """Each line is a heading, and either its values or one value for every roll."""
    rolls = list(rolls)

    def values(given):
        return [given] * len(rolls) if isinstance(given, str | int) else list(given)

    return [[corner, *rolls], *([heading, *values(given)] for heading, given in lines)]


def turned(rows):
    return [list(row) for row in zip(*rows, strict=True)]


def down(corner, rolls, *lines):
    return turned(across(corner, rolls, *lines))


def row_of(placing, table, row):
    """Its values by roll, with ? after each that is unsure."""
    return {
        read.cell.column: read.value + "?" * (not read.sure)
        for read in placing.cells
        if read.cell[:2] == (table, row)
    }


def rows_in(placing):
    return list(dict.fromkeys(read.cell[:2] for read in placing.cells))


def unsure(placing):
    return [tuple(read.cell) for read in placing.cells if not read.sure]


def open_questions(placing):
    return [question for question in placing.questions if question.answer is None]
