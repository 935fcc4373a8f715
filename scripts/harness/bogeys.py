"""One bogey on each first hole, for a player who reads the printed chart and has no camera."""

from typing import NamedTuple

from companion.golf.prompts import Throw
from scripts.harness.sitting import Sitting


class Bogey(NamedTuple):
    setting_up: tuple[str, ...]
    strokes: tuple[tuple[str, ...], ...]
    """Each stroke's rolls or faces, and then where it ends."""


BOGEYS = {
    "challenge-golf": Bogey(
        ("Boomer", "Roll 3"),
        (("7", "7", "Rough 3"), ("6", "8", "Chip 0-10"), ("5", "Zone 2"), ("7", "2")),
    ),
    "go-for-the-green": Bogey(
        ("Men's chart",),
        (
            ("3 3 0", "Light rough"),
            ("2 4 2", "Fairway"),
            ("3 1 1", "Zone 3"),
            ("3 2 2", "VSP"),
            ("2 1 3", "Holed"),
        ),
    ),
    "asg-golf": Bogey(
        ("4", "Stuart Appleby", "Red"),
        (
            ("4 4 1", "Rough"),
            ("2 5 3", "Fairway"),
            ("3 1", "Green"),
            ("3 5", "4 4", "Missed"),
            ("1 2", "Holed"),
        ),
    ),
}


def touches_for_bogey(sitting: Sitting, game: str, every_die: bool) -> int:
    """In a new round. Unless `every_die`, only the dice that the app needs are typed."""
    sitting.stage.go_home()
    sitting.start(["Ann"], game, practice=False, read_myself=True)
    for name in BOGEYS[game].setting_up:
        if sitting.view.up is None:
            _touch_if_asked(sitting, name)
    before = sitting.touches
    for *throws, ending in BOGEYS[game].strokes:
        for dice in throws:
            if sitting.table.shortcut and not every_die:
                break
            _type_dice(sitting, dice.split())
        if not isinstance(sitting.view.prompt, Throw) or not every_die:
            sitting.touch(ending)
    score = sitting.table.card.score(0, 1)
    assert score.gross == sitting.table.card.hole(1).par + 1, score
    return sitting.touches - before


def _touch_if_asked(sitting: Sitting, name: str) -> None:
    """A second round knows the par and the player's golfer already."""
    if name in sitting.targets:
        sitting.touch(name)


def _type_dice(sitting: Sitting, faces: list[str]) -> None:
    if len(faces) == 1:
        sitting.touch(f"Roll {faces[0]}")
    else:
        sitting.touch(*(f"Die {die}: {face}" for die, face in enumerate(faces, 1)))
