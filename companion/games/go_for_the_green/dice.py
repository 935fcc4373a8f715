"""The black-die roll, with the boxed dice or three ordinary ones."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from companion.charts.kinds import count
from companion.games.faces import face_list, faces_table, with_its_faces
from companion.games.game import HouseRule, Scene
from companion.golf.dice import BLACK_DIE, BLACK_DIE_ORDINARY, Die, Scheme
from companion.golf.facts import Note, Noted
from companion.golf.prompts import Ask, Option
from companion.golf.script import Script

WHICH_DICE = HouseRule(
    "dice",
    "Dice",
    (Option("boxed", "The boxed dice"), Option("ordinary", "Three ordinary dice")),
    "If the box's dice are gone, three of different colours give the same chances.",
)

# The rulebook prints no faces. BLACK_DIE has the usual ones, and the owner may type others.
_ROWS = tuple(
    replace(die, name=name, label=label)
    for die, name, label in zip(
        BLACK_DIE.dice,
        ("black", "white-5", "white-4"),
        ("Black die", "White die with the 5", "Other white die"),
        strict=True,
    )
)
FACES = faces_table(
    {
        die: face_list(
            ", ".join(die.faces), count("a face", int(min(die.faces)), int(max(die.faces))).read
        )
        for die in _ROWS
    },
    note="Fill these in only if your dice differ from the example. They affect odds, not results.",
)


def take_out(scene: Scene) -> Script[Scheme]:
    notes = {}
    for row in _ROWS:
        die = yield from with_its_faces(row, Ask.NEVER)
        notes[_note(row)] = " ".join(die.faces)
        yield Noted(_note(row), notes[_note(row)])
    return _scheme(scene, notes)


def in_use(scene: Scene) -> Scheme:
    return _scheme(scene, scene.notes)


def _scheme(scene: Scene, notes: Mapping[str, Note]) -> Scheme:
    if scene.rules[WHICH_DICE.key] == "ordinary":
        return BLACK_DIE_ORDINARY
    return _boxed(tuple(str(notes.get(_note(row), "")) for row in _ROWS))


@cache  # The caddie asks for the dice hundreds of times in one stroke.
def _boxed(noted_faces: tuple[str, ...]) -> Scheme:
    dice = tuple(
        replace(die, faces=tuple(faces.split()) or die.faces)
        for die, faces in zip(BLACK_DIE.dice, noted_faces, strict=True)
    )
    return replace(BLACK_DIE, dice=dice)


def _note(die: Die) -> str:
    return f"faces of {die.name}"
