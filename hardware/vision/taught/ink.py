"""The marks on a die, apart from its body, and how alike two sets of marks are."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import cv2
import numpy as np

from hardware.vision.pose import Array
from hardware.vision.taught.example import WIDTH, Cutout

TURNS = 36
_RINGS = 9
_BOLDEST = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (27, 27))
"""Whatever is too broad to hide under this is a facet, a shadow or the tray, and not a mark."""
_STEPS = 7
_STIFFNESS = 0.15
_FLAW_BLUR = 2.5
_FLAW_COST = 1.5 * math.tau * _FLAW_BLUR**2
"""A difference in one place, such as a 9's dot, counts for more than as much spread thin."""
_SHARP, _SOFT, _BROAD = 0.7, 1.6, 3.5
"""Blurs, in pixels."""
_BLANK = 0.12
_CONTRAST = 1.3
"""Faint marks, which are mostly edges and marbling, count for less than in proportion."""


def ink_direction(cutouts: Sequence[Cutout]) -> Array:
    """The way from the colour of a die's body to that of its marks."""
    total = np.full(3, 1e-3)
    for cutout in cutouts:
        # A median wipes out strokes, but keeps the step from a lit facet to a shaded one.
        plain = replace(cutout, picture=cv2.medianBlur(cutout.picture, 17))
        departures = cutout.within(0.28) - plain.within(0.28)
        farthest = np.argsort(np.abs(departures).sum(axis=1))[-len(departures) // 10 :]
        total += departures[farthest].mean(axis=0)
    return np.asarray(total / np.abs(total).sum())


def ink_of(picture: Array, direction: Array) -> Array:
    weights = np.append(direction, -255 * direction[direction < 0].sum())
    levels = cv2.transform(picture, weights[None])
    marks = cv2.morphologyEx(levels, cv2.MORPH_TOPHAT, _BOLDEST).astype(np.float32) ** _CONTRAST
    return np.asarray(
        cv2.GaussianBlur(marks, (0, 0), _SHARP) - cv2.GaussianBlur(marks, (0, 0), _BROAD)
    )


def strength_of(ink: Array, centre: Array) -> float:
    side = round(0.45 * WIDTH)
    return float(cv2.getRectSubPix(ink, (side, side), tuple(centre)).std())


def faintest_mark(strengths: Sequence[float]) -> float:
    """A face with less strength than this, on a die whose examples have these, is blank."""
    return _BLANK * float(np.percentile(strengths, 75))


def ring_spectra(ink: Array, centres: Array, reach: float, view: Array) -> Array:
    """Rings round each centre, as waves, so that every turn can be tried at once."""
    offsets, weights = _rings(reach)
    points = (centres[:, None, :] + offsets @ view.T).astype(np.float32)
    soft = cv2.GaussianBlur(ink, (0, 0), _SOFT)
    rings = cv2.remap(soft, points, None, cv2.INTER_LINEAR).reshape(-1, _RINGS, TURNS) * weights
    rings = rings / (np.sqrt(np.einsum("crt,crt->c", rings, rings))[:, None, None] + 1e-3)
    return np.ascontiguousarray(np.fft.rfft(rings).transpose(2, 0, 1), np.complex64)


def correlate(seen: Array, known: Array) -> Array:
    """The likeness of two sets of ring spectra, by turn, then seen centre, then known centre."""
    products = seen @ known.conj().transpose(0, 2, 1)
    waves = np.concatenate([products.real, products.imag]).reshape(2 * len(products), -1)
    return np.asarray((_unwinding() @ waves).reshape(TURNS, *products.shape[1:]))


@dataclass(frozen=True)
class Fit:
    misfit: float
    """From 0 for the same marks to about 1 for unrelated ones."""
    centre: Array
    axes: Array


class Stencil:
    """The marks round one point, ready to be laid over others and eased into place."""

    def __init__(self, ink: Array, centre: Array, reach: float, view: Array) -> None:
        self._grid, self._weights = _window(reach)
        marks = self._lift(ink, centre, view)
        weighted = (marks * self._weights).ravel()
        self.strength = float(np.linalg.norm(weighted)) + 1e-3
        self._marks = weighted / self.strength
        self._lifted = marks

    def glance(self, ink: Array, centre: Array, axes: Array) -> float:
        """The misfit with no easing at all."""
        difference = self._difference(ink, centre, axes)
        return float(difference @ difference) / 2

    def fit(self, ink: Array, centre: Array, rigid: Array) -> Fit:
        """Gauss-Newton steps on an affine warp, held back from stretching."""
        bend = np.eye(2)
        moves, easing = _easing_of(self)
        for _ in range(_STEPS):
            difference = self._difference(ink, centre, rigid @ bend)
            pull = _resistance()[:, :4] @ (bend - np.eye(2)).ravel()
            step = easing @ (moves @ difference + pull) * 1.3
            centre = centre - rigid @ bend @ step[4:]
            bend = bend @ (np.eye(2) - step[:4].reshape(2, 2))
            if np.abs(step[:4]).max() < 0.006 and np.abs(step[4:]).max() < 0.08:
                break
        squares = self._difference(ink, centre, rigid @ bend) ** 2
        flaw = cv2.GaussianBlur(squares.reshape(self._weights.shape), (0, 0), _FLAW_BLUR).max()
        (a, b), (c, d) = bend.tolist()
        strain = math.hypot(a - d, b + c) / 2 + abs(math.hypot(a + d, b - c) / 2 - 1)
        return Fit(float(squares.sum() / 2 + _FLAW_COST * flaw) + strain**2, centre, rigid @ bend)

    def moves(self) -> Array:
        """How the marks change with each of a warp's six parts."""
        slopes = np.gradient(self._lifted)
        down, across = (slope * self._weights / self.strength for slope in slopes)
        x, y = self._grid
        return np.array([across * x, across * y, down * x, down * y, across, down]).reshape(6, -1)

    def _difference(self, ink: Array, centre: Array, axes: Array) -> Array:
        seen = (self._lift(ink, centre, axes) * self._weights).ravel()
        return np.asarray(seen / (math.sqrt(seen @ seen) + 1e-3) - self._marks)

    def _lift(self, ink: Array, centre: Array, axes: Array) -> Array:
        side = len(self._weights)
        warp = np.empty((2, 3))
        warp[:, :2], warp[:, 2] = axes, centre - axes.sum(axis=1) * (side - 1) / 2
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(ink, warp, (side, side), flags=flags)


@lru_cache(maxsize=32)
def _easing_of(stencil: Stencil) -> tuple[Array, Array]:
    """Kept for every example of a whole bag of dice, these would take 20 MB."""
    moves = stencil.moves()
    return moves, np.linalg.inv(moves @ moves.T + _resistance() + 1e-4 * np.eye(6))


def _taper(out: Array) -> Array:
    """Full weight in the middle, falling to none at 1."""
    return np.asarray(np.clip((1 - out) / 0.55, 0, 1), np.float32)


@cache
def _window(reach: float) -> tuple[Array, Array]:
    half = round(reach * WIDTH)
    y, x = np.mgrid[-half : half + 1, -half : half + 1].astype(np.float32)
    return np.array([x, y]), _taper(np.hypot(x, y) / (reach * WIDTH))


@cache
def _rings(reach: float) -> tuple[Array, Array]:
    out = (np.arange(_RINGS) + 0.5) / (_RINGS + 0.5)
    bearings = np.arange(TURNS) * math.tau / TURNS
    offsets = out[:, None, None] * np.transpose([np.cos(bearings), np.sin(bearings)])
    weights = (_taper(out) * np.sqrt(out)).astype(np.float32)
    return offsets.reshape(-1, 2) * reach * WIDTH, weights[:, None]


@cache
def _unwinding() -> Array:
    """The inverse Fourier transform as a matrix, which is quicker at this size."""
    waves = np.eye(TURNS // 2 + 1)
    return np.concatenate([np.fft.irfft(waves), np.fft.irfft(1j * waves)]).T.astype(np.float32)


@cache
def _resistance() -> Array:
    """The cost of a warp's six parts. Turning and sliding are free."""
    stretches = np.array([[1, 0, 0, 0, 0, 0], [0, 0, 0, 1, 0, 0], [0, 0.7, 0.7, 0, 0, 0]])
    return np.asarray(stretches.T @ stretches * _STIFFNESS)
