"""A sheet of made-up cells, as if it had been photographed and placed."""

import cv2
import numpy as np

from companion.files.photographs.placing import Placing, ReadCell
from companion.golf.prompts import Cell

GAME = "go-for-the-green"
WIDTH, HEIGHT = 150, 60


def photograph(values, paper=225, **more):
    """A picture and its placing. A value that ends in "?" was not read for sure."""
    rows = list(dict.fromkeys(cell[:2] for cell in values))
    columns = list(dict.fromkeys(cell.column for cell in values))
    picture = np.full(((len(columns) + 2) * HEIGHT, (len(rows) + 2) * WIDTH, 3), paper, np.uint8)
    cells = []
    for cell, text in values.items():
        x, y = (rows.index(cell[:2]) + 1) * WIDTH, (columns.index(cell.column) + 1) * HEIGHT
        value = text.removesuffix("?")
        cv2.rectangle(picture, (x, y), (x + WIDTH, y + HEIGHT), (90, 90, 90), 2)
        cv2.putText(picture, value, (x + 25, y + 42), cv2.FONT_HERSHEY_DUPLEX, 1.1, (20, 20, 20), 2)
        quad = ((x, y), (x + WIDTH, y), (x + WIDTH, y + HEIGHT), (x, y + HEIGHT))
        cells.append(ReadCell(cell, value, value == text, quad))
    return picture, Placing("Men: clubs", tuple(cells), **more)


def drive(roll, club="1-wood"):
    return Cell("men-clubs", club, str(roll))


def keep(clubhouse, values, replace=(), game=GAME, **more):
    return clubhouse.photographs.keep(game, *photograph(values, **more), replace)


def pictures(folder):
    return sorted((folder / "photographs").glob("*.jpg"))
