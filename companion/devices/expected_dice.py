"""Translates between a scheme, which the rules know, and the dice that the camera expects."""

from collections.abc import Mapping

from companion.golf.dice import Die, Faces, Scheme
from hardware.vision.reading import ExpectedDie, Reading


def colour_of(die: Die, roles: Mapping[str, str]) -> str | None:
    """`roles` maps each of `dice.ROLES` to the colour that the players gave it."""
    return roles[die.role] if die.role else die.colour


def expected_dice(scheme: Scheme, roles: Mapping[str, str]) -> tuple[ExpectedDie, ...]:
    def expect(die: Die, optional: bool) -> ExpectedDie:
        faces = tuple(dict.fromkeys(die.faces))
        return ExpectedDie(faces, colour_of(die, roles), die.name, die.pips, optional, die.faces)

    counted = (expect(die, optional=False) for die in scheme.dice)
    return (*counted, *(expect(die, optional=True) for die in scheme.ignored))


def faces_read(scheme: Scheme, reading: Reading) -> Faces | None:
    """The faces in the scheme's order, or None unless there is a guess for each of its dice."""
    faces = tuple(
        die.face for die in reading.matched[: len(scheme.dice)] if die and die.face != "?"
    )
    return faces if len(faces) == len(scheme.dice) else None
