"""A notice in passing. It takes the place of the screen's title, and so covers no button."""

from __future__ import annotations

from collections.abc import Sequence

from . import lettering, theme
from .box import Box
from .painter import Painter, Target
from .screen import BAR

_PAD = 10


def room_for_toast(window: Box, targets: Sequence[Target]) -> Box:
    """The widest stretch along the top of the window where nothing can be touched."""
    strip = Box(window.x, window.y + 4, window.width, BAR - 8)
    taken = sorted((each.box.x, each.box.right) for each in targets if each.box.y < strip.bottom)
    left, stretches = strip.x, []
    for start, end in [*taken, (strip.right, strip.right)]:
        stretches.append(strip._replace(x=left, width=start - left))
        left = max(left, end)
    return max(stretches, key=lambda stretch: stretch.width).inset(4, 0)


def toast_parts(painter: Painter, room: Box, message: str) -> list[str]:
    """A message too long for its room is shown a part at a time."""
    pixels = round(theme.SMALL * painter.scale)
    width, height = (int(side * painter.scale) for side in _words_box(room)[2:])

    def fits(words: str) -> bool:
        return lettering.fit(words, theme.PLAIN, pixels, pixels, width, height).whole

    if fits(message):
        return [message]
    part, *words = message.split()
    parts = []
    for word in words:
        if fits(f"{part} {word}…"):
            part = f"{part} {word}"
        else:
            parts.append(f"{part}…")
            part = f"…{word}"
    return [*parts, part]


def paint_toast(painter: Painter, room: Box, words: str) -> None:
    painter.fill(room, theme.GOLD)
    painter.text(_words_box(room), words, 20, theme.INK, align="left", may_cut=True)


def _words_box(room: Box) -> Box:
    return room.inset(_PAD, 0)
