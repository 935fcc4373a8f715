"""Uses a console's panel as a person does: reads the words on it, and touches them."""

import time

import cv2
import numpy as np

from hardware.vision.print.networks import find_print, read_line

PATIENCE_SECONDS = 40
READING_WIDTH = 640
UPRIGHT_CHANCE = 0.7
"""A word may be read upside down, but never most of a screen's words with such confidence."""


class Owner:
    def __init__(self, console, connector, rotation=0):
        """`rotation` is how far the picture should be turned anticlockwise, in degrees."""
        self.rotation = rotation
        self._console = console
        self._connector = connector
        self._picture = None
        self._lines = {}

    def see(self, words):
        """Wait for a frame with these words the right way up, and give their place on the panel."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and self._console.process.poll() is None:
            time.sleep(0.2)
            picture = self._console.picture(self._connector)
            if picture is not None and not np.array_equal(picture, self._picture):
                self._picture, self._lines = picture, _lines_in(picture, self.rotation // 90)
            if place := self._lines.get(_letters(words)):
                return place
        raise AssertionError(f"{self._connector} does not show {words!r}, but {list(self._lines)}")

    def touch(self, *labels):
        for label in labels:
            self._console.tap(*self.see(label))
            self._lines = {}  # until a new frame comes


def _letters(words):
    return "".join(words.casefold().split())


def _lines_in(picture, quarter_turns):
    if not picture.any():
        return {}
    upright = np.rot90(picture, -quarter_turns)
    # Where each of the upright picture's pixels lies on the panel.
    places = np.rot90(np.dstack(np.indices(picture.shape[:2])[::-1]), -quarter_turns)
    scale = upright.shape[1] / READING_WIDTH
    small = cv2.resize(upright, None, fx=1 / scale, fy=1 / scale, interpolation=cv2.INTER_AREA)
    grey = cv2.cvtColor(upright, cv2.COLOR_BGR2GRAY)
    cores = cv2.connectedComponentsWithStats((find_print(small) > 0.3).astype(np.uint8))[2]
    lines, chances = {}, []
    for x, y, width, height in (cores[1:, :4] * scale).astype(int):
        margin = height // 2
        rows = slice(max(y - margin, 0), y + height + margin)
        text, chance = read_line(grey[rows, max(x - margin, 0) : x + width + margin])[0]
        lines[_letters(text)] = places[y + height // 2, x + width // 2].tolist()
        chances.append(chance)
    return lines if chances and np.median(chances) > UPRIGHT_CHANCE else {}
