"""Where the columns of ASG's photographed cards and charts belong."""

import re

from companion.charts.sheet_guide import Block, Layout, SheetGuide, Strip, by_names, only
from companion.charts.tables import sheet_id
from companion.charts.vocabulary import Heading, Vocabulary, joined
from companion.games.asg_golf import cells, charts
from companion.games.asg_golf.clubs import CLUBS
from companion.games.asg_golf.sheets import club_charts, golfer_cards, short_game
from companion.games.asg_golf.sums import ORANGE, YELLOW
from companion.golf.prompts import Cell, Option

_VOCABULARY = Vocabulary(
    wood="woods wd w",
    iron="irons ir i",
    putt="putts putter putting p",
    driver="",
    wedge="wedges",
    pitching="",
    pw="",
    sw="",
    shorter="",
    flight="carry fly flt",
    roll="run",
    direction="dir",
    result="results line",
    left="",
    right="",
    tee="",
    fairway="fwy fairways",
    rough="rgh",
    sand="",
    trap="traps bunker bunkers",
    poor="bad",
    lie="",
    yellow="",
    orange="",
    pin="flag",
    centre="center middle",
    green="",
    length="determination",
    feet="ft foot",
    go="going",
    lag="lagging",
    over="more longer",
    aiming="aim aimed",
    trees="tree",
    rating="",
    key="",
    asg="golf",
)


def _table_by_line(title: Heading) -> str | None:
    if title.has("shorter") or (title.has("wedge") and title.has("pin", "centre")):
        return only(f"wedge-{target}" for target in ("pin", "centre") if title.has(target))
    if title.has("putt"):
        return only(f"putting-{n}" for n in title.numbers if str(n) in charts.PUTTING_CHARTS)
    return club if (club := club_charts.club_named(title)) in CLUBS else None


def _lay_out_by_line(block: Block) -> Layout:
    clubs = {club_charts.club_named(strip.heading) for strip in block.strips} - {None}
    if len(clubs) > 1 and sum(strip.heading.has("flight") for strip in block.strips) > 1:
        return club_charts.lay_out(block, None)
    other = block.from_titles(club_charts.club_named)
    name = other and other not in CLUBS and other.replace("-", " ").title()
    more = (Option(sheet_id(charts.OWN_CLUB, name), f"Another club: {name}"),) if name else ()
    found = block.from_titles(_table_by_line) or _table_by_line(joined(block.titles))
    # Sheets of one kind look alike, so which one this is holds for this picture alone.
    table = block.table(found, remembered=False, more=more)
    if table is None:
        return by_names(block, None)
    if table.startswith("putting-"):
        return short_game.lay_out_putting(block, table)
    if table.startswith("wedge-"):
        return short_game.lay_out_wedges(block, table)
    return club_charts.lay_out(block, table)


def _table_by_roll(title: Heading) -> str | None:
    if title.has("trees"):
        return "trees"
    return "putt-length" if title.has("length") else None


def _lay_out(block: Block) -> Layout:
    if block.columns == charts.LINES:
        return _lay_out_by_line(block)
    if block.columns != charts.ROLLS:
        return short_game.lay_out_aiming(block)
    table = block.named or block.from_titles(_table_by_roll)
    if table == "putt-length" or (not table and all(map(short_game.gap, block.strips))):
        return short_game.lay_out_lengths(block)
    return by_names(block, table) if table == "trees" else golfer_cards.lay_out(block)


def _respell(cell: Cell, text: str, strip: Strip) -> str:
    if cell.row.endswith((YELLOW, ORANGE)) and text in ("", "-"):
        return cells.NONE
    if cell.table.startswith(("putting-", "wedge-")) and text == "•":
        return cells.HOLED
    if cell.table == "aiming":
        return text.lstrip("-") or "0"
    if re.search("-[1-6]$", cell.row) and text.isdecimal() and int(text):
        words = joined((strip.heading, strip.over))
        return (only(side for side in ("left", "right") if words.has(side)) or "") + text
    return text


GUIDE = SheetGuide(_VOCABULARY, _lay_out, _respell)
