"""The kept pictures of an owner's sheets. Each is named after its content, and never changes."""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from companion.golf.errors import NotSaved
from companion.store.atomic import write_atomically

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
                self.path.mkdir(exist_ok=True)
            except OSError as error:
                raise NotSaved(f"Could not save in {self.path}: {error.strerror}.") from error
            write_atomically(self.path / name, jpeg)
        return name

    def keep_only(self, names: Collection[str]) -> None:
        for name in set(self.names()) - set(names):
            with suppress(OSError):  # It can go next time.
                (self.path / name).unlink()
