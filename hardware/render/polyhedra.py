"""Paints a die with flat facets: a d4, d8, d10, d12 or d20."""

from __future__ import annotations

from collections.abc import Iterator

import cv2
import numpy as np

from hardware.render.artwork import TILE, face_tile
from hardware.render.die import DieStyle, DrawnDie
from hardware.render.solids import Facet, Solid
from hardware.render.textures import clouds
from hardware.render.view import Array, Light, Viewpoint

_FINENESS = 2
_MARK_WIDTHS = {4: 0.42, 8: 0.68, 10: 0.58, 12: 0.66, 20: 0.48}
"""The side of the square that each mark's artwork covers."""
_TOWARDS_EDGE = 0.56
"""How far a d4's numerals stand from a facet's middle towards its edges."""


def draw_polyhedron(
    picture: Array, die: DrawnDie, shape: Solid, view: Viewpoint, light: Light
) -> None:
    window = view.window(view.project(die.corners), 1)
    if window is None:
        return
    patch = picture[window]
    size = (patch.shape[1] * _FINENESS, patch.shape[0] * _FINENESS)
    layers = np.zeros((size[1], size[0], 4), np.float32)

    def pixels(points: Array) -> Array:
        seen = view.project(die.place(points)) - (window[1].start, window[0].start)
        return np.asarray((seen + 0.5) * _FINENESS - 0.5, np.float32)

    body, paint = (np.array([*colour, 0], np.float32) for colour in (die.style.body, die.style.ink))
    swirl = _swirl(die, size)
    edges = np.zeros(size[::-1], np.uint8)
    for number, facet in enumerate(shape.facets):
        outward = die.rotation @ facet.axes[2]
        to_eye = view.position - die.place(facet.middle)
        if outward @ to_eye <= 0:
            continue
        outline = np.rint(pixels(shape.corners[list(facet.corners)])).astype(np.int32)
        mask = np.zeros(size[::-1], np.uint8)
        cv2.fillConvexPoly(mask, outline, (1,))
        cv2.polylines(edges, [outline], True, (1,), max(1, round(die.style.edge * size[0] / 7)))
        ink = np.zeros(size[::-1], np.float32)
        for label, square in _marks(die, shape, number):
            tile = np.array([(0, 0), (TILE, 0), (0, TILE)], np.float32) - 0.5
            warp = cv2.getAffineTransform(tile, pixels(square))
            ink += cv2.warpAffine(face_tile(die.style.artwork, label)[..., 0], warp, size)
        brightness, glare = _lighting(die, outward, to_eye, light)
        inside = mask > 0
        plastic = body * swirl[inside, None]
        colour = plastic + (paint - plastic) * ink[inside, None]
        layers[inside] = colour * brightness + (glare, glare, glare, 1)
    if die.style.bevel:
        _wear_edges(layers, edges, die.style)
    layers = np.asarray(cv2.resize(layers, patch.shape[1::-1], interpolation=cv2.INTER_AREA))
    patch[:] = np.clip(patch * (1 - layers[..., 3:]) + layers[..., :3], 0, 255)


def _swirl(die: DrawnDie, size: tuple[int, int]) -> Array:
    """The brightness of marbled plastic at each pixel."""
    grain = size[0] / (3 * die.style.swirls)
    rng = np.random.default_rng(int(die.turn % 360 * 1000))
    return np.maximum(1 + die.style.marbling * 0.7 * clouds(rng, size[::-1], grain, grain), 0)


def _wear_edges(layers: Array, edges: Array, style: DieStyle) -> None:
    """Tumbled dice have blunt corners, and edges that catch the light."""
    layers[edges > 0, :3] *= 1 + style.bevel
    width = 2 * round(style.edge * len(layers) / 2.5) + 1
    blunt = cv2.blur(layers[..., 3], (width, width))
    layers *= np.clip((blunt - 0.42) * 12, 0, 1)[..., None]


def _marks(die: DrawnDie, shape: Solid, number: int) -> Iterator[tuple[str, Array]]:
    """Each mark on a facet, with its artwork's top left, top right and bottom left corners."""
    facet, labels = shape.facets[number], die.style.labels
    width = _MARK_WIDTHS[len(labels)]
    if not shape.reads_at_apex:
        yield labels[number], _square(facet, facet.middle, facet.axes[1], width)
        return
    for label, other in zip(labels, shape.facets, strict=True):
        if other is not facet:
            edge = shape.corners[list(set(facet.corners) & set(other.corners))].mean(axis=0)
            down = edge - facet.middle
            yield label, _square(facet, facet.middle + down * _TOWARDS_EDGE, down, width)


def _square(facet: Facet, middle: Array, down: Array, width: float) -> Array:
    down = down / np.linalg.norm(down)
    axes = np.array([np.cross(down, facet.axes[2]), down])
    return np.asarray(middle + np.array([(-1, -1), (1, -1), (-1, 1)]) @ axes * width / 2)


def _lighting(die: DrawnDie, outward: Array, to_eye: Array, light: Light) -> tuple[float, float]:
    """A facet's brightness, and the glare that lies over it."""
    direct = max(float(light.unit @ outward), 0) / max(float(light.unit[2]), 0.6)
    brightness = light.ambient * (0.68 + 0.32 * outward[2]) + (1 - light.ambient) * direct
    halfway = light.unit + to_eye / np.linalg.norm(to_eye)
    alignment = halfway @ outward / np.linalg.norm(halfway)
    glare = 100 * die.style.gloss * np.exp((alignment - 1) * die.style.shininess)
    return float(brightness), float(glare)
