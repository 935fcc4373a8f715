"""One picture of all that teaching cut out, so that the owner can see that it took the die."""

from __future__ import annotations

from collections.abc import Sequence

import cv2
import numpy as np

from hardware.vision.taught.example import PIXELS, Example

_COLUMNS = 12
_CAPTION = 24
_GAP = 4


def contact_sheet(examples: Sequence[Example]) -> bytes:
    """A PNG file, with each example's face written under it."""
    columns, rows = min(len(examples), _COLUMNS), -(-len(examples) // _COLUMNS)
    width, height = PIXELS + _GAP, PIXELS + _CAPTION
    sheet = np.full((rows * height, columns * width, 3), 255, np.uint8)
    in_order = sorted(examples, key=lambda example: (len(example.face), example.face))
    for at, example in enumerate(in_order):
        row, column = divmod(at, columns)
        cell = sheet[row * height :, column * width :][:height, :PIXELS]
        cell[:PIXELS] = example.cutout.picture
        origin = (2, PIXELS + 17)
        cv2.putText(cell, example.face, origin, cv2.FONT_HERSHEY_SIMPLEX, 0.55, (0, 0, 0))
    return cv2.imencode(".png", sheet)[1].tobytes()
