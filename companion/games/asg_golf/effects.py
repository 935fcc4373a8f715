"""What else moves a ball in the air: the side that a direction means, aiming, hills and wind."""

from companion.charts.kinds import sideways_yards, signed, spell_sideways
from companion.charts.tables import sheet_id
from companion.games.asg_golf import cells, day
from companion.games.asg_golf.cells import Drift
from companion.games.asg_golf.charts import WIDEST_AIM, WIND
from companion.games.asg_golf.grid import SQUARE, Point, on_grid
from companion.games.asg_golf.sums import TEE
from companion.games.game import Turn
from companion.golf.prompts import Ask, Cell, Choose, Number, Option
from companion.golf.script import Script, ask_number, choose, look_up

NO_HILL = "no hill counted"
_SIGNS = {cells.LEFT: -1, cells.RIGHT: 1}
_LINES_SHOWN = 25


def ask_sideways(
    key: str,
    text: str,
    default: int,
    assumed: bool = False,
    help: str = "",
    widest: int = WIDEST_AIM,
) -> Script[int]:
    """Yards to the left or right, in one touch."""
    default = max(-widest, min(widest, on_grid(default)))
    lines = tuple(
        Option(spell_sideways(yards), _label(yards), likely=abs(yards - default) <= _LINES_SHOWN)
        for yards in range(-widest, widest + 1, SQUARE)
    )
    question = Choose(key, text, lines, spell_sideways(default), assumed, help)
    return sideways_yards((yield from choose(question)))


def sideways(turn: Turn, drift: Drift, aim: int, line: Point | None) -> Script[int]:
    """A chart's direction as yards to the right. `line` is where the ball would be without it."""
    if not drift.yards or drift.side in _SIGNS:
        return drift.yards * _SIGNS.get(drift.side, 0)
    if drift.side == cells.EITHER and aim:
        return drift.yards if aim > 0 else -drift.yards
    pin = yield from day.pin(turn)
    if drift.side != cells.EITHER and pin and pin.aside:
        goes_right = (pin.aside > 0) == (drift.side == cells.OUTSIDE)
        return drift.yards if goes_right else -drift.yards
    nearer = cells.RIGHT if line and line.aside < (pin.aside if pin else 0) else cells.LEFT
    sides = (Option(cells.LEFT, "Left"), Option(cells.RIGHT, "Right"))
    explanation = (
        "L/R on a shot that was not aimed goes whichever way you like. I is towards the "
        "centreline from the pin, and O is away from it; with the pin on the centreline, choose."
    )
    question = Choose(
        "side",
        f"The chart says {drift}. Does the ball go {drift.yards} left or right?",
        sides,
        nearer,
        help=explanation,
    )
    return drift.yards * _SIGNS[(yield from choose(question))]


def aiming_loss(row: str, aim: int) -> Script[int]:
    if not aim:
        return 0
    cell = yield from look_up("aiming", row, str(abs(aim)))
    if cell not in (None, cells.ASK):
        return int(str(cell))
    text = f"How many yards does your Aiming Chart take off for an aim of {abs(aim)}?"
    tells = None if cell else Cell("aiming", row, str(abs(aim)))
    return (yield from ask_number(Number("loss", text, 0, 50, 0, SQUARE, "yards", tells=tells)))


def hill(turn: Turn) -> Script[tuple[int, str]]:
    """The yards added to the flight, and words for the working."""
    row = "hill-tee" if turn.spot.lie == TEE else "hill-later"
    cell = yield from turn.course_cell(row, Ask.UNLESS_READING)
    # Most holes are flat, so a hill that was never typed in does not hold up every shot.
    text = "Hill" if cell is None else "How many yards does the hill add to this shot?"
    yards = yield from _yards(cell, "hill", text, assumed=cell is None)
    if yards:
        return yards, f"hill {signed(yards)}"
    return 0, "" if cell else NO_HILL


def wind(turn: Turn, column: str) -> Script[tuple[Point, str]]:
    """How far the wind moves the ball, and words for the working."""
    direction = day.strong_wind(turn)
    if direction is None:
        return Point(0), ""
    chart = yield from turn.course_cell(f"wind-{direction}", Ask.UNLESS_READING)
    if chart == cells.NONE:
        return Point(0), ""
    flight = chart and (yield from look_up(sheet_id(WIND, chart), "flight", column))
    along = yield from _yards(
        flight, "wind flight", "How many yards does the wind add to this shot?"
    )
    drift = chart and (yield from look_up(sheet_id(WIND, chart), "drift", column))
    if drift and drift != cells.ASK:
        aside = sideways_yards(drift)
    else:
        aside = yield from ask_sideways("wind drift", "How far does the wind blow it aside?", 0)
    moves = [signed(along)] * bool(along) + [spell_sideways(aside)] * bool(aside)
    return Point(along, aside), " ".join(["wind", *moves]) if moves else ""


def _yards(cell: str | None, key: str, text: str, assumed: bool = False) -> Script[int]:
    if cell and cell != cells.ASK:
        return int(cell)
    return (yield from ask_number(Number(key, text, -50, 50, 0, SQUARE, "yards", assumed=assumed)))


def _label(aside: int) -> str:
    return spell_sideways(aside) if aside else "Straight"
