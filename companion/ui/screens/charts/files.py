"""Charts and courses to and from a USB stick. An import shows what it would change, and waits."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from companion.charts.book import LONGEST_SHEET_NAME, ChartBook
from companion.charts.plan import BadCells, Plan
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.charts.courses import course_page, is_course_file, plan_course
from companion.files.charts.importing import is_chart_file, plan_charts
from companion.files.charts.layout import chart_pages
from companion.files.sheets.limits import MOST_FILLED_CELLS
from companion.files.sheets.spreadsheet import SUFFIXES, Page, Spreadsheet, read_sheets, to_bytes
from companion.games.game import Game
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Keyboard,
    Menu,
    PagedList,
    Pager,
    Panel,
    Row,
    Screen,
    Stage,
    Text,
    theme,
)
from companion.ui.parts.importing import MOST_CELLS_AT_ONCE, Report, has_many_cells, run_import
from companion.ui.parts.stick import pick_file, save_file
from companion.ui.parts.waiting import in_background


def export_charts(stage: Stage, context: Context, game: Game) -> None:
    pages = chart_pages(game, context.club.book(game.id))
    _export(stage, context, f"{game.id}-charts", pages)


def export_course(stage: Stage, context: Context, book: ChartBook, course: str) -> None:
    _export(stage, context, course, [course_page(book, course)])


def _export(stage: Stage, context: Context, stem: str, pages: list[Page]) -> None:
    def save(file_name: str) -> None:
        save_file(stage, context, file_name, partial(to_bytes, file_name, pages))

    items = [
        Item("Workbook", partial(save, f"{stem}.xlsx"), "xlsx: best for typing at a desk"),
        Item("Plain text", partial(save, f"{stem}.csv"), "CSV"),
    ]
    stage.open(Menu("Export as", items, "Fill in the blanks at a desk, then import the file."))


def import_file(stage: Stage, context: Context, game: Game) -> None:
    """Take a file of charts, or a file of one course, whose name is then asked for."""
    book = context.club.book(game.id)

    def read(file_name: str, content: bytes) -> None:
        work = partial(read_sheets, content, file_name, MOST_FILLED_CELLS)
        in_background(stage, f"Reading {file_name}", work, partial(examine, file_name))

    def examine(file_name: str, sheets: list[Spreadsheet]) -> None:
        def show(make_plan: Callable[[ChartBook], Plan]) -> None:
            offer_sheets(
                stage,
                context.club,
                game.id,
                file_name,
                sheets,
                lambda club: make_plan(club.book(game.id)),
            )

        def name_course(name: str) -> None:
            show(lambda book: plan_course(book, name, sheets, file_name))

        if not is_chart_file(sheets) and is_course_file(book, sheets):
            likely = Path(file_name).stem[:LONGEST_SHEET_NAME]
            stage.open(Keyboard("The course's name", name_course, likely, LONGEST_SHEET_NAME))
        else:
            show(lambda book: plan_charts(game, book, sheets, file_name))

    pick_file(stage, context, SUFFIXES, read)


def offer(
    stage: Stage,
    book: ChartBook,
    source: str,
    make_plan: Callable[[], Plan],
    done: Action = lambda: None,
) -> None:
    """Show what an import would change, or why it cannot be made. `done` follows an import."""
    try:
        plan = make_plan()
    except CompanionError as refusal:
        _refuse(stage, source, refusal)
    else:
        stage.open(ConfirmImport(book, plan, source, done))


def offer_sheets(
    stage: Stage,
    club: Clubhouse,
    game_id: str,
    source: str,
    sheets: list[Spreadsheet],
    make_plan: Callable[[Clubhouse], Plan],
    done: Action = lambda: None,
) -> None:
    """Like `offer`, but a long file is checked and imported off the screen's thread."""
    refused = partial(_refuse, stage, source)

    def examine(club: Clubhouse, _: Report) -> tuple[Plan, list[str]]:
        plan = make_plan(club)
        return plan, plan.details(club.book(game_id))

    def show(examined: tuple[Plan, list[str]]) -> None:
        plan, details = examined

        def apply(club: Clubhouse, report: Report) -> None:
            plan.apply(club.book(game_id), report)

        def carry_out(then: Action) -> None:
            title, is_long = f"Importing {source}", len(plan.changes) > MOST_CELLS_AT_ONCE
            run_import(stage, club, title, apply, lambda _: then(), refused, is_long)

        stage.open(ConfirmImport(club.book(game_id), plan, source, done, details, carry_out))

    run_import(stage, club, f"Checking {source}", examine, show, refused, has_many_cells(sheets))


def _refuse(stage: Stage, source: str, refusal: CompanionError) -> None:
    if isinstance(refusal, BadCells):
        stage.open(Problems(source, refusal.problems))
    else:
        stage.open(Dialogue("Nothing was imported", str(refusal)))


class ConfirmImport(Screen):
    def __init__(
        self,
        book: ChartBook,
        plan: Plan,
        source: str,
        done: Action = lambda: None,
        details: list[str] | None = None,
        carry_out: Callable[[Action], None] | None = None,
    ) -> None:
        """`carry_out` applies the plan in its own time, and then calls what it is given."""
        self._carry_out = carry_out or self._apply_now
        self._done = done
        self._book = book
        self._plan = plan
        self._source = source
        self._details = plan.details(book) if details is None else details
        self._pager = Pager()

    def build(self) -> Element:
        plan = self._plan
        if plan.changes_nothing:
            verdict = "Your chart book holds all of this already."
            answers = [Button("OK", self._finish, theme.PRIMARY, likely=True)]
        else:
            verdict = "Look over what changes:" if self._details else "Nothing is overwritten."
            answers = [
                Button("Cancel", self.close, likely=True),
                Button("Import", self._apply, theme.PRIMARY, likely=not plan.overwritten),
            ]
        body = [
            Text(plan.summary(), theme.LARGE, theme.GOLD, font=theme.BOLD, span=40),
            Text(verdict, 20, theme.MUTED, span=28),
            _listed(self._details, self._pager, 46),
            Row(answers, span=60),
        ]
        return self.page(self._source, Column(body))

    def _apply(self) -> None:
        self._carry_out(self._announce)

    def _apply_now(self, then: Action) -> None:
        self._plan.apply(self._book)
        then()

    def _announce(self) -> None:
        self._finish()
        self.stage.toast(f"Imported: {self._plan.summary()}.")

    def _finish(self) -> None:
        self.close()
        self._done()


class Problems(Screen):
    def __init__(self, source: str, problems: Sequence[str]) -> None:
        self._source = source
        self._problems = problems
        self._pager = Pager()

    def build(self) -> Element:
        words = "Nothing was imported. Mend these in the file, then import it again."
        body = [Text(words, 24, theme.GOLD, span=40), _listed(self._problems, self._pager, 84)]
        return self.page(self._source, Column(body))


def _listed(lines: Sequence[str], pager: Pager, height: int) -> Element:
    items = [Panel(Text(line, 20, may_cut=True), fill=theme.PANEL, pad=(12, 1)) for line in lines]
    return PagedList(items, pager, row_height=height)
