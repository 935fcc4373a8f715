"""Where the columns of a photographed Play/Action Chart belong."""

from collections.abc import Iterator, Sequence

from companion.charts.sheet_guide import (
    Block,
    Choice,
    Layout,
    SheetGuide,
    Strip,
    only,
)
from companion.charts.vocabulary import Heading, Vocabulary
from companion.games.go_for_the_green import charts
from companion.games.go_for_the_green.sheets import sections, short_game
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


def _chart_named(words: Heading) -> str | None:
    said = only(chart for chart in charts.CHART_TITLES if words.has(chart))
    return said or _CHART_BY_APPROACH_LIMIT.get(words.number_after("within") or 0)


def _chart(block: Block) -> str | None:
    named = (block.named or "").partition("-")[0]
    if named in charts.CHART_TITLES:
        return named
    options = tuple(Option(chart, title) for chart, title in charts.CHART_TITLES.items())
    found = block.from_titles(_chart_named) or _chart_named(block.page)
    has_the_rulebooks_shot = any(
        strip.texts.get(cell.column) == value
        for cell, value in block.book.charts.printed.items()
        for strip in block.strips
        if cell.table == "men-clubs"
    )
    default = "men" if has_the_rulebooks_shot else None
    return found or block.ask(Choice("chart", "Whose chart is this?", options, default))


_PARTS = {
    "clubs": sections.lay_out,
    "approach": short_game.lay_out_approach,
    "putting": short_game.lay_out_putting,
}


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
    first_is_a_club = bool(sections.club_named(block, earlier[0].heading))
    kinds = [bool(sections.club_named(block, each.heading)) for each in (earlier[-1], strip)]
    return kinds == [not first_is_a_club, first_is_a_club] and (
        not first_is_a_club or any(sections.poor_lie_named(each.heading) for each in earlier)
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
