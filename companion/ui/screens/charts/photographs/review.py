"""One look at a photograph before it is accepted: the values stand under their print."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from itertools import cycle
from math import dist

from companion.clubhouse.inbox import InboxItem
from companion.clubhouse.reviews import Label, review_of
from companion.clubhouse.viewport import Viewport, cell_size, middle_of
from companion.files.photographs.placing import PlacingQuestion
from companion.games.common import plural
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Menu,
    Row,
    Screen,
    Text,
    Touchable,
    theme,
)
from companion.ui.screens.charts.photographs.choosing import DifferencesScreen, QuestionScreen
from companion.ui.screens.charts.photographs.corners import mark_corners
from companion.ui.screens.charts.photographs.picture import Overlay, SheetPicture, legible_zoom

VIEW_SIZE = (552, 354)
_MOVES = (("◀", "Left", -1, 0), ("▲", "Up", 0, -1), ("▼", "Down", 0, 1), ("▶", "Right", 1, 0))


class ReviewScreen(Screen):
    """Raises CompanionError if the picture can no longer be placed or shown."""

    def __init__(self, context: Context, item: InboxItem) -> None:
        self._context = context
        self._jobs = context.pictures
        self._picture = SheetPicture(self._jobs.inbox, item)
        self._show(item)

    def opened(self) -> None:
        self._ask_next()

    def question(self) -> Hashable:
        return len(self._review.open_questions)

    def build(self) -> Element:
        overlay = Overlay(self._picture, self._view, self._labels)
        touch = partial(self._go_to_touch, overlay) if self._labels else None
        picture = Touchable(overlay, "Picture", touch, focusable=False, span=VIEW_SIZE[1])
        left = Column([picture, self._controls()], span=VIEW_SIZE[0])
        tools = [Button("Change something", self._offer_mending, theme.QUIET, span=200)]
        return self.page(self._review.placing.title, Row([left, self._side()], gap=10), tools)

    def _controls(self) -> Element:
        if not self._labels:
            return Text("")
        zoom = Button("Whole sheet", self._show_all, weight=2.2)
        moves = [
            Button(sign, partial(self._move, across, down), name=name, repeats=True)
            for sign, name, across, down in _MOVES
        ]
        marked = Button("Next ?", self._go_to_marked if self._has_marks else None, weight=1.6)
        if self._is_whole:
            zoom = Button("Show values", self._show_start, weight=2.2)
            hint = Text("or touch a part", theme.SMALL, theme.MUTED, align="centre", weight=4.3)
            return Row([zoom, hint, marked])
        return Row([zoom, *moves, marked])

    def _side(self) -> Element:
        review, keeping = self._review, self._review.keeping
        lines = [f"{plural(len(keeping.filled), 'new cell')} read."]
        if keeping.agreeing:
            lines.append(f"{len(keeping.agreeing)} known already.")
        if keeping.unsure:
            lines.append(f"{len(keeping.unsure)} with a ? will be asked about when rolled.")
        warnings = [*filter(None, [self._item.trouble]), *review.placing.warnings]
        warn = differ = None
        if warnings:
            items = [Item("OK", self.stage.refresh)]
            opens = partial(self.stage.open, Dialogue("Check this", "\n".join(warnings[:6]), items))
            warn = Button(f"{plural(len(warnings), 'warning')} ›", opens, theme.CHOSEN, span=52)
        if keeping.differing:
            taken = sum(change.cell in self._item.replace for change in keeping.differing)
            note = f"{taken} to be replaced" if taken else "Left alone for now"
            words = f"{plural(len(keeping.differing), 'difference')} ›"
            differ = Button(
                words, self._choose, theme.CHOSEN, name="Differences", note=note, span=60
            )
        if review.open_questions:
            last = Button("Answer", self._ask_next, theme.PRIMARY, note=review.needs, likely=True)
        else:
            accept = self._accept if review.placing.cells else None
            last = Button("Accept", accept, theme.PRIMARY, size=28, likely=True)
        last.span = 72
        return Column([Text("\n".join(lines)), warn, differ, last])

    def _show(self, item: InboxItem) -> None:
        self._item, self._review = item, review_of(self._context.club, item)
        self._labels = self._review.labels()
        marked = [label for label in self._labels if label.kind != "sure"]
        self._has_marks, self._marked = bool(marked), cycle(marked)
        self._show_start()

    def _show_all(self) -> None:
        self._is_whole = True
        if quads := [label.quad for label in self._labels]:
            width, height = cell_size(quads)
            self._view = Viewport.around(quads, VIEW_SIZE, (1.3 * width, 2.5 * height))
        else:
            self._view = Viewport.whole(self._picture.size, VIEW_SIZE)

    def _show_start(self) -> None:
        """The first cells under their headings, which show best whether it was placed rightly."""
        self._show_all()
        if self._labels:
            self._go_to(min(self._labels, key=lambda label: sum(self._view.box_of(label.quad)[:2])))
            x, y, width, height = self._view.box_of(self._in_view.quad)
            corner = (x - min(1.3 * width, 130), y - 2.3 * height)
            middle = (corner[0] + VIEW_SIZE[0] / 2, corner[1] + VIEW_SIZE[1] / 2)
            self._view = self._view.on(self._view.to_picture(middle))

    def _go_to(self, label: Label) -> None:
        self._is_whole, self._in_view = False, label
        self._view = self._view.on(middle_of(label.quad), legible_zoom(self._labels))

    def _go_to_marked(self) -> None:
        self._go_to(next(self._marked))

    def _go_near(self, point: tuple[float, float]) -> None:
        """To the nearest cell, so that the view never strays off the tables."""
        self._go_to(min(self._labels, key=lambda label: dist(middle_of(label.quad), point)))

    def _go_to_touch(self, overlay: Overlay) -> None:
        self._go_near(overlay.touched_point(self.stage))

    def _move(self, across: int, down: int) -> None:
        width, height = VIEW_SIZE
        self._go_near(
            self._view.to_picture((width * (0.5 + 0.7 * across), height * (0.5 + 0.7 * down)))
        )

    def _changed(self) -> None:
        self._jobs.look()
        if item := self._jobs.item(self._item.key):
            self._show(item)
            self._ask_next()

    def _ask_next(self) -> None:
        if self._review.open_questions:
            self._ask(self._review.open_questions[0])

    def _ask(self, question: PlacingQuestion) -> None:
        asking = QuestionScreen(self._context, self._item, self._picture, question, self._changed)
        self.stage.open(asking)

    def _choose(self) -> None:
        self.stage.open(
            DifferencesScreen(self._context, self._item, self._picture, self._review, self._changed)
        )

    def _offer_mending(self) -> None:
        items = [
            Item(question.text, partial(self._ask, question), _answer_to(question))
            for question in self._review.placing.questions
        ]
        corners = partial(mark_corners, self.stage, self._context, self._item, self._picture, self)
        items += [
            Item("Mark a table's corners", corners, "If it was missed, or is a row out"),
            Item("Throw the picture away", self._throw_away, "Nothing changes"),
        ]
        self.stage.open(Menu("What should change?", items))

    def _throw_away(self) -> None:
        self._jobs.remove(self._item.key)
        self.close()

    def _accept(self) -> None:
        self._jobs.change(self._item.key, state="accepted", trouble="")
        self.close()


def _answer_to(question: PlacingQuestion) -> str:
    labels = {option.value: option.label for option in question.options}
    return (
        "Not answered" if question.answer is None else labels.get(question.answer, question.answer)
    )
