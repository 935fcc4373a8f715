"""An address as a code for a phone's camera."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

import segno
from kivy.graphics.texture import Texture

from companion.ui.kit import Box, Element, Painter


@dataclass
class QrCode(Element):
    url: str

    def paint(self, painter: Painter, box: Box) -> None:
        painter.picture(box, _texture(self.url))


@lru_cache(maxsize=1)
def _texture(url: str) -> Texture:
    rows = [list(row) for row in segno.make_qr(url, error="m").matrix_iter(border=4)]
    texture = Texture.create(size=(len(rows), len(rows)), colorfmt="rgba")
    texture.mag_filter = "nearest"
    black, white = bytes((0, 0, 0, 255)), bytes((255, 255, 255, 255))
    pixels = b"".join(black if dark else white for row in reversed(rows) for dark in row)
    texture.blit_buffer(pixels, colorfmt="rgba")
    return texture
