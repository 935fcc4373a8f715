"""The big result, with its working and the camera's picture of each die."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from companion.golf.dice import Die, Faces, Scheme
from companion.scoring.presentation.holes import HoleScore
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
from companion.ui.parts.marks import paint_score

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


Throws = Sequence[tuple[ThrownDice, Action | None]]
"""Each throw, with what a touch on it does."""


def dice_width(throws: Throws, side: float) -> float:
    return sum(thrown.width(side) + 12 for thrown, _ in throws)


def dice_row(throws: Throws, side: float) -> Row:
    dice = [
        Touchable(thrown, f"Throw {number}", action, span=thrown.width(side))
        for number, (thrown, action) in enumerate(throws, 1)
    ]
    return Row(dice, gap=12)


@dataclass
class ResultBoard(Element):
    """Cream while it belongs to the question below. After that it is dark, and says whose it is."""

    headline: str
    working: str
    throws: Throws = ()
    change: Action | None = None
    """What a touch on the words does."""
    whose: str = ""
    score: HoleScore | None = None

    def paint(self, painter: Painter, box: Box) -> None:
        inner = self._paint_ground(painter, box)
        wanted = painter.width_of(self.headline, theme.RESULT, theme.BOLD)
        # The headline never gives way: the dice shrink, then drop to the line below.
        fitting = (s for s in (72, 60, 50) if wanted + dice_width(self.throws, s) <= inner.width)
        side = next(fitting, None)
        words = inner._replace(width=inner.width - dice_width(self.throws, side or theme.TOUCH))
        self._paint_words(painter, words, (words if side else inner)._replace(height=_HEADLINE))
        Touchable(Space(), "Change the result", self.change).paint(painter, words)

        dice = Box(words.right + 12, inner.y, inner.right - words.right - 12, inner.height)
        if side is None:
            dice = dice._replace(y=inner.bottom - theme.TOUCH, height=theme.TOUCH)
        dice_row(self.throws, side or theme.TOUCH).paint(painter, dice)

    def _paint_ground(self, painter: Painter, box: Box) -> Box:
        """With the score of a ball that is holed. Returns the room that is left."""
        painter.fill(box, theme.DEEP if self.whose else theme.CREAM, 10)
        inner = box.inset(12, 3)
        if self.score is None:
            return inner
        if self.score.feat:
            painter.outline(box, theme.GOLD, 2, 10)
        mark = inner._replace(width=inner.height).inset(4 if self.score.feat else 14)
        paint_score(painter, mark, self.score, theme.CREAM)
        return inner._replace(x=inner.x + inner.height + 8, width=inner.width - inner.height - 8)

    def _paint_words(self, painter: Painter, words: Box, title: Box) -> None:
        write = partial(painter.text, align="left")
        if not self.whose:
            under = words._replace(y=title.bottom - 2, height=words.height - _HEADLINE)
            write(title, self.headline, theme.RESULT, theme.INK, font=theme.BOLD)
            write(under, self.working, 20, theme.PENCIL, may_cut=True)
            return
        label, under = words._replace(height=25), words._replace(y=words.bottom - 25, height=24)
        if title.width > words.width:  # the dice are below it, so its label goes there too
            title, label = title._replace(y=title.y - 2), label._replace(y=under.y - 24)
        else:
            title = title._replace(y=label.bottom - 4)
        ink = theme.GOLD if self.score and self.score.feat else theme.CREAM
        write(label, self.whose, 20, theme.GOLD, font=theme.BOLD, may_cut=True)
        write(title, self.headline, theme.RESULT, ink, font=theme.BOLD)
        write(under, self.working, 20, theme.MUTED, may_cut=True)
