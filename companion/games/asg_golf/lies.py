"""Where a ball can lie, and what that means for the next shot."""

from typing import NamedTuple

from companion.games.asg_golf import cells, options
from companion.games.asg_golf.charts import POOR
from companion.games.asg_golf.clubs import CLUBS, DRIVER, SEVEN_IRON, Club
from companion.games.asg_golf.effects import sideways
from companion.games.asg_golf.grid import Point, point_of
from companion.games.asg_golf.sums import (
    FAIRWAY,
    FRINGE,
    GREEN,
    ORANGE,
    POOR_LIE_FROM,
    ROUGH,
    SAND,
    TEE,
    TRAPS,
    YELLOW,
)
from companion.games.common import working
from companion.games.game import Turn
from companion.golf.dice import SINGLE, TWO_COLOUR
from companion.golf.facts import Said, Spot
from companion.golf.prompts import Choose, Option
from companion.golf.script import Script, choose, look_up, roll

IN_TREES, BEHIND_TREES = "in-trees", "behind-trees"
LABELS = {
    FAIRWAY: "Fairway",
    ROUGH: "Rough",
    GREEN: "Green",
    FRINGE: "Fringe",
    SAND: "White trap",
    YELLOW: "Yellow trap",
    ORANGE: "Orange trap",
    IN_TREES: "In the trees",
    BEHIND_TREES: "Behind trees",
    TEE: "Tee",
}

FEET, GAP, SHORT_PUTT = "feet", "gap", "short putt"
"""Memos on the green: the putt's length, the yards from the pin, and a short-putt throw due."""
PUTTED = "putted"

_TREE_LIES = tuple(
    Option(lie, lie.replace("-", " ").capitalize()) for lie in (FAIRWAY, ROUGH, POOR, SAND)
)


class Stance(NamedTuple):
    """What a shot is played from, once any throw for the lie is made."""

    ground: str
    point: Point | None
    longest: Club = DRIVER

    @property
    def portion(self) -> str:
        """The part of a chart that this ground reads."""
        if self.ground in TRAPS:
            return SAND
        return ROUGH if self.ground in (ROUGH, POOR) else FAIRWAY


def take_stance(turn: Turn) -> Script[Stance]:
    lie, point = str(turn.spot.lie), point_of(turn.spot)
    in_trees = lie in (IN_TREES, BEHIND_TREES)
    if in_trees and options.is_on(turn, options.TREE_CHARTS):
        return (yield from _by_trees_chart(turn, lie.removesuffix("-trees"), point))
    ground = ROUGH if in_trees else lie
    if ground == ROUGH and options.is_on(turn, options.POOR_LIES):
        ground = yield from _throw_for_lie(turn.rules[options.POOR_LIES.key])
    return Stance(ground, point, SEVEN_IRON if lie == BEHIND_TREES else DRIVER)


def whereabouts(spot: Spot) -> str:
    if spot.lie == GREEN:
        feet = spot.memo.get(FEET)
        return f"from {feet} ft" if feet else "on the green"
    place = LABELS[str(spot.lie)].lower()
    place = place if spot.lie in (IN_TREES, BEHIND_TREES) else f"from the {place}"
    point = point_of(spot)
    return f"{place} at {point}" if point and spot.lie != TEE else place


def _throw_for_lie(rough: str) -> Script[str]:
    poor_from = POOR_LIE_FROM[rough]
    rule = f"{poor_from} or more is a poor lie"
    rolled = yield from roll("poor lie", "Throw one die for the lie", SINGLE, f"{rule}.")
    poor = int(rolled) >= poor_from
    yield Said("Poor lie" if poor else "Fair lie", working(f"roll {rolled}", rule))
    return POOR if poor else ROUGH


def _by_trees_chart(turn: Turn, place: str, point: Point | None) -> Script[Stance]:
    rolled = yield from roll("trees", "Throw for the trees", TWO_COLOUR)
    ground = yield from look_up("trees", f"{place}-lie", rolled)
    club = ground and (yield from look_up("trees", f"{place}-club", rolled))
    position = club and (yield from look_up("trees", f"{place}-move", rolled))
    move = cells.read_offset(position or "")
    if not ground or not club or move is None:
        yield Said(f"Roll {rolled}", "read your Trees Chart")
        lie = Choose("tree lie", "Lie", _TREE_LIES, ground or ROUGH, assumed=True, worked_out=True)
        return Stance((yield from choose(lie)), None, CLUBS.get(club or "", DRIVER))
    moved = "" if move == cells.Offset() else f"the ball moves: {move}"
    steps = (f"Trees chart, roll {rolled}", ground.replace("-", " "), moved)
    yield Said("Any club" if club == DRIVER.id else f"{CLUBS[club].label} at most", working(*steps))
    aside = yield from sideways(turn, move.drift, 0, point)
    return Stance(ground, point and point.moved(move.long, aside), CLUBS[club])
