"""A photograph in the inbox as the owner sees it, on the phone and on the touchscreen."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, NamedTuple

import msgspec

from companion.charts.tables import COURSE, sheet_id
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.inbox import Inbox, InboxItem
from companion.clubhouse.keeping import Keeping
from companion.files.photographs.placing import Placing, PlacingQuestion
from companion.games import find_game
from companion.games.common import plural
from companion.golf.errors import CompanionError
from companion.golf.prompts import Cell
from hardware.vision.print.page import PrintedPage, Quad

PAGE, VIEW, PROGRESS = ".page", ".jpg", ".progress"
"""An item's other files: what was read, a small copy to show, and how far the reading has got."""


class Label(NamedTuple):
    """A value to lay over the picture. Its text alone tells the three kinds apart."""

    cell: Cell
    quad: Quad
    text: str
    kind: Literal["sure", "unsure", "differs"]


@dataclass(frozen=True)
class Review:
    placing: Placing
    keeping: Keeping
    """What keeping it would do if no printed or typed cell were replaced."""

    @property
    def open_questions(self) -> list[PlacingQuestion]:
        return [question for question in self.placing.questions if question.answer is None]

    @property
    def needs(self) -> str:
        """Why the owner must look at it. Without a reason it can be accepted in a batch."""
        if self.open_questions:
            return f"{plural(len(self.open_questions), 'question')} to answer"
        if differing := len(self.keeping.differing):
            return f"{plural(differing, 'cell')} unlike your chart book"
        if not self.placing.cells:
            return "Nothing in it is placed"
        return self.placing.warnings[0] if self.placing.warnings else ""

    def labels(self) -> list[Label]:
        differing = {change.cell for change in self.keeping.differing}
        unsure = set(self.keeping.unsure)
        labels = []
        for read in self.placing.cells:
            if read.cell in differing:
                labels.append(Label(read.cell, read.quad, f"≠ {read.value}", "differs"))
            elif read.cell in unsure or not read.sure:
                labels.append(Label(read.cell, read.quad, f"{read.value}?", "unsure"))
            else:
                labels.append(Label(read.cell, read.quad, read.value, "sure"))
        return labels


def review_of(club: Clubhouse, item: InboxItem) -> Review:
    """Placed against the chart book as it is now. Raises CompanionError with advice."""
    from companion.files.photographs.place import place

    upload = item.upload
    try:
        stored = Inbox(club.folder).path(item.key, PAGE).read_bytes()
        page = msgspec.msgpack.decode(stored, type=PrintedPage)
    except (OSError, msgspec.DecodeError) as error:
        raise CompanionError("What was read from it has been lost. Send it again.") from error
    told = {**club.photographs.remembered(upload.game), **item.told}
    table = item.table or (sheet_id(COURSE, upload.course) if upload.course else None)
    placing = place(find_game(upload.game), club.book(upload.game), page, told, table)
    return Review(placing, club.photographs.preview(upload.game, placing))


def answer(club: Clubhouse, item: InboxItem, question: PlacingQuestion, value: str) -> None:
    """An answer about a heading holds for the game's other waiting pictures too."""
    review_of(club, msgspec.structs.replace(item, told={**item.told, question.key: value}))
    inbox = Inbox(club.folder)
    for each in inbox.items():
        alike = each.is_photograph and each.upload.game == item.upload.game
        if each.key == item.key or (question.remembered and alike and each.state != "accepted"):
            inbox.change(each.key, told={**each.told, question.key: value})


def percent_read(inbox: Inbox, item: InboxItem) -> int | None:
    """None until its turn has come."""
    with suppress(OSError, ValueError):
        return int(inbox.path(item.key, PROGRESS).read_text())
    return None
