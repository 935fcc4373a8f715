"""The tables of the Playchart."""

import re
from collections.abc import Mapping
from dataclasses import replace

from companion.charts.kinds import SIDEWAYS, CellKind, change, count, nudge, or_word
from companion.charts.tables import COMPASS as COMPASS
from companion.charts.tables import HEADING, ChartRow, Charts, ChartTable, RowNaming, course_table
from companion.games.challenge_golf.rows import CHIP_ROWS, CLUB_ROWS, TRAP_ROWS
from companion.games.zones import ZONE_ROWS
from companion.golf.dice import SUM

ROLLS = tuple(str(roll) for roll in range(2, 13))
MISS = "miss"
CALM = "calm"

WOODS, LONG_IRONS, SHORT_IRONS, RECOVERY = "woods", "long-irons", "short-irons", "recovery"
CHIP_BANDS = ("0-10", "10-30", "30-50")
GREENSIDE_TRAP, FAIRWAY_TRAP = "next-to-green", "fairway"

_OPPOSITE = dict(zip("NESW", "SWNE", strict=True))


def _read_wind(text: str) -> str | None:
    """A wind is its speed and where it blows from and to: 20NS."""
    if text in (CALM, "none", "no wind", "0"):
        return CALM
    initials = re.sub(r"mph|\bto\b|orth|outh|ast|est|[ >-]", "", text).upper()
    match = re.fullmatch(r"[123]0([NESW])([NESW])", initials)
    return initials if match and _OPPOSITE[match[1]] == match[2] else None


def _wrong_side(roll: str, value: str, _others: Mapping[str, str]) -> str | None:
    if roll == "7":
        return None if value == "0" else f"The rulebook says that a 7 goes straight, not {value}."
    rolls, side, other = ("2 to 6", "left", "R") if int(roll) < 7 else ("8 to 12", "right", "L")
    objection = f"The rulebook says that rolls {rolls} go {side}, and {value} does not."
    return objection if value.startswith(other) else None


def _backwards(column: str, value: str, others: Mapping[str, str]) -> str | None:
    ends = {**others, column: value}
    if len(ends) == 2 and int(ends["shortest"]) > int(ends["longest"]):
        return f"The shortest, {ends['shortest']}, is more than the longest, {ends['longest']}."
    return None


_WINDS = (f"{speed}{start}{end}" for speed in (10, 20, 30) for start, end in _OPPOSITE.items())
_WIND = CellKind(
    "a wind such as 20NS (20 mph, north to south), or calm", _read_wind, (CALM, *_WINDS), ()
)
_YARDS = nudge(change("yards", 99, range(-30, 35, 5)))
_ZONE_NUMBER = count("a green zone (0 is touching the hole)", 0, 9, range(10))
_ZONE = replace(_ZONE_NUMBER, read=lambda text: _ZONE_NUMBER.read(text.removeprefix("zone ")))
_PUTTS = count("a number of putts", 0, 5, range(6))
_HEADING = ChartRow(
    "heading",
    "Direction of play",
    HEADING,
    question="Which way does hole {column} run, from tee to green?",
    help="The arrow by the hole on your board points north. With the hole's direction, the app "
    "knows whether a wind is behind you, against you or across.",
    also_called=("Tee to green runs",),
)

_CLUBS = (
    ChartRow(WOODS, "Woods"),
    ChartRow(LONG_IRONS, "Long irons"),
    ChartRow(SHORT_IRONS, "Short irons"),
    ChartRow(RECOVERY, "Recovery"),
)
_ZONE_HELP = "Give the circled number. For the dot in a circle, touching the hole, give 0."
_CHIPS = tuple(ChartRow(band, f"{band} yards", help=_ZONE_HELP) for band in reversed(CHIP_BANDS))
_TRAPS = (
    ChartRow(
        GREENSIDE_TRAP,
        "Next to green",
        or_word(_ZONE, MISS),
        question="From a trap by the green, which zone does your {sheet} give for roll {column}?",
        help=_ZONE_HELP,
    ),
    ChartRow(
        FAIRWAY_TRAP,
        "Fairway",
        or_word(nudge(change("yards", 99, range(-50, 15, 5))), MISS),
        question="From a fairway trap, what does your {sheet} give for roll {column}?",
    ),
)
_ZONES = (ChartRow("0", "Touching the hole"), *(ChartRow(zone, f"Zone {zone}") for zone in "123"))


def _by_roll(
    table_id: str,
    title: str,
    rows: tuple[ChartRow, ...],
    kind: CellKind,
    naming: RowNaming,
    asks: str,
) -> ChartTable:
    question = f"{asks} does your {{sheet}} give for roll {{column}}?"
    return ChartTable(
        table_id, title, rows, ROLLS, kind, SUM, open=True, naming=naming, question=question
    )


PLAYCHART = Charts(
    __package__,
    sheet_name="Playchart",
    tables=(
        ChartTable(
            "ranges",
            "Average yardage",
            _CLUBS,
            ("shortest", "longest"),
            count("yards", 0, 400),
            column_word="",
            background=True,
            objection=_backwards,
            question="{Row}: what is the {column} average yardage on your {sheet}?",
        ),
        replace(
            _by_roll("distance", "Distance", _CLUBS, _YARDS, CLUB_ROWS, "{Row}: what distance"),
            club_in="row",
        ),
        replace(
            _by_roll(
                "direction", "Direction", _CLUBS, SIDEWAYS, CLUB_ROWS, "{Row}: what direction"
            ),
            club_in="row",
            objection=_wrong_side,
        ),
        _by_roll("chips", "Chip shots", _CHIPS, _ZONE, CHIP_ROWS, "Chip from {row}: which zone"),
        _by_roll("traps", "Traps", _TRAPS, or_word(_YARDS, MISS), TRAP_ROWS, "{Row}: what"),
        _by_roll("putts", "Putts", _ZONES, _PUTTS, ZONE_ROWS, "{Row}: how many putts"),
        _by_roll(
            "putts-blade",
            "The Blade's putts",
            _ZONES,
            _PUTTS,
            ZONE_ROWS,
            "The Blade, {row}: how many putts",
        ),
        ChartTable(
            "wind",
            "Wind",
            (ChartRow("wind", "Speed and direction"),),
            ROLLS,
            _WIND,
            SUM,
            question="Which wind does roll {column} give?",
        ),
        course_table(
            _HEADING,
            note="Pebble Beach's indexes and yards are the modern course's, not the board's.",
        ),
    ),
)
