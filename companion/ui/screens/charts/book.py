"""The chart book: a game's tables, how complete each is, and the ways to fill them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from companion.charts.book import LONGEST_SHEET_NAME, ChartBook
from companion.charts.tables import ChartTable, sheet_id
from companion.games import GAMES, find_game
from companion.games.common import plural
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Box,
    Button,
    Column,
    Element,
    Item,
    Keyboard,
    Menu,
    PagedList,
    Pager,
    Painter,
    Row,
    Screen,
    theme,
)
from companion.ui.screens.charts.editor import ChartEditor
from companion.ui.screens.charts.files import export_charts, import_file
from companion.ui.screens.charts.fill_cells import FillCells
from companion.ui.screens.charts.photographs.start import photograph_charts
from companion.ui.screens.charts.unsure_cells import unsure_button

TILE_HEIGHT = 62


class ChartBookScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._choose(context.club.draft().game)

    def build(self) -> Element:
        book, context = self._book, self._context
        later = book.left_for_later()
        work_through = partial(self.stage.open, FillCells(book, later)) if later else None
        waiting = plural(len(later), "cell")
        photograph = partial(photograph_charts, self.stage, context, self._game.id)
        by_stick = partial(Button, look=theme.QUIET)
        ways = [
            Button(
                "Photograph",
                photograph,
                theme.PRIMARY,
                note="charts and cards",
                likely=True,
                size=26,
                weight=1.6,
            ),
            unsure_button(self.stage, context, book),
            Button("Left for later", work_through, note=waiting, weight=1.2) if later else None,
            by_stick(
                "Import", partial(import_file, self.stage, context, self._game), note="from USB"
            ),
            by_stick(
                "Export", partial(export_charts, self.stage, context, self._game), note="to USB"
            ),
        ]
        tiles = [self._tile(table) for table in book.charts.tables]
        listed = PagedList(tiles, self._pager, columns=2, row_height=TILE_HEIGHT)
        game = Button("Game", self._ask_for_game, value=self._game.title, align="left", span=290)
        return self.page("Chart book", Column([Row(ways, span=60), listed], gap=10), [game])

    def _tile(self, table: ChartTable) -> Element:
        if not table.family:
            return _TableTile(self._book, table.id, partial(self._edit, table.id))
        names = self._book.names(table.id)
        sheets = f"{names[0]} and {len(names) - 1} more" if names[1:] else "".join(names) or "None"
        opens = partial(self._list_sheets, table)
        return Button(table.title, opens, value=f"{sheets} ›", align="left", may_cut=True)

    def _edit(self, table_id: str) -> None:
        self.stage.open(ChartEditor(self._context, self._book, table_id))

    def _list_sheets(self, family: ChartTable) -> None:
        self.stage.open(SheetList(self._context, self._book, family))

    def _ask_for_game(self) -> None:
        items = [
            Item(game.title, partial(self._choose, game.id), chosen=game is self._game)
            for game in self._context.games
        ]
        self.stage.open(Menu("Which game's charts?", items))

    def _choose(self, game_id: str) -> None:
        self._game = find_game(game_id)
        self._book = self._context.club.book(game_id)
        self._pager = Pager()


class SheetList(Screen):
    """The sheets of one family, such as a game's courses."""

    def __init__(self, context: Context, book: ChartBook, family: ChartTable) -> None:
        self._context = context
        self._book = book
        self._family = family
        self._pager = Pager()

    def build(self) -> Element:
        names = self._book.names(self._family.id)
        ids = (sheet_id(self._family.id, name) for name in names)
        tiles = [_TableTile(self._book, each, partial(self._edit, each)) for each in ids]
        listed = PagedList(tiles, self._pager, columns=2, row_height=TILE_HEIGHT)
        ways = [
            Button("Photograph one", self._photograph, theme.PRIMARY, likely=not names),
            Button("Add a new one", self._ask_for_name, note="and type it in"),
        ]
        return self.page(self._family.title, Column([listed, Row(ways, span=60)], gap=10))

    def _photograph(self) -> None:
        game = next(game for game in GAMES.values() if game.charts is self._book.charts)
        photograph_charts(self.stage, self._context, game.id)

    def _ask_for_name(self) -> None:
        def add(name: str) -> None:
            self._edit(sheet_id(self._family.id, self._book.add_usable_name(self._family.id, name)))

        title = f"{self._family.title}: its name"
        self.stage.open(Keyboard(title, add, longest=LONGEST_SHEET_NAME))

    def _edit(self, table_id: str) -> None:
        self.stage.open(ChartEditor(self._context, self._book, table_id))


@dataclass
class _TableTile(Element):
    """Counts its cells as it is painted, so that tables on other pages cost nothing."""

    book: ChartBook
    table_id: str
    action: Action

    def paint(self, painter: Painter, box: Box) -> None:
        table = self.book.table(self.table_id)
        filled, total = self.book.progress(table)
        count = "No rows yet" if not total else "Complete" if filled == total else ""
        Button("", self.action, name=table.title).paint(painter, box)
        words = Box(box.x + 14, box.y + 2, box.width - 28, box.height - 16)
        title = words._replace(width=words.width - 96)
        painter.text(title, table.title, font=theme.BOLD, align="left", may_cut=True)
        painter.text(words, count or f"{filled} of {total}", 18, theme.MUTED, align="right")
        bar = Box(words.x, box.bottom - 13, words.width, 6)
        painter.fill(bar, theme.DEEP, 3)
        if filled:
            painter.fill(bar._replace(width=max(6, bar.width * filled / total)), theme.GOLD, 3)
