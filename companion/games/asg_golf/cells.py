"""The kinds of cell on ASG's cards and charts, and what their values mean."""

import re
from typing import NamedTuple

from companion.charts.kinds import (
    DIGITS,
    CellKind,
    change,
    count,
    length,
    nudge,
    or_word,
    sideways_yards,
    whole_number,
)
from companion.games.asg_golf.grid import Point

MOST_LINES = 36
LONGEST_PUTT = 300
LETTERS = "ptrmsd"

ASK = "ask"
"""For a cell whose effect hangs on something that only the players can see."""
NONE = "none"
HOLED, TAP_IN, SHORT_PUTT, MISS_THEN_SHORT_PUTT = "in", "tap-in", "SP", "miss SP"
LEFT, RIGHT, EITHER, INSIDE, OUTSIDE = SIDES = ("L", "R", "L/R", "I", "O")
PIN_HIGH = "PH"


class Drift(NamedTuple):
    """Yards off line, to one of SIDES."""

    side: str = ""
    yards: int = 0

    def __str__(self) -> str:
        return f"{self.side}{self.yards}" if self.yards else "0"


class Offset(NamedTuple):
    """Where a ball finishes, from the point that it was aimed at."""

    long: int = 0
    drift: Drift = Drift()

    def __str__(self) -> str:
        length = f"{abs(self.long)} {'long' if self.long > 0 else 'short'}"
        length = length if self.long else PIN_HIGH
        return f"{length} {self.drift}" if self.drift.yards else length


def read_drift(text: str) -> Drift | None:
    if whole_number(text, 0, 0) == 0:
        return Drift()
    packed = text.upper().replace(" ", "").replace("LEFT", LEFT).replace("RIGHT", RIGHT)
    side_first = re.sub(r"^([0-9]+)([A-Z/]+)$", r"\2\1", packed)
    match = re.fullmatch(r"(L/?R|[LRIO])([0-9]{1,3})", side_first)
    return match and Drift(EITHER if match[1] == "LR" else match[1], int(match[2]))


def read_offset(text: str) -> Offset | None:
    packed = re.sub(r"[ ,]", "", text.lower())
    match = re.fullmatch(r"(?:ph|([+-][0-9]{1,2})|([0-9]{1,2})(short|long))?(.*)", packed)
    if not packed or match is None or (drift := read_drift(match[4] or "0")) is None:
        return None
    return Offset(int(match[1] or match[2] or 0) * (-1 if match[3] == "short" else 1), drift)


def read_point(text: str) -> Point | None:
    if (along := whole_number(text, 1, 999)) is not None:
        return Point(along)
    match = re.fullmatch(r"([1-9][0-9]{0,2})(?![0-9])[ ,]*(.+)", text.lower())
    drift = match and read_drift(match[2])
    if not match or not drift or drift.side not in ("", LEFT, RIGHT):
        return None
    return Point(int(match[1]), sideways_yards(str(drift)))


def line_and_letters(value: str) -> tuple[int, str]:
    """Split a result from a golfer's card, such as 4p."""
    number = value.rstrip(LETTERS)
    return int(number), value.removeprefix(number)


def _spelt(value: Drift | Offset | Point | None) -> str | None:
    return None if value is None else str(value)


def _read_lettered(text: str) -> str | None:
    number = text.rstrip(f" {LETTERS}")
    line, letters = LINE.read(number), text.removeprefix(number).replace(" ", "")
    return line + letters if line and len(set(letters)) == len(letters) else None


def _read_poor_lie(text: str) -> str | None:
    yards = whole_number(text, -200, 400)
    return None if yards is None else str(yards)


def _read_putt(text: str) -> str | None:
    words = {"in": HOLED, "holed": HOLED, "good": HOLED, "tapin": TAP_IN, "sp": SHORT_PUTT}
    words["misssp"] = MISS_THEN_SHORT_PUTT
    return words.get(re.sub("[ ,-]", "", text)) or FEET.read(re.sub(" ?(ft|feet|')$", "", text))


def _read_chart_name(text: str) -> str | None:
    lettered = text.upper() if re.fullmatch("[a-z][a-z0-9]?", text) else None
    return lettered or count("a chart", 1, 99).read(text)


LINE = count("a result line", 1, MOST_LINES, range(1, 21))
LETTERED_LINE = CellKind(
    "a result such as 4 or 4p", _read_lettered, LINE.quick, (*DIGITS, *LETTERS)
)
FLIGHT = length(count("yards", 0, 400))
ROLL = nudge(count("yards", 0, 99, range(0, 55, 5)))
FEET = count("feet", 1, LONGEST_PUTT)
YARDS_OR_ASK = or_word(change("yards", 99, range(-20, 25, 5)), ASK)
POOR_LIE = CellKind(
    "a flight such as 120, or a loss: -20", _read_poor_lie, keys=(*DIGITS, "-"), spread=2
)
DRIFT = CellKind(
    "a direction such as L5, 0, R10, L/R5, I5 or O5",
    lambda text: _spelt(read_drift(text)),
    (
        *(f"L{yards}" for yards in range(30, 0, -5)),
        "0",
        *(f"R{yards}" for yards in range(5, 35, 5)),
        *("L/R5", "L/R10"),
    ),
    (*DIGITS, *SIDES),
    nudges=True,
)
OFFSET = CellKind(
    "a finish such as PH, 5 short or 10 long I5",
    lambda text: _spelt(read_offset(text)),
    tuple(
        f"{length} {side}".strip()
        for length in ("5 short", PIN_HIGH, "5 long")
        for side in ("", "I5", "O5", "L/R5")
    ),
    (*DIGITS, "short", "long", PIN_HIGH, *SIDES),
)
POINT = CellKind(
    "a yardline and side such as 410 or 405 L10",
    lambda text: _spelt(read_point(text)),
    keys=(*DIGITS, LEFT, RIGHT),
)
PUTT = CellKind(
    "in, tap-in, SP, miss SP or the feet left",
    _read_putt,
    (HOLED, TAP_IN, SHORT_PUTT, MISS_THEN_SHORT_PUTT, *map(str, range(1, 11))),
)
WIND_CHART = or_word(
    CellKind("a wind chart's letter or number", _read_chart_name, tuple("ABCDEFGH12345678")), NONE
)
