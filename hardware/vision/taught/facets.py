"""The tetrahedral d4, which has no top face.

Its three sloping facets change shape far too much from place to place to be matched as one picture.
So its edges are found, and each facet in view is flattened, with the edge that it stands on lowest.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, partial
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from hardware.vision.pose import Array
from hardware.vision.taught.example import MIDDLE, PIXELS, WIDTH, Cutout, Example
from hardware.vision.taught.gallery import Likeness
from hardware.vision.taught.ink import Stencil, ink_of
from hardware.vision.taught.lean import Lean, scatter

_THIRDS = np.arange(3) * math.tau / 3
_EDGES = np.array([(0, 1), (1, 2), (2, 0), (0, 3), (1, 3), (2, 3)])
_ALONG = np.linspace(0.08, 0.92, 10, dtype=np.float32)[:, None]
_RADII = (0.55, 0.63, 0.72, 0.82)
"""From the middle of the base to its corners, in the widths found for such dice."""
_DOUBTS = np.array([2.5, 2.5, 0.07, 2.5, 4, 4])
"""Of a first guess: its middle, its turn, its radius and its apex, in pixels and radians."""
_INRADIUS = 19
_FLAT = MIDDLE + 2 * _INRADIUS * np.array(
    [(math.sqrt(3) / 2, 0.5), (-math.sqrt(3) / 2, 0.5), (0, -1)]
)
_CENTRE = np.full(2, MIDDLE)
_BY_EDGE, _BY_APEX = _CENTRE + np.array([(0, 0.55), (0, -0.8)]) * _INRADIUS
"""The two places where makers put the numeral that counts."""
_FACET_REACH, _NUMERAL_REACH = 0.46, 0.2
_CLOSE_LOOKS = 14
_shapes: WeakKeyDictionary[Cutout, dict[tuple[float, ...], Array]] = WeakKeyDictionary()


class FacetGallery:
    def __init__(self, examples: Sequence[Example], direction: Array) -> None:
        self._direction = direction
        cutouts = [example.cutout for example in examples]
        self._radius = float(np.median([_shape(cutout, _RADII)[3] for cutout in cutouts[-12:]]))
        facets = [(one, facet) for one in examples for facet in self._facets(one.cutout, 0.7)]
        usual = np.mean([facet / (facet.std() + 1e-3) for _, facet in facets], axis=0)
        self._layout = Stencil(usual, _CENTRE, _FACET_REACH, np.eye(2))
        self._numeral = max(_BY_EDGE, _BY_APEX, key=lambda at: _ink_at(usual, at))
        self._known = [
            (example, Stencil(facet, centre, _NUMERAL_REACH, axes))
            for example, facet in facets
            for centre, axes in self._numeral_on(facet)
        ]

    def compare(self, cutout: Cutout, ink: Array, without: Example | None = None) -> list[Likeness]:
        """The nearest few examples, the nearest first."""
        pairs = [
            (
                stencil.glance(facet, centre, axes),
                example,
                partial(stencil.fit, facet, centre, axes),
            )
            for facet in self._facets(cutout, 0.8)
            for centre, axes in self._numeral_on(facet)
            for example, stencil in self._known
            if example is not without
        ]
        misfits: dict[Example, float] = {}
        for _, example, fit in sorted(pairs, key=lambda pair: pair[0])[:_CLOSE_LOOKS]:
            misfits[example] = min(fit().misfit, misfits.get(example, math.inf))
        top = Lean().top(cutout.place)
        return [
            Likeness(one, misfits[one], top) for one in sorted(misfits, key=misfits.__getitem__)
        ]

    def _numeral_on(self, facet: Array) -> list[tuple[Array, Array]]:
        """Where the numeral that counts lies, and its axes. Nothing if this is no facet."""
        fit = self._layout.fit(facet, _CENTRE, np.eye(2))
        if fit.misfit > 0.6 or np.abs(fit.axes - np.eye(2)).max() > 0.45:
            return []
        return [(fit.centre + fit.axes @ (self._numeral - _CENTRE), fit.axes)]

    def _facets(self, cutout: Cutout, least_share: float) -> list[Array]:
        """The marks of each facet that shows at least this share of the largest one's area."""
        radii = tuple(self._radius / WIDTH * share for share in (0.95, 1.05))
        corners = _corners(_shape(cutout, radii)[None])[0]
        triangles = [corners[[side, (side + 1) % 3, 3]] for side in range(3)]
        areas = [cv2.contourArea(triangle, oriented=True) for triangle in triangles]
        facets = []
        for triangle, area in zip(triangles, areas, strict=True):
            if area >= least_share * max(areas):
                warp = cv2.getAffineTransform(triangle, _FLAT.astype(np.float32))
                flat = cv2.warpAffine(cutout.picture, warp, (PIXELS, PIXELS), flags=cv2.INTER_CUBIC)
                facets.append(ink_of(flat, self._direction) * _inside())
        return facets


def _ink_at(ink: Array, centre: Array) -> float:
    return float(cv2.getRectSubPix(ink, (9, 9), tuple(centre)).mean())


def _shape(cutout: Cutout, radii: tuple[float, ...]) -> Array:
    """Remembered for as long as the cutout lasts, since tuning asks again and again."""
    known = _shapes.setdefault(cutout, {})
    if radii not in known:
        known[radii] = _fit_shape(cutout, radii)
    return known[radii]


def _fit_shape(cutout: Cutout, radii: tuple[float, ...]) -> Array:
    """The tetrahedron of about these sizes that lies best on the picture's edges."""
    slopes = _slopes(cutout.picture)
    lean = np.multiply(cutout.place, Lean().spread)
    guesses = np.concatenate([_first_guesses() * (1, 1, 1, radius, 0, 0) for radius in radii])
    guesses[:, 4:] = guesses[:, 3:4] * math.sqrt(2) * lean
    guesses = guesses[np.argsort(-_support(slopes, guesses))[:60]]
    rng = np.random.default_rng(0)
    for doubt in (1.0, 1.0, 0.7, 0.5, 0.35, 0.2):
        tried = np.repeat(guesses, 300 // len(guesses), axis=0)
        tried = np.concatenate([guesses, tried + rng.normal(size=tried.shape) * _DOUBTS * doubt])
        tried[:, 3] = np.clip(tried[:, 3], 0.96 * radii[0] * WIDTH, 1.04 * radii[-1] * WIDTH)
        astray = np.linalg.norm(tried[:, 4:] / tried[:, 3:4] / math.sqrt(2) - lean, axis=1)
        scores = _support(slopes, tried) - 4 * astray**2
        guesses = tried[np.argsort(-scores)[: round(30 * doubt)]]
    return np.asarray(guesses[0])


def _slopes(picture: Array) -> Array:
    """The direction of each pixel's edge, however faint, and whether it bears a mark."""
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    marked, plain = (np.log(one.astype(np.float32) + 16) for one in (grey, cv2.medianBlur(grey, 9)))
    marks = np.clip(np.abs(marked - plain) / 0.2 - 0.5, 0, 1)
    levels = cv2.GaussianBlur(marked, (0, 0), 1.1)
    slopes = np.dstack(np.gradient(levels)[::-1])
    slopes /= np.linalg.norm(slopes, axis=2, keepdims=True) + 0.015
    return np.dstack([slopes, cv2.blur(marks, (3, 3))])


def _corners(shapes: Array) -> Array:
    """Each shape is a middle, a turn, a radius, and the apex's offset from the middle."""
    bearings = shapes[:, 2:3] + _THIRDS
    base = np.dstack([np.cos(bearings), np.sin(bearings)]) * shapes[:, 3, None, None]
    return np.asarray(np.hstack([base, shapes[:, None, 4:]]) + shapes[:, None, :2], np.float32)


def _support(slopes: Array, shapes: Array) -> Array:
    corners = _corners(shapes)
    starts, ends = (corners[:, _EDGES[:, end]] for end in range(2))
    runs = ends - starts
    points = starts[:, :, None] + runs[:, :, None] * _ALONG
    seen = cv2.remap(slopes, points.reshape(len(shapes), -1, 2), None, cv2.INTER_LINEAR)
    across, down, marks = np.einsum("sepk->kse", seen.reshape(*points.shape[:3], 3)) / len(_ALONG)
    lengths = np.hypot(runs[..., 0], runs[..., 1]) + 4
    crossing = np.abs(across * runs[..., 1] - down * runs[..., 0]) / lengths
    return np.asarray((crossing - marks).sum(axis=1))


@cache
def _first_guesses() -> Array:
    middles = MIDDLE + scatter(0.32, 0.07) * WIDTH
    turns = np.arange(16) * math.tau / 48
    return np.array([(*middle, turn, WIDTH, 0, 0) for middle in middles for turn in turns])


@cache
def _inside() -> Array:
    mask = np.zeros((PIXELS, PIXELS), np.float32)
    cv2.fillConvexPoly(mask, np.rint(_FLAT).astype(np.int32), (1,))
    return cv2.blur(mask, (5, 5))
