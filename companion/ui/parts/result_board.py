"""The big result, with its working and the camera's picture of each die."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from companion.golf.dice import Die, Faces, Scheme
from companion.table.view import Pictures
from companion.ui.kit import (
    Action,
    Box,
    DieFace,
    Element,
    Painter,
    Row,
    Space,
    Touchable,
    VideoTexture,
    theme,
)
from companion.ui.parts.dice_entry import one_touch_rolls

HEIGHT = 122
_HEADLINE = 72
_DIE_GAP = 3


@dataclass
class ThrownDice(Element):
    """Each die as its camera crop with the face that was read, or else drawn."""

    scheme: Scheme
    faces: Faces
    pictures: Pictures = ()
    typed: bool = False

    @property
    def as_total(self) -> bool:
        """Whether the player may have typed only the total, so that the faces mean nothing."""
        several = len(self.faces) > 1
        return self.typed and several and not self.pictures and bool(one_touch_rolls(self.scheme))

    def width(self, side: float) -> float:
        return side if self.as_total else len(self.faces) * (side + _DIE_GAP) - _DIE_GAP

    def paint(self, painter: Painter, box: Box) -> None:
        if self.as_total:
            DieFace(self.scheme.roll(self.faces), pips=False).paint(painter, box)
            return
        side = min(box.height, (box.width + _DIE_GAP) / len(self.faces) - _DIE_GAP)
        pictures = self.pictures or (None,) * len(self.faces)
        for place, (die, face) in enumerate(zip(self.scheme.dice, self.faces, strict=True)):
            tile = Box(box.x + place * (side + _DIE_GAP), box.centre[1] - side / 2, side, side)
            picture = pictures[place]
            if picture is None:
                _paint_face(painter, tile, die, face)
            else:
                painter.picture(tile, VideoTexture(picture).texture)
                _paint_badge(painter, tile, face)


def _paint_face(painter: Painter, tile: Box, die: Die, face: str) -> None:
    """A word too long for a small die loses its end."""
    while len(face) > 1 and painter.width_of(face, theme.SMALL, theme.BOLD) > tile.width - 4:
        face = face.removesuffix("…")[:-1] + "…"
    DieFace(face, die.colour, pips=die.pips).paint(painter, tile)


def _paint_badge(painter: Painter, tile: Box, face: str) -> None:
    width = min(tile.width, max(20, painter.width_of(face, theme.SMALL, theme.BOLD) + 6))
    badge = Box(tile.right - width + 1, tile.bottom - 17, width, 22)
    painter.fill(badge, theme.GOLD, 6)
    painter.text(badge, face, theme.SMALL, theme.INK, font=theme.BOLD, may_cut=True)


@dataclass
class ResultBoard(Element):
    headline: str
    working: str
    throws: Sequence[tuple[ThrownDice, Action | None]] = ()
    """Each throw, with what a touch on it does."""
    change: Action | None = None
    """What a touch on the words does."""

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.CREAM, 10)
        inner = box.inset(12, 3)
        wanted = painter.width_of(self.headline, theme.RESULT, theme.BOLD)
        # The headline never gives way: the dice shrink, then drop to the line below.
        side = next((s for s in (72, 60, 50) if wanted + self._width(s) <= inner.width), None)
        words = inner._replace(width=inner.width - self._width(side or theme.TOUCH))
        title = (words if side else inner)._replace(height=_HEADLINE)
        under = words._replace(y=words.y + _HEADLINE - 2, height=words.height - _HEADLINE)
        write = painter.text
        write(title, self.headline, theme.RESULT, theme.INK, font=theme.BOLD, align="left")
        write(under, self.working, 20, theme.PENCIL, align="left", may_cut=self.change is not None)
        Touchable(Space(), "Change the result", self.change).paint(painter, words)

        dice = Box(words.right + 12, inner.y, inner.right - words.right - 12, inner.height)
        if side is None:
            dice = dice._replace(y=inner.bottom - 52, height=theme.TOUCH)
        throws = [
            Touchable(thrown, f"Throw {number}", action, span=thrown.width(side or theme.TOUCH))
            for number, (thrown, action) in enumerate(self.throws, 1)
        ]
        Row(throws, gap=12).paint(painter, dice)

    def _width(self, side: float) -> float:
        return sum(thrown.width(side) + 12 for thrown, _ in self.throws)
