"""A golfer's card: a name, the W, I and P columns, the key numbers and the SP rating."""

import re
from difflib import get_close_matches

from companion.charts.book import LONGEST_SHEET_NAME
from companion.charts.sheet_guide import (
    Block,
    Choice,
    Destination,
    Figure,
    Layout,
    in_usual_order,
    only,
)
from companion.charts.tables import sheet_id
from companion.charts.vocabulary import Heading, folded
from companion.games.asg_golf.charts import GOLFER
from companion.golf.prompts import Cell, Option

_COLUMNS = {"wood": "W", "iron": "I", "putt": "P"}
_KEY = r"(?: ?key)?(?: ?(?:number|no|#))?[ :=.]*([0-9]{1,2})\b"
_FIGURES = {
    ("key", "wood"): re.compile(rf"\bwood{_KEY}", re.IGNORECASE),
    ("key", "iron"): re.compile(rf"\biron{_KEY}", re.IGNORECASE),
    ("rating", "SP"): re.compile(
        r"\b(?:sp\)?|short putt)(?: rating)?[ :=]*([-−–+]? ?[0-9]{1,2})\b", re.IGNORECASE
    ),
}
_NO_PART_OF_A_NAME = re.compile(
    r"\b(asg( ?golf)?( game)?|(golfer|player)('s)? card|key numbers?|pga( tour)?)\b|\w+:"
    r"|\S*[0-9]{2}\S*( season)?|[:©()#]",
    re.IGNORECASE,
)


def lay_out(block: Block) -> Layout:
    if not (name := _name(block)):
        return Layout(GOLFER, [None] * len(block.strips))
    table = sheet_id(GOLFER, block.book.known_name(GOLFER, name) or name)
    found = [_column(strip.heading) for strip in block.strips]
    rows = in_usual_order(block.strips, found, tuple(_COLUMNS.values()))
    words = (*block.titles, *(strip.foot for strip in block.strips), *[block.page] * block.alone)
    figures = []
    for (row, column), pattern in _FIGURES.items():
        found_in = ((match, each) for each in words if (match := pattern.search(each.text)))
        if first := next(found_in, None):
            figures.append(Figure(Cell(table, row, column), first[0][1], first[1]))
    return Layout(GOLFER, [Destination((table,), row) for row in rows], figures)


def _column(heading: Heading) -> str | None:
    if folded(heading.text.rpartition(" ")[2]) == "i":
        return "I"
    last = heading.terms[-1:]  # A name, such as Woods, may stand over the columns.
    return only(column for term, column in _COLUMNS.items() if term in last)


def _name(block: Block) -> str | None:
    family, _, named = (block.named or "").partition(":")
    if family == GOLFER and named:
        return named
    known = block.book.names(GOLFER)
    read = _printed_name(block)
    name = next((each for each in known if folded(each) == folded(read)), read)
    offered = dict.fromkeys(filter(None, [name, *get_close_matches(name, known), *known]))
    options = tuple(Option(each, each) for each in offered)
    key = "golfer" if block.alone else f"golfer {block.number}"
    return block.ask(Choice(key, "Whose card is this?", options, name or None, takes_text=True))


def _printed_name(block: Block) -> str:
    """The largest words above the table that could be a name."""

    def name_in(title: Heading) -> str:
        text = title.text
        for pattern in (*_FIGURES.values(), _NO_PART_OF_A_NAME):
            text = pattern.sub(" ", text)
        name = " ".join(text.split()).strip(" ,-–/|")
        is_name = re.search(r"[^\W\d_]{3}", name) and len(name) <= LONGEST_SHEET_NAME
        return name if is_name and name.isprintable() else ""

    def height(title: Heading) -> float:
        return max(abs(complex(*quad[3]) - complex(*quad[0])) for quad in title.quads)

    titles = [title for title in block.titles[:-1] if name_in(title)]
    return name_in(max(titles, key=height)) if titles else ""
