"""A waiting photograph on the screen, with values and marks laid over it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kivy.graphics.texture import Texture
from PIL import Image, ImageOps

from companion.clubhouse.inbox import Inbox, InboxItem
from companion.clubhouse.reviews import VIEW, Label
from companion.clubhouse.viewport import Viewport, cell_size
from companion.golf.errors import CompanionError
from companion.ui.kit import Box, Element, Painter, Stage, theme
from hardware.vision.print.page import Point, Quad

CELL_WIDTH, CELL_HEIGHT = 58, 52
"""The least size of a cell at which its value fits under its print."""
_TAG_HEIGHT = 22
_BEYOND_THE_EDGE = 40


class SheetPicture:
    """The inbox's small copy, in grey to spare memory. Only the part in view becomes a texture."""

    def __init__(self, inbox: Inbox, item: InboxItem) -> None:
        try:
            with Image.open(inbox.path(item.key, VIEW)) as file:
                file.draft("L", file.size)
                self._image = ImageOps.autocontrast(file, cutoff=0.5)
        except OSError as error:
            raise CompanionError(f"Cannot show {item.upload.name}. Send it again.") from error
        self.size = item.size or self._image.size
        self._shown: tuple[Viewport, float] | None = None
        self._texture: Any = None

    def texture(self, view: Viewport, scale: float) -> Any:
        if self._shown != (view, scale):
            self._shown = (view, scale)
            part = self._part(view, (round(view.size[0] * scale), round(view.size[1] * scale)))
            if self._texture is None or tuple(self._texture.size) != part.size:
                self._texture = Texture.create(size=part.size, colorfmt="luminance")
                self._texture.flip_vertical()
            self._texture.blit_buffer(part.tobytes(), colorfmt="luminance")
        return self._texture

    def _part(self, view: Viewport, pixels: tuple[int, int]) -> Image.Image:
        # A transform skips pixels as it shrinks, so most of the shrinking is done first.
        step = int(self._image.width / self.size[0] * view.size[0] / view.zoom / pixels[0] + 0.3)
        image = self._image.reduce(step) if step > 1 else self._image
        share, (width, height) = image.width / self.size[0], view.size
        corners = map(view.to_picture, ((0, 0), (0, height), (width, height), (width, 0)))
        quad = [axis * share for corner in corners for axis in corner]
        method, smooth = Image.Transform.QUAD, Image.Resampling.BILINEAR
        return image.transform(pixels, method, quad, smooth, fillcolor=_BEYOND_THE_EDGE)


@dataclass
class Overlay(Element):
    picture: SheetPicture
    view: Viewport
    labels: Sequence[Label] = ()
    framed: Sequence[Quad] = ()
    """What a question is about."""
    pins: Sequence[Point] = ()
    """Numbered, in the picture's pixels."""

    def paint(self, painter: Painter, box: Box) -> None:
        self.box = box = painter.picture(box, self.picture.texture(self.view, painter.scale))
        tagged = self.labels and self.view.zoom >= legible_zoom(self.labels) * 0.99
        placed = ((label, self._on_screen(label.quad)) for label in self.labels)
        shown = [(label, cell) for label, cell in placed if box.contains(*cell.centre)]
        for label, cell in shown:
            if label.kind != "sure":
                _frame(painter, _within(cell, box))
        for label, cell in shown:
            if tagged:
                _tag(painter, cell, label, box)
            elif label.kind == "sure":
                painter.disc(cell.right - 4, cell.centre[1], 2, theme.DICE["green"])
        if self.framed:
            _frame(painter, _within(_around([*map(self._on_screen, self.framed)]), box.inset(2)))
        for number, pin in enumerate(self.pins, 1):
            x, y = self.view.to_view(pin)
            if box.inset(12).contains(x := x + box.x, y := y + box.y):
                painter.disc(x, y, 14, theme.INK)
                painter.disc(x, y, 12, theme.GOLD)
                painter.text(Box(x - 12, y - 12, 24, 24), str(number), 18, theme.INK)

    def touched_point(self, stage: Stage) -> Point:
        """Where in the picture the finger was."""
        x, y = stage.last_touch
        return self.view.to_picture((x - self.box.x, y - self.box.y))

    def _on_screen(self, quad: Quad) -> Box:
        x, y, width, height = self.view.box_of(quad)
        return Box(self.box.x + x, self.box.y + y, width, height)


def legible_zoom(labels: Sequence[Label]) -> float:
    width, height = cell_size([label.quad for label in labels])
    return max(CELL_WIDTH / width, CELL_HEIGHT / height)


def _around(parts: Sequence[Box]) -> Box:
    x, y = min(part.x for part in parts), min(part.y for part in parts)
    right, bottom = max(part.right for part in parts), max(part.bottom for part in parts)
    return Box(x, y, right - x, bottom - y).inset(-3)


def _within(part: Box, whole: Box) -> Box:
    x, y = max(part.x, whole.x), max(part.y, whole.y)
    return Box(x, y, min(part.right, whole.right) - x, min(part.bottom, whole.bottom) - y)


def _frame(painter: Painter, box: Box) -> None:
    if min(box.width, box.height) > 2:
        painter.outline(box.inset(-2), theme.INK, 2, 4)
        painter.outline(box, theme.GOLD, 2, 4)


def _tag(painter: Painter, cell: Box, label: Label, picture: Box) -> None:
    """It hangs from the cell's lower edge and points up, so that the print stays in view."""
    width = painter.width_of(label.text, theme.SMALL, theme.BOLD) + 8
    x = cell.centre[0]
    tag = Box(x - width / 2, cell.bottom + 2 - _TAG_HEIGHT / 2, width, _TAG_HEIGHT)
    if _within(tag, picture) != _within(tag, tag):
        return
    fill, ink = (theme.BOARD, theme.CREAM) if label.kind == "sure" else (theme.GOLD, theme.INK)
    painter.fill(tag, fill, 5)
    painter.triangle([(x - 3, tag.y + 1), (x + 3, tag.y + 1), (x, tag.y - 2)], fill)
    painter.text(tag.inset(0, -1), label.text, theme.SMALL, ink, font=theme.BOLD)
