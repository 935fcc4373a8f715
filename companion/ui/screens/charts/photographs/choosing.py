"""What only the owner can say about a photograph, asked beside the print that it is about."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import partial

from companion.charts.book import LONGEST_SHEET_NAME
from companion.clubhouse.inbox import InboxItem
from companion.clubhouse.reviews import Review, answer
from companion.clubhouse.viewport import Viewport, cell_size
from companion.files.photographs.placing import PlacingQuestion
from companion.golf.setup import check_name
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Element,
    Keyboard,
    PagedList,
    Pager,
    Row,
    Screen,
    Text,
    theme,
)
from companion.ui.screens.charts.photographs.picture import Overlay, SheetPicture
from hardware.vision.print.page import Quad

VIEW_SIZE = (372, 408)
_MOST_IN_VIEW = 7
"""The head of a long column is shown legibly, rather than all of it."""


class QuestionScreen(Screen):
    def __init__(
        self,
        context: Context,
        item: InboxItem,
        picture: SheetPicture,
        question: PlacingQuestion,
        then: Action,
    ) -> None:
        self._club = context.club
        self._item = item
        self._overlay = _close_up(picture, question.quads)
        self._question = question
        self._then = then
        self._pager = Pager()

    def build(self) -> Element:
        question = self._question
        buttons = [
            Button(
                option.label,
                partial(self._answer, option.value),
                theme.CHOSEN if option.value == question.answer else theme.NORMAL,
                likely=at == 0,
                may_cut=True,
            )
            for at, option in enumerate(question.options)
        ]
        keyboard = Keyboard(question.text, self._name, longest=LONGEST_SHEET_NAME)
        typing = Button("Type a name", partial(self.stage.open, keyboard), theme.QUIET, span=52)
        side = [
            Text(question.text, 24, theme.GOLD, may_cut=True, span=88),
            PagedList(buttons, self._pager, columns=2 if len(buttons) > 4 else 1, row_height=56),
            typing if question.takes_text else None,
        ]
        return self.page("Place it", Row([self._overlay, Column(side)], gap=10))

    def _name(self, text: str) -> None:
        check_name(text, LONGEST_SHEET_NAME)
        self._answer(text)

    def _answer(self, value: str) -> None:
        answer(self._club, self._item, self._question, value)
        self.close()
        self._then()


class DifferencesScreen(Screen):
    """One cell at a time. The choices take effect when the picture is accepted."""

    def __init__(
        self, context: Context, item: InboxItem, picture: SheetPicture, review: Review, then: Action
    ) -> None:
        self._jobs = context.pictures
        self._book = context.club.book(item.upload.game)
        self._key = item.key
        self._picture = picture
        self._changes = review.keeping.differing
        self._quads = {read.cell: read.quad for read in review.placing.cells}
        self._replace = set(item.replace)
        self._then = then
        self._at = 0

    def question(self) -> Hashable:
        return self._at

    def build(self) -> Element:
        cell, old, new = self._changes[self._at]
        assert old
        left = len(self._changes) - self._at
        source = "As the rulebook prints it" if old.source == "printed" else "As in your chart book"
        choose = partial(Button, size=28, may_cut=True)
        rest = [
            Button(f"Keep all {left}", partial(self._choose, False, left), theme.QUIET),
            Button(f"Use all {left}", partial(self._choose, True, left), theme.QUIET),
        ]
        side = [
            Text(self._book.describe(cell), 24, theme.GOLD, may_cut=True),
            choose(f"Keep {old.text}", partial(self._choose, False, 1), note=source, likely=True),
            choose(f"Use {new}", partial(self._choose, True, 1), note="As read from the picture"),
            Row(rest, span=56) if left > 1 else None,
        ]
        body = Row([_close_up(self._picture, [self._quads[cell]]), Column(side)], gap=10)
        return self.page(f"Difference {self._at + 1} of {len(self._changes)}", body)

    def back(self) -> None:
        self.close()
        self._then()

    def _choose(self, use_picture: bool, count: int) -> None:
        cells = {change.cell for change in self._changes[self._at : self._at + count]}
        self._replace = self._replace | cells if use_picture else self._replace - cells
        self._jobs.change(self._key, replace=tuple(self._replace))
        if self._at + count < len(self._changes):
            self._at += count
        else:
            self.back()


def _close_up(picture: SheetPicture, quads: Sequence[Quad]) -> Overlay:
    if quads:
        margin = 2.5 * min(cell_size(quads))
        quads = quads[:_MOST_IN_VIEW]
        view = Viewport.around(quads, VIEW_SIZE, (margin, margin))
    else:
        view = Viewport.whole(picture.size, VIEW_SIZE)
    return Overlay(picture, view, framed=quads, span=VIEW_SIZE[0])
