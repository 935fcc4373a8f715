"""Reads the tables in a photograph: finds the print, flattens it, lays grids, reads each cell."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

import numpy as np

from hardware.pictures import Shrunk, open_picture
from hardware.vision.print.blocks import find_blocks
from hardware.vision.print.cells import CellReading, read_cell
from hardware.vision.print.context import in_context
from hardware.vision.print.corners import grid_between
from hardware.vision.print.flattening import Flattening
from hardware.vision.print.grid import Slot, grid_of
from hardware.vision.print.gutters import panels_of
from hardware.vision.print.ink import Ink
from hardware.vision.print.looks import look_at_lines
from hardware.vision.print.page import Point, PrintedPage, PrintedTable, PrintedText, PrintError
from hardware.vision.print.shapes import Box, Floats
from hardware.vision.print.survey import Survey, reading_angle, survey
from hardware.vision.print.words import find_cores, find_words, lines_of, phrases_of
from hardware.vision.reading import Frame

Progress = Callable[[float], None]
"""Told the share of the work that is done. It may raise, to stop the reading."""

LONGEST_SIDE = 3200
MOST_CELLS = 2500
_MOST_WORDS = 60
_LEAST_SURE = 0.4
"""With a smaller share of its print sure, a picture is not worth keeping."""
_FOUND = 0.35
"""The share of the work that is done once the grids are laid."""

_NO_TABLE = (
    "No table was found: the picture shows none, or is too blurred. Lay the sheet flat, "
    "fill the picture with it, hold the camera still and take it again."
)
_BLURRED = (
    "The print is too blurred or too small to read. Move closer, in good light, "
    "touch the sheet on the phone's screen to focus, and take it again."
)
_TOO_MUCH = (
    f"The picture holds too much print: the limit is {MOST_CELLS:,} cells. "
    "Photograph one table at a time."
)


def load_sheet(source: Path | bytes, name: str) -> Frame:
    """A photograph, upright and no larger than reading needs. Raises PictureError."""
    return open_sheet(source, name).frame


def open_sheet(source: Path | bytes, name: str) -> Shrunk:
    """As `load_sheet`, for a caller whose corners are in the file's own pixels."""
    return open_picture(source, name, LONGEST_SIDE, least_share=0.8)


def read_page(picture: Frame, progress: Progress | None = None) -> PrintedPage:
    """Every table in the picture, and the words around them."""
    tell = progress or (lambda _: None)
    tell(0)
    seen = _surveyed(picture)
    tell(_FOUND / 2)
    flattening = Flattening(seen, reading_angle(picture, seen))
    ink, words = _print_on(picture, flattening)
    blocks = (block for panel in panels_of(words, ink) for block in find_blocks(panel, ink))
    grids = [grid_of(block, ink) for block in blocks]
    grids = [grid for grid in grids if len(grid) > 1 and len(grid[0]) > 1]
    if not grids:
        raise PrintError(_NO_TABLE)
    tables = _read_grids(grids, ink, flattening, tell)
    if not any(map(_is_legible, tables)):
        raise PrintError(_BLURRED)
    around = _words_around(grids, words, ink, flattening)
    tell(1)
    return PrintedPage((picture.shape[1], picture.shape[0]), tables, around)


def read_table(
    picture: Frame,
    corners: Sequence[Point],
    shape: tuple[int, int],
    progress: Progress | None = None,
) -> PrintedPage:
    """One table of so many rows and columns.

    `corners` are the centres of its corner cells, clockwise from the top left as it reads.
    """
    tell = progress or (lambda _: None)
    tell(0)
    points = np.array(corners, float)
    angle = _check_corners(points, shape, picture)
    steps = np.linalg.norm(points[[3, 1]] - points[0], axis=1) / np.maximum(np.array(shape) - 1, 1)
    margin = max(1.2 * steps.max(), 0.03 * max(picture.shape))
    area = Box(*points.min(axis=0), *points.max(axis=0)).grown(margin, margin).snapped(picture)
    seen = _surveyed(area.crop(picture)).moved(area.left, area.top)
    tell(_FOUND / 2)
    flattening = Flattening(seen, angle, points)
    ink, words = _print_on(picture, flattening)
    grid = grid_between(flattening.to_flat(points), shape, words, ink)
    tables = _read_grids([grid], ink, flattening, tell)
    if all(slot.placed for row in grid for slot in row) and not _is_legible(tables[0]):
        raise PrintError(_BLURRED)
    tell(1)
    return PrintedPage((picture.shape[1], picture.shape[0]), tables)


def _check_corners(points: Floats, shape: tuple[int, int], picture: Frame) -> float:
    """The direction of the rows, if the corners can hold a table of this shape."""
    rows, columns = shape
    height, width = picture.shape[:2]
    if min(shape) < 1 or not 2 <= rows * columns <= MOST_CELLS:
        raise PrintError(f"A table has from 2 to {MOST_CELLS:,} cells, not {rows} by {columns}.")
    if points.shape != (4, 2) or not ((points >= 0) & (points <= (width, height))).all():
        raise PrintError("A corner lies outside the picture. Give the centres of the corner cells.")
    sides = np.roll(points, -1, axis=0) - points
    across, down = (sides[0] - sides[2]) / 2, (sides[1] - sides[3]) / 2
    following = np.roll(sides, -1, axis=0)
    turns = sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]
    if min(shape) > 1 and (turns <= 0).any():
        raise PrintError("The corners are out of order. Go clockwise from the table's top left.")
    if np.hypot(*across) < 4 * (columns - 1) or np.hypot(*down) < 4 * (rows - 1):
        raise PrintError(f"The corners are too close together for {rows} rows of {columns} cells.")
    x, y = across if columns > 1 else (down[1], -down[0])
    return float(np.arctan2(y, x))


def _surveyed(picture: Frame) -> Survey:
    seen = survey(picture)
    if seen is None:
        raise PrintError(_NO_TABLE)
    if len(seen.words) > MOST_CELLS:
        raise PrintError(_TOO_MUCH)
    return seen


def _print_on(picture: Frame, flattening: Flattening) -> tuple[Ink, list[Box]]:
    flat = flattening.flatten(picture)
    cores = find_cores(flat, flattening.text_height)
    if len(cores) > MOST_CELLS:
        raise PrintError(_TOO_MUCH)
    # The survey only estimated the print's height. The first words found give it truly.
    rough = find_words(Ink(flat, flattening.text_height), cores[:: len(cores) // 80 + 1])
    if not rough:
        raise PrintError(_NO_TABLE)
    height = max(median(word.height for word in rough), 0.5 * flattening.text_height)
    if (times := flattening.enlarge_for(height)) > 1:
        flat, height = flattening.flatten(picture), height * times
        cores = [Box(*(side * times for side in core)) for core in cores]
    ink = Ink(flat, height)
    return ink, find_words(ink, cores)


def _read_grids(
    grids: list[list[list[Slot]]], ink: Ink, flattening: Flattening, tell: Progress
) -> tuple[PrintedTable, ...]:
    total = sum(len(row) for grid in grids for row in grid)
    if total > MOST_CELLS:
        raise PrintError(_TOO_MUCH)
    read: dict[Slot, CellReading] = {}
    for row in (row for grid in grids for row in grid):
        tell(_FOUND + (0.95 - _FOUND) * len(read) / total)
        words = [word for slot in row for word in slot.words]
        for slot in row:
            if slot not in read:
                nearest = sorted(words, key=lambda word: abs(word.x - slot.box.x))[:5]
                read[slot] = read_cell(slot, nearest, ink)
    tables = []
    for grid in grids:
        readings = in_context([[read[slot] for slot in row] for row in grid])
        cells = (
            tuple(
                PrintedText.from_looks(flattening.quad(slot.box), *reading, _size(slot, ink))
                for slot, reading in zip(slots, row, strict=True)
            )
            for slots, row in zip(grid, readings, strict=True)
        )
        tables.append(PrintedTable(tuple(cells)))
    return tuple(tables)


def _size(slot: Slot, ink: Ink) -> float:
    return round(Box.around(slot.words).height / ink.text_height, 2) if slot.words else 0


def _is_legible(table: PrintedTable) -> bool:
    printed = [cell.sure for row in table.cells for cell in row if cell.text]
    return sum(printed) > _LEAST_SURE * len(printed)


def _words_around(
    grids: list[list[list[Slot]]], words: list[Box], ink: Ink, flattening: Flattening
) -> tuple[PrintedText, ...]:
    """In reading order. Of a page of prose, only the largest and shortest lines are read."""
    areas = [Box.around(slot.box for row in grid for slot in row) for grid in grids]
    outside = [word for word in words if not any(area.holds(word.x, word.y) for area in areas)]
    phrases = [box for line in lines_of(outside, ink.text_height) for box in phrases_of(line)]
    chosen = sorted(phrases, key=lambda box: box.width / box.height**2)[:_MOST_WORDS]
    texts = (
        PrintedText.from_looks(flattening.quad(box), look_at_lines([box], ink))
        for box in phrases
        if box in chosen
    )
    return tuple(text for text in texts if text.text)
