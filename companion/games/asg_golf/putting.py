"""Putts: the length in feet, Go or Lag, the putting chart and the short-putt throw."""

from math import ceil
from typing import NamedTuple

from companion.games.asg_golf import cells, day, golfers, rows, sums
from companion.games.asg_golf.charts import PUTT_BANDS, SHORT_PUTT_DICE, VALUE
from companion.games.asg_golf.grid import SQUARE, gap_name, point_of
from companion.games.asg_golf.lies import FEET, GAP, PUTTED, SHORT_PUTT
from companion.games.common import READ_IT, working
from companion.games.game import Turn
from companion.games.reading import ON_PAPER, roll_to_read, throw_to_read
from companion.golf.dice import THREE_COLOUR, TWO_COLOUR, Faces
from companion.golf.facts import Said, Spot, Stroke
from companion.golf.prompts import Ask, Cell, Choose, Number, Option
from companion.golf.script import (
    Script,
    ask_number,
    choose,
    look_up,
    look_up_number,
    names,
    roll,
)

MISSED = "missed"
_ON_THE_PIN = "0x0"
_USUAL_GAP = 15


def _gap_label(longer: int, shorter: int) -> str:
    if not longer:
        return "On the pin"
    return f"{longer} by {shorter} yards" if shorter else f"{longer} yards"


_GAPS = tuple(
    Option(gap_name(longer, shorter), _gap_label(longer, shorter), likely=longer <= _USUAL_GAP)
    for longer in range(0, rows.WIDEST_GAP + 1, SQUARE)
    for shorter in range(0, longer + 1, SQUARE)
)
_OWN_LENGTH = Option("mine", "Read it myself", "Find the length on your own chart.")
_PACES = (
    Option("go", "Go", "Holes more, but a miss can run well past."),
    Option("lag", "Lag", "Holes fewer, and leaves less."),
)
_LAG_FROM = 36
"""Feet. Only sets the default."""
_VERDICTS = (
    Option(cells.HOLED, "Holed"),
    Option(cells.TAP_IN, "Tap-in", "One more holes it."),
    Option(MISSED, "Missed", "Putt again."),
)


class _Putted(NamedTuple):
    steps: list[str]
    outcome: str | None = None
    """None if it is left to the players."""
    cell: Cell | None = None
    """The putting chart's, once the app has come as far as that."""


def putt(turn: Turn) -> Script[Spot | None]:
    on_green = turn.spot.lie == sums.GREEN
    steps, outcome, cell = yield from _strike(turn, on_green)
    if outcome == cells.SHORT_PUTT:
        yield Said("Short-putt throw", working(*steps))
        more_steps, outcome, cell = yield from _short_putt(turn)
        steps += more_steps
    yield Stroke(putt=on_green)
    if outcome is None:
        text = "What does your Putting Chart say?"
        outcome = yield from choose(Choose("putt result", text, _VERDICTS, tells=cell))
    return (yield from _finish(turn, outcome, steps))


def _strike(turn: Turn, on_green: bool) -> Script[_Putted]:
    memo = turn.spot.memo
    if SHORT_PUTT in memo:
        return (yield from _short_putt(turn))
    feet = int(memo[FEET]) if FEET in memo else None
    length_cell = None
    if PUTTED not in memo:
        gap, condition = (yield from _gap(turn)), day.condition(turn)
        scheme = THREE_COLOUR if condition in (sums.NORMAL, sums.HARD) else TWO_COLOUR
        text, reads = "Throw for the putt's length", golfers.column_read(turn, "P")
        faces = yield from throw_to_read("putt length", text, scheme, reads)
        if faces is None:
            return _Putted([ON_PAPER])
        feet, length_cell = yield from _first_length(gap, condition, faces)
    if feet is None and (yield from _has_charts(turn)):
        text = "How many feet is the putt?"
        length = Number("feet", text, 1, cells.LONGEST_PUTT, unit="ft", tells=length_cell)
        feet = yield from ask_number(length)
    return (yield from _by_the_chart(turn, feet, on_green))


def _finish(turn: Turn, outcome: str, steps: list[str]) -> Script[Spot | None]:
    if outcome == cells.HOLED:
        yield Said(f"Holed in {turn.strokes + 1}", working(*steps))
        return None
    if outcome == cells.TAP_IN:
        yield Stroke(putt=True)
        yield Said(f"Tap-in for {turn.strokes + 2}", working(*steps))
        return None
    if outcome.isdecimal():
        yield Said(f"{outcome} ft left", working(*steps))
        return Spot(sums.GREEN, ceil(int(outcome) / 3), {PUTTED: 1, FEET: int(outcome)})
    yield Said("Missed", working(*steps))
    next_is_short = outcome == cells.MISS_THEN_SHORT_PUTT
    return Spot(sums.GREEN, 1, {PUTTED: 1, SHORT_PUTT: 1} if next_is_short else {PUTTED: 1})


def _first_length(
    gap: str | None, condition: str | None, faces: Faces
) -> Script[tuple[int | None, Cell | None]]:
    """The feet, or else the blank cell that holds just that."""
    tens, units, *third = faces
    away = next((option.label.lower() for option in _GAPS if option.value == gap), "")
    longer = bool(third) and sums.is_long_putt(int(third[0]), condition)
    first_two, on_the_pin = int(tens) + int(units), gap == _ON_THE_PIN
    extra = f"{condition} course: {'doubled' if on_the_pin else f'+{first_two}'}" if longer else ""
    feet = None
    if gap:
        yield Said(f"Length roll {tens}{units}", away)
        feet = yield from look_up_number("putt-length", gap, tens + units, Ask.UNLESS_READING)
    elif longer:
        extra += ", or doubled on the pin"
    if feet is None:
        yield Said(
            f"Length roll {tens}{units}", working("read your Putt Length Chart", away, extra)
        )
        return None, Cell("putt-length", gap, tens + units) if gap and not longer else None
    length = sums.lengthened_putt(feet, first_two, on_the_pin) if longer else feet
    yield Said(f"{length} ft putt", working(away, f"roll {tens}{units}: {feet}", extra))
    return length, None


def _gap(turn: Turn) -> Script[str | None]:
    """The yards from the pin: standing if the app has followed the ball, and otherwise asked."""
    point, pin = point_of(turn.spot), (yield from day.pin(turn))
    gap = str(turn.spot.memo.get(GAP, ""))
    if point and pin:
        gap = gap_name(point.along - pin.along, point.aside - pin.aside)
    followed = any(option.value == gap for option in _GAPS)
    if not followed and turn.setup.read_myself and len((yield from names("putt-length"))) <= 1:
        return None  # The chart holds no more than its one printed cell.
    question = Choose(
        "gap",
        "From the pin" if followed else "How far is the ball from the pin?",
        _GAPS if turn.setup.practice else (*_GAPS, _OWN_LENGTH),
        gap if followed else None,
        assumed=followed,
        worked_out=True,
        help="Count along the hole and across it, and give the longer first.",
    )
    gap = yield from choose(question)
    return None if gap == _OWN_LENGTH.value else gap


def _by_the_chart(turn: Turn, feet: int | None, on_green: bool) -> Script[_Putted]:
    pace = ""
    if feet and feet >= sums.GO_OR_LAG_FROM:
        likely = "go" if feet < _LAG_FROM else "lag"
        pace = yield from choose(Choose("pace", "Go or lag?", _PACES, likely, assumed=True))
    reminder = "" if feet else f"From {sums.GO_OR_LAG_FROM} feet, call Go or Lag before you throw."
    reads = golfers.column_read(turn, "P")
    rolled = yield from roll_to_read("putt", "Throw for the putt", TWO_COLOUR, reads, reminder)
    if rolled is None:
        return _Putted([ON_PAPER])
    yield Said(f"Putt roll {rolled}")
    result = yield from golfers.result(turn, "P", rolled)
    steps = [f"{feet} ft {pace}".strip() if feet else "", result.words]

    line = result.line
    if not on_green:
        line = yield from _dropped(line)
        steps.append(f"off the green: line {line}" if line else "off the green: 3 and over drop 4")
    cell = (yield from _cell_for(turn, feet, pace, line)) if feet and line else None
    outcome = (yield from look_up(*cell)) if cell else None
    if outcome is None:
        yield Said(
            f"Line {line}" if line else f"Putt roll {rolled}",
            working(*steps, READ_IT if line else ""),
        )
    return _Putted(steps, outcome, cell)


def _has_charts(turn: Turn) -> Script[bool]:
    """Whether the app could make any use of a putt's length."""
    first_band = yield from look_up("putt-bands", "longest", PUTT_BANDS[0], Ask.NEVER)
    return bool(first_band and golfers.card_name(turn))


def _dropped(line: int | None) -> Script[int | None]:
    if line is None or sums.line_from_off_the_green(line, cells.MOST_LINES) == line:
        return line
    last = yield from look_up_number("putt-bands", "last-line", "number", Ask.UNLESS_READING)
    return last and sums.line_from_off_the_green(line, last)


def _cell_for(turn: Turn, feet: int, pace: str, line: int) -> Script[Cell | None]:
    chart = yield from turn.course_cell("putting", Ask.UNLESS_READING)
    band = chart and (yield from _band(feet))
    if not band:
        return None
    return Cell(f"putting-{chart}", f"{band} {pace}".strip(), str(line))


def _band(feet: int) -> Script[str | None]:
    """The putting charts' heading for a length."""
    shortest = 1
    for band in PUTT_BANDS:
        longest = yield from look_up_number("putt-bands", "longest", band, Ask.UNLESS_READING)
        if longest is None:
            break
        if min(feet, cells.LONGEST_PUTT) <= longest:
            return rows.band_name(shortest, longest)
        shortest = longest + 1
    return None


def _short_putt(turn: Turn) -> Script[_Putted]:
    rule = {}
    for part in ("dice", "rating", "lowest", "highest", "miss"):
        if (value := (yield from look_up("short-putts", part, VALUE))) is None:
            break
        rule[part] = value
    rating = (yield from golfers.short_putt_rating(turn)) if "miss" in rule else None
    if rating is None:
        yield Said("Short-putt throw", "Throw as your putting chart says, with the SP rating")
        return _Putted(["short putt"])
    text = f"Short putt: throw {rule['dice']}"
    rolled = int((yield from roll("short putt", text, SHORT_PUTT_DICE[rule["dice"]])))
    modifier = int(rating) if rule["rating"] == "add" else -int(rating)
    holed = int(rule["lowest"]) <= rolled + modifier <= int(rule["highest"])
    words = f"short putt {rolled} {modifier:+d} = {rolled + modifier}"
    return _Putted([words], cells.HOLED if holed else rule["miss"])
