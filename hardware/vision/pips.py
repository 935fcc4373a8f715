"""Counts the pips on a top face by fitting the six patterns to it.

Pips on a side face or a neighbour lie outside the face, and a glint is smaller than a pip, so
neither disturbs the fit. Pips may differ from the body in any way: lighter, darker or in hue.
"""

from __future__ import annotations

import itertools
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from hardware.vision.pose import Array, Pose

_PIXELS = 24
_SLACK = 2
"""The pattern may lie this many pixels from where the face was thought to be."""
_LINE = (np.arange(_PIXELS) + 0.5) * 2 / _PIXELS - 1
_ACROSS, _DOWN = (grid.ravel() for grid in np.meshgrid(_LINE, _LINE))
_FLAT = (np.hypot(_ACROSS, _DOWN) < 0.95) & (np.maximum(abs(_ACROSS), abs(_DOWN)) < 0.8)
"""The part of a face that is flat on every die, however round its corners."""

_FALLING, _RISING = ((-1, -1), (1, 1)), ((-1, 1), (1, -1))
_PATTERNS = (
    ((0, 0),),
    _FALLING,
    _RISING,
    ((-0.9, 0), (0.9, 0)),
    ((0, -0.9), (0, 0.9)),
    (*_FALLING, (0, 0)),
    (*_RISING, (0, 0)),
    (*_FALLING, *_RISING),
    (*_FALLING, *_RISING, (0, 0)),
    (*_FALLING, *_RISING, (-1, 0), (1, 0)),
    (*_FALLING, *_RISING, (0, -1), (0, 1)),
)
_GLINT = np.ones((3, 3), np.uint8)
_LEAST_FIT = 0.45
_LEAST_CONTRAST = 0.08
"""Marks fainter than this share of the face's brightness are no pips."""
_SPOTLESS = 0.9
"""A blank face that fits this well has no marks to be found in any other way."""


@dataclass(frozen=True)
class PipCount:
    pips: int
    fit: float
    """How well the pattern explains the face, from 0 to 1."""
    evenness: float
    """The faintest pip's contrast as a share of the mean."""
    body: Array
    ink: Array | None
    """The colours of the die and of its pips."""

    @property
    def is_plain(self) -> bool:
        return bool(self.fit > 0.7 and self.evenness > 0.55)


@dataclass(frozen=True)
class _Template:
    discs: Array
    """One row a pip."""
    clear: Array
    """The pixels well away from every pip."""

    def colours(self, pixels: Array) -> tuple[Array, Array]:
        """The body's colour, and how each pip differs from it."""
        clear = np.sort(pixels[self.clear], axis=0)
        body = clear[len(clear) // 2]
        cores = self.discs**3
        return body, cores @ pixels / cores.sum(axis=1, keepdims=True) - body


def count_pips(frame: Array, pose: Pose) -> PipCount:
    """Where a rim, a glint or worn paint spoils the fit, it tries other ways of looking."""
    face = _cut(frame, pose, 1)
    whole = _fit(face, face)
    if whole.is_plain and (whole.pips > 0 or whole.fit > _SPOTLESS):
        return whole
    middle = _cut(frame, pose, 0.8)
    others = [_fit(middle, middle), _fit(_blemishes(face), face), _fit(_blemishes(middle), middle)]
    plain = [count for count in others if count.is_plain and count.pips > 0]
    if plain:
        best = max(plain, key=lambda count: count.fit)
        if whole.pips in (0, best.pips) or best.fit > whole.fit + 0.1 or whole.evenness < 0.55:
            return best
    return whole


def _cut(frame: Array, pose: Pose, span: float) -> Array:
    side = _PIXELS + 2 * _SLACK
    return pose.cut(frame, side, span * side / _PIXELS).astype(np.float32)


def _blemishes(face: Array) -> Array:
    """How unlike the body each pixel is, so that a glint or a bare hollow counts with its pip."""
    flat = face.reshape(-1, 3)[_shifts()[:, _shifts().shape[1] // 2]]
    body = np.sort(flat, axis=0)[len(flat) // 2]
    unlike = cv2.morphologyEx(np.abs(face - body), cv2.MORPH_CLOSE, _GLINT)
    return np.asarray(body + np.minimum(unlike, np.quantile(np.abs(flat - body), 0.96)))


def _fit(seen: Array, face: Array) -> PipCount:
    """The pattern is sought in `seen`, and the colours are those of `face`."""
    templates, bank = _templates()
    shifted = seen.reshape(-1, 3).take(_shifts(), axis=0)
    marks = _without_shading(shifted.reshape(len(shifted), -1))
    likeness = _over_channels(cv2.gemm(bank, marks, 1, np.empty(0), 0) ** 2)
    energy = _over_channels((marks**2).sum(axis=0))
    fits = np.sqrt(likeness / (energy + 1))
    best, shift = np.unravel_index(fits.argmax(), fits.shape)
    template, pixels, fit = templates[best], shifted[:, shift], float(fits[best, shift])

    body, contrasts = template.colours(pixels)
    mean = contrasts.mean(axis=0)
    if fit < _LEAST_FIT or np.abs(mean).max() < _LEAST_CONTRAST * (body.max() + 10):
        spread = float(marks.std() / (body.max() + 10))
        return PipCount(0, max(0.0, 1 - 4 * spread), 1.0, body, None)
    evenness = float((contrasts @ mean).min() / (mean @ mean))
    if seen is not face:
        body, contrasts = template.colours(face.reshape(-1, 3)[_shifts()[:, shift]])
    return PipCount(len(template.discs), fit, evenness, body, body + contrasts.mean(axis=0))


def _over_channels(values: Array) -> Array:
    return np.asarray(values[..., 0::3] + values[..., 1::3] + values[..., 2::3])


def _without_shading(columns: Array) -> Array:
    """Removes each column's mean and any steady fall of light across the face."""
    basis = _shading()
    return np.asarray(columns - basis @ (basis.T @ columns), np.float32)


@cache
def _shading() -> Array:
    slopes = np.column_stack([np.ones_like(_ACROSS), _ACROSS, _DOWN])[_FLAT]
    return np.asarray(np.linalg.qr(slopes)[0], np.float32)


@cache
def _shifts() -> Array:
    """For each flat pixel and each shift of the pattern, the pixel's place in the cut face."""
    side = _PIXELS + 2 * _SLACK
    rows, columns = np.divmod(np.flatnonzero(_FLAT), _PIXELS)
    moves = [
        (_SLACK + down) * side + _SLACK + across
        for down, across in itertools.product(range(-_SLACK, _SLACK + 1), repeat=2)
        if abs(down) + abs(across) <= _SLACK
    ]
    return np.asarray((rows * side + columns)[:, None] + moves)


def _layouts() -> list[tuple[Array, float]]:
    """Every pattern at the spacings and pip sizes that dice are made with."""
    layouts = [(np.zeros((1, 2)), radius) for radius in (0.13, 0.18, 0.24, 0.31, 0.4, 0.5)]
    makes = [*itertools.product((0.36, 0.43, 0.5, 0.58), (0.14, 0.2)), (0.47, 0.25), (0.56, 0.26)]
    for pattern, (spacing, radius) in itertools.product(_PATTERNS[1:], makes):
        sites = np.array(pattern) * spacing
        layouts.append((sites, radius))
        if len(pattern) == 6:
            layouts += [(sites * (1 - by * np.abs(pattern[-1])), radius) for by in (0.17, 0.32)]
    return layouts


@cache
def _templates() -> tuple[list[_Template], Array]:
    templates = []
    for sites, radius in _layouts():
        reach = np.hypot(_ACROSS[_FLAT] - sites[:, :1], _DOWN[_FLAT] - sites[:, 1:])
        discs = np.clip((radius - reach) / 0.12 + 0.5, 0, 1).astype(np.float32)
        templates.append(_Template(discs, reach.min(axis=0) > radius + 0.08))
    bank = _without_shading(np.array([template.discs.max(axis=0) for template in templates]).T).T
    return templates, np.ascontiguousarray(bank / np.linalg.norm(bank, axis=1, keepdims=True))
