"""Keeps a round and its chart book in step, whichever of them has changed."""

from companion.charts.book import ChartBook
from companion.charts.tables import COURSE, INDEX, PAR, sheet_id
from companion.golf.prompts import Cell
from companion.round.corrections import CorrectHole
from companion.round.state import State
from companion.table.history import History


def take_chart_book_along(book: ChartBook, before: History, now: History) -> None:
    """Undo or redo what the steps between these two wrote in the book."""
    for step in reversed(before.steps[now.standing : before.standing]):
        if step.wrote:
            book.put_back(step.wrote.cell, step.wrote.after, step.wrote.before)
        if step.added:
            book.take_back_name(*step.added)
    for step in before.steps[before.standing : now.standing]:
        if step.wrote:
            book.put_back(step.wrote.cell, step.wrote.before, step.wrote.after)
        if step.added:
            book.add_name(*step.added)


def news_of_the_course(book: ChartBook, state: State) -> list[CorrectHole]:
    """The pars and indexes that the card lacks and the chart book now has."""
    setup, news = state.setup, []

    def in_the_book(row: str, hole: int) -> int | None:
        value = book.get(Cell(sheet_id(COURSE, setup.course), row, str(hole)))
        return int(value.text) if value else None

    # The hole in play looks up its own figures first.
    being_checked = state.in_play and not state.card_checked
    for hole in setup.holes:
        if not (being_checked and hole == setup.course_hole(state.hole)):
            known = state.card.hole(hole)
            par = None if known.par else in_the_book(PAR, hole)
            index = None if known.index else in_the_book(INDEX, hole)
            news += [CorrectHole(hole, par, index)] if par or index else []
    return news
