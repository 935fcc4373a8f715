"""Where a ball can lie, and what water, thick trees and out of bounds cost."""

from companion.charts.book import ChartBook
from companion.games.common import OUT_OF_BOUNDS, take_relief
from companion.games.game import Turn
from companion.games.go_for_the_green.bag import chart_of
from companion.games.go_for_the_green.cells import HOLED, VERY_SHORT
from companion.games.go_for_the_green.charts import DEEP_ROUGH, LIGHT_ROUGH, TRAP
from companion.games.position import Position, lie_in_words, yards_to_go
from companion.games.zones import GREEN, green_lie, zone_label
from companion.golf.facts import TEE, Spot
from companion.golf.prompts import Choose, Option
from companion.golf.script import Script, choose, names

FAIRWAY, TREES = "fairway", "trees"
OVER_TREES = "over trees"

_GROUND = (
    Option(FAIRWAY, "Fairway"),
    Option(LIGHT_ROUGH, "Light rough"),
    Option(DEEP_ROUGH, "Deep rough"),
    Option(TRAP, "Trap"),
)
_IN_TREES = Option(TREES, "In trees", "With at most 15 yards of trees to get through.")
_BEHIND_TREES = Option(
    "behind-trees", "Behind trees", "To go over them, with at most 30 yards to carry.", False
)
_TROUBLE = (
    Option("water", "Water", "Drop on the line of flight, no nearer than where it went in."),
    Option("lateral", "Lateral water", "Drop within 5 yards of either bank, no nearer.", False),
    Option(
        "thick-trees",
        "Deep in trees",
        "Over 15 yards in. Drop at the edge of the trees, no nearer the hole.",
        False,
    ),
)
_IN_THE_HOLE = Option(HOLED, "In the hole", "It hit the flagstick's dot and your chart holes it.")


def find_ball(turn: Turn) -> Script[Spot | None]:
    to_go, putting = turn.spot.to_go, f"{chart_of(turn)}-putting"
    rows = yield from names(putting)
    zones = [zone for zone in zone_options(rows)[::-1] if zone.value != VERY_SHORT]
    at_the_pin = to_go == 0 and turn.last_lie is None
    holed = (_IN_THE_HOLE,) if turn.strokes else ()
    lies = (*_GROUND, _IN_TREES, _BEHIND_TREES)
    elsewhere = (*lies, *_TROUBLE, OUT_OF_BOUNDS, Option(TEE, "Tee", likely=False))
    options = (*elsewhere, *zones, *holed)
    text = "Did it go in? If not, where is it?" if at_the_pin else "Where is it?"
    likeliest = "2" if to_go is not None and to_go < 15 else FAIRWAY
    found = yield from choose(
        Choose("lie", text, options, likeliest, extends=putting, adds="a zone")
    )

    lie = yield from take_relief(found, _TROUBLE, lies)
    if lie is None:
        return turn.before
    if lie == HOLED:
        return None
    if lie == _BEHIND_TREES.value:
        ground = yield from choose(
            Choose("ground", "Behind the trees, what does the ball lie in?", _GROUND[:2], FAIRWAY)
        )
        return Spot(ground, to_go, {OVER_TREES: 1})
    return on_green(lie) if lie in rows else Spot(lie, to_go)


def on_green(row: str) -> Spot:
    return Spot(green_lie(row), 0)


def zone_options(rows: tuple[str, ...]) -> tuple[Option, ...]:
    return tuple(
        Option(row, zone_label(row), note="Very short putt" * (row == VERY_SHORT)) for row in rows
    )


def whereabouts(spot: Spot) -> str:
    lie, _, row = str(spot.lie).partition(":")
    if lie == GREEN:
        return "a very short putt" if row == VERY_SHORT else f"from {zone_label(row).lower()}"
    place = f"from the {lie.replace('-', ' ')}"
    return f"{place}, over trees" if OVER_TREES in spot.memo else place


def position(turn: Turn, book: ChartBook) -> Position:
    lie, _, row = str(turn.spot.lie).partition(":")
    if lie == GREEN:
        return Position("Short putt" if row == VERY_SHORT else zone_label(row))
    return Position(lie_in_words(turn.spot), yards_to_go(turn.spot, book, lie == TEE))
