"""Where the touchscreen saves and finds files: a USB stick, or else a folder beside the data."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path
from typing import BinaryIO

from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import MOST_MEGABYTES
from companion.store.atomic import write_atomically
from hardware.sticks import Stick, StickError, Sticks

FOLDER = "exchange"
MOST_FILES_SEEN = 5000


@dataclass(frozen=True)
class FilePlace:
    name: str
    """As it reads after "on" or "in"."""
    stick: Stick | None = None


@dataclass(frozen=True)
class Found:
    place: FilePlace
    path: Path
    """From the top of the place."""
    modified: float


class Exchange:
    """Its calls can take seconds, and touch no database, so they suit a worker thread."""

    def __init__(self, data_folder: Path, sticks: Sticks | None = None) -> None:
        self._folder = data_folder / FOLDER
        self._sticks = sticks or Sticks()

    def places(self) -> list[FilePlace]:
        sticks = [FilePlace(stick.label, stick) for stick in self._sticks.find()]
        return sticks or [FilePlace(str(self._folder))]

    def save(self, place: FilePlace, file_name: str, content: bytes) -> str:
        """Returns the name used: a file already there may hold an evening's typing, and stays."""
        wanted = Path(re.sub(r'[\x00-\x1f\\/:*?"<>|]', "-", file_name).strip(". "))
        with self._opened(place) as folder:
            path = folder / wanted
            copies = count(2)
            while path.exists():
                path = folder / f"{wanted.stem} ({next(copies)}){wanted.suffix}"
            write_atomically(path, content)
        return path.name

    def find(
        self, places: Sequence[FilePlace], suffixes: Sequence[str], depth: int = 1
    ) -> list[Found]:
        """The files at the top of each place or up to `depth` folders down, newest first."""
        found = []
        for place in places:
            with self._opened(place) as folder:
                found += [
                    Found(place, path.relative_to(folder), path.stat().st_mtime)
                    for path in islice(_visible_files(folder, depth), MOST_FILES_SEEN)
                    if path.suffix.lower() in suffixes
                ]
        return sorted(found, key=lambda file: file.modified, reverse=True)

    def read(self, file: Found, most_megabytes: int = MOST_MEGABYTES) -> bytes:
        with self._opened(file.place) as folder:
            path = folder / file.path
            if path.stat().st_size > most_megabytes * 2**20:
                raise BadFile(f"{path.name} is larger than {most_megabytes} MB.")
            return path.read_bytes()

    @contextmanager
    def stream(self, file: Found) -> Iterator[BinaryIO]:
        with self._opened(file.place) as folder, (folder / file.path).open("rb") as content:
            yield content

    @contextmanager
    def _opened(self, place: FilePlace) -> Iterator[Path]:
        try:
            if place.stick:
                with self._sticks.opened(place.stick) as folder:
                    yield folder
            else:
                self._folder.mkdir(parents=True, exist_ok=True)
                yield self._folder
        except StickError as error:
            raise BadFile(str(error)) from error
        except OSError as error:
            raise BadFile(f"Cannot use {place.name}: {error.strerror}.") from error


def _visible_files(folder: Path, depth: int) -> Iterator[Path]:
    # Macs and Office leave hidden twins and lock files that have a real file's suffix.
    paths = [path for path in folder.iterdir() if not path.name.startswith((".", "~$", "$"))]
    yield from (path for path in paths if path.is_file())
    for inner in (path for path in paths if depth and path.is_dir()):
        try:
            yield from _visible_files(inner, depth - 1)
        except PermissionError:
            continue
