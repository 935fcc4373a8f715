"""Typing a throw, and correcting one."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, partial
from itertools import product

from companion.golf.dice import Faces, Scheme
from companion.golf.errors import BadAnswer
from companion.ui.kit import (
    Button,
    Column,
    DieFace,
    Element,
    Grid,
    Group,
    Keypad,
    Panel,
    Picture,
    Row,
    Sheet,
    Stage,
    Text,
    Touchable,
    VideoTexture,
    stacked_height,
    theme,
)

MOST_IN_A_ROW = 11
_MOST_FACES_IN_THE_FOOT = 6
_LARGEST_NUMERAL = 25


@cache
def one_touch_rolls(scheme: Scheme) -> Mapping[str, Faces]:
    """Each roll with faces that make it, if the scheme has few enough to give each a button."""
    if not scheme.faces_known or math.prod(len(die.faces) for die in scheme.dice) > 36:
        return {}
    throws = product(*(die.faces for die in scheme.dice))
    rolls = {scheme.roll(faces): faces for faces in throws}
    return rolls if len(rolls) <= MOST_IN_A_ROW else {}


def roll_buttons(scheme: Scheme, enter: Callable[[Faces], object], likely: bool) -> Element:
    rolls = one_touch_rolls(scheme)
    buttons = [
        Button(
            roll,
            partial(enter, faces),
            theme.CHOSEN,
            name=f"Roll {roll}",
            size=theme.LARGE,
            likely=likely and place == len(rolls) // 2,
        )
        for place, (roll, faces) in enumerate(rolls.items())
    ]
    return Group(Row(buttons, gap=3), "Rolls")


def first_die(
    stage: Stage, scheme: Scheme, enter: Callable[[Faces], object], likely: bool
) -> Element | None:
    """The first die's faces, if they fit. Each opens a sheet for the rest: one touch a die."""
    die, faces, others = scheme.dice[0], scheme.choices(0), [None] * (len(scheme.dice) - 1)
    if not others or not 0 < len(faces) <= _MOST_FACES_IN_THE_FOOT:
        return None
    keys = [
        Touchable(
            DieFace(face, die.colour, pips=die.pips),
            f"Die 1: {face}",
            partial(stage.open, DiceSheet("The dice show", scheme, enter, [face, *others])),
            likely=likely and face == _middle(faces),
            span=54,
        )
        for face in faces
    ]
    label = Text(die.label, 20, theme.MUTED, align="right", may_cut=True)
    return Group(Row([label, *keys]), "Die 1")


def _middle(faces: Faces) -> str:
    return faces[(len(faces) - 1) // 2]


class DiceSheet(Sheet):
    """A row of faces for each die. It enters the throw as soon as every die has one.

    Given the `faces` of a throw, one touch corrects one die, or enters the whole roll.
    """

    def __init__(
        self,
        title: str,
        scheme: Scheme,
        enter: Callable[[Faces], object],
        faces: Sequence[str | None] = (),
        pictures: Sequence[VideoTexture | None] = (),
    ) -> None:
        self._title = title
        self._scheme = scheme
        self._enter = enter
        self._faces = list(faces) or [None] * len(scheme.dice)
        self._pictures = list(pictures) or [None] * len(scheme.dice)

    def question(self) -> Hashable:
        return tuple(self._faces)

    def typed(self, key: str) -> bool:
        position = self._waited_for()
        faces = self._scheme.choices(position)
        # "1" is not a whole face on a die that also has "12".
        if [face for face in faces if face.startswith(key)] != [key]:
            return False
        self._set(position, key)
        return True

    def _waited_for(self) -> int:
        return self._faces.index(None) if None in self._faces else 0

    def build(self) -> Element:
        rows = [self._die_row(position) for position in range(len(self._scheme.dice))]
        if len(rows) > 1 and one_touch_rolls(self._scheme):
            totals = roll_buttons(self._scheme, self._finish, likely=not any(self._faces))
            rows.append(Row([Text("Or the total", 20, theme.MUTED, span=110), totals], span=56))
        height = sum((row.span or 0) + 10 for row in rows) - 10
        return self.sheet(self._title, Column(rows, gap=10), height)

    def _die_row(self, position: int) -> Element:
        die, picture = self._scheme.dice[position], self._pictures[position]
        faces = self._scheme.choices(position) or tuple(map(str, range(1, _LARGEST_NUMERAL + 1)))
        keys = [self._key(position, face, faces) for face in faces]
        if not die.faces:
            keypad = Keypad(die.label, partial(self._set, position), extra=("-", "/"))
            keys.append(Button("…", partial(self.stage.open, keypad), name="Another face"))
        lines = math.ceil(len(keys) / 13)
        columns = max(8, math.ceil(len(keys) / lines))
        label = Picture(picture) if picture else Text(die.label, 20, theme.MUTED, may_cut=True)
        height = stacked_height(lines, 68 if lines == 1 else 50)
        label_width = 110 if columns < 12 else 56
        name = f"Die {position + 1}"
        group = Group(Grid(keys, columns), name, start=f"{name}: {self._faces[position]}")
        return Row([Column([label], span=label_width), group], span=height)

    def _key(self, position: int, face: str, faces: Faces) -> Element:
        die, chosen = self._scheme.dice[position], self._faces[position]
        drawn = DieFace(face, die.colour, pips=die.pips and bool(die.faces))
        likeliest = chosen or _middle(faces)
        return Touchable(
            Panel(drawn, fill=theme.GOLD if face == chosen else None, pad=(5, 5)),
            f"Die {position + 1}: {face}",
            partial(self._set, position, face),
            likely=position == self._waited_for() and face == likeliest,
        )

    def _set(self, position: int, face: str) -> None:
        if not face:
            raise BadAnswer("Type what the die shows.")
        self._faces[position] = face
        if None not in self._faces:
            self._finish(tuple(filter(None, self._faces)))

    def _finish(self, faces: Faces) -> None:
        self._scheme.check(faces)
        self.close()
        self._enter(faces)
