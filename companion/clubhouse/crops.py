"""Making a photograph small enough to keep, and cutting one cell out of it again."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from companion.charts.owner import Corners
from hardware.vision.reading import Frame

CELL_PIXELS = 36
"""The shorter side of a usual cell in a kept picture: about its size on the screen."""
MOST_PIXELS = 2_000_000
"""A kept picture is grey, so that showing a cell takes no more bytes than this."""
_QUALITY = 60
_MARGIN = 3
"""In cells. It holds the headings, and the neighbours of a cell at the edge."""
_CELLS_DOWN, _CELLS_ACROSS = 3.1, 2.2
_LEAST_CONTRAST = 60
"""Less than this is the grain of empty paper."""
_BEYOND_THE_EDGE = (90,)


class SmallCopy(NamedTuple):
    jpeg: bytes
    corners: list[Corners]


class Crop(NamedTuple):
    picture: Frame
    """Upright, with the cell in its middle."""
    cell_size: tuple[float, float]
    """As shares of the picture's width and height."""


def small_copy(picture: Frame, cells: Sequence[Corners], size: tuple[int, int]) -> SmallCopy:
    """The part that holds these cells, whose corners refer to a picture of that size."""
    whole = np.array(picture.shape[1::-1])
    corners = np.array(cells, float) * whole / size
    sides = np.linalg.norm(corners[:, [1, 3]] - corners[:, :1], axis=2)
    margin = _MARGIN * np.median(sides.max(axis=1))
    start = np.clip(corners.min(axis=(0, 1)) - margin, 0, whole - 1).astype(int)
    end = np.clip(corners.max(axis=(0, 1)) + margin, start + 1, whole).astype(int)
    legible = CELL_PIXELS / max(CELL_PIXELS, float(np.median(sides.min(axis=1))))
    zoom = min(legible, math.sqrt(MOST_PIXELS / np.prod(end - start)))
    width, height = (max(1, int(side * zoom)) for side in end - start)
    grey = cv2.cvtColor(picture[start[1] : end[1], start[0] : end[0]], cv2.COLOR_BGR2GRAY)
    small = cv2.resize(grey, (width, height), interpolation=cv2.INTER_AREA)
    _, jpeg = cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, _QUALITY])
    moved = np.round((corners - start) * (width, height) / (end - start), 1)
    return SmallCopy(jpeg.tobytes(), [tuple(map(tuple, cell)) for cell in moved.tolist()])


def crop(jpeg: bytes, cell: Corners, size: tuple[int, int]) -> Crop | None:
    """A cell among its neighbours, however the sheet lay. None if there is nothing to show."""
    first, second, third, fourth = corners = np.array(cell)
    across, down = (second + third - first - fourth) / 2, (third + fourth - first - second) / 2
    width, height = math.hypot(*across), math.hypot(*down)
    sheet = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_GRAYSCALE)
    if sheet is None or min(width, height) < 1:
        return None
    zoom = min(size[0] / (_CELLS_ACROSS * width), size[1] / (_CELLS_DOWN * height))
    axes = np.column_stack([across / width, down / height]) / zoom
    # OpenCV counts from the middle of the first pixel, and corners from its edge.
    origin = corners.mean(axis=0) - 0.5 - axes @ (np.array(size) - 1) / 2
    to_sheet = np.column_stack([axes, origin])
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    grey = cv2.warpAffine(sheet, to_sheet, size, flags=flags, borderValue=_BEYOND_THE_EDGE)
    picture = np.dstack([_with_full_contrast(np.asarray(grey, np.uint8))] * 3)
    return Crop(picture, (width * zoom / size[0], height * zoom / size[1]))


def _with_full_contrast(grey: Frame) -> Frame:
    """So that a cell in shade or glare is as easy to read as any other."""
    darker = cv2.calcHist([grey], [0], None, [256], [0, 256]).cumsum() / grey.size
    ink, paper = darker.searchsorted((0.005, 0.97))
    levels = np.interp(range(256), (min(ink, paper - _LEAST_CONTRAST), paper), (25, 245))
    return np.asarray(cv2.LUT(grey, levels.astype(np.uint8)), np.uint8)
