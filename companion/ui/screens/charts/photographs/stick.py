"""Pictures from a USB stick, several at a time."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from companion.clubhouse.inbox import Inbox, InboxFull
from companion.clubhouse.uploads import Upload
from companion.files.exchange import Exchange, FilePlace, Found
from companion.games.common import plural
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    PagedList,
    Pager,
    Row,
    Screen,
    Stage,
    Text,
    theme,
)
from companion.ui.parts.waiting import in_background

SUFFIXES = (".jpg", ".jpeg", ".png", ".heic", ".heif", ".webp", ".tif", ".tiff", ".bmp")
DEPTH = 2
"""A camera keeps its pictures two folders down, as in DCIM/100CANON."""
_MOST_TROUBLES = 3


def pick_pictures(stage: Stage, context: Context, game_id: str) -> None:
    exchange = Exchange(context.club.folder)

    def search() -> tuple[FilePlace, list[Found]]:
        places = exchange.places()
        return places[0], exchange.find(places, SUFFIXES, DEPTH)

    def offer(result: tuple[FilePlace, list[Found]]) -> None:
        place, files = result
        where = f"on {place.name}" if place.stick else f"in {place.name}"
        no_stick = "" if place.stick else "There is no USB stick. "
        if files:
            stage.open(StickPictures(context, game_id, files, f"{no_stick}These are {where}"))
        else:
            again = Item("Look again", partial(pick_pictures, stage, context, game_id))
            stage.open(Dialogue("No picture found", f"{no_stick}No picture is {where}", [again]))

    in_background(stage, "Looking for a USB stick", search, offer)


class StickPictures(Screen):
    def __init__(self, context: Context, game_id: str, files: list[Found], where: str) -> None:
        self._context = context
        self._game_id = game_id
        self._files = files
        self._where = where
        self._chosen: set[Found] = set()
        self._pager = Pager()

    def build(self) -> Element:
        tiles = [
            Button(
                file.path.name,
                partial(self._chosen.symmetric_difference_update, [file]),
                theme.CHOSEN if file in self._chosen else theme.NORMAL,
                name=file.path.name,
                note="Chosen" if file in self._chosen else _when(file),
                may_cut=True,
            )
            for file in self._files
        ]
        files = [file for file in self._files if file in self._chosen] or self._files
        words = (
            f"Read {'' if self._chosen or not files[1:] else 'all '}{plural(len(files), 'picture')}"
        )
        read = Button(words, partial(self._copy, files), theme.PRIMARY, likely=True, span=260)
        foot = Row([Text(self._where, theme.SMALL, theme.MUTED, may_cut=True), read], span=60)
        listed = PagedList(tiles, self._pager, columns=3, row_height=62)
        return self.page("Which pictures?", Column([listed, foot]))

    def _copy(self, files: Sequence[Found]) -> None:
        work = partial(_copy_in, self._context.club.folder, self._game_id, files[::-1])
        in_background(self.stage, f"Copying {plural(len(files), 'picture')}", work, self._copied)

    def _copied(self, troubles: list[str]) -> None:
        self._context.pictures.look()
        self.close()
        if troubles:
            title = f"{plural(len(troubles), 'picture')} left out"
            self.stage.open(Dialogue(title, "\n".join(troubles[:_MOST_TROUBLES])))


def _when(file: Found) -> str:
    return f"{datetime.fromtimestamp(file.modified):%d %b %Y, %H:%M}"


def _copy_in(folder: Path, game_id: str, files: Sequence[Found]) -> list[str]:
    """Returns why any was left out. Each is streamed, and so never lies whole in memory."""
    exchange, inbox = Exchange(folder), Inbox(folder)
    troubles: list[str] = []
    for at, file in enumerate(files):
        # A stick's names need not be text in any encoding.
        name = "".join(filter(str.isprintable, file.path.name))
        try:
            with exchange.stream(file) as content:
                inbox.add(Upload("photograph", name, b"", game_id), content)
        except InboxFull as refusal:
            return [str(refusal), *troubles, *(left.path.name for left in files[at + 1 :])]
        except CompanionError as refusal:
            troubles.append(str(refusal))
    return troubles
