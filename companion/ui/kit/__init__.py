"""What screens are made of. It knows no golf. `startup.prepare_kivy` must run before this loads."""

from . import lettering, theme
from .box import Box
from .controls import Button, PagedList, Pager, Text, Touchable, segmented
from .dice import DieFace, Picture, VideoTexture
from .entry import Keyboard, Keypad, whole_number
from .layout import (
    Column,
    Drawing,
    Element,
    Grid,
    Group,
    Panel,
    Row,
    Shortlist,
    Space,
    stacked_height,
)
from .painter import Action, Painter
from .screen import Screen, Sheet, practice_badge, top_bar
from .sheets import Dialogue, Item, Menu, chooser
from .stage import Stage

__all__ = [
    "Action", "Box", "Button", "Column", "Dialogue", "DieFace", "Drawing", "Element", "Grid",
    "Group", "Item", "Keyboard", "Keypad", "Menu", "PagedList", "Pager", "Painter", "Panel",
    "Picture", "Row", "Screen", "Sheet", "Shortlist", "Space", "Stage", "Text", "Touchable",
    "VideoTexture", "chooser", "lettering", "practice_badge", "segmented", "stacked_height",
    "theme", "top_bar", "whole_number",
]  # fmt: skip
