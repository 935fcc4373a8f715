"""Measures and fits text. Nothing here reads markup, so a player's name is only ever text."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from kivy.core.text import Label

from . import theme

LINE_HEIGHT = 1.16
_FIRST_SIGN = "\u2190"
_EAST_ASIAN = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]")


@dataclass(frozen=True)
class Fitted:
    lines: tuple[str, ...]
    pixels: int
    """The size of the type."""
    whole: bool
    """False if words were cut, or if even one line is too tall."""


@cache
def _east_asian_font() -> str | None:
    return next((path for path in theme.EAST_ASIAN if Path(path).is_file()), None)


def _font_for(line: str, font: str) -> str:
    if _EAST_ASIAN.search(line) and (installed := _east_asian_font()):
        return installed
    has_signs = any(letter >= _FIRST_SIGN and letter != "−" for letter in line)
    return theme.SIGNS if has_signs else font


@lru_cache(maxsize=64)
def _ruler(font: str, pixels: int) -> Any:
    return Label(font_name=font, font_size=pixels)


@lru_cache(maxsize=4096)
def width_of(line: str, font: str, pixels: int) -> int:
    return int(_ruler(_font_for(line, font), pixels).get_extents(line)[0])


@lru_cache(maxsize=200)
def texture_of(line: str, font: str, pixels: int) -> Any:
    """One line in white, to be tinted as it is drawn."""
    label = Label(text=line, font_name=_font_for(line, font), font_size=pixels)
    label.refresh()
    return label.texture


@lru_cache(maxsize=2048)
def fit(text: str, font: str, largest: int, smallest: int, width: int, height: int) -> Fitted:
    """Wrap the text at the largest size that fits; failing that, cut it with an ellipsis."""
    for pixels in (*range(largest, smallest, -2), smallest):
        lines = _wrap(text, font, pixels, width)
        room = int(height / (pixels * LINE_HEIGHT))
        if len(lines) <= room and all(width_of(line, font, pixels) <= width for line in lines):
            return Fitted(tuple(lines), pixels, whole=True)
    last = max(room, 1) - 1
    kept = [*lines[:last], " ".join(lines[last:])]
    return Fitted(tuple(_cut(line, font, smallest, width) for line in kept), smallest, whole=False)


def _wrap(text: str, font: str, pixels: int, width: int) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        if width_of(paragraph, font, pixels) <= width:
            lines.append(paragraph)
            continue
        line, *words = paragraph.split(" ")
        for word in words:
            if width_of(f"{line} {word}", font, pixels) <= width:
                line = f"{line} {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return lines


def _cut(line: str, font: str, pixels: int, width: int) -> str:
    if width_of(line, font, pixels) <= width:
        return line
    line = line[:width]  # no letter is narrower than a pixel
    while line and width_of(f"{line}…", font, pixels) > width:
        line = line[:-1]
    return f"{line.rstrip()}…"
