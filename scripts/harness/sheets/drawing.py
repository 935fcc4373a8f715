"""Tables of text, to a photograph of them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from scripts.harness.sheets.camera import Camera, photograph
from scripts.harness.sheets.printing import Style, Table, print_page


class DrawnSheet(NamedTuple):
    picture: np.ndarray
    centres: list[np.ndarray]
    """Where each table's cells lie in the picture, by row and column."""

    def corners(self, table: int = 0) -> list[tuple[float, float]]:
        return [(x, y) for x, y in self.centres[table][[0, 0, -1, -1], [0, -1, -1, 0]].tolist()]


def draw_sheet(
    tables: Sequence[Table],
    titles: Sequence[str] = (),
    seed: int = 0,
    style: Style | None = None,
    camera: Camera | None = None,
) -> np.ndarray:
    """A picture of these tables, each under its title, in blue, green and red.

    A cell may be empty, "•", `ringed("2")`, or two lines. A word repeated along a table's top
    row is printed once, across those columns.
    """
    return photograph_sheet(tables, titles, seed, style, camera).picture


def photograph_sheet(
    tables: Sequence[Table],
    titles: Sequence[str] = (),
    seed: int = 0,
    style: Style | None = None,
    camera: Camera | None = None,
) -> DrawnSheet:
    """As `draw_sheet`, with the places of the cells."""
    page, centres = print_page(tables, titles, style or Style())
    blue_first = np.ascontiguousarray(np.asarray(page)[..., ::-1])
    picture, locate = photograph(blue_first, camera or Camera(), np.random.default_rng(seed))
    return DrawnSheet(picture, [locate(np.array(table)) for table in centres])


def as_jpeg(picture: np.ndarray) -> bytes:
    return cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 85))[1].tobytes()
