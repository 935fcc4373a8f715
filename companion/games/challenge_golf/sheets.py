"""Where the parts of a photographed Playchart belong."""

from companion.charts.sheet_guide import (
    Block,
    Destination,
    Figure,
    Layout,
    SheetGuide,
    Strip,
    in_usual_order,
    only,
)
from companion.charts.vocabulary import Heading, Vocabulary
from companion.games.challenge_golf import playchart
from companion.golf.prompts import Cell

_VOCABULARY = Vocabulary(
    distance="length",
    direction="left right accuracy",
    chip="chips chipping pitch pitching",
    trap="traps sand bunker bunkers",
    putt="putts putting",
    blade="",
    others="smoothy ironsides boomer other",
    wind="",
    wood="woods wd wds driver",
    iron="irons",
    long="lg lng",
    short="sh sht",
    recovery="rec recov",
    green="greenside",
    fairway="fwy fairways",
    dot="touching hole",
    under="less within",
    zone="location",
)
_CLUB_TABLES = ("distance", "direction")
_STRAIGHT_ROLL = 7
_SHORTEST_RANGE_END = 30
"""Yards. A smaller range beside a club is the numbers of its clubs."""


def _table_named(words: Heading) -> str | None:
    if words.has("putt", "blade", "others"):
        if words.has("blade"):
            return None if words.has("others") else "putts-blade"
        return "putts"
    tables = {"chip": "chips", "trap": "traps", "direction": "direction", "wind": "wind"}
    if words.has("distance") and words.has("green"):
        return "chips"
    if words.has("distance"):
        return None if words.has("direction") else "distance"
    return only(table for term, table in tables.items() if words.has(term))


def _table_shown(block: Block) -> str | None:
    """An untitled table is known by a row that the rulebook prints, or by its trap rows."""

    def agrees(table: str, strip: Strip) -> bool:
        cells = [Cell(table, _row(block, table, strip) or "", roll) for roll in strip.texts]
        printed = block.book.charts.printed
        read = [_respell(cell, strip.texts[cell.column], strip) for cell in cells]
        return [text.lower() for text in read] == [printed.get(c, "?").lower() for c in cells]

    tables = (table.id for table in block.tables())
    return only(table for table in tables for strip in block.strips if agrees(table, strip))


def _club(heading: Heading) -> str | None:
    rows = {
        "wood": playchart.WOODS,
        "long": playchart.LONG_IRONS,
        "short": playchart.SHORT_IRONS,
        "recovery": playchart.RECOVERY,
    }
    return only(row for term, row in rows.items() if heading.has(term))


def _row(block: Block, table: str, strip: Strip) -> str | None:
    heading = strip.heading
    if table in _CLUB_TABLES:
        return _club(heading)
    if table == "chips":
        band = (0, 10) if heading.numbers in ([10], [1, 10]) else heading.band
        return band and block.book.known_name(table, f"{band[0]}-{band[1]}")
    if table == "traps":
        if heading.has("fairway"):
            return playchart.FAIRWAY_TRAP
        return playchart.GREENSIDE_TRAP if heading.has("green") else None
    if table == "wind":
        return "wind"
    if heading.has("dot"):
        return "0"
    if len(heading.numbers) == 1 and heading.numbers[0] <= max(len(block.strips), 3):
        # A ringed figure is easily misread, so one in doubt must also stand in its own place.
        in_place = heading.numbers[0] == block.strips.index(strip)
        return str(heading.numbers[0]) if heading.sure or in_place else None
    return None


def _ranges(table: str | None, row: str | None, heading: Heading) -> list[Figure]:
    band = heading.band
    if not (table == "distance" and row and band and band[1] >= _SHORTEST_RANGE_END):
        return []
    ends = zip(("shortest", "longest"), band, strict=True)
    return [Figure(Cell("ranges", row, end), str(yards), heading) for end, yards in ends]


def _lay_out(block: Block) -> Layout:
    own_tables = [_table_named(strip.heading) for strip in block.strips]
    found = block.from_titles(_table_named) or _table_shown(block)
    shared = None if all(own_tables) else block.table(found)
    tables = [own or shared for own in own_tables]
    rows = [
        table and _row(block, table, strip)
        for table, strip in zip(tables, block.strips, strict=True)
    ]
    if shared and not any(own_tables):
        rows = in_usual_order(block.strips, rows, block.book.names(shared))
    placed = list(zip(tables, rows, block.strips, strict=True))
    return Layout(
        (shared or "").removesuffix("-blade"),
        [Destination((table,), row) if table else None for table, row, _ in placed],
        [figure for table, row, strip in placed for figure in _ranges(table, row, strip.heading)],
    )


def _respell(cell: Cell, text: str, strip: Strip) -> str:
    if cell.table == "direction" and text.isdecimal() and int(text):
        # The sheet gives the side once, over the rolls.
        side = int(cell.column) - _STRAIGHT_ROLL
        return f"{'L' if side < 0 else 'R'}{text}" if side else text
    on_the_green = cell.table == "chips" or cell.row == playchart.GREENSIDE_TRAP
    return "0" if on_the_green and text == "•" else text


GUIDE = SheetGuide(_VOCABULARY, _lay_out, _respell)
