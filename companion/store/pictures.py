"""The kept pictures of an owner's sheets. Each is named after its content, and never changes."""

import hashlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from companion.golf.errors import NotSaved
from companion.store.atomic import write_atomically
from companion.store.swap import BACKUPS

FOLDER = "photographs"
VERSION = 1
"""A grey JPEG. The version leads each file's name."""


def name_of(jpeg: bytes) -> str:
    return f"v{VERSION}-{hashlib.sha256(jpeg).hexdigest()[:24]}.jpg"


class PictureFolder:
    def __init__(self, parent: Path) -> None:
        self.path = parent / FOLDER

    def names(self) -> list[str]:
        return sorted(path.name for path in self.path.glob(f"v{VERSION}-{'?' * 24}.jpg"))

    def read(self, name: str) -> bytes | None:
        """None if the picture is missing or damaged."""
        try:
            jpeg = (self.path / name).read_bytes()
        except OSError:
            return None
        return jpeg if name_of(jpeg) == name else None

    def add(self, jpeg: bytes) -> str:
        name = name_of(jpeg)
        if self.read(name) is None:
            try:
                self.path.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise NotSaved(f"Could not save in {self.path}: {error.strerror}.") from error
            write_atomically(self.path / name, jpeg)
        return name

    def fetch(self, names: Iterable[str], places: Iterable["PictureFolder"]) -> None:
        """Copy in those of these pictures that it lacks, from wherever one is whole."""
        lacking = {name for name in names if self.read(name) is None}
        for place in places:
            for name in lacking.intersection(place.names()):
                if jpeg := place.read(name):
                    lacking.remove(self.add(jpeg))

    def keep_only(self, names: Collection[str]) -> None:
        for name in set(self.names()) - set(names):
            with suppress(OSError):  # It can go next time.
                (self.path / name).unlink()


def spare_pictures(folder: Path) -> PictureFolder:
    """One copy of each picture, which all of a data folder's automatic backups share."""
    return PictureFolder(folder / BACKUPS)


def read_picture(folder: Path, name: str) -> bytes | None:
    return PictureFolder(folder).read(name) or spare_pictures(folder).read(name)
