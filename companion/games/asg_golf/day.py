"""The conditions that hold all day: the pins, the wind and the state of the course.

Each is asked for only when its note is missing, so a tournament can settle them beforehand.
"""

from collections.abc import Mapping

from companion.games.asg_golf import cells, options
from companion.games.asg_golf.charts import COMPASS, PINS
from companion.games.asg_golf.grid import Point
from companion.games.asg_golf.sums import HARD, NORMAL, SOFT
from companion.games.game import DAY, Scene
from companion.golf.facts import Noted
from companion.golf.prompts import Ask, Choose, Option
from companion.golf.script import Script, choose

PIN, WIND, CONDITION = "pin", "wind", "course condition"
CALM = "calm"

_FIRST_HOLE = "Follow the instructions on the left of the first hole's diagram."
_PIN = Choose(
    PIN,
    "Which pins today?",
    tuple(Option(colour, colour.capitalize()) for colour in PINS),
    PINS[0],
    help="Any you like. A tournament takes red, white, blue and yellow in turn.",
)
_WIND = Choose(
    WIND,
    "What is today's wind?",
    (Option(CALM, "Calm, light"), *(Option(point, f"Strong {point}") for point in COMPASS)),
    CALM,
    help=_FIRST_HOLE,
)
_CONDITION = Choose(
    CONDITION,
    "How is the course today?",
    (
        Option(SOFT, "Soft", "Half the roll off the greens."),
        Option(NORMAL, "Normal", "Some first putts are longer."),
        Option(HARD, "Hard", "More roll, and more long putts."),
    ),
    NORMAL,
    help=_FIRST_HOLE,
)
_OPTIONAL = ((options.WEATHER, _WIND), (options.CONDITIONS, _CONDITION))


def shared_notes(rules: Mapping[str, str]) -> tuple[str, ...]:
    """The pins are not among them, since they follow from the day."""
    return tuple(question.key for rule, question in _OPTIONAL if rules[rule.key] != options.OFF)


def settle(scene: Scene) -> Script[str]:
    """Note whatever is not yet known, and return the colour of today's pins."""
    colour = scene.notes.get(PIN)
    if colour is None:
        if DAY in scene.notes:
            colour = PINS[(int(scene.notes[DAY]) - 1) % len(PINS)]
        else:
            colour = yield from choose(_PIN)
        yield Noted(PIN, colour)
    for rule, question in _OPTIONAL:
        if options.is_on(scene, rule) and question.key not in scene.notes:
            yield Noted(question.key, (yield from choose(question)))
    return str(colour)


def condition(scene: Scene) -> str | None:
    return str(scene.notes[CONDITION]) if CONDITION in scene.notes else None


def strong_wind(scene: Scene) -> str | None:
    wind = str(scene.notes.get(WIND, CALM))
    return None if wind == CALM else wind


def pin(scene: Scene) -> Script[Point | None]:
    return course_point(scene, f"pin-{scene.notes[PIN]}", Ask.NEVER)


def course_point(scene: Scene, row: str, ask: Ask) -> Script[Point | None]:
    return cells.read_point((yield from scene.course_cell(row, ask)) or "")


def describe(scene: Scene) -> str:
    words = [f"{str(scene.notes[PIN]).capitalize()} pin"] if PIN in scene.notes else []
    if wind := strong_wind(scene):
        words.append(f"strong wind {wind}")
    if state := condition(scene):
        words.append(f"{state} course")
    return ", ".join(words)
