"""Automatic backups, and getting going again when a file is damaged."""

import logging
import shutil
import tempfile
import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from companion.files.backup import (
    check_backup,
    make_backup,
    read_manifest,
    unpack,
)
from companion.files.backup_pictures import fetch_pictures
from companion.files.errors import BadFile
from companion.golf.errors import CompanionError, Damaged, NotSaved
from companion.store import database, swap
from companion.store.atomic import sync_folder, write_atomically
from companion.store.pictures import PictureFolder, spare_pictures
from companion.store.swap import automatic_backups

__all__ = [
    "BackupKeeper", "GoodBackup", "automatic_backups", "back_up", "newest_good_backup",
    "replace_damaged", "save_backup",
]  # fmt: skip

log = logging.getLogger(__name__)

MINUTES_BETWEEN = 10
KEPT = 5
"""Of the newest backups, and again of every tenth one."""


class GoodBackup(NamedTuple):
    path: Path
    made: datetime


def save_backup(folder: Path, file: Path) -> None:
    swap.finish_interrupted_swap(folder)
    own_files = (path.resolve() for path in swap.data_in(folder))
    if file.suffix != ".zip" and file.resolve() in own_files:
        raise NotSaved(f"{file} is part of the data. Name another file.")
    lock = swap.FolderLock(folder, alone=False)
    try:
        write_atomically(file, make_backup(folder, spare=file.parent))
    finally:
        lock.release()


def back_up(folder: Path) -> Path | None:
    """Add an automatic backup, unless the newest holds just the same, and drop the stale ones."""
    if not (folder / database.FILE_NAME).exists():
        database.Database(folder).close()  # Beside a backup, it would be taken for lost.
    content, earlier = make_backup(folder, carry_pictures=False), automatic_backups(folder)
    spare_pictures(folder).fetch(read_manifest(content).pictures_beside, [PictureFolder(folder)])
    if earlier and _same_files(earlier[0], content):
        return None
    path = folder / swap.BACKUPS / f"backup-{_number(earlier[0]) + 1 if earlier else 1:06d}.zip"
    path.parent.mkdir(exist_ok=True)
    write_atomically(path, content)
    older = automatic_backups(folder)[KEPT:]
    tenths = [backup for backup in older if _number(backup) % 10 == 0][:KEPT]
    for stale in set(older) - set(tenths):
        stale.unlink()
    spare_pictures(folder).keep_only(_pictures_named(automatic_backups(folder)))
    return path


def newest_good_backup(folder: Path, holding: str | None = None) -> GoodBackup | None:
    for path in automatic_backups(folder):
        try:
            if holding is None or holding in read_manifest(path).files:
                return GoodBackup(path, check_backup(path, holding).made)
        except BadFile as error:
            log.warning("Passing over a backup: %s", error)
    return None


def replace_damaged(folder: Path, damaged: Path, backup: GoodBackup | None) -> Path:
    """Set one file aside, put a backup's copy in its place if given one, and say where it went."""
    name = damaged.relative_to(folder).as_posix()
    with swap.alone_in(folder), tempfile.TemporaryDirectory(prefix=".", dir=folder) as scratch:
        pictures = unpack(backup.path, Path(scratch), name).pictures_beside if backup else ()
        if not backup and name == database.FILE_NAME:
            database.Database(Path(scratch)).close()
        # The database's log goes first: beside another database, it would corrupt that too.
        its_files = (
            path for path in damaged.parent.iterdir() if path.name.startswith(damaged.name)
        )
        place = swap.set_aside(folder, sorted(its_files, reverse=True))
        if not backup and (declined := newest_good_backup(folder, name)):
            shutil.copyfile(declined.path, place / declined.path.name)  # or it would rotate away
        if Path(scratch, name).exists():
            shutil.move(Path(scratch, name), damaged)
            sync_folder(damaged.parent)
        if backup and name == database.FILE_NAME:
            fetch_pictures(pictures, backup.path, folder, folder)
    return place


class BackupKeeper:
    """Backs up on its own thread: soon after the start, then whenever the data has changed."""

    def __init__(
        self, folder: Path, on_trouble: Callable[[CompanionError], object], first_wait: float = 20
    ) -> None:
        self.failing = False
        """From a try that fails until one succeeds."""
        self._folder = folder
        self._on_trouble = on_trouble
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._keep, args=(first_wait,), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _keep(self, wait: float) -> None:
        backed_up = None
        while not self._stopping.wait(wait):
            wait = 60 * MINUTES_BETWEEN
            try:
                if (state := _sizes_and_times(self._folder)) != backed_up:
                    back_up(self._folder)
                    backed_up = state
                self.failing = False
            except Damaged as damage:
                self._on_trouble(damage)
            except Exception as failure:  # Whatever it is, the thread must live to try again.
                log.info("The backup failed", exc_info=failure)
                self.failing = True
                self._on_trouble(NotSaved(f"The automatic backup failed. {_cause(failure)}"))


def _cause(failure: Exception) -> str:
    if isinstance(failure, CompanionError):
        return str(failure)
    if isinstance(failure, OSError) and failure.strerror:
        return f"{failure.strerror}."
    return "The log has the details."


def _sizes_and_times(folder: Path) -> list[tuple[int, int]]:
    changing = (path for path in swap.data_in(folder) if not path.name.endswith("-shm"))
    return [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, changing)]


def _number(backup: Path) -> int:
    return int(backup.stem.removeprefix("backup-"))


def _pictures_named(backups: list[Path]) -> set[str]:
    names: set[str] = set()
    for backup in backups:
        with suppress(BadFile):
            names.update(read_manifest(backup).pictures_beside)
    return names


def _same_files(backup: Path, content: bytes) -> bool:
    try:
        return check_backup(backup).files == read_manifest(content).files
    except BadFile:
        return False
