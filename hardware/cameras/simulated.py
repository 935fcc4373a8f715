"""A drawn tray for the demo and the tests. Its pictures go through the real watcher and reader."""

from __future__ import annotations

import itertools
import math
from collections import deque
from collections.abc import Iterable, Sequence

import cv2
import numpy as np

from hardware.cameras import simulated_moves
from hardware.cameras.base import Camera, Capture, Controls, Pacer
from hardware.render.box import style_of
from hardware.render.die import DieStyle, DrawnDie
from hardware.render.tray import DrawnTray
from hardware.render.view import Viewpoint
from hardware.vision.reading import ExpectedDie, Frame

FRAMES_PER_SECOND = 30
_PLAIN_PAIR = (ExpectedDie(), ExpectedDie())
_PAUSE_FRAMES = 12
"""After a throw the dice lie at least this long, however soon the next is asked for."""
_EXPOSURE_FOLLOWS = 0.06


class SimulatedTray(Camera):
    """Dice lie where they fell until a hand collects them for the next throw.

    Unless its controls are locked, the camera's exposure hunts as hands come and go. `shake` makes
    it tremble by that many pixels. With `paced` off, frames come as fast as they can be drawn.
    """

    name = "Simulated tray"
    can_throw = True

    def __init__(
        self,
        seed: int | None = None,
        tray: DrawnTray | None = None,
        *,
        shake: float = 0.0,
        paced: bool = True,
    ) -> None:
        self.dice: list[DrawnDie] = []
        """The dice as they will lie when all that was asked for has happened."""
        self.light = (1.0, 1.0, 1.0)
        """Gains on blue, green and red."""
        self.aim = (0.0, 0.0)
        """How far the camera has been knocked aside, in pixels."""
        self.tray = tray or demo_tray()
        self._rng = np.random.default_rng(seed)
        self._shake = shake
        self._pacer = Pacer(FRAMES_PER_SECOND) if paced else None
        self._coming: deque[simulated_moves.Moment] = deque()
        self._numbers = itertools.count()
        self._exposure = 1.0
        self._aimed_brightness: float | None = None
        self._locked = False

    @property
    def busy(self) -> bool:
        return bool(self._coming)

    def throw(self, dice: tuple[ExpectedDie, ...] | None) -> None:
        # A second touch while the dice are still on their way is not a second throw.
        if len(self._coming) <= _PAUSE_FRAMES:
            wanted = dice or _PLAIN_PAIR
            faces = [
                str(self._rng.choice(die.sides or die.faces or ExpectedDie().faces))
                for die in wanted
            ]
            self.throw_faces(faces, [style_of(die) for die in wanted])

    def clear(self) -> None:
        self.play([*simulated_moves.collect(self.dice), simulated_moves.Moment(())])

    def throw_faces(
        self, faces: Sequence[str], styles: Sequence[DieStyle] = (), *, late_frames: int = 0
    ) -> None:
        """Collect what lies in the tray and throw these, the last die `late_frames` behind."""
        landed = self.tray.scatter(self._rng, faces, styles or [DieStyle()] * len(faces))
        self.play(simulated_moves.collect(self.dice))
        self.play(simulated_moves.roll(landed, self._rng, late_frames))
        self.play([simulated_moves.Moment(landed)] * _PAUSE_FRAMES)

    def play(self, moments: Iterable[simulated_moves.Moment]) -> None:
        """Act out anything else: see `mime` for nudges and passing hands."""
        for moment in moments:
            self._coming.append(moment)
            self.dice = list(moment.dice)

    def capture(self) -> Capture:
        if self._pacer:
            self._pacer.wait()
        number = next(self._numbers)
        moment = self._coming.popleft() if self._coming else simulated_moves.Moment(self.dice)
        blue, green, red = (gain * self._exposure for gain in self.light)
        frame = self.tray.render(
            moment.dice, moment.hand, tint=(blue, green, red), frame_number=number
        )
        self._expose(frame)
        return Capture(self._tremble(frame, number), number / FRAMES_PER_SECOND)

    def lock_controls(self, saved: Controls | None = None) -> Controls:
        self._locked = True
        return {}

    def unlock_controls(self) -> None:
        self._locked = False

    def _expose(self, frame: Frame) -> None:
        brightness = float(frame[::16, ::16].mean()) + 1
        self._aimed_brightness = self._aimed_brightness or brightness
        if not self._locked:
            correction = (self._aimed_brightness / brightness) ** _EXPOSURE_FOLLOWS
            self._exposure = min(max(self._exposure * correction, 0.5), 2.0)

    def _tremble(self, frame: Frame, number: int) -> Frame:
        across = self.aim[0] + self._shake * math.sin(number * 0.9)
        down = self.aim[1] + self._shake * math.sin(number * 0.55)
        if not (across or down):
            return frame
        shift = np.array([[1, 0, across], [0, 1, down]])
        size = (frame.shape[1], frame.shape[0])
        shifted = cv2.warpAffine(frame, shift, size, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(shifted, np.uint8)


def demo_tray() -> DrawnTray:
    return DrawnTray(view=Viewpoint(640, 480, scale=44), half_width=5.8, half_height=4.1)
