"""Prints tables on a flat page."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import accumulate, groupby
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Table = Sequence[Sequence[str]]
Colour = tuple[int, int, int]
Centres = list[list[tuple[float, float]]]

_KIVY = Path(find_spec("kivy").origin).parent / "data" / "fonts"
_OURS = Path(__file__).parents[3] / "companion" / "ui" / "kit" / "fonts"
FONTS = (
    _KIVY / "Roboto-Regular.ttf",
    _KIVY / "DejaVuSans.ttf",
    _KIVY / "Roboto-Bold.ttf",
    _KIVY / "RobotoMono-Regular.ttf",
    _OURS / "RobotoCondensed-Medium.ttf",
    _OURS / "RobotoSlab-Bold.otf",
)
_SIZE = 36
_RING = "\N{COMBINING ENCLOSING CIRCLE}"
_INK, _LIGHT_INK = (25, 25, 30), (245, 245, 240)


@dataclass(frozen=True)
class Style:
    font: Path = FONTS[0]
    level_rules: bool = True
    upright_rules: bool = True
    bands: tuple[Colour | None, ...] = (None, (205, 222, 190))
    """The colours of the rows, in turn. A dark row has light print."""
    paper: Colour = (246, 241, 226)
    row_height: float = 1.7
    padding: float = 0.6
    """Each side of a column's widest print. This and `row_height` are in type sizes."""
    flush_left: bool = False
    abreast: bool = False
    """Whether the tables stand side by side."""
    drop: float = 0.5
    """In rows: how much lower each table stands than the one beside it."""


def ringed(text: str) -> str:
    """A cell that is printed inside a ring."""
    return text + _RING


def print_page(
    tables: Sequence[Table], titles: Sequence[str], style: Style
) -> tuple[Image.Image, list[Centres]]:
    """The page, and the centre of every cell on it."""
    font = ImageFont.truetype(str(style.font), _SIZE)
    large = ImageFont.truetype(str(style.font), round(_SIZE * 1.3))
    titles = [*titles, *[""] * (len(tables) - len(titles))]
    grids = [_edges(table, font, style) for table in tables]
    widths = [max(xs[-1], large.getlength(t)) for (xs, _), t in zip(grids, titles, strict=True)]
    margin = 3 * _SIZE
    places, x, y = [], margin, 1.5 * margin
    for (xs, ys), width in zip(grids, widths, strict=True):
        left = x + ((width if style.abreast else max(widths)) - xs[-1]) / 2
        places.append(([left + each for each in xs], [y + each for each in ys]))
        if style.abreast:
            x, y = x + width + margin, y + style.drop * style.row_height * _SIZE
        else:
            y += ys[-1] + 1.2 * margin
    right = x if style.abreast else max(widths) + 2 * margin
    page = Image.new(
        "RGB", (int(right), int(max(ys[-1] for _, ys in places) + margin)), style.paper
    )
    pen = ImageDraw.Draw(page)
    centres = []
    for table, title, (xs, ys) in zip(tables, titles, places, strict=True):
        pen.text(((xs[0] + xs[-1]) / 2, ys[0] - 1.3 * _SIZE), title, _INK, large, "mm")
        centres.append(
            [_print_row(pen, row, at, xs, ys, font, style) for at, row in enumerate(table)]
        )
        for level in ys if style.level_rules else ():
            pen.line((xs[0], level, xs[-1], level), _INK, 2)
    return page, centres


def _runs(row: Sequence[str], at: int) -> list[tuple[str, int]]:
    """Each text and the columns that it spans. Only the top row's words span."""
    runs = [(text, len(list(same))) for text, same in groupby(row)]
    return [
        run
        for text, count in runs
        for run in ([(text, count)] if at == 0 and text[:2].isalpha() else [(text, 1)] * count)
    ]


def _edges(table: Table, font: ImageFont.FreeTypeFont, style: Style) -> tuple[list, list]:
    widths = [_SIZE] * len(table[0])
    for at, row in enumerate(table):
        column = 0
        for text, count in _runs(row, at):
            width = max(map(font.getlength, text.removesuffix(_RING).split("\n"))) / count
            widths[column : column + count] = [max(w, width) for w in widths[column:][:count]]
            column += count
    heights = [style.row_height + 1.1 * max(text.count("\n") for text in row) for row in table]
    return (
        [0, *accumulate(width + 2 * style.padding * _SIZE for width in widths)],
        [0, *accumulate(height * _SIZE for height in heights)],
    )


def _print_row(pen, row, at, xs, ys, font, style) -> list[tuple[float, float]]:
    top, bottom = ys[at : at + 2]
    band = style.bands[at % len(style.bands)] if style.bands else None
    if band:
        pen.rectangle((xs[0], top, xs[-1], bottom), band)
    ink = _LIGHT_INK if band and sum(band) < 330 else _INK
    centres, y = [], (top + bottom) / 2
    for text, count in _runs(row, at):
        left, right = xs[len(centres)], xs[len(centres) + count]
        for edge in (left, right) if style.upright_rules else ():
            pen.line((edge, top, edge, bottom), _INK, 2)
        x = (left + right) / 2
        if style.flush_left and count == 1 and "•" not in text and _RING not in text:
            x = left + style.padding * _SIZE + max(map(font.getlength, text.split("\n"))) / 2
        _print_cell(pen, text, x, y, font, ink)
        centres += [((left + right) / 2, y)] * count
    return centres


def _print_cell(pen, text, x, y, font, ink) -> None:
    def disc(radius):
        return (x - radius, y - radius, x + radius, y + radius)

    if text.endswith(_RING):
        pen.ellipse(disc(0.66 * _SIZE), outline=ink, width=2)
    if text.removesuffix(_RING) == "•":
        pen.ellipse(disc((0.17 if _RING in text else 0.25) * _SIZE), ink)
        return
    lines = text.removesuffix(_RING).split("\n")
    half = -font.getbbox("0", anchor="ls")[1] / 2
    for at, line in enumerate(lines):
        pen.text((x, y + half + (at - (len(lines) - 1) / 2) * 1.1 * _SIZE), line, ink, font, "ms")
