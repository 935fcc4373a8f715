"""Where the columns of a photographed Play/Action Chart belong."""

from collections.abc import Iterator, Sequence

from companion.charts.sheet_guide import (
    Block,
    Choice,
    Destination,
    Figure,
    Layout,
    SheetGuide,
    Strip,
    only,
)
from companion.charts.vocabulary import Heading, Vocabulary, joined
from companion.games.go_for_the_green import charts
from companion.games.go_for_the_green.cells import VERY_SHORT
from companion.golf.prompts import Cell, Option

_VOCABULARY = Vocabulary(
    men="mens man gentlemen",
    women="womens woman ladies lady",
    wood="woods wd w",
    iron="irons ir i",
    driver="",
    wedge="wedges wdg",
    pitching="pitch",
    pw="",
    sw="",
    long="",
    short="",
    light="lt lite",
    deep="heavy hvy dp",
    rough="rgh ruff",
    trap="traps bunker bunkers",
    sand="",
    fairway="fwy fairways",
    approach="",
    within="",
    putt="putts putting",
    zone="zones z",
    vsp="very",
    yards="yds yd yard",
    play="action pro",
    green="",
)
_CHART_BY_APPROACH_LIMIT = {110: "men", 100: "women"}
_LAST_ZONE = 9


def _chart_named(words: Heading) -> str | None:
    said = only(chart for chart in charts.CHART_TITLES if words.has(chart))
    return said or _CHART_BY_APPROACH_LIMIT.get(words.number_after("within") or 0)


def _chart(block: Block) -> str | None:
    named = (block.named or "").partition("-")[0]
    if named in charts.CHART_TITLES:
        return named
    options = tuple(Option(chart, title) for chart, title in charts.CHART_TITLES.items())
    found = block.from_titles(_chart_named) or _chart_named(block.page)
    return found or block.ask(Choice("chart", "Whose chart is this?", options))


def _club(block: Block, heading: Heading) -> str | None:
    """The row of the clubs table. The rulebook lists none, so it may be a new one."""
    if heading.has("wedge", "pw", "sw"):
        if heading.has("sand", "sw") or heading.text.upper().startswith("S"):
            return "Sand wedge"
        return "Pitching wedge" if heading.has("pitching", "pw") else "Wedge"
    if heading.has("driver"):
        return charts.DRIVER

    def family(words: Heading) -> str | None:
        return only(term for term in ("wood", "iron") if words.has(term))

    kind = family(heading) or (len(heading.terms) == 1 and block.from_titles(family))
    numbers = heading.numbers
    return f"{numbers[-1]} {kind}" if kind and numbers and 1 <= numbers[-1] <= 9 else None


def _poor_lie(heading: Heading) -> str | None:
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


def _lay_out_section(block: Block, chart: str, strips: Sequence[Strip]) -> Layout:
    """Clubs, and the columns for their poor lies."""
    tables = clubs_table, lies_table = f"{chart}-clubs", f"{chart}-lies"
    clubs = [_club(block, strip.heading) for strip in strips]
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
            if len(yards := strip.foot.numbers) == 1:
                of_club = Cell(f"{chart}-trees", row, "yards")
                figures.append(Figure(of_club, str(yards[0]), strip.foot))
        elif not section:
            destinations.append(None)
        elif lie := _poor_lie(strip.heading):
            destinations.append(Destination((lies_table,), f"{section}-{lie}"))
        else:
            destinations.append(Destination(tables, None, f"{section}-"))
    return Layout("", destinations, figures)


def _approach_lie(words: Heading) -> str | None:
    trap = words.has("trap", "sand")
    lies = {
        "fairway": words.has("light") or (words.has("fairway") and not trap),
        "rough": words.has("deep") or (words.has("rough") and not words.has("light", "fairway")),
        "trap": trap,
    }
    return only(lie for lie, said in lies.items() if said)


def _lay_out_approach(block: Block, chart: str, strips: Sequence[Strip]) -> Layout:
    """Bands of yards, from the nearest up."""
    words = joined(part for strip in strips for part in (strip.heading, strip.over))
    named = (block.named or "").partition("-approach-")[2]
    whole = block.alone and len(strips) == len(block.strips)
    lie = (whole and named) or _approach_lie(words) or block.from_titles(_approach_lie)
    options = tuple(Option(lie, label.capitalize()) for lie, label in charts.APPROACH_LIES.items())
    key = f"approach {block.number} {block.strips.index(strips[0]) + 1}"
    destinations: list[Destination | None] = []
    reached = None
    for strip in strips:
        own = _approach_lie(strip.heading) if not lie else None
        own = own or lie or block.ask(Choice(key, "From what lie are these approaches?", options))
        table, band = f"{chart}-approach-{own}", strip.heading.band
        # A misread figure would leave a gap between bands, or an overlap.
        follows = band and band[0] < band[1] and (reached is None or 0 <= band[0] - reached <= 5)
        row = f"{band[0]}-{band[1]}" if band and follows else None
        destinations.append(Destination((table,), row) if own else None)
        reached = band[1] if band and follows else None
    return Layout("", destinations)


def _lay_out_putting(block: Block, chart: str, strips: Sequence[Strip]) -> Layout:
    table = f"{chart}-putting"

    def row(heading: Heading) -> str | None:
        if heading.has("vsp"):
            return VERY_SHORT
        zones = [number for number in heading.numbers if number <= _LAST_ZONE]
        return str(zones[0]) if len(zones) == 1 else None

    return Layout("", [Destination((table,), row(strip.heading)) for strip in strips])


_PARTS = {"clubs": _lay_out_section, "approach": _lay_out_approach, "putting": _lay_out_putting}


def _part_named(words: Heading) -> str | None:
    if words.has("zone", "vsp", "putt"):
        return "putting"
    if words.has("wood", "iron", "driver", "wedge", "pw", "sw"):
        return "clubs"
    return "approach" if words.has("approach") or words.band else None


def _parts(block: Block) -> Iterator[tuple[str, list[Strip]]]:
    """One run of rolls may serve the whole chart, so its columns are taken a part at a time."""
    said = [_part_named(strip.heading) for strip in block.strips]
    named = next((part for part in _PARTS if part in (block.named or "")), None)
    part = next(filter(None, said), None) or named or block.from_titles(_part_named) or "clubs"
    strips: list[Strip] = []
    for strip, own in zip(block.strips, said, strict=True):
        if strips and ((own or part) != part or _starts_anew(block, strips, strip)):
            yield part, strips
            strips = []
        part = own or part
        strips.append(strip)
    yield part, strips


def _starts_anew(block: Block, earlier: Sequence[Strip], strip: Strip) -> bool:
    band, last = strip.heading.band, earlier[-1].heading.band
    if band and last and _part_named(strip.heading) == "approach":
        return band[0] <= last[0]
    first_is_a_club = bool(_club(block, earlier[0].heading))
    kinds = [bool(_club(block, each.heading)) for each in (earlier[-1], strip)]
    return kinds == [not first_is_a_club, first_is_a_club] and (
        not first_is_a_club or any(_poor_lie(each.heading) for each in earlier)
    )


def _lay_out(block: Block) -> Layout:
    if not (chart := _chart(block)):
        return Layout("", [None] * len(block.strips))
    parts = [_PARTS[part](block, chart, strips) for part, strips in _parts(block)]
    return Layout(
        "chart",
        [destination for part in parts for destination in part.destinations],
        [figure for part in parts for figure in part.figures],
    )


def _respell(cell: Cell, text: str, strip: Strip) -> str:
    return "0" if cell.table.endswith("-lies") and not text else text


GUIDE = SheetGuide(_VOCABULARY, _lay_out, _respell)
