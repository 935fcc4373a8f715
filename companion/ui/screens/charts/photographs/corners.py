"""Where a table was not found, the owner names it and touches its four corner cells."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

from companion.charts.book import LONGEST_SHEET_NAME
from companion.charts.tables import ChartTable, sheet_id
from companion.clubhouse.inbox import InboxItem
from companion.clubhouse.viewport import Viewport
from companion.files.photographs.place import shape_of
from companion.games import find_game
from companion.games.common import plural
from companion.golf.errors import CompanionError
from companion.golf.setup import check_name
from companion.ui.context import Context
from companion.ui.kit import (
    Box,
    Button,
    Column,
    Element,
    Item,
    Keyboard,
    Menu,
    Row,
    Screen,
    Stage,
    Text,
    Touchable,
    theme,
)
from companion.ui.screens.charts.photographs.picture import Overlay, SheetPicture
from hardware.vision.print.page import Point

VIEW_SIZE = (552, 408)
CORNERS = ("top left", "top right", "bottom right", "bottom left")
CLOSER = 4
"""A finger is wider than a cell of the whole sheet, so a first touch zooms in this much."""


def mark_corners(
    stage: Stage,
    context: Context,
    item: InboxItem,
    picture: SheetPicture,
    review: Screen | None = None,
) -> None:
    """Any `review` of the picture is closed once the corners are given."""
    book = context.club.book(item.upload.game)

    def mark(table_id: str) -> None:
        stage.open(CornersScreen(context, item, picture, table_id, review))

    def mark_sheet(family: ChartTable, name: str) -> None:
        check_name(name, LONGEST_SHEET_NAME)
        mark(sheet_id(family.id, book.known_name(family.id, name) or name))

    def choose_sheet(family: ChartTable) -> None:
        named = partial(mark_sheet, family)
        keyboard = Keyboard(f"{family.title}: its name", named, longest=LONGEST_SHEET_NAME)
        known = [Item(name, partial(named, name)) for name in book.names(family.id)]
        new = Item("A new one", partial(stage.open, keyboard))
        stage.open(Menu(f"Which {family.title.lower()}?", [new, *known]) if known else keyboard)

    items = [
        Item(table.title, partial(choose_sheet, table) if table.family else partial(mark, table.id))
        for table in book.charts.tables
        if len(table.columns) > 1
    ]
    stage.open(Menu("Which table is in the picture?", items))


class CornersScreen(Screen):
    def __init__(
        self,
        context: Context,
        item: InboxItem,
        picture: SheetPicture,
        table_id: str,
        review: Screen | None,
    ) -> None:
        book = context.club.book(item.upload.game)
        self._jobs = context.pictures
        self._key = item.key
        self._picture = picture
        self._table = book.charts.table(table_id)
        self._shape = list(shape_of(find_game(item.upload.game), book, table_id))
        self._review = review
        self._turns = 0
        self._near: Point | None = None
        self._corners: list[Point] = []

    def question(self) -> Hashable:
        return len(self._corners), self._near

    def build(self) -> Element:
        view = Viewport.whole(self._picture.size, VIEW_SIZE, self._turns)
        if self._near:
            view = view.on(self._near, view.zoom * CLOSER)
        overlay = Overlay(self._picture, view, pins=self._corners)
        done = len(self._corners) == len(CORNERS)
        touch = None if done else partial(self._touch, overlay)
        begun = self._corners or self._near
        side = [
            Text(self._instruction(), 24, theme.GOLD),
            Text("Count values only, and no headings or rolls.", theme.SMALL, theme.MUTED, span=46),
            self._counter(0, "rows"),
            self._counter(1, "columns"),
            Button("Undo", self._undo, span=52)
            if begun
            else Button("Turn it", self._turn, span=52),
            Button("Read it", self._read if done else None, theme.PRIMARY, likely=True, span=64),
        ]
        picture = Touchable(overlay, "Picture", touch, focusable=False, span=VIEW_SIZE[0])
        return self.page(f"Corners: {self._table.title}", Row([picture, Column(side)], gap=10))

    def _counter(self, axis: int, word: str) -> Element:
        """The owner's sheet may have more or fewer than the rulebook led us to expect."""
        count = self._shape[axis]
        fewer = partial(self._shape.__setitem__, axis, count - 1) if count > 1 else None
        more = partial(self._shape.__setitem__, axis, count + 1)
        step = partial(Button, look=theme.QUIET, size=28, repeats=True, span=50)
        parts = [
            step("−", fewer, name=f"Fewer {word}"),
            Text(plural(count, word[:-1]), align="centre"),
            step("+", more, name=f"More {word}"),
        ]
        return Row(parts, span=50)

    def _instruction(self) -> str:
        if len(self._corners) == len(CORNERS):
            return "Is each number on its corner value?"
        corner = CORNERS[len(self._corners)]
        return (
            f"Now touch the middle of the {corner} value."
            if self._near
            else f"Touch near the {corner} value."
        )

    def _touch(self, overlay: Overlay) -> None:
        point = overlay.touched_point(self.stage)
        if not Box(0, 0, *self._picture.size).contains(*point):
            raise CompanionError("That is outside the picture.")
        if self._near:
            self._corners.append(point)
        self._near = None if self._near else point

    def _undo(self) -> None:
        if not self._near:
            self._corners.pop()
        self._near = None

    def _turn(self) -> None:
        self._turns += 1

    def _read(self) -> None:
        fresh = {"state": "unread", "trouble": "", "replace": (), "shape": tuple(self._shape)}
        self._jobs.change(self._key, table=self._table.id, corners=tuple(self._corners), **fresh)
        (self._review or self).close()
