"""What has been sent to the device and waits for a touch. It outlasts a restart or a power cut.

Each item is a few files that share a name, which is a digest of what was sent: the same thing sent
twice is one item. Its record is written last and deleted first, so an item is whole or absent.
"""

import fcntl
import hashlib
import io
import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Literal

import msgspec
from msgspec.structs import replace

from companion.clubhouse.uploads import Upload
from companion.golf.errors import CompanionError, NotSaved
from companion.golf.prompts import Cell
from companion.store.atomic import write_atomically
from hardware.vision.print.page import Quad

FOLDER = "inbox"
VERSION = 1
MOST_ITEMS = 60
MOST_MEGABYTES = 500
LARGEST_PICTURE_MEGABYTES = 50
RECORD, CONTENT = ".json", ".sent"

_DRAFT = ".draft-"
_ABANDONED_SECONDS = 3600

State = Literal["unread", "ready", "refused", "accepted"]
"""Only a photograph is ever unread, or accepted and not yet in the chart book."""


class InboxFull(CompanionError):
    """Nothing that waits is ever dropped to make room."""


class _Version(msgspec.Struct, frozen=True):
    version: int


class InboxItem(_Version, frozen=True):
    key: str
    number: int
    """Its place in the order of arrival."""
    upload: Upload
    """Without its content."""
    state: State
    trouble: str = ""
    title: str = ""
    """What a photograph was taken for, once it has been read."""
    size: tuple[int, int] | None = None
    """The width and height that a photograph's corners refer to, once it has been opened."""
    told: dict[str, str] = {}
    """The owner's answers to a photograph's placing questions."""
    replace: tuple[Cell, ...] = ()
    """The printed or typed cells that the owner wants the photograph to overwrite."""
    table: str | None = None
    corners: Quad | None = None
    """Where the owner touched the corner cells of `table`."""
    shape: tuple[int, int] | None = None
    """The rows and columns that those enclose."""

    @property
    def is_photograph(self) -> bool:
        return self.upload.kind == "photograph"


class Inbox:
    """Any thread or process may use it at any time."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / FOLDER

    def items(self) -> list[InboxItem]:
        """The oldest first."""
        found = (self.get(path.stem) for path in self.folder.glob(f"[!.]*{RECORD}"))
        return sorted(filter(None, found), key=lambda item: item.number)

    def get(self, key: str) -> InboxItem | None:
        try:
            record = self.path(key, RECORD).read_bytes()
            if msgspec.json.decode(record, type=_Version).version > VERSION:
                return _unusable(key, "It was sent to a later version of the app. Send it again.")
            return msgspec.json.decode(record, type=InboxItem)
        except FileNotFoundError:
            return None
        except (OSError, msgspec.DecodeError):
            return _unusable(key, "It has been damaged. Send it again.")

    def stamp(self) -> object:
        """Changes when any item does, and is quicker to get than the items."""
        with suppress(OSError):
            found = (path.stat() for path in self.folder.glob(f"[!.]*{RECORD}"))
            return {(status.st_ino, status.st_mtime_ns, status.st_size) for status in found}
        return object()

    def path(self, key: str, suffix: str) -> Path:
        return self.folder / f"{key}{suffix}"

    def whole(self, item: InboxItem) -> Upload:
        """The upload with its content."""
        try:
            return replace(item.upload, content=self.path(item.key, CONTENT).read_bytes())
        except OSError as error:
            raise CompanionError(f"Cannot open {item.upload.name}. Send it again.") from error

    def add(self, upload: Upload, content: IO[bytes] | None = None) -> InboxItem | None:
        """None if the same is waiting already. A large file can come as a stream, in `content`."""
        with self._draft() as draft:
            key = _copy(upload, content or io.BytesIO(upload.content), draft)
            with self._locked():
                if self.get(key):
                    return None
                self._sweep()
                items = self.items()
                self._check_room(len(items), upload.name, draft.tell())
                Path(draft.name).replace(self.path(key, CONTENT))
                number = max((item.number for item in items), default=0) + 1
                state: State = "unread" if upload.kind == "photograph" else "ready"
                item = InboxItem(VERSION, key, number, replace(upload, content=b""), state)
                self._write(item)
        return item

    def change(self, key: str, **fields: object) -> None:
        """An item that has been removed meanwhile stays removed."""
        with self._locked():
            if item := self.get(key):
                self._write(replace(item, **fields))

    def remove(self, key: str) -> None:
        with self._locked():
            self.path(key, RECORD).unlink(missing_ok=True)
            self._sweep()

    def _write(self, item: InboxItem) -> None:
        write_atomically(self.path(item.key, RECORD), msgspec.json.encode(item))

    def _check_room(self, waiting: int, name: str, size: int) -> None:
        size += sum(path.stat().st_size for path in self.folder.glob(f"*{CONTENT}"))
        if waiting >= MOST_ITEMS or size > MOST_MEGABYTES * 1_000_000:
            raise InboxFull(
                f"There is no room for {name}: {MOST_ITEMS} things or {MOST_MEGABYTES} MB can "
                "wait at once. Accept some or throw them away on the companion, then send it again."
            )

    def _sweep(self) -> None:
        """Delete the files of removed items, and what a power cut left half written."""
        for path in self.folder.iterdir():
            with suppress(OSError):
                if path.name.startswith("."):
                    if time.time() - path.stat().st_mtime > _ABANDONED_SECONDS:
                        path.unlink()
                elif not path.with_suffix(RECORD).exists():
                    path.unlink()

    @contextmanager
    def _draft(self) -> Iterator[IO[bytes]]:
        with (
            self._writing(),
            tempfile.NamedTemporaryFile(dir=self.folder, prefix=_DRAFT, delete=False) as draft,
        ):
            try:
                yield draft
            finally:
                Path(draft.name).unlink(missing_ok=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with self._writing():
            handle = os.open(self.folder, os.O_RDONLY)
            try:
                fcntl.flock(handle, fcntl.LOCK_EX)
                yield
            finally:
                os.close(handle)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            yield
        except OSError as error:
            raise NotSaved(f"Could not save in {self.folder}: {error.strerror}.") from error


def _copy(upload: Upload, source: IO[bytes], draft: IO[bytes]) -> str:
    """Returns the key. A phone may name one picture differently each time, so names don't count."""
    purpose = (upload.kind, upload.game, upload.course, upload.first_cell)
    digest = hashlib.sha256(msgspec.json.encode(purpose))
    while block := source.read(2**18):
        digest.update(block)
        draft.write(block)
        if upload.kind == "photograph" and draft.tell() > LARGEST_PICTURE_MEGABYTES * 1_000_000:
            limit = f"the limit for a picture is {LARGEST_PICTURE_MEGABYTES} MB"
            raise CompanionError(f"{upload.name} is too large: {limit}.")
    draft.flush()
    os.fsync(draft.fileno())
    return digest.hexdigest()[:24]


def _unusable(key: str, trouble: str) -> InboxItem:
    return InboxItem(VERSION, key, 0, Upload("charts", "An earlier file", b""), "refused", trouble)
