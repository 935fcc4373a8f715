"""Golf's marks: circles under par, squares over, handicap dots, and laurels for a feat."""

from __future__ import annotations

import math

from companion.scoring.card import Finish
from companion.scoring.presentation.holes import Feat, HoleScore
from companion.ui.kit import Box, Painter, theme
from companion.ui.kit.ornaments import paint_leaf, paint_sparkle
from companion.ui.kit.theme import Colour

DOT_PITCH = 8
_LEAF_PAIRS = 6
_SPARKLES = {Feat.BIRDIE: 1, Feat.EAGLE: 2}
"""At the top of the wreath. Anything greater has three."""


def paint_rings(painter: Painter, inner: Box, over_par: int, colour: Colour) -> None:
    """One for a stroke from par, and a second round it for more."""
    for ring in (inner, inner.inset(-4))[: abs(over_par)]:
        painter.outline(ring, colour, 2, ring.width / 2 if over_par < 0 else 2)


def paint_dots(painter: Painter, column: Box, received: int, colour: Colour) -> None:
    """Down a column, then down one to its left. A stroke that is given back is hollow."""
    each = int(column.height / DOT_PITCH)
    for dot in range(abs(received)):
        left, down = divmod(dot, each)
        x, y = round(column.right) - DOT_PITCH * left - 4, round(column.y) + DOT_PITCH * down + 4
        if received > 0:
            painter.disc(x, y, 3, colour)
        else:
            painter.outline(Box(x, y, 0, 0).inset(-4), colour, 1, 4)


def paint_wreath(painter: Painter, box: Box, feat: Feat, colour: Colour = theme.GOLD) -> None:
    """Two sprays of laurel that rise from the foot of a square box, with sparkles between them."""
    (x, y), size = box.centre, box.height
    radius, leaf = 0.41 * size, 0.2 * size
    for side in (-1, 1):
        for pair in range(_LEAF_PAIRS + 1):
            climbed = 6 + 18.5 * pair
            turn = math.radians(climbed)
            stalk = (x + side * radius * math.sin(turn), y + radius * math.cos(turn))
            length = leaf * (1 - 0.035 * pair)
            for splay in (-42, 16) if pair < _LEAF_PAIRS else (-12,):
                rising = splay - climbed
                paint_leaf(painter, stalk, length, rising if side > 0 else 180 - rising, colour)
    sparkles = _SPARKLES.get(feat, 3)
    for place in range(sparkles):
        aside = place - (sparkles - 1) / 2
        centre = (x + 0.17 * size * aside, y - radius + 0.03 * size * abs(aside))
        paint_sparkle(painter, centre, size * (0.09 if aside else 0.12), colour)


def paint_score(painter: Painter, box: Box, score: HoleScore, colour: Colour) -> None:
    """A ball's strokes in a square box: in laurels, or else as they are marked on a card."""
    figure = str(score.strokes or ("X" if score.finish is Finish.PICKED_UP else "–"))
    size = box.height * (0.56 if score.feat else 0.7) * (1 if len(figure) == 1 else 0.8)
    painter.text(box, figure, size, colour, font=theme.BOLD)
    if score.feat:
        paint_wreath(painter, box, score.feat)
    else:
        paint_rings(painter, box.inset(0.13 * box.height), score.over_par or 0, colour)
