"""What a ball can land on or be dropped on, in the words that are offered."""

from collections.abc import Iterable

from companion.games.asg_golf.lies import BEHIND_TREES, LABELS
from companion.games.asg_golf.sums import FAIRWAY, FRINGE, GREEN, ROUGH, SAND, TRAPS, TREES
from companion.games.game import Turn
from companion.golf.prompts import Option

WATER, LATERAL, UNPLAYABLE, OUT = "water", "lateral", "unplayable", "out"
DROPS = {
    WATER: "Drop on any playable black or grey line before the hazard.",
    LATERAL: "Drop where it crossed the hazard line, or on the far side no nearer the hole.",
    UNPLAYABLE: "Take relief as in the Rules of Golf.",
}
ROLLS_ON = {f"{first}-then": first for first in (FAIRWAY, ROUGH, GREEN)}
"""The answers for a ball that lands on one ground and rolls on to another."""
FAIRWAY_BEHIND_TREES = "screened-fairway"
GROUND_BEHIND_TREES = {FAIRWAY_BEHIND_TREES: FAIRWAY, BEHIND_TREES: ROUGH}
"""Trees ahead decide the next shot, but the roll goes by the ground under the ball."""
OPEN_GROUND = (FAIRWAY, ROUGH, GREEN, FRINGE, SAND)
"""The top row of every question about the ground, so that each keeps its place."""
LANDINGS = (*OPEN_GROUND, *ROLLS_ON, TREES)
GROUND_LABELS = LABELS | {
    TREES: "Trees",
    FAIRWAY_BEHIND_TREES: LABELS[BEHIND_TREES],
    WATER: "Water",
    LATERAL: "Lateral water",
    UNPLAYABLE: "Unplayable",
    OUT: "Out of bounds",
    **{answer: f"{LABELS[first]}, then…" for answer, first in ROLLS_ON.items()},
}
TROUBLE = (*DROPS, OUT)
PLAYABLE = tuple(LABELS)

LIES_HELP = (
    "Fringe is fairway within one square of the green. A ball is in the trees on a tree square "
    "with more than a full square of trees before it. It is behind trees when they block the "
    "lines to the green's front, centre and back: a 7 iron at most."
)
ROLL_HELP = (
    "Rough halves a roll of over 5 yards. Traps and trees stop a ball that lands in them. One "
    "that rolls into trees, or into a white trap by halfway, goes half of what is left. "
    "No ball rolls out of a yellow or orange trap."
)


def offered(lies: Iterable[str], likely: Iterable[str]) -> tuple[Option, ...]:
    """The likely lies first, in their order."""
    return tuple(
        Option(lie, GROUND_LABELS[lie], likely=lie in likely)
        for lie in dict.fromkeys((*likely, *lies))
    )


def drops_after(turn: Turn, trouble: str) -> tuple[Option, ...]:
    """No drop from water is on the green, and an unplayable ball stays in its trap."""
    if trouble == UNPLAYABLE and turn.last_lie in TRAPS:
        return offered((), (turn.last_lie,))
    lies = (lie for lie in PLAYABLE if lie != GREEN or trouble == UNPLAYABLE)
    return offered(lies, (FAIRWAY, ROUGH))
