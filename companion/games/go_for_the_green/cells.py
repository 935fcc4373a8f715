"""The kinds of cell on the Play/Action Charts."""

import re
from itertools import pairwise

from companion.charts.kinds import DIGITS, CellKind, length, or_word, signed, whole_number

LINES = {"M": "duck hook", "L": "slight hook", "A": "straight", "R": "slight fade", "P": "slice"}
"""The Ball Flight Indicator's lines, from left to right."""

FLUFFED, HOLED, VERY_SHORT = "(T)", "holed", "VSP"


def flight(value: str) -> tuple[int, str]:
    """The yards and the line in a value such as 230L or -5A."""
    return int(value[:-1]), value[-1]


def _read_flight(text: str, shortest: int, longest: int) -> tuple[int, str] | None:
    match = re.fullmatch(r"(.*?) ?([mlarp])", text)
    yards = whole_number(match[1] or "0", shortest, longest) if match else None
    return None if match is None or yards is None else (yards, match[2].upper())


def _read_shot(text: str) -> str | None:
    shot = _read_flight(text, 0, 400) if text[:1].isdecimal() else None
    return shot and f"{shot[0]}{shot[1]}"


def _read_approach(text: str) -> str | None:
    shot = _read_flight(text, -110, 110)
    return shot and f"{signed(shot[0])}{shot[1]}"


def _read_lie(text: str) -> str | None:
    if text in ("t", "(t)"):
        return FLUFFED
    yards = 0 if text in ("blank", "-") else whole_number(text, -200, 200)
    # The lie only ever takes yards off: a minus may be left out, but a plus is another column's.
    if yards and text.startswith("+"):
        return None
    return None if yards is None else signed(-abs(yards))


def _read_putt(text: str) -> str | None:
    if text in (HOLED, "dot", "in", ".", "•", "●", "*"):
        return HOLED
    zone = whole_number(text.removeprefix("zone").strip(), 0, 9)
    return VERY_SHORT if text == "vsp" else None if zone is None else str(zone)


def _read_band_ends(text: str) -> str | None:
    typed = [whole_number(part, 1, 200) for part in re.split(r"[,; ]+", text.strip(", "))]
    ends = [end for end in typed if end]
    rising = len(ends) == len(typed) and all(near < far for near, far in pairwise(ends))
    return ", ".join(map(str, ends)) if rising else None


SHOT = length(
    CellKind("yards and a line such as 230L", _read_shot, (), (*DIGITS, *LINES), tuple(LINES))
)
APPROACH = or_word(
    CellKind(
        "yards long or short and a line, such as -5A or 0R",
        _read_approach,
        keys=(*DIGITS, "-", "+", *LINES),
        closing_keys=tuple(LINES),
        nudges=True,
    ),
    FLUFFED,
)
LIE = CellKind(
    "yards lost such as -5, (T), or 0 for a blank box",
    _read_lie,
    (*map(signed, range(0, -55, -5)), FLUFFED),
    nudges=True,
)
PUTT = CellKind(
    "holed (the dot), VSP or a zone", _read_putt, (HOLED, VERY_SHORT, *"0123456789"), keys=()
)
BAND_ENDS = CellKind(
    "the yards at which each column ends, such as 25, 50, 110", _read_band_ends, keys=(*DIGITS, ",")
)
