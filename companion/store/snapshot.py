"""A checked copy of the database, even where its own disk is full or read-only."""

import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from companion.golf.errors import NotSaved
from companion.store import checksums, soundness

MEMORY = Path("/dev/shm")


@contextmanager
def snapshot(path: Path, spare: Path | None = None) -> Iterator[Path]:
    """`spare` is a folder for the copy, should there be room nowhere else."""
    with _scratch(2 * sum(file.stat().st_size for file in _with_log(path)), spare) as scratch:
        copy = Path(scratch, path.name)
        try:
            _copy(path, copy)
            with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
                connection.execute("PRAGMA journal_mode = DELETE")
                checksums.prepare(connection)
                soundness.check(connection, path)
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            if trouble := soundness.disk_trouble(error):
                raise NotSaved(f"No backup was made: {trouble}.") from error
            raise soundness.unreadable(error, path) from error
        yield copy


def _copy(path: Path, copy: Path) -> None:
    with closing(sqlite3.connect(path)) as live:
        if _can_read(live):
            with closing(sqlite3.connect(copy)) as target:
                live.backup(target)
            return
    # Then nothing else can have it open either, so its files hold still.
    for file in _with_log(path):
        shutil.copyfile(file, copy.with_name(file.name))


def _can_read(live: sqlite3.Connection) -> bool:
    """Even to read, the first to open a database must write a file beside it."""
    try:
        live.execute("PRAGMA user_version").fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise
        return False
    return True


def _with_log(path: Path) -> list[Path]:
    logs = (path.with_name(f"{path.name}-{ending}") for ending in ("wal", "journal"))
    return [path, *filter(Path.exists, logs)]


def _scratch(size: int, spare: Path | None) -> tempfile.TemporaryDirectory[str]:
    """On a Pi, the usual place is on the same card as the data."""
    for place in (os.environ.get("TMPDIR", "/tmp"), MEMORY, spare):
        with suppress(OSError):
            if place and shutil.disk_usage(place).free > size:
                return tempfile.TemporaryDirectory(prefix=".golf-", dir=place)
    raise NotSaved("No backup was made: there is no room to work in.")
