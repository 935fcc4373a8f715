"""Tells ink from paper on a flattened sheet, and rules from letters."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from hardware.vision.print.shapes import Box, Floats, Pixels

_FAINTEST_RULE, _FAINTEST_EDGE = 9, 5
"""In grey levels."""


class Blot(NamedTuple):
    """One connected patch of ink."""

    box: Box
    mask: Pixels


class Ink:
    def __init__(self, flat: Pixels, text_height: float) -> None:
        self.grey = cv2.cvtColor(flat, cv2.COLOR_BGR2GRAY)
        self.text_height = text_height
        smooth = cv2.GaussianBlur(self.grey, (0, 0), text_height / 30)
        self._depths = {}
        uprights, levels = [], []
        for light, peaks in ((False, cv2.MORPH_BLACKHAT), (True, cv2.MORPH_TOPHAT)):
            upright = self._long(self._morph(smooth, peaks, 0.5, 0), 0, 2.1)
            level = self._long(self._morph(smooth, peaks, 0, 0.5), 3, 0)
            rules = cv2.dilate(np.maximum(upright, level), np.ones((3, 3), np.uint8))
            depth = self._morph(smooth, peaks, 1.15, 1.15)
            self._depths[light] = np.where(depth < 1.6 * rules.astype(np.float32), 0, depth)
            uprights.append(upright)
            levels.append(level)
        self._upright, self._level = np.maximum(*uprights), np.maximum(*levels)

    def is_light(self, box: Box) -> bool:
        """Whether the print in this box is lighter than its paper."""
        height = self.text_height
        beside = max(0.4 * height, height - box.width / 2)
        above = max(0.1 * height, 0.55 * height - box.height / 2)
        window = box.grown(beside, above).crop(self.grey)
        paper = np.median(window)
        brightest = np.percentile(box.grown(2 * height, 2 * height).crop(self.grey)[::2, ::2], 97)
        return bool(paper < 0.88 * brightest and window.mean() > paper)

    def is_lightly_marked(self, box: Box) -> bool:
        """As `is_light`, for a box that holds little ink or none."""
        light, dark = (np.percentile(self.depth(box, each), 99.5) for each in (True, False))
        return bool(light > dark)

    def depth(self, box: Box, light: bool) -> Pixels:
        """How far each pixel stands out from its paper. Rules do not."""
        return box.crop(self._depths[light])

    def contrast(self, box: Box, light: bool) -> float:
        return float(np.percentile(self.depth(box, light), 97))

    def blots(self, box: Box, light: bool, least_depth: float) -> list[Blot]:
        left, top, _, _ = box.snapped(self.grey)
        inked = (self.depth(box, light) > least_depth).astype(np.uint8)
        _, labels, stats, _ = cv2.connectedComponentsWithStats(inked)
        return [
            Blot(
                Box(left + x, top + y, left + x + w, top + y + h), labels[y : y + h, x : x + w] == n
            )
            for n, (x, y, w, h, area) in enumerate(stats.tolist())
            if n and area >= 0.012 * self.text_height**2
        ]

    def upright_rules(self, box: Box, share: float = 0.6, least: float = 0) -> list[float]:
        """The places of the rules that run down at least this share of the box."""
        ruled = box.crop(self._upright) > max(least, _FAINTEST_RULE)
        return [box.snapped(self.grey).left + at for at in self._peaks(ruled, share)]

    def level_rules(self, box: Box, share: float = 0.5) -> list[float]:
        ruled = box.crop(self._level).T > _FAINTEST_RULE
        return [box.snapped(self.grey).top + at for at in self._peaks(ruled, share)]

    def edges_across(self, x: float) -> list[float]:
        """The levels at which rules, or the edges of bands, cross an upright line."""
        height = self.text_height
        strip = Box(x - height, 0, x + height, len(self.grey)).crop(self.grey)
        smooth = cv2.blur(strip, (int(height / 4) | 1, 3)).astype(np.int16)
        steps = np.abs(smooth[4:] - smooth[:-4]).astype(np.uint8)
        # An edge runs from side to side of the strip, and a letter does not.
        unbroken = cv2.dilate(steps, np.ones((int(height / 3) | 1, 1), np.uint8)).min(axis=1)
        return [2 + (start + end) / 2 for start, end in runs(unbroken > _FAINTEST_EDGE)]

    def _peaks(self, ruled: Pixels, share: float) -> list[float]:
        wavering = np.ones((1, int(0.15 * self.text_height) * 2 + 1), np.uint8)
        shares = cv2.dilate(ruled.astype(np.uint8), wavering).mean(axis=0)
        return [(start + end) / 2 for start, end in runs(shares >= share)]

    def _long(self, ridges: Pixels, width: float, height: float) -> Pixels:
        """What is left of the ridges where they run unbroken for so many text heights."""
        widened = cv2.dilate(ridges, np.ones((3, 1) if width else (1, 3), np.uint8))
        return np.minimum(self._morph(widened, cv2.MORPH_OPEN, width, height), ridges)

    def _morph(self, grey: Pixels, operation: int, width: float, height: float) -> Pixels:
        size = [int(side * self.text_height) | 1 for side in (height, width)]
        return cv2.morphologyEx(grey, operation, np.ones(size, np.uint8))


def runs(flags: Floats) -> list[tuple[int, int]]:
    """Where each unbroken run of true flags starts, and where it has ended."""
    edges = np.flatnonzero(np.diff(np.concatenate([[0], flags, [0]]))).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))
