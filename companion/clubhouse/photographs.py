"""Keeping what was read from photographs of the owner's sheets, and showing a cell as printed."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING

from companion.charts.book import ChartBook
from companion.charts.owner import PhotographedCell, Trust
from companion.clubhouse.keeping import Keeping, weigh
from companion.files.photographs.placing import Placing, ReadCell
from companion.golf.prompts import Cell
from companion.store.cells import StoredCells
from companion.store.database import Database
from companion.store.photographs import StoredPhotographs
from companion.store.pictures import PictureFolder, read_picture
from hardware.vision.reading import Frame

if TYPE_CHECKING:
    from companion.clubhouse.crops import Crop

__all__ = ["Keeping", "Photographs"]


class Photographs:
    def __init__(self, database: Database, book: Callable[[str], ChartBook]) -> None:
        self._database = database
        self._book = book

    def remembered(self, game_id: str) -> dict[str, str]:
        """The owner's answers about earlier pictures, by each question's key."""
        return StoredPhotographs(self._database, game_id).answers()

    def preview(self, game_id: str, placing: Placing, replace: Collection[Cell] = ()) -> Keeping:
        """What `keep` would do."""
        book = self._book(game_id)
        return weigh(book, _checked(book, placing), replace)

    def keep(
        self,
        game_id: str,
        picture: Frame,
        placing: Placing,
        replace: Collection[Cell] = (),
        size: tuple[int, int] | None = None,
    ) -> Keeping:
        """All or nothing. A printed or typed cell changes only if it is named in `replace`.

        `size` is the width and height that the corners refer to, if `picture` has been shrunk.
        """
        book, stored = self._book(game_id), StoredPhotographs(self._database, game_id)
        answered = (each for each in placing.questions if each.remembered)
        try:
            with self._database.transaction():
                for table_id, name in placing.new_names:
                    book.add_name(table_id, name)
                stored.remember({one.key: one.answer for one in answered if one.answer is not None})
                keeping = self.preview(game_id, placing, replace)
                if keeping.taken:
                    self._store(book, stored, keeping, picture, size)
                self._ask_afresh(game_id, keeping.unsure)
        finally:
            self._database.after_commit(stored.drop_unused_pictures)
        return keeping

    def crop(self, seen: PhotographedCell, size: tuple[int, int]) -> Crop | None:
        """A cell as printed, with its neighbours. None if its picture is missing or damaged."""
        from companion.clubhouse.crops import crop

        jpeg = read_picture(self._database.folder, seen.picture)
        return crop(jpeg, seen.corners, size) if jpeg else None

    def _ask_afresh(self, game_id: str, unsure: list[Cell]) -> None:
        """A cell that players once chose to read themselves now takes only a touch."""
        book, cells = self._book(game_id), StoredCells(self._database, game_id)
        kept = set(map(book.as_kept, unsure))
        for cell in cells.skipped():
            if book.as_kept(cell) in kept:
                cells.unskip(cell)

    def _store(
        self,
        book: ChartBook,
        stored: StoredPhotographs,
        keeping: Keeping,
        picture: Frame,
        size: tuple[int, int] | None,
    ) -> None:
        from companion.clubhouse.crops import small_copy

        quads = [read.quad for read, _ in keeping.taken]
        copy = small_copy(picture, quads, size or (picture.shape[1], picture.shape[0]))
        name = PictureFolder(self._database.folder).add(copy.jpeg)
        book.add_rows_of(read.cell for read, _ in keeping.taken)
        trusted = (Trust.READ, Trust.SETTLED)
        book.put_all({read.cell: read.value for read, trust in keeping.taken if trust in trusted})
        for change in keeping.disputed:
            book.erase(change.cell)
        for (read, trust), corners in zip(keeping.taken, copy.corners, strict=True):
            stored.put(book.as_kept(read.cell), PhotographedCell(name, corners, read.value, trust))


def _checked(book: ChartBook, placing: Placing) -> list[ReadCell]:
    """Each cell once. One that is printed twice, and clearly read two ways, is unsure."""
    readings: dict[Cell, list[ReadCell]] = {}
    for read in placing.cells:
        value = read.value and book.parse(read.cell, read.value)
        read = dataclasses.replace(read, value=value, sure=read.sure and bool(value))
        readings.setdefault(read.cell, []).append(read)
    return [
        dataclasses.replace(
            max(same_cell, key=lambda read: (read.sure, bool(read.value))),
            sure=len({read.value for read in same_cell if read.sure}) == 1,
        )
        for same_cell in readings.values()
    ]
