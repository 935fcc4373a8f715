"""Teaching by throwing: a face is named only when it is new to the camera, or in doubt."""

from __future__ import annotations

import math
from collections.abc import Hashable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from calibration.naming import add_if_sound
from calibration.teaching import shown
from companion.devices.expected_dice import expected_dice
from companion.devices.readers import OwnersDice
from companion.golf.dice import Die, Scheme
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    DieFace,
    Element,
    Grid,
    Panel,
    Picture,
    Row,
    Screen,
    Space,
    Text,
    Touchable,
    VideoTexture,
    theme,
)
from companion.ui.parts.dice_bar import live_view
from companion.ui.screens.dice.rehearsal import is_rehearsal, throw_button
from hardware.events import Thrown, TrayEvent, TrayState
from hardware.vision.taught.example import Cutout
from hardware.vision.taught.storage import ShelfError

_KEYS_IN_A_ROW = 6
_LONGEST_ON_A_DIE = 3
"""Characters. Longer faces get wider keys, if there is room for them all."""
_MOST_WORDS = 12


class ThrowingScreen(Screen):
    """Takes the dice in turn. Each face is stored as it is named, so leaving loses nothing."""

    def __init__(self, context: Context, taught: OwnersDice, dice: Sequence[Die]) -> None:
        self._context = context
        self._taught = taught
        self._dice = tuple(dice)
        self._storing = ThreadPoolExecutor(1, "teaching")
        self._throws = 0
        self._begin(0)

    def _begin(self, number: int) -> None:
        self._number, self._die = number, self._dice[number]
        self._words = "Throw this die alone. Name its face only when you are asked."
        self._cutout: Cutout | None = None
        self._crop: VideoTexture | None = None
        self._face: str | None = None
        """What the last throw was read or named as."""
        self._guess: str | None = None
        # A die that may have pips is taught only because the owner's own bears numerals.
        alone = Scheme(str(self._die.name), (replace(self._die, pips=False),))
        (self._expected,) = expected_dice(alone, {})
        self._context.camera.watch_for(self._expected, self._receive, self._taught)

    def question(self) -> Hashable:
        return self._number, self._throws

    def closed(self) -> None:
        self._context.camera.rest()
        self._storing.shutdown(wait=False)

    def tick(self) -> None:
        self._context.camera.update_live_view()

    def build(self) -> Element:
        camera, unseen = self._context.camera, self._unseen()
        words = camera.status.reason if camera.status.state is TrayState.NO_CAMERA else self._words
        crop = Picture(self._crop) if self._crop else Space()
        views = [
            Panel(live_view(camera), fill=theme.DEEP, pad=(8, 8), span=224),
            Row([Panel(crop, fill=theme.DEEP, pad=(4, 4)), self._caption()]),
        ]
        progress = f"Not seen yet: {', '.join(unseen)}" if unseen else "Every face is known."
        side = [
            Text(words, theme.BODY, theme.GOLD, font=theme.BOLD, may_cut=True, span=62),
            self._keys(),
            Text(progress, theme.SMALL, theme.MUTED, may_cut=True, span=44),
            Row([throw_button(self._context), self._onward(finished=not unseen)], span=56),
        ]
        count = f"Die {self._number + 1} of {len(self._dice)}"
        tools = [Text(count, 20, theme.MUTED, align="right", span=120)] if self._dice[1:] else []
        body = Row([Column(views, span=300), Column(side)], gap=16)
        return self.page(f"Teach: {self._die.label}", body, tools, is_rehearsal(self._context))

    def _caption(self) -> Element:
        taken = "The picture taken. It should show the die."
        words = taken if self._crop else "The die's picture will show here."
        return Text(words, theme.SMALL, theme.MUTED, span=126)

    def _keys(self) -> Element:
        faces = self._expected.faces
        in_words = max(map(len, faces)) > _LONGEST_ON_A_DIE and len(faces) <= _MOST_WORDS
        columns = _KEYS_IN_A_ROW // 2 if in_words else _KEYS_IN_A_ROW
        rows = math.ceil(len(faces) / columns)
        keys = [self._key(face, in_words) for face in faces]
        return Grid(keys, columns, row_height=68 if rows < 4 else 50)

    def _key(self, face: str, in_words: bool) -> Element:
        name, is_chosen = f"Face {face}", face == self._face
        action = partial(self._name, face, self._cutout) if self._cutout else None
        likely = self._face is None and face == (self._guess or self._expected.faces[0])
        if in_words:
            look = theme.CHOSEN if is_chosen else theme.NORMAL
            return Button(face, action, look, name=name, likely=likely, may_cut=True)
        drawn = DieFace(face, self._die.colour, pips=False)
        key = Panel(drawn, fill=theme.GOLD if is_chosen else None, pad=(4, 4))
        return Touchable(key, name, action, likely=likely)

    def _onward(self, finished: bool) -> Button:
        look = theme.PRIMARY if finished else theme.NORMAL
        if self._number + 1 == len(self._dice):
            return Button("Done", self.close, look, likely=finished)
        following = self._dice[self._number + 1].label
        onward = partial(self._begin, self._number + 1)
        return Button("Next die", onward, look, note=following, likely=finished)

    def _unseen(self) -> list[str]:
        try:
            taught = self._taught.shelf.get(str(self._die.name))
        except ShelfError:
            taught = None
        known = taught.known_faces if taught else ()
        return [face for face in self._expected.faces if face not in known]

    def _receive(self, event: TrayEvent) -> None:
        if not isinstance(event, Thrown) or event.expected != (self._expected,):
            return
        reading = event.reading
        seen = reading.matched[0] if reading.matched else None
        self._throws += 1
        self._cutout = seen.cutout if seen else None
        picture = self._cutout.picture if self._cutout else seen.picture if seen else None
        self._crop = None if picture is None else VideoTexture(picture)
        self._guess = seen.face if seen and seen.face in self._expected.faces else None
        self._face = self._guess if reading.sure else None
        if self._face:
            self._words = f"Read as {self._face}. Throw again, or correct it."
        elif self._cutout:
            self._words = f"Is it {self._guess}? " * bool(self._guess) + "Touch the face it shows."
        else:
            self._words = f"{reading.reason.text if reading.reason else ''} Throw again.".strip()
        self.stage.refresh()

    def _name(self, face: str, cutout: Cutout) -> None:
        """Naming the same picture again only relabels it."""
        self._face, self._words = face, f"That is {face}. Throw again."
        name, sides = str(self._die.name), len(self._die.faces)
        examples = [shown(face, cutout)]
        job = self._storing.submit(add_if_sound, self._taught.shelf, name, examples, sides)
        job.add_done_callback(lambda done: self.stage.post(partial(self._stored, cutout, done)))

    def _stored(self, cutout: Cutout, job: Future[None]) -> None:
        try:
            job.result()
        except ShelfError as error:
            if cutout is self._cutout and self.stage.screen is self:
                self._face, self._words = None, str(error)
            else:
                self.stage.toast(str(error))
        self.stage.refresh()
