"""Shorter wedge shots: two dice, and a finish measured from the pin or the green's centre."""

from companion.charts.kinds import signed
from companion.games.asg_golf import cells, day, effects, golfers, landing
from companion.games.asg_golf.charts import SHORTER_WEDGE
from companion.games.asg_golf.grid import gap_name
from companion.games.asg_golf.lies import Stance
from companion.games.asg_golf.sums import FAIRWAY, FRINGE, TEE
from companion.games.common import READ_IT, off_line, working
from companion.games.game import Turn
from companion.games.reading import on_paper, roll_to_read
from companion.golf.dice import TWO_COLOUR
from companion.golf.facts import Said, Spot, Stroke
from companion.golf.prompts import Ask, Number
from companion.golf.script import Script, ask_number, look_up

PIN, CENTRE, SECOND_CENTRE = "pin", "centre", "second-centre"
TARGETS = {PIN: "At the pin", CENTRE: "At centre", SECOND_CENTRE: "At 2nd centre"}


def play(turn: Turn, stance: Stance, target: str, text: str) -> Script[Spot | None]:
    rolled = yield from roll_to_read("wedge", text, TWO_COLOUR, golfers.column_read(turn, "I"))
    yield Stroke()
    if rolled is None:
        yield on_paper(turn)
        return landing.unseen(turn, turn.spot.to_go or 0)
    yield Said(f"Roll {rolled}", "Shorter wedge")
    result = yield from golfers.result(turn, "I", rolled)
    steps = [f"Wedge {TARGETS[target].lower()}", result.words]
    headline = f"Line {result.line}{result.letters}" if result.line else f"Roll {rolled}"
    yield Said(headline, working(*steps, READ_IT if result.line else ""))
    rating = result.line and (yield from golfers.key_number(turn, "I", Ask.UNLESS_READING))
    moved = (yield from _lines_moved(result.letters, stance.ground)) if rating else None
    if result.line is None or moved is None:
        return landing.unseen(turn, turn.spot.to_go or 0)

    line = min(max(result.line + moved, 1), cells.MOST_LINES)
    if moved:
        steps.append(f"{result.letters} {signed(moved)}: line {line}")
    chart = f"wedge-{PIN if target == PIN else CENTRE}"
    value = yield from look_up(chart, f"iron {rating} {stance.portion}", str(line))
    if value == cells.HOLED:
        yield Said("In the hole", working(*steps, f"holed in {turn.strokes + 1}"))
        return None
    if (offset := cells.read_offset(value or "")) is None:
        yield Said(f"Line {line}", working(*steps, READ_IT))
        return landing.unseen(turn, turn.spot.to_go or 0)
    return (yield from _finish(turn, stance, target, offset, [*steps, str(value)]))


def _lines_moved(letters: str, ground: str) -> Script[int | None]:
    moved = 0
    for letter in letters:
        cell = yield from look_up(
            "wedge-letters", letter, FAIRWAY if ground in (TEE, FRINGE) else ground
        )
        if cell is None:
            return None
        if cell == cells.ASK:
            text = f"How many lines down the chart does “{letter}” move this shot?"
            moved += yield from ask_number(
                Number(f"letter {letter}", text, -10, 10, 0, unit="lines")
            )
        else:
            moved += int(cell)
    return moved


def _finish(
    turn: Turn, stance: Stance, target: str, offset: cells.Offset, steps: list[str]
) -> Script[Spot]:
    yield Said(str(offset), working(*steps))
    if target == PIN:
        aimed_at = yield from day.pin(turn)
    else:
        aimed_at = yield from day.course_point(turn, target, Ask.UNLESS_READING)
    blown, wind_words = yield from effects.wind(turn, SHORTER_WEDGE)
    aside = blown.aside + (yield from effects.sideways(turn, offset.drift, 0, aimed_at))
    long = offset.long + blown.along

    length = str(cells.Offset(long)) if long else "Pin high" if target == PIN else "Level"
    headline = f"{length}, {off_line(aside)}" if aside else length
    if not (long or aside):
        headline = "On the pin" if target == PIN else "On the centre"
    from_behind = bool(aimed_at and stance.point and stance.point.along > aimed_at.along)
    point = aimed_at and aimed_at.moved(-long if from_behind else long, aside)
    yield Said(headline, working(*steps, wind_words, f"at {point}" if point else ""), long, aside)
    gap = gap_name(long, aside) if target == PIN else None
    return (yield from landing.pitched(turn, point, gap))
