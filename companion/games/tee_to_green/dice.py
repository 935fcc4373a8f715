"""The Approach and Accuracy dice. The rulebook prints the faces of neither."""

import re
from collections.abc import Mapping
from dataclasses import replace
from operator import itemgetter

from companion.charts.kinds import count
from companion.charts.tables import Charts, course_table
from companion.games.faces import face_list, faces_table, with_its_faces
from companion.golf.dice import Die, Scheme
from companion.golf.facts import Note, Noted
from companion.golf.prompts import Ask
from companion.golf.script import Script

MOST_SHOTS = 9

APPROACH = Die("Approach", (), name="approach")
ACCURACY = Die("Accuracy", (), name="accuracy", pips=False)


def _read_icon(text: str) -> str | None:
    return text if re.fullmatch(r"\w[\w -]{0,11}", text) else None


CHARTS = Charts(
    __package__,
    sheet_name="box",
    tables=(
        faces_table(
            {
                APPROACH: face_list("1, 2, 2, 3", count("shots", 1, MOST_SHOTS).read),
                ACCURACY: face_list("star, flag (short names of your own)", _read_icon, words=True),
            },
            "The Approach die is the one with numbers. Only virtual dice need the other's icons.",
        ),
        course_table(),
    ),
)


def take_out() -> Script[Scheme]:
    notes = {}
    # No score depends on an icon, so the icons are only there if the owner has cared to name them.
    for die, ask in ((APPROACH, Ask.UNLESS_READING), (ACCURACY, Ask.NEVER)):
        known = yield from with_its_faces(die, ask)
        notes[die.label] = ",".join(known.faces)
        yield Noted(die.label, notes[die.label])
    return in_use(notes)


def in_use(notes: Mapping[str, Note]) -> Scheme:
    """The roll is the Approach die's. An Accuracy die with no names for its icons is not read."""
    approach, accuracy = (
        replace(die, faces=tuple(filter(None, str(notes.get(die.label, "")).split(","))))
        for die in (APPROACH, ACCURACY)
    )
    if accuracy.faces:
        return Scheme("tee-to-green", (approach, accuracy), itemgetter(0))
    return Scheme("tee-to-green", (approach,), itemgetter(0), ignored=(accuracy,))
