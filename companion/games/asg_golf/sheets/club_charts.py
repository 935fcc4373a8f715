"""A club's chart: for each kind of ground a flight, six directions and a roll."""

from collections.abc import Iterator, Sequence

from companion.charts.sheet_guide import (
    Block,
    Choice,
    Destination,
    Layout,
    Strip,
    in_usual_order,
    only,
)
from companion.charts.vocabulary import Heading, joined
from companion.games.asg_golf.charts import POOR
from companion.games.asg_golf.clubs import CLUBS, DRIVER, SAND_WEDGE
from companion.games.asg_golf.sums import FAIRWAY, ORANGE, ROUGH, SAND, YELLOW
from companion.golf.dice import PIPS
from companion.golf.prompts import Option

_USUAL_COLUMNS = ("flight", *PIPS, "roll")


def club_named(words: Heading) -> str | None:
    """A club's id, even for a club that is not in the bag."""
    if words.has("driver"):
        return DRIVER.id
    if words.has("sw") or "sand wedge" in " ".join(words.terms):
        return SAND_WEDGE.id
    if words.has("wedge", "pw"):
        return None if words.has("shorter") else "pitching-wedge"
    numbers = {
        kind: words.number_before(kind) or words.number_after(kind) for kind in ("wood", "iron")
    }
    return only(f"{number}-{kind}" for kind, number in numbers.items() if number)


def ground_named(words: Heading) -> str | None:
    sand = "sand" in " ".join(words.terms).replace("sand wedge", "").split()
    sand = sand or words.has("trap", YELLOW, ORANGE)
    grounds = {FAIRWAY: words.has("fairway", "tee"), ROUGH: words.has("rough", "poor"), SAND: sand}
    return only(ground for ground, said in grounds.items() if said)


def lay_out(block: Block, table: str | None) -> Layout:
    """Without a table, each portion's own headings name its club."""
    portions = list(_portions(block.strips))
    destinations: list[Destination | None] = []
    for number, strips in enumerate(portions):
        words = joined(part for strip in strips for part in (strip.heading, strip.over))
        club = club_named(words)
        own = table or block.table(club if club in CLUBS else None, remembered=False)
        ground = own and _ground(block, own, words, number, len(portions))
        columns = in_usual_order(strips, [_column(strip) for strip in strips], _USUAL_COLUMNS)
        destinations += [
            Destination((own,), column and f"{ground}-{column}", f"{ground}-")
            if own and ground
            else None
            for column in columns
        ]
    return Layout("club", destinations)


def _column(strip: Strip) -> str | None:
    heading = strip.heading
    for term, column in (("poor", POOR), (YELLOW, YELLOW), (ORANGE, ORANGE), ("flight", "flight")):
        if heading.has(term):
            return column
    last = heading.terms[-1] if heading.terms else ""
    return last if last in PIPS else "roll" if heading.has("roll") else None


def _portions(strips: Sequence[Strip]) -> Iterator[list[Strip]]:
    """A heading that comes again begins the portion for another ground."""
    portion: list[Strip] = []
    seen: set[str] = set()
    for strip in strips:
        column = _column(strip) or "".join(strip.heading.terms[-1:])
        if column and column in seen and len(portion) >= len(_USUAL_COLUMNS):
            yield portion
            portion, seen = [], set()
        portion.append(strip)
        seen.add(column)
    yield portion


def _ground(block: Block, table: str, words: Heading, number: int, portions: int) -> str | None:
    rows = block.book.names(table)
    grounds = [row.removesuffix("-flight") for row in rows if row.endswith("-flight")]
    if len(grounds) == 1:
        return grounds[0]
    said = ground_named(words) or (block.from_titles(ground_named) if portions == 1 else None)
    if said in grounds:
        return said
    options = tuple(Option(ground, ground.capitalize()) for ground in grounds)
    if portions == 1:
        return block.ask(Choice(f"ground {block.number}", "From what ground is this?", options))
    text = f"From what ground is part {number + 1} of {portions}?"
    return block.ask(Choice(f"ground {number + 1} of {portions}", text, options, None, True))
