"""Every colour, typeface and size: a clubhouse scoreboard in deep green, cream and gold.

Sizes are in units: a pixel at 800x480, and one and a half at 1280x720.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

Colour: TypeAlias = tuple[float, float, float, float]


def colour(code: str, opacity: float = 1.0) -> Colour:
    red, green, blue = (channel / 255 for channel in bytes.fromhex(code))
    return (red, green, blue, opacity)


BOARD = colour("0f3527")
DEEP = colour("09241a")
PANEL = colour("16452f")
RAISED = colour("245f43")
RULE = colour("3b7659")
CREAM = colour("f6efd9")
PARCHMENT = colour("e4dabb")
MUTED = colour("b2c9b2")
FADED = colour("7c9e8b")
INK = colour("10291f")
PENCIL = colour("4f6355")
GOLD = colour("f0bd4a")
WHITE = colour("ffffff")
VEIL = colour("03100b", 0.8)
DIMMED = colour("000000", 0.55)
PRESSED = colour("ffffff", 0.22)

DICE = {
    "white": colour("fbfaf5"),
    "black": colour("17191a"),
    "grey": colour("9a9fa0"),
    "red": colour("c9302c"),
    "orange": colour("ee8a2b"),
    "yellow": colour("f4d63e"),
    "green": colour("2c9a4e"),
    "blue": colour("2a62c4"),
    "purple": colour("7a45b0"),
    "pink": colour("f09ac0"),
    "brown": colour("7d5232"),
}

_FONTS = Path(__file__).parent / "fonts"
PLAIN = str(_FONTS / "RobotoCondensed-Medium.ttf")
BOLD = str(_FONTS / "RobotoCondensed-Bold.ttf")
SLAB = str(_FONTS / "RobotoSlab-Bold.otf")
SIGNS = "data/fonts/DejaVuSans.ttf"
"""Ships with Kivy, and has the arrows and circled numbers that the others lack."""
EAST_ASIAN = (
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
)
"""Where Debian puts fonts for Chinese, Japanese and Korean, which are too large to ship."""

WIDTH, HEIGHT = 800, 480
SMALL, BODY, LARGE, TITLE, RESULT = 18, 22, 28, 30, 56
TOUCH = 48
"""The least width and height of anything that can be touched."""
GAP = 6
MARGIN = 8
RADIUS = 8


@dataclass(frozen=True)
class Look:
    """The colours of a button."""

    fill: Colour | None
    ink: Colour
    note: Colour


NORMAL = Look(RAISED, CREAM, MUTED)
PRIMARY = Look(GOLD, INK, INK)
CHOSEN = Look(CREAM, INK, PENCIL)
QUIET = Look(PANEL, CREAM, MUTED)
BARE = Look(None, CREAM, MUTED)
DISABLED = Look(colour("000000", 0.14), FADED, FADED)
