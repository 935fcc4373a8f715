"""Replacing an owner's data so that a power cut loses neither the old nor the new."""

import fcntl
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from companion.golf.errors import InUse, NotSaved
from companion.store.atomic import sync_folder

SET_ASIDE = "set-aside"
BACKUPS = "backups"
_NOT_DATA = {SET_ASIDE, BACKUPS, "exchange", "inbox", "locks", "logs"}

# New data waits in a hidden folder, whose name says how far the swap has got.
_FILLING, _CLEARING, _MOVING_IN = ".swap-filling", ".swap-clearing", ".swap-moving-in"


def is_data(name: str) -> bool:
    """Whether a name at the top of the folder is the owner's data, and not a copy or scratch."""
    return name[:1] not in ("", ".") and name not in _NOT_DATA


def data_in(folder: Path) -> list[Path]:
    entries = folder.iterdir() if folder.is_dir() else ()
    return sorted(path for path in entries if is_data(path.name))


def automatic_backups(folder: Path) -> list[Path]:
    """The newest first. They are numbered, since the clock may be wrong."""
    return sorted((folder / BACKUPS).glob(f"backup-{'[0-9]' * 6}.zip"), reverse=True)


class FolderLock:
    """Any number of processes can share the folder, or one can have it alone."""

    def __init__(self, folder: Path, alone: bool) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._handle: int | None = os.open(folder, os.O_RDONLY)
        except OSError as error:
            raise NotSaved(f"Cannot keep data in {folder}: {error.strerror}.") from error
        try:
            fcntl.flock(self._handle, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
        except BlockingIOError as error:
            self.release()
            running = "Golf Companion is running. Close it first."
            raise InUse(running if alone else "A backup is being restored.") from error

    def release(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    lock = FolderLock(folder, alone=True)
    try:
        yield
    except OSError as error:
        raise NotSaved(f"Cannot write in {folder}: {error.strerror}.") from error
    finally:
        lock.release()


def set_aside(folder: Path, paths: Iterable[Path]) -> Path:
    """Move files into a new numbered folder, where nothing ever overwrites or deletes them."""
    places = (folder / SET_ASIDE / f"{number:03d}" for number in count(1))
    place = next(place for place in places if not place.exists())
    place.mkdir(parents=True)
    for path in paths:
        path.rename(place / path.name)
    sync_folder(place)
    return place


@contextmanager
def new_data(folder: Path) -> Iterator[Path]:
    """An empty folder to fill. If the block ends well, it takes the place of all the data."""
    with alone_in(folder):
        _finish(folder)
        filling = folder / _FILLING
        shutil.rmtree(filling, ignore_errors=True)
        filling.mkdir()
        try:
            yield filling
        except BaseException:
            shutil.rmtree(filling, ignore_errors=True)
            raise
        sync_folder(filling)
        filling.rename(folder / _CLEARING)
        _finish(folder)


def finish_interrupted_swap(folder: Path) -> None:
    if (folder / _CLEARING).exists() or (folder / _MOVING_IN).exists():
        with alone_in(folder):
            _finish(folder)


def _finish(folder: Path) -> None:
    if (folder / _CLEARING).exists():
        if old := data_in(folder):
            set_aside(folder, old)
        (folder / _CLEARING).rename(folder / _MOVING_IN)
    if (folder / _MOVING_IN).exists():
        for path in list((folder / _MOVING_IN).iterdir()):
            path.rename(folder / path.name)
        (folder / _MOVING_IN).rmdir()
        sync_folder(folder)
