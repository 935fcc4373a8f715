"""One throw, to see that the camera has the tray in view and reads it."""

from __future__ import annotations

from functools import partial

from companion.games.game import Game
from companion.ui.context import Context
from companion.ui.kit import Button, Column, DieFace, Element, Panel, Row, Screen, Text, theme
from companion.ui.parts.dice_bar import live_view
from companion.ui.screens.system.upkeep import calibrate
from hardware.events import Thrown, TrayEvent
from hardware.vision.reading import Reading

_MOST_SHOWN = 5
_AIM = "The whole tray should be in the picture, from 25 to 30 cm above it."
_PIPS_ONLY = "Use dice with pips for this. The box's own dice are taught next."
_TYPE_INSTEAD = "You can play without one, and give the faces that you throw."


class CameraCheck(Screen):
    def __init__(self, context: Context, game: Game) -> None:
        self._context = context
        self._camera = context.camera
        self._has_unusual_dice = any(not die.pips for die in game.special_dice)
        self._reading: Reading | None = None
        self._is_watching = False

    def question(self) -> Reading | None:
        return self._reading

    def tick(self) -> None:
        if not self._is_watching:
            self._is_watching = True
            self._camera.watch_any(self._saw)
        self._camera.update_live_view()

    def closed(self) -> None:
        self._camera.rest()

    def build(self) -> Element:
        camera = self._camera
        view = Panel(live_view(camera), fill=theme.DEEP, pad=(6, 6), span=420)
        throw = Button("Throw", camera.throw, theme.QUIET, span=110) if camera.can_throw else None
        told = self._verdict() if camera.watching else self._no_camera()
        return self.page("Check the camera", Row([view, Column(told)], gap=14), [throw])

    def _no_camera(self) -> list[Element]:
        return [
            _headline("No camera"),
            Text(self._camera.status.reason, may_cut=True),
            Text(_TYPE_INSTEAD, theme.BODY, theme.MUTED),
            Button("Go on without it", self.close, theme.PRIMARY, likely=True, span=64),
        ]

    def _verdict(self) -> list[Element]:
        reading = self._reading
        if reading is None or not (reading.dice or reading.reason):
            hint = f"{_AIM}\n\n{_PIPS_ONLY}" if self._has_unusual_dice else _AIM
            return [_headline("Throw two dice into the tray"), Text(hint, colour=theme.MUTED)]
        faces = [DieFace(die.face, die.colour) for die in reading.dice[:_MOST_SHOWN]]
        right = partial(Button, "That's right", self._confirm, span=64)
        return [
            _headline("Is this your throw?" if reading.sure else "It is not sure"),
            Row(faces, span=72),
            Text(reading.reason.text if reading.reason else "", may_cut=True),
            right(theme.PRIMARY, likely=True)
            if reading.sure
            else Text("Throw again, or:", span=30),
            Button("Calibrate the camera", self._calibrate, note="If it keeps misreading", span=64),
        ]

    def _saw(self, event: TrayEvent) -> None:
        if isinstance(event, Thrown):
            self._reading = event.reading
            self.stage.refresh()

    def _calibrate(self) -> None:
        """The wizard takes the camera over, so it is watched afresh on the way back."""
        self._reading, self._is_watching = None, False
        calibrate(self.stage, self._context)

    def _confirm(self) -> None:
        self._context.club.boxes.note_camera_checked()
        self.close()


def _headline(words: str) -> Element:
    return Text(words, theme.LARGE, theme.GOLD, font=theme.SLAB, span=80)
