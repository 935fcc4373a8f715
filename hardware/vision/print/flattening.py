"""Undoes perspective, bends and folds, so that rows run level and columns upright.

Rules, bands and neighbouring words each show the slope of the rows, or of the columns, at one
place. A smooth field is fitted to those slopes, and followed outwards from the middle.
"""

from __future__ import annotations

import cv2
import numpy as np

from hardware.vision.print.page import Quad
from hardware.vision.print.shapes import Box, Floats, Pixels
from hardware.vision.print.survey import Survey, lengths, resized, turning

_TEXT_HEIGHT, _SMALLEST_TEXT = 24, 21
_MOST_PIXELS = 5_000_000
_MARGIN = 4
"""In text heights, around the print."""
_NODES = (22, 12)
"""Of a field, along its lines and across them."""
_STEEPEST = 0.5
_STEPS = 96


class Flattening:
    """Maps between a picture and a flat copy of its print."""

    def __init__(self, seen: Survey, angle: float, also: Floats | None = None) -> None:
        """The copy takes in every word, and `also` these points."""
        self._turn = turning(angle)
        words, lines = seen.words @ self._turn, seen.lines @ self._turn
        points = words.reshape(-1, 2)
        if also is not None:
            points = np.concatenate([points, also @ self._turn])
        margin = _MARGIN * seen.text_height
        low, high = points.min(axis=0) - margin, points.max(axis=0) + margin
        self._rows = _follow_rows(_Field(low, high), words, lines, seen.text_height)
        self._columns = _follow_columns(
            _Field(low[::-1], high[::-1]), words[..., ::-1], lines[..., ::-1], seen.text_height
        )
        flat = self._unbend(points)
        self._origin = flat.min(axis=0) - margin
        size = flat.max(axis=0) + margin - self._origin
        self._scale = min(_TEXT_HEIGHT / seen.text_height, (_MOST_PIXELS / size.prod()) ** 0.5)
        self._size = [int(side) + 1 for side in size * self._scale]
        self.text_height: float = seen.text_height * self._scale

    def enlarge_for(self, text_height: float) -> float:
        """Make the copy larger, if print of this height has lost detail in it. Gives how much."""
        room = (_MOST_PIXELS / (self._size[0] * self._size[1])) ** 0.5
        times = min(_SMALLEST_TEXT / text_height, 1 / self._scale, room)
        if times < 1.15:
            return 1
        self._scale *= times
        self._size = [round(side * times) for side in self._size]
        return float(times)

    def flatten(self, picture: Pixels) -> Pixels:
        shrinking = min(self._scale * 1.3, 1)
        source = resized(picture, shrinking) if shrinking < 1 else picture
        x, y = ((np.arange(side // 6) + 0.5) * side / (side // 6) for side in self._size)
        mesh = self.to_picture(np.dstack(np.meshgrid(x, y))) * shrinking - 0.5
        places = cv2.resize(mesh.astype(np.float32), self._size)
        beyond = np.median(source[::8, ::8], axis=(0, 1)).tolist()
        return cv2.remap(
            source, places[..., 0], places[..., 1], cv2.INTER_CUBIC, borderValue=beyond
        )

    def to_picture(self, points: Floats) -> Floats:
        return np.asarray(self._bend(points / self._scale + self._origin) @ self._turn.T)

    def to_flat(self, points: Floats) -> Floats:
        return np.asarray((self._unbend(points @ self._turn) - self._origin) * self._scale)

    def quad(self, box: Box) -> Quad:
        left, top, right, bottom = box
        corners = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
        a, b, c, d = ((round(x, 1), round(y, 1)) for x, y in self.to_picture(corners).tolist())
        return a, b, c, d

    def _bend(self, flat: Floats) -> Floats:
        """Where each point's row meets its column."""
        x, y = column, row = flat[..., 0], flat[..., 1]
        for _ in range(4):
            y = row + self._rows.at(x, row)
            x = column + self._columns.at(y, column)
        return np.stack([x, y], axis=-1)

    def _unbend(self, points: Floats) -> Floats:
        flat = points
        for _ in range(20):
            flat = flat + 0.6 * (points - self._bend(flat))
        return flat


class _Field:
    """A value that varies smoothly over an area. Its axes are along the lines, and across them."""

    def __init__(self, low: Floats, high: Floats, values: Floats | None = None) -> None:
        self.low, self.high = low, high
        self.values = np.zeros(_NODES) if values is None else values

    def at(self, along: Floats, across: Floats) -> Floats:
        return np.asarray(sum(self.values.flat[n] * w for n, w in self._nodes(along, across)))

    def fit(self, lines: Floats, text_height: float) -> None:
        """Take the slopes of these lines, heeding less and less those that disagree."""
        run, rise = (lines[:, 1] - lines[:, 0]).T
        kept = np.abs(rise) < _STEEPEST * np.abs(run)
        slopes, middles = rise[kept] / run[kept], lines[kept].mean(axis=1)
        weights = np.minimum(np.abs(run[kept]) / text_height / 2, 2)
        shares = np.zeros((len(slopes), self.values.size))
        for node, share in self._nodes(*middles.T):
            shares[np.arange(len(slopes)), node] = share
        spacing = (self.high - self.low) / _NODES / text_height
        stiffness = _stiffness(spacing)
        for tolerance, stiffer in ((0.15, 100), (0.06, 10), (0.03, 1), (0.02, 1)):
            misses = (shares @ self.values.ravel() - slopes) / tolerance
            heeded = shares.T * (weights / (1 + misses**2))
            solved = np.linalg.solve(heeded @ shares + stiffer * stiffness, heeded @ slopes)
            self.values = solved.reshape(_NODES).clip(-_STEEPEST, _STEEPEST)

    def drift(self) -> _Field:
        """How far a line that follows these slopes strays from where it crosses the middle."""
        spare = (self.high - self.low) * 0.2
        low, high = self.low - spare, self.high + spare
        along, across = np.linspace(low, high, _STEPS + 1).T
        drift = np.zeros((_STEPS + 1, _STEPS + 1))
        for way in (1, -1):
            for at in range(_STEPS // 2, _STEPS if way > 0 else 0, way):
                step = along[at + way] - along[at]
                halfway = np.full_like(across, along[at] + step / 2)
                drift[at + way] = drift[at] + step * self.at(halfway, across + drift[at])
        return _Field(low, high, drift)

    def _nodes(self, along: Floats, across: Floats) -> list[tuple[Floats, Floats]]:
        """The four nodes around each point, and the share of each."""
        rows, columns = self.values.shape
        span = self.high - self.low
        i, a = np.divmod(((along - self.low[0]) / span[0]).clip(0, 0.99999) * (rows - 1), 1)
        j, b = np.divmod(((across - self.low[1]) / span[1]).clip(0, 0.99999) * (columns - 1), 1)
        first = (i * columns + j).astype(int)
        return [
            (first, (1 - a) * (1 - b)),
            (first + 1, (1 - a) * b),
            (first + columns, a * (1 - b)),
            (first + columns + 1, a * b),
        ]


def _stiffness(spacing: Floats) -> Floats:
    """The cost of a field's changes between nodes that lie `spacing` text heights apart."""
    count = _NODES[0] * _NODES[1]
    nodes = np.eye(count).reshape(*_NODES, count)
    cost = np.eye(count) * 1e-6
    for axis, order, weight in ((0, 1, 0.02), (1, 1, 0.1), (0, 2, 1.5), (1, 2, 40)):
        changes = np.diff(nodes, order, axis).reshape(-1, count) / spacing[axis] ** order
        cost += weight * spacing.prod() * changes.T @ changes
    return cost


def _follow_rows(slopes: _Field, words: Floats, lines: Floats, height: float) -> _Field:
    sides = words[:, :2]
    lines = np.concatenate([lines, sides[lengths(sides) > 4 * height]])
    slopes.fit(lines, height)
    for reach in (6, 10, 14):
        links = _links(slopes, words, height, reach)
        slopes.fit(np.concatenate([lines, links]), height)
    return slopes.drift()


def _follow_columns(slopes: _Field, words: Floats, lines: Floats, height: float) -> _Field:
    slopes.fit(lines, height)
    for least in (0.8, 2.5):
        links = _links(slopes, words, height, least + 5, least)
        slopes.fit(np.concatenate([lines, links]), height)
    return slopes.drift()


def _links(slopes: _Field, words: Floats, height: float, reach: float, least: float = 1) -> Floats:
    """A line from each word to the next of its thickness that lies along the slope from it."""
    centres = words.mean(axis=1)
    thickness = np.ptp(words[..., 1], axis=1) / height
    links = []
    for centre, slope, own in zip(centres, slopes.at(*centres.T), thickness, strict=True):
        run, rise = (centres - centre).T / height
        in_line = (np.abs(rise - slope * run) < 0.6) & (np.abs(thickness - own) < 0.45)
        ahead = np.flatnonzero(in_line & (run > least) & (run < reach))
        if len(ahead):
            links.append((centre, centres[ahead[run[ahead].argmin()]]))
    return np.array(links).reshape(-1, 2, 2)
