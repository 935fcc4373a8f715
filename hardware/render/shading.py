"""Traces rays at rounded cubes, and paints them and their shadows on a picture."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from hardware.render.artwork import TILE, face_tile
from hardware.render.die import DieStyle, DrawnDie
from hardware.render.polyhedra import draw_polyhedron
from hardware.render.view import Array, Light, Viewpoint

_MARCHING_STEPS = 5
_PANEL_REACH = 1.33
"""From the middle of the die to the rim of a face's panel, in half widths."""
_SUPERSAMPLE_BELOW = 40
"""Dice narrower than this many pixels are traced on a finer grid."""


def draw_dice(picture: Array, dice: Sequence[DrawnDie], view: Viewpoint, light: Light) -> None:
    for die in dice:
        _draw_shadow(picture, die, view, light)
    for die in sorted(dice, key=lambda die: -float(np.linalg.norm(die.centre - view.position))):
        if die.lift > 0.5:
            _darken(picture, view.project(die.corners), 0.1 * view.scale, 0.3, view)
        if shape := die.style.polyhedron:
            draw_polyhedron(picture, die, shape, view, light)
        else:
            _draw_die(picture, die, view, light)


def _draw_shadow(picture: Array, die: DrawnDie, view: Viewpoint, light: Light) -> None:
    corners = die.centre + (die.corners - die.centre) * 0.92
    cast = corners - light.unit * corners[:, 2:] / light.unit[2]
    _darken(picture, view.project(cast), light.softness * view.scale, 1 - light.ambient, view)
    _darken(picture, view.project(corners * (1, 1, 0)), 0.1 * view.scale, 0.4, view)


def _darken(picture: Array, outline: Array, blur: float, strength: float, view: Viewpoint) -> None:
    window = view.window(outline, 2.5 * blur + 1)
    if window is None:
        return
    patch = picture[window]
    shade = np.full(patch.shape[:2], 255, np.uint8)
    hull = cv2.convexHull((outline - (window[1].start, window[0].start)).astype(np.int32))
    cv2.fillConvexPoly(shade, hull, (255 * (1 - strength),), cv2.LINE_AA)
    box = (int(blur) * 2 + 1,) * 2
    soft = cv2.blur(cv2.blur(shade, box), box)
    patch[:] = cv2.multiply(patch, cv2.cvtColor(soft, cv2.COLOR_GRAY2BGR), scale=1 / 255)


def _draw_die(picture: Array, die: DrawnDie, view: Viewpoint, light: Light) -> None:
    window = view.window(view.project(die.corners), 1)
    if window is None:
        return
    patch = picture[window]
    fineness = max(1.0, _SUPERSAMPLE_BELOW / (view.scale * die.style.size))
    rows, columns = (int(extent * fineness) for extent in patch.shape[:2])
    rays = _rays(window, rows, columns, view, die)
    eye = ((view.position - die.centre) @ die.rotation * 2 / die.style.extent).astype(np.float32)
    points, gap = _march(eye[:, None], rays, die.style)
    pixel = 2 / (view.scale * die.style.size * fineness)
    cover = np.clip(1.2 - gap / pixel, 0, 1)
    floor = np.array(cv2.mean(patch)[:3], np.float32)
    colour = _shade(points, rays, die, light, floor, rows) * cover
    layers = cv2.merge([plane.reshape(rows, columns) for plane in (*colour, cover)])
    layers = cv2.resize(layers, patch.shape[1::-1], interpolation=cv2.INTER_AREA)
    patch[:] = np.clip(patch * (1 - layers[..., 3:]) + layers[..., :3], 0, 255)


def _rays(
    window: tuple[slice, slice], rows: int, columns: int, view: Viewpoint, die: DrawnDie
) -> Array:
    """A unit ray for each sample, in the die's own axes, as three rows."""
    pixels = np.ones((3, rows, columns), np.float32)
    for plane, span, count in ((0, window[1], columns), (1, window[0], rows)):
        line = span.start - 0.5 + (np.arange(count) + 0.5) * (span.stop - span.start) / count
        pixels[plane] = line[:, None] if plane else line
    to_die = ((die.rotation / die.style.extent).T @ np.linalg.inv(view.matrix)).astype(np.float32)
    return _unit(to_die @ pixels.reshape(3, -1))


def _length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("ij,ij->j", vectors, vectors)))


def _unit(vectors: Array) -> Array:
    return np.asarray(vectors / (_length(vectors) + 1e-9))


def _march(eye: Array, rays: Array, style: DieStyle) -> tuple[Array, Array]:
    """Where each ray meets the die, and by how much it misses."""
    safe = np.where(np.abs(rays) < 1e-6, np.float32(1e-6), rays)
    travel = ((-np.sign(safe) - eye) / safe).max(axis=0)
    for _ in range(_MARCHING_STEPS):
        points = eye + rays * travel
        outside = np.maximum(np.abs(points) - (1 - style.edge), 0)
        gap = np.maximum(_length(outside) - style.edge, _length(points) - style.corner)
        travel = travel + gap * 1.15
    return points, gap


def _surface(points: Array, die: DrawnDie, rows: int) -> tuple[Array, Array, Array]:
    """The normal, the amount of paint and the number of the face at each point."""
    style = die.style
    reach = np.abs(points)
    on_top = reach[2] >= np.maximum(reach[0], reach[1])
    on_x = ~on_top & (reach[0] >= reach[1])
    on_y = ~on_top & ~on_x
    outward = np.where(on_top, points[2], np.where(on_x, points[0], points[1]))
    face = on_top * 4 + on_y * 2 + (outward < 0)
    across = np.where(on_x, points[1], points[0])
    down = np.where(on_top, points[1], points[2])
    ink, slope_across, slope_down = _artwork_at(die, face, across, down, rows)

    normal = _unit(np.copysign(np.maximum(reach - (1 - style.edge), 0), points))
    radius = _length(points)
    trimmed = np.clip((radius - style.corner) * 14 + 1, 0, 1)
    normal += (points / radius - normal) * trimmed
    normal[0] += slope_across * ~on_x
    normal[1] += slope_across * on_x + slope_down * on_top
    normal[2] += slope_down * ~on_top
    return _unit(normal), ink, face


def _artwork_at(die: DrawnDie, face: Array, across: Array, down: Array, rows: int) -> Array:
    atlas = np.concatenate([face_tile(die.style.artwork, name) for name in die.faces])
    column = (np.clip(across, -0.98, 0.98) + 1) * (TILE / 2) - 0.5
    row = (np.clip(down, -0.98, 0.98) + 1) * (TILE / 2) - 0.5 + face.astype(np.float32) * TILE
    column, row = (place.astype(np.float32).reshape(rows, -1) for place in (column, row))
    found = cv2.remap(atlas, column, row, cv2.INTER_LINEAR)
    return np.ascontiguousarray(found.reshape(-1, 3).T)


def _body(points: Array, rays: Array, die: DrawnDie, floor: Array, rows: int) -> Array:
    """The colour of the plastic, with its swirls and what shows through it."""
    style = die.style
    body = np.array(style.body, np.float32)[:, None]
    if style.panel is not None:
        within = np.clip((_PANEL_REACH - _length(points)) * 40, 0, 1)
        body = body + (np.array(style.panel, np.float32)[:, None] - body) * within
    if style.marbling:
        x, y, z = points * style.swirls
        swirl = np.sin(x * 4 + die.turn + 2.5 * np.sin(y * 3 + z * 2))
        body = body * (1 + style.marbling * swirl * np.sin(y * 2.3 + die.x * 9))
    if style.translucency:
        beneath = points + rays * 1.3
        bottom = np.full(points.shape[1], 5)
        ghosts = _artwork_at(die, bottom, beneath[0], beneath[1], rows)[0]
        walls = np.clip((np.abs(beneath[:2]).max(axis=0) - 0.8) * 6, 0, 1)
        through = body * (0.25 + floor[:, None] / 300) * (1 + 0.9 * ghosts - 0.5 * walls)
        body = body + (through + 22 * ghosts - body) * style.translucency
    return body


def _shade(
    points: Array, rays: Array, die: DrawnDie, light: Light, floor: Array, rows: int
) -> Array:
    style = die.style
    normal, ink, face = _surface(points, die, rows)
    paint = np.array(style.ink, np.float32)[:, None]
    if style.one_ink is not None:
        one_ink = np.array(style.one_ink, np.float32)[:, None]
        is_red = np.isin(die.faces, ("1", "4") if style.red_four else ("1",))
        paint = np.where(is_red[face], one_ink, paint)
    body = _body(points, rays, die, floor, rows)
    colour = body + (paint - body) * ink

    rotation = die.rotation.astype(np.float32)
    lamp = light.unit @ rotation
    upward = rotation[2] @ normal
    direct = np.maximum(lamp @ normal, 0) / max(float(light.unit[2]), 0.6)
    bounce = floor[:, None] / 255 * (1 - upward) * 0.25
    colour *= light.ambient * (0.68 + 0.32 * upward) + (1 - light.ambient) * direct + bounce

    if style.sheen:
        flat = np.clip((normal[2] - 0.97) / 0.03, 0, 1) * (1 - ink)
        glare = 255 - colour if style.sheen > 0 else colour
        colour += glare * flat * style.sheen * (1 + 0.35 * points[0])
    if style.pip_gloss:
        window = _unit((light.unit * (-1, 0.6, 0.9) @ rotation)[:, None].astype(np.float32) - rays)
        facing = np.einsum("ij,ij->j", window, normal)
        is_hollow = np.abs(normal).max(axis=0) < 0.995
        colour += 255 * style.pip_gloss * ink * is_hollow * np.clip((facing - 0.93) * 25, 0, 1)
    halfway = _unit(lamp[:, None] - rays)
    alignment = np.clip(np.einsum("ij,ij->j", halfway, normal), 0, 1)
    glint = np.exp(np.maximum((alignment - 1) * style.shininess, -20))
    # A flat face that mirrors the lamp is hazy, not white: the lamp is small.
    haze = np.where(np.abs(normal).max(axis=0) > 0.995, np.float32(0.2), np.float32(1))
    return np.asarray(colour + 255 * style.gloss * glint * haze, np.float32)
