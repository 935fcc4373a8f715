"""Sheets of A4 in the clubhouse's colours and type, measured in millimetres."""

import unicodedata
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, NamedTuple

from fpdf import FPDF
from fpdf.fonts import TTFFont

Colour = tuple[int, int, int]
Face = Literal["plain", "bold", "signs"]

GREEN, INK, PENCIL = (22, 69, 47), (16, 41, 31), (79, 99, 85)
GOLD, CREAM, RULE, WHITE = (214, 160, 44), (246, 239, 217), (186, 196, 184), (255, 255, 255)
MARGIN, WIDTH, HEIGHT = 12.0, 297.0, 210.0
INNER_WIDTH = WIDTH - 2 * MARGIN
_FOOT = 18.0
_SCREEN_FONTS = Path(__file__).parents[2] / "ui" / "kit" / "fonts"
# The screen's slab face is left out: its CFF outlines make some PDF readers complain.
_FILES = {"plain": "RobotoCondensed-Medium.ttf", "bold": "RobotoCondensed-Bold.ttf"}


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def _font_file(face: Face) -> Path:
    if face in _FILES:
        return _SCREEN_FONTS / _FILES[face]
    # Kivy's DejaVu has many more scripts, and is found without starting Kivy.
    kivy = find_spec("kivy")
    assert kivy and kivy.origin
    return Path(kivy.origin).parent / "data" / "fonts" / "DejaVuSans.ttf"


class Paper:
    def __init__(self, title: str) -> None:
        self._pdf = FPDF(orientation="landscape", format="A4")
        self._pdf.set_title(title)
        self._pdf.set_creator("Golf Companion")
        self._pdf.set_auto_page_break(False)
        self._pdf.alias_nb_pages("")  # so that "{nb}" in a name stays text
        self._pdf.c_margin = 0
        self.y = 0.0
        """How far down the page is used."""

    def new_page(self) -> None:
        self._pdf.add_page()
        self.y = MARGIN

    def has_room(self, height: float) -> bool:
        return self.y + height <= HEIGHT - _FOOT

    def content(self) -> bytes:
        return bytes(self._pdf.output())

    def fill(self, area: Area, colour: Colour) -> None:
        self._pdf.set_fill_color(*colour)
        self._pdf.rect(*area, style="F")

    def frame(self, area: Area, colour: Colour = RULE, thickness: float = 0.15) -> None:
        self._pen(colour, thickness)
        self._pdf.rect(*area)

    def rule(self, x: float, y: float, width: float, colour: Colour, thickness: float) -> None:
        self._pen(colour, thickness)
        self._pdf.line(x, y, x + width, y)

    def circle(self, x: float, y: float, across: float, solid: bool = False) -> None:
        self._pen(INK, 0.2)
        self._pdf.set_fill_color(*INK)
        self._pdf.ellipse(x - across / 2, y - across / 2, across, across, "F" if solid else "D")

    def write(
        self,
        area: Area,
        text: object,
        size: float,
        face: Face = "plain",
        colour: Colour = INK,
        align: Literal["L", "C", "R"] = "C",
    ) -> None:
        """One line, made smaller if it would not fit."""
        words = self._use_font(str(text), face, size)
        if not words:
            return
        if (width := self._pdf.get_string_width(words)) > area.width:
            self._pdf.set_font_size(size * area.width / width)
        self._pdf.set_text_color(*colour)
        self._pdf.set_xy(area.x, area.y)
        self._pdf.cell(area.width, area.height, words, align=align)

    def wrap(self, text: str, size: float, width: float) -> list[str]:
        lines: list[str] = []
        for word in self._use_font(text, "plain", size).split():
            if lines and self._pdf.get_string_width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _pen(self, colour: Colour, thickness: float) -> None:
        self._pdf.set_draw_color(*colour)
        self._pdf.set_line_width(thickness)

    def _use_font(self, text: str, face: Face, size: float) -> str:
        """Choose a font that has the text's letters. One that no font has is given by number."""
        text = unicodedata.normalize("NFC", text)
        if not all(ord(letter) in self._font(face).cmap for letter in text):
            face, known = "signs", self._font("signs").cmap
            text = "".join(one if ord(one) in known else f"‹{ord(one):X}›" for one in text)
        self._pdf.set_font(self._font(face).fontkey, size=size)
        return text

    def _font(self, face: Face) -> TTFFont:
        """Loaded on first use, which is slow."""
        if face not in self._pdf.fonts:
            self._pdf.add_font(face, fname=_font_file(face))
        font = self._pdf.fonts[face]
        assert isinstance(font, TTFFont)
        return font
