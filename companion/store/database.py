"""The SQLite database: opening it, migrating it, and writing to it all or nothing."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from companion.golf.errors import Damaged, NotSaved, TooNew
from companion.store.migrations import MIGRATIONS, Migration
from companion.store.swap import FolderLock, finish_interrupted_swap

FILE_NAME = "golf.sqlite3"

_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY": "the disk is read-only",
    "SQLITE_CANTOPEN": "the folder is read-only, or not ours to write in",
    "SQLITE_IOERR": "the disk is full or failing",
    "SQLITE_BUSY": "another copy of the app is writing. Try again",
}


def _cause(error: sqlite3.Error) -> str:
    kind = "_".join(error.sqlite_errorname.split("_")[:2])
    return _CAUSES.get(kind, str(error))


class Database:
    def __init__(self, folder: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self._after_commit: dict[Callable[[], None], None] = {}
        finish_interrupted_swap(folder)
        self._lock = FolderLock(folder, alone=False)
        try:
            self._connection = sqlite3.connect(self.path, isolation_level=None)
        except sqlite3.Error as error:
            self._lock.release()
            raise NotSaved(f"Cannot keep data in {folder}: {error}.") from error
        try:
            self._prepare(migrations)
        except BaseException:
            self.close()
            raise

    @property
    def version(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    def query(self, sql: str, *values: object) -> list[Any]:
        """Run one statement. Those that write belong inside a `transaction`."""
        try:
            return self._connection.execute(sql, values).fetchall()
        except (sqlite3.OperationalError, sqlite3.IntegrityError) as error:
            raise NotSaved(f"Nothing was saved: {_cause(error)} ({self.path}).") from error
        except (sqlite3.ProgrammingError, sqlite3.DataError):
            raise
        except sqlite3.DatabaseError as error:
            raise Damaged(f"{self.path} is damaged: {error}.", self.path) from error

    def check(self) -> None:
        """Read every page. This takes a while on a big database."""
        [(verdict,)] = self.query("PRAGMA integrity_check(1)")
        if verdict != "ok":
            raise Damaged(f"{self.path} is damaged: {verdict}.", self.path)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Commit on leaving the outermost one, or keep nothing."""
        if self._connection.in_transaction:
            yield
            return
        self.query("BEGIN IMMEDIATE")
        try:
            yield
            self.query("COMMIT")
        except BaseException:
            self._connection.rollback()
            raise
        finally:
            waiting, self._after_commit = self._after_commit, {}
        for action in waiting:
            action()

    def after_commit(self, action: Callable[[], None]) -> None:
        """For what cannot be rolled back, such as deleting a file. It is done once."""
        if self._connection.in_transaction:
            self._after_commit[action] = None
        else:
            action()

    def close(self) -> None:
        self._connection.close()
        self._lock.release()

    def _prepare(self, migrations: Sequence[Migration]) -> None:
        if self.version > len(migrations):
            raise TooNew(f"{self.path} comes from a newer Golf Companion. Upgrade to open it.")
        self.query("PRAGMA journal_mode = WAL")
        # With NORMAL, a power cut could take back strokes that were already shown.
        self.query("PRAGMA synchronous = FULL")
        self.query("PRAGMA foreign_keys = ON")
        while self.version < len(migrations):
            with self.transaction():
                # Another process may have migrated while this one waited for the lock.
                if (version := self.version) < len(migrations):
                    for statement in migrations[version]:
                        self.query(statement)
                    self.query(f"PRAGMA user_version = {version + 1}")
