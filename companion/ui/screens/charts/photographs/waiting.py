"""What waits in the inbox, as a list: each thing can be looked at, and one touch takes a batch."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from companion.clubhouse.inbox import InboxItem
from companion.clubhouse.reviews import review_of
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Box,
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    PagedList,
    Pager,
    Painter,
    Row,
    Screen,
    Touchable,
    theme,
)

ROW_HEIGHT = 62


class Verdict(NamedTuple):
    title: str
    note: str
    is_plain: bool
    """Whether it can be accepted without a look."""


class FileHandling(NamedTuple):
    """How a screen deals with what is not a photograph."""

    look_at: Callable[[InboxItem], object]
    accept: Callable[[Sequence[InboxItem]], object]


class WaitingList:
    """Without `files` it lists photographs alone. The screen passes on its `tick`."""

    def __init__(self, screen: Screen, context: Context, files: FileHandling | None = None) -> None:
        self._screen = screen
        self._context = context
        self._jobs = context.pictures
        self._files = files
        self._pager = Pager()
        self._verdicts: dict[str, tuple[object, Verdict]] = {}
        self._jobs.look()

    @property
    def items(self) -> list[InboxItem]:
        return [item for item in self._jobs.items if self._files or item.is_photograph]

    def tick(self) -> None:
        """Places one picture at most, so that a long list never holds up a touch."""
        for item in self.items:
            if item.is_photograph and item.state == "ready":
                grounds = (item, self._context.club.handicaps.revision)
                if self._verdicts.get(item.key, (None,))[0] != grounds:
                    self._verdicts[item.key] = (grounds, self._weigh(item))
                    self._screen.stage.refresh()
                    return

    def build(self, onward: Element | None = None) -> Element:
        """`onward` takes the place of Accept once only refused things are left."""
        verdicts = [(item, self._verdict(item)) for item in self.items]
        plain = [item for item, verdict in verdicts if verdict.is_plain]
        to_see = [item for item, _ in verdicts if item.state in ("ready", "refused")]
        first = min(to_see, key=lambda item: item in plain, default=None)
        look = partial(self._look_at, first) if first else None
        words = "Accept" if len(verdicts) == 1 or not plain else f"Accept {len(plain)}"
        accept = partial(self._accept, plain) if plain else None
        foot: list[Element] = [
            Button("Look at it", look, theme.NORMAL if plain else theme.PRIMARY, likely=True),
            Button(words, accept, theme.PRIMARY, name="Accept all", likely=True),
        ]
        if onward and all(item.state == "refused" for item in self.items):
            foot = [Button("Look at it", look), onward]
        rows = [self._row(*each) for each in verdicts]
        return Column([PagedList(rows, self._pager, row_height=ROW_HEIGHT), Row(foot, span=60)])

    def _row(self, item: InboxItem, verdict: Verdict) -> Element:
        look = partial(self._look_at, item) if item.state in ("ready", "refused") else None
        tile = _Tile(verdict, self._jobs.percent.get(item.key), bool(look))
        remove: Action | None = None if item.state == "accepted" else partial(self._remove, item)
        name = item.upload.name
        cross = Button("✕", remove, theme.QUIET, name=f"Remove {name}", span=52)
        return Row([Touchable(tile, name, look), cross], gap=3)

    def _verdict(self, item: InboxItem) -> Verdict:
        name = item.upload.name
        if item.state == "refused":
            return Verdict(f"Not used: {name}", item.trouble, False)
        if item.state == "accepted":
            return Verdict(item.title, "Saving…", False)
        if item.state == "unread":
            note = "Reading…" if item.key in self._jobs.percent else "Waiting to be read"
            return Verdict(name, note, False)
        if item.is_photograph:
            return self._verdicts.get(item.key, (None, Verdict(item.title, "Placing…", False)))[1]
        is_plain = item.upload.kind != "backup" and not item.trouble
        return Verdict(name, item.trouble or item.upload.summary.partition("\n")[0], is_plain)

    def _weigh(self, item: InboxItem) -> Verdict:
        try:
            review = review_of(self._context.club, item)
        except CompanionError as refusal:
            return Verdict(item.title, str(refusal), False)
        needs = item.trouble or review.needs
        note = f"Look first: {needs}" if needs else review.keeping.summary()
        return Verdict(review.placing.title, note, not needs)

    def _accept(self, items: Sequence[InboxItem]) -> None:
        for item in items:
            if item.is_photograph:
                self._jobs.inbox.change(item.key, state="accepted")
        self._jobs.look()
        if self._files and (files := [item for item in items if not item.is_photograph]):
            self._files.accept(files)

    def _look_at(self, item: InboxItem) -> None:
        if item.state == "refused":
            self._explain(item, item.trouble)
        elif item.is_photograph:
            from companion.ui.screens.charts.photographs.review import ReviewScreen

            try:
                self._screen.stage.open(ReviewScreen(self._context, item))
            except CompanionError as refusal:
                self._explain(item, str(refusal))
        elif self._files:
            self._files.look_at(item)

    def _explain(self, item: InboxItem, trouble: str) -> None:
        answers = [Item("Throw it away", partial(self._jobs.remove, item.key))]
        if item.size:
            answers.append(Item("Mark the table's corners", partial(self._mark_corners, item)))
        self._screen.stage.open(Dialogue(f"{item.upload.name} was not used", trouble, answers))

    def _mark_corners(self, item: InboxItem) -> None:
        from companion.ui.screens.charts.photographs.corners import mark_corners
        from companion.ui.screens.charts.photographs.picture import SheetPicture

        mark_corners(self._screen.stage, self._context, item, SheetPicture(self._jobs.inbox, item))

    def _remove(self, item: InboxItem) -> None:
        remove, stage = partial(self._jobs.remove, item.key), self._screen.stage
        if item.state == "refused":
            remove()
        else:
            answers = [Item("Throw it away", remove), Item("Keep it waiting", stage.refresh)]
            message = f"Nothing will be taken from {item.upload.name}."
            stage.open(Dialogue("Throw it away?", message, answers))


@dataclass
class _Tile(Element):
    verdict: Verdict
    percent: int | None
    opens: bool

    def paint(self, painter: Painter, box: Box) -> None:
        painter.fill(box, theme.RAISED if self.opens else theme.PANEL)
        title, note, is_plain = self.verdict
        line = Box(box.x + 12, box.y + 3, box.width - 24, 28)
        painter.text(line, title, font=theme.BOLD, align="left", may_cut=True)
        line = line._replace(y=line.bottom, height=26)
        ink = theme.GOLD if self.opens and not is_plain else theme.MUTED
        painter.text(line, note, theme.SMALL, ink, align="left", may_cut=True)
        if self.percent is not None:
            bar = Box(line.x + 90, line.y + 9, line.width - 90, 8)
            painter.fill(bar, theme.DEEP, 4)
            painter.fill(bar._replace(width=max(8, bar.width * self.percent / 100)), theme.GOLD, 4)
