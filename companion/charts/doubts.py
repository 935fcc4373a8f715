"""What looks wrong on a course's card. These only warn: a card is put right one cell at a time."""

from collections import ChainMap, defaultdict

from companion.charts.book import ChartBook
from companion.charts.tables import COURSE, INDEX, PAR
from companion.golf.prompts import Cell


def course_doubts(
    book: ChartBook, table_id: str, unsaved: dict[Cell, str] | None = None
) -> list[str]:
    """A sentence for each. A table that is no course has none."""
    family, _, name = table_id.partition(":")
    if family != COURSE:
        return []
    table = book.charts.table(table_id)

    def by_hole(row: str) -> dict[str, str]:
        saved = {cell: value.text for cell in table.cells_of(row) if (value := book.get(cell))}
        texts = ChainMap(unsaved or {}, saved)
        return {cell.column: texts[cell] for cell in table.cells_of(row) if cell in texts}

    holes_with = defaultdict(list)
    for hole, index in by_hole(INDEX).items():
        holes_with[index].append(hole)
    doubts = [
        f"{name}: holes {' and '.join(holes)} share stroke index {index}."
        for index, holes in holes_with.items()
        if len(holes) > 1
    ]
    pars = by_hole(PAR)
    total, is_whole = sum(map(int, pars.values())), len(pars) == len(table.columns)
    is_the_boxs = name in book.charts.printed_names.get(COURSE, ())
    if is_whole and is_the_boxs and table.printed_par not in (None, total):
        doubts.append(f"{name}: the pars total {total}, and the rulebook says {table.printed_par}.")
    return doubts
