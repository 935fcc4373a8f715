"""Words are where the ink is, whatever the finder marks."""

import numpy as np

from hardware.vision.print.ink import Ink
from hardware.vision.print.shapes import Box
from hardware.vision.print.words import find_words
from scripts.harness.sheets import Style
from scripts.harness.sheets.printing import print_page

ROWS = ["WIP", "212", "133", "321"]


def cells_found(marked):
    """Where the finder marks these places, given in rows and columns: those of the words."""
    page, [centres] = print_page([ROWS], [], Style(level_rules=False, upright_rules=False))
    grain = np.random.default_rng(0).normal(0, 4, (page.height, page.width, 1))
    ink = Ink((np.asarray(page) + grain).clip(0, 255).astype(np.uint8), 26)
    origin = np.array(centres[0][0])
    step = centres[1][1] - origin
    points = (origin + step * (column, row) for row, column in marked)
    words = find_words(ink, [Box(x, y, x, y).grown(9, 9) for x, y in points])
    return sorted(tuple(np.round(((w.x, w.y) - origin) / step * 2)[::-1] / 2) for w in words)


CELLS = [(row, column) for row in range(4) for column in range(3)]


def test_bare_paper_between_figures_is_no_word():
    assert cells_found([*CELLS, (1, 0.5), (2, 1.5), (3, 0.5)]) == CELLS


def test_lone_letters_over_columns_are_found_without_the_finder():
    assert cells_found(CELLS[3:]) == CELLS
