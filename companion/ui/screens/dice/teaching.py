"""Teaching by showing: the screen names a face, and takes its picture once it is set down."""

from __future__ import annotations

import time
from collections.abc import Hashable
from functools import partial
from threading import Thread

from calibration.naming import add_if_sound
from calibration.showing import Hint, Showing
from companion.golf.dice import Die
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    DieFace,
    Element,
    Panel,
    Picture,
    Row,
    Screen,
    Text,
    VideoTexture,
    theme,
)
from companion.ui.parts.dice_bar import live_view
from companion.ui.parts.waiting import in_background
from hardware.camera_worker import CameraWorker
from hardware.events import TrayState
from hardware.vision.reading import Frame
from hardware.vision.taught.shelf import Shelf
from hardware.vision.taught.storage import ShelfError

SECONDS_BETWEEN_LOOKS = 0.12


class TeachingScreen(Screen):
    """Leaving part-way keeps the faces shown so far."""

    def __init__(self, context: Context, tray: CameraWorker, shelf: Shelf, die: Die) -> None:
        self._context = context
        self._tray = tray
        self._shelf = shelf
        self._die = die
        self._showing: Showing | None = None
        self._look_due: float | None = 0.0
        """None while a frame is being looked at."""
        self._shown: tuple[int, Hint] = (0, Hint.NO_DIE)
        self._crop = VideoTexture()
        context.camera.watch_any(lambda event: None)

    def question(self) -> Hashable:
        return self._showing is None, self._context.camera.status.state is TrayState.RESTING

    def closed(self) -> None:
        self._context.camera.rest()

    def back(self) -> None:
        showing, stage = self._showing, self.stage
        self.close()
        if showing and showing.taken:
            title = f"Learning the {self._die.label}"
            in_background(stage, title, partial(self._save, showing), stage.toast)

    def tick(self) -> None:
        self._context.camera.update_live_view()
        if self._look_due is not None and self._look_due < time.monotonic():
            self._look(insist=False)

    def build(self) -> Element:
        status = self._context.camera.status
        if status.state is TrayState.NO_CAMERA:
            side: list[Element] = [Text(status.reason, may_cut=True)]
        else:
            side = self._asking(self._showing) if self._showing else self._emptying()
        view = Panel(live_view(self._context.camera), fill=theme.DEEP, pad=(8, 8))
        return self.page(f"Teach: {self._die.label}", Row([view, Column(side, span=320)], gap=16))

    def _emptying(self) -> list[Element]:
        words = "Take out the dice and your hand.\n\nThen show each face as it is named."
        begin = None if self._context.camera.status.state is TrayState.RESTING else self._begin
        return [
            Text("Empty the tray", 30, theme.GOLD, font=theme.SLAB, span=44),
            Text(words),
            Button("It is empty", begin, theme.PRIMARY, size=26, likely=True, span=64),
        ]

    def _asking(self, showing: Showing) -> list[Element]:
        faces = showing.faces
        number, hint = min(self._shown[0], len(faces) - 1), self._shown[1]
        face = faces[number]
        title = "Show another" if face in faces[:number] else "Show this face"
        go_back = partial(self._take_back, showing) if number else None
        insist = partial(self._look, insist=True) if hint is Hint.SAME_FACE else None
        buttons = [
            Button("Last face again", go_back, theme.QUIET),
            Button("It is right", insist) if insist else None,
        ]
        wanted = DieFace(face, self._die.colour, pips=False, largest=150)
        return [
            Text(f"Face {number + 1} of {len(faces)}", theme.SMALL, theme.MUTED, span=24),
            Text(title, 30, theme.GOLD, font=theme.SLAB, span=44),
            Row([wanted, self._last_taken(showing)], span=150),
            Text(hint.value, 20),
            Row(buttons, span=56),
        ]

    def _last_taken(self, showing: Showing) -> Element | None:
        if not (taken := showing.taken[: self._shown[0]]):
            return None
        self._crop.show(taken[-1][1].picture)
        words = f"Taken for {showing.faces[len(taken) - 1]}"
        caption = Text(words, theme.SMALL, theme.MUTED, align="centre", may_cut=True, span=24)
        return Column([Picture(self._crop), caption], gap=2, span=130)

    def _begin(self) -> None:
        if (frame := self._tray.latest_frame()) is not None:
            self._showing = Showing(self._die.faces, frame)

    def _take_back(self, showing: Showing) -> None:
        showing.take_back()
        self._shown = (len(showing.taken), showing.hint)

    def _look(self, insist: bool) -> None:
        frame = self._tray.latest_frame()
        if self._showing and frame is not None:
            self._look_due = None
            Thread(target=self._watch, args=(self._showing, frame, insist), daemon=True).start()

    def _watch(self, showing: Showing, frame: Frame, insist: bool) -> None:
        try:
            if insist:
                showing.take(frame, insist=True)
            else:
                showing.see(frame, time.monotonic())
        finally:
            self.stage.post(partial(self._looked, showing))

    def _looked(self, showing: Showing) -> None:
        self._look_due = time.monotonic() + SECONDS_BETWEEN_LOOKS
        if showing.done and self in self.stage.screens:
            self.back()
        elif self._shown != (len(showing.taken), showing.hint):
            self._shown = (len(showing.taken), showing.hint)
            self.stage.refresh()

    def _save(self, showing: Showing) -> str:
        name = str(self._die.name)
        try:
            examples = showing.examples(self._shelf.recogniser(name))
            add_if_sound(self._shelf, name, examples, len(self._die.faces))
        except ShelfError as error:
            raise CompanionError(str(error)) from error
        return f"Learnt {len(examples)} of {len(showing.faces)} faces."
