"""Drawn dice, and pictures from the camera."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Any

from kivy.graphics.texture import Texture

from . import theme
from .box import Box
from .layout import Element
from .painter import Painter

if TYPE_CHECKING:
    from hardware.vision.reading import Frame

_CORNERS = ((-1, 1), (1, -1), (-1, -1), (1, 1))
PIPS = {
    "0": (),
    "1": ((0, 0),),
    "2": _CORNERS[:2],
    "3": (*_CORNERS[:2], (0, 0)),
    "4": _CORNERS,
    "5": (*_CORNERS, (0, 0)),
    "6": (*_CORNERS, (-1, 0), (1, 0)),
}


@dataclass
class DieFace(Element):
    """A face in pips if it has them, else as its numeral or word."""

    face: str
    colour: str | None = None
    _: KW_ONLY
    pips: bool = True
    largest: float = 72

    def paint(self, painter: Painter, box: Box) -> None:
        side = min(box.width, box.height, self.largest)
        in_pips = self.pips and self.face in PIPS
        wanted = 0 if in_pips else painter.width_of(self.face, theme.SMALL, theme.BOLD) + 6
        box = box.centred(min(box.width, max(side, wanted)), side)
        body = theme.DICE.get(self.colour or "white", theme.DICE["white"])
        is_light = 0.3 * body[0] + 0.6 * body[1] + 0.1 * body[2] > 0.55
        ink = theme.DICE["black"] if is_light else theme.WHITE
        painter.fill(box, body, side * 0.18)
        painter.outline(box, theme.PENCIL if is_light else theme.MUTED, 1, side * 0.18)
        if not in_pips:
            size = max(theme.SMALL, side * 0.6)
            margin = min(side * 0.1, max(2, (box.width - wanted) / 2))
            painter.text(box.inset(margin, 2), self.face, size, ink, font=theme.BOLD)
            return
        x, y = box.centre
        for across, down in PIPS[self.face]:
            painter.disc(x + across * side * 0.25, y + down * side * 0.25, side * 0.09, ink)


class VideoTexture:
    """A texture that is reused for frame after frame. A new frame needs no repaint."""

    def __init__(self, frame: Frame | None = None, widest: int = 640) -> None:
        self.texture: Any = None
        self._widest = widest
        self._frame: Frame | None = None
        if frame is not None:
            self.show(frame)

    def show(self, frame: Frame) -> bool:
        """Take a frame. True if its size is new, so that the screen must be painted again."""
        if frame is self._frame:
            return False
        self._frame = frame
        step = max(1, frame.shape[1] // self._widest)
        # Kivy wants flat red, green and blue bytes, bottom row first.
        pixels = frame[::-step, ::step, ::-1]
        size = (pixels.shape[1], pixels.shape[0])
        resized = self.texture is None or tuple(self.texture.size) != size
        if resized:
            self.texture = Texture.create(size=size, colorfmt="rgb")
        self.texture.blit_buffer(pixels.tobytes(), colorfmt="rgb")
        return resized


@dataclass
class Picture(Element):
    video: VideoTexture

    def paint(self, painter: Painter, box: Box) -> None:
        if self.video.texture is not None:
            painter.picture(box, self.video.texture)
