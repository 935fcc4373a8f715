"""A section of the chart: its clubs, their poor lies, and their yards back from trees."""

from collections.abc import Sequence

from companion.charts.sheet_guide import (
    Block,
    Choice,
    Destination,
    Figure,
    Layout,
    Strip,
    counted_through,
    in_usual_order,
    only,
)
from companion.charts.vocabulary import Heading, joined
from companion.games.go_for_the_green import charts
from companion.games.go_for_the_green.cells import SHOT
from companion.golf.prompts import Cell, Option


def club_named(block: Block, heading: Heading) -> str | None:
    """The row of the clubs table. The rulebook lists none, so it may be a new one."""
    if heading.has("wedge", "pw", "sw"):
        if heading.has("sand", "sw") or heading.text.upper().startswith("S"):
            return "Sand wedge"
        return "Pitching wedge" if heading.has("pitching", "pw") else "Wedge"
    if heading.has("driver"):
        return "1 wood"

    def family(words: Heading) -> str | None:
        return only(term for term in ("wood", "iron") if words.has(term))

    own = [term for term in heading.terms if term in ("wood", "iron")]
    kind = own[-1] if own else (len(heading.terms) == 1 and block.from_titles(family))
    numbers = heading.numbers
    return f"{numbers[-1]} {kind}" if kind and numbers and 1 <= numbers[-1] <= 9 else None


def _clubs(block: Block, strips: Sequence[Strip]) -> list[str | None]:
    clubs = [club_named(block, strip.heading) for strip in strips]
    parts = [(club or "").partition(" ") for club in clubs]
    kind = only(kind for number, _, kind in parts if number.isdecimal())
    if kind is None:
        return clubs
    read = [int(number) if number.isdecimal() else None for number, _, _ in parts]
    return [
        f"{number} {kind}" if number else None if own else club
        for club, own, number in zip(clubs, read, counted_through(strips, read), strict=True)
    ]


def poor_lie_named(heading: Heading) -> str | None:
    lies = {
        charts.LIGHT_ROUGH: heading.has("light"),
        charts.DEEP_ROUGH: heading.has("deep"),
        charts.TRAP: heading.has("trap", "sand", "fairway") and not heading.has("wedge"),
    }
    return only(lie for lie, said in lies.items() if said)


def _section_named(words: Heading) -> str | None:
    sections = {"wood": "woods", "long": "long-irons", "short": "short-irons"}
    return only(section for term, section in sections.items() if words.has(term))


def _section(block: Block, strips: Sequence[Strip], clubs: Sequence[str]) -> str | None:
    if any(club.endswith("wood") for club in clubs):
        return "woods"
    said = _section_named(joined(part for strip in strips for part in (strip.heading, strip.over)))
    if said or {"8 iron", "9 iron"} & set(clubs):
        return said or "short-irons"
    if {"2 iron", "3 iron"} & set(clubs):
        return "long-irons"
    options = tuple(Option(section, title) for section, title in charts.SECTIONS.items())
    key = f"section {' '.join(clubs) or block.number}"
    question = Choice(key, "Which section of the chart is this?", options, None, bool(clubs))
    return block.from_titles(_section_named) or block.ask(question)


def lay_out(block: Block, chart: str, strips: Sequence[Strip]) -> Layout:
    """Clubs, and the columns for their poor lies."""
    tables = clubs_table, lies_table = f"{chart}-clubs", f"{chart}-lies"
    clubs = _clubs(block, strips)
    others = [strip for strip, club in zip(strips, clubs, strict=True) if not club]
    found = [poor_lie_named(strip.heading) for strip in others]
    lies = iter(in_usual_order(others, found, tuple(charts.POOR_LIES)))
    section = _section(block, strips, [club for club in clubs if club])
    destinations: list[Destination | None] = []
    figures = []
    for strip, club in zip(strips, clubs, strict=True):
        if club:
            row = block.book.known_name(clubs_table, club) or club
            destinations.append(Destination((clubs_table,), row))
            of_club = Cell(f"{chart}-sections", row, "section")
            if section and not block.book.get(of_club):
                figures.append(Figure(of_club, section, strip.heading))
            if (
                len(yards := strip.foot.numbers) == 1
                and charts.ROLLS[-1] in strip.texts
                and not SHOT.read(strip.foot.text.lower())
            ):
                of_club = Cell(f"{chart}-trees", row, "yards")
                figures.append(Figure(of_club, str(yards[0]), strip.foot))
        elif not section:
            destinations.append(None)
        elif lie := next(lies):
            destinations.append(Destination((lies_table,), f"{section}-{lie}"))
        else:
            destinations.append(Destination(tables, None, f"{section}-"))
    return Layout("", destinations, figures)
