"""Printed sheets of our own, drawn as a phone would see them."""

from scripts.harness.sheets.camera import Camera
from scripts.harness.sheets.drawing import DrawnSheet, as_jpeg, draw_sheet, photograph_sheet
from scripts.harness.sheets.printing import FONTS, Style, ringed

__all__ = [
    "FONTS",
    "Camera",
    "DrawnSheet",
    "Style",
    "as_jpeg",
    "draw_sheet",
    "photograph_sheet",
    "ringed",
]
