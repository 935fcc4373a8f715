"""A file or picture sent to the device, which takes effect only after a touch on the device."""

from typing import Literal

from msgspec import Struct

from companion.charts.plan import Plan, plan_pasted
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.charts.courses import plan_course
from companion.files.charts.importing import plan_charts
from companion.files.sheets.spreadsheet import Spreadsheet, read_sheets
from companion.games import find_game
from companion.golf.prompts import Cell

Kind = Literal["charts", "column", "course", "rounds", "backup", "photograph"]


class Upload(Struct, frozen=True):
    kind: Kind
    name: str
    """The file's name, or where a pasted column goes."""
    content: bytes
    game: str = ""
    course: str = ""
    first_cell: Cell | None = None
    summary: str = ""
    """What it was found to hold when it was checked. The phone shows lines after the first."""

    def sheets(self) -> list[Spreadsheet]:
        """The slow part of planning, which needs no database."""
        return [] if self.first_cell else read_sheets(self.content, self.name)

    def plan(self, club: Clubhouse, sheets: list[Spreadsheet]) -> Plan:
        """What charts, a column or a course would change in the chart book."""
        book = club.book(self.game)
        if self.first_cell:
            return plan_pasted(book, self.first_cell, self.content.decode())
        if self.kind == "course":
            return plan_course(book, self.course, sheets, self.name)
        return plan_charts(find_game(self.game), book, sheets, self.name)
