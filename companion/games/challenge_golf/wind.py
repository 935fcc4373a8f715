"""The wind: thrown for, turned to each hole's heading, and felt by each club."""

from collections.abc import Mapping
from typing import NamedTuple

from companion.games.challenge_golf.playchart import CALM, COMPASS, LONG_IRONS, RECOVERY
from companion.games.game import HouseRule, Scene, Turn
from companion.golf.dice import SUM
from companion.golf.facts import Noted, Said
from companion.golf.prompts import Choose, Option
from companion.golf.script import Script, choose, look_up, roll

NOTE = "wind"
BACK_NINE_NOTE = "wind on the back nine"
_TURNED = "wind thrown at the turn"

AT_THE_TURN = HouseRule(
    "wind-at-turn",
    "Wind on the back nine",
    (Option("same", "Stays the same"), Option("throw", "Throw again")),
)

TAIL, RIGHT, HEAD, LEFT = BEARINGS = (
    Option("tail", "Behind"),
    Option("right", "Blows right"),
    Option("head", "Against"),
    Option("left", "Blows left"),
)
"""Clockwise, like the compass, starting from the line of play."""

_NORTH = "The arrow by the hole on your board points north."
_LABELS = {bearing.value: bearing.label.lower() for bearing in BEARINGS}


class Effect(NamedTuple):
    along: int = 0
    across: int = 0
    """Left is negative."""


def shared_notes(rules: Mapping[str, str]) -> tuple[str, ...]:
    return (NOTE, BACK_NINE_NOTE) if rules[AT_THE_TURN.key] == "throw" else (NOTE,)


def throw_for_wind() -> Script[str]:
    rolled = yield from roll("wind", "Throw for the wind", SUM)
    wind = (yield from look_up("wind", "wind", rolled)) or CALM
    if wind == CALM:
        yield Said("No wind", f"roll {rolled}")
    else:
        start, end = (COMPASS[point].lower() for point in wind[2:])
        yield Said(f"Wind {_speed(wind)} mph", f"roll {rolled}: {start} to {end}")
    yield Noted(NOTE, wind)
    return wind


def prepare_hole(scene: Scene) -> Script[None]:
    wind = str(scene.notes[NOTE])
    at_the_turn = scene.hole in scene.setup.after_the_turn and _TURNED not in scene.notes
    if at_the_turn and scene.rules[AT_THE_TURN.key] == "throw":
        if BACK_NINE_NOTE in scene.notes:
            wind = str(scene.notes[BACK_NINE_NOTE])
            yield Noted(NOTE, wind)
        else:
            wind = yield from throw_for_wind()
            yield Noted(BACK_NINE_NOTE, wind)
        yield Noted(_TURNED, 1)
    if wind == CALM:
        return
    heading = yield from scene.course_cell("heading")
    if heading is None:
        text = f"The wind blows to the {COMPASS[wind[-1]].lower()}. How does it meet this hole?"
        bearing = yield from choose(Choose(f"wind to {wind[-1]}", text, BEARINGS, help=_NORTH))
    else:
        points = list(COMPASS)
        bearing = BEARINGS[points.index(wind[-1]) - points.index(heading)].value
    yield Noted(_bearing_note(scene), bearing)


def bearing_for_shot(turn: Turn) -> Script[str | None]:
    """The hole's bearing, which one touch changes for a shot at another angle."""
    if turn.notes[NOTE] == CALM:
        return None
    default = str(turn.notes[_bearing_note(turn)])
    question = Choose("bearing", "Wind", BEARINGS, default, assumed=True, worked_out=True)
    return (yield from choose(question))


def effect(scene: Scene, club: str, bearing: str | None) -> Effect:
    if bearing is None or club == RECOVERY:
        return Effect()
    speed = _speed(str(scene.notes[NOTE]))
    yards = speed - 10 if club == LONG_IRONS else speed
    return {
        TAIL.value: Effect(along=yards),
        HEAD.value: Effect(along=-yards),
        RIGHT.value: Effect(across=yards),
        LEFT.value: Effect(across=-yards),
    }[bearing]


def describe(scene: Scene) -> str:
    wind = str(scene.notes.get(NOTE, ""))
    if wind in ("", CALM):
        return "No wind" if wind else ""
    bearing = scene.notes.get(_bearing_note(scene))
    if bearing is None:
        return f"Wind {_speed(wind)} mph, {wind[2]} to {wind[3]}"
    return f"Wind {_speed(wind)} mph, {_LABELS[str(bearing)]}"


def _speed(wind: str) -> int:
    return int(wind[:2])


def _bearing_note(scene: Scene) -> str:
    return f"wind on hole {scene.hole}"
