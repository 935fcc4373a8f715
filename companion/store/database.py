"""The SQLite database: opening it, migrating it, and writing to it all or nothing."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from companion.golf.errors import Damaged, NotSaved, TooNew
from companion.store import checksums, soundness, stale_results
from companion.store.migrations import MIGRATIONS, Migration
from companion.store.swap import FolderLock, finish_interrupted_swap

FILE_NAME = "golf.sqlite3"


class Database:
    def __init__(self, folder: Path, migrations: Sequence[Migration] = MIGRATIONS) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self._migrations = migrations
        self._after_commit: dict[Callable[[], None], None] = {}
        finish_interrupted_swap(folder)
        self._lock = FolderLock(folder, alone=False)
        try:
            soundness.refuse_if_lost(self.path)
            self._connection = sqlite3.connect(self.path, isolation_level=None)
        except (sqlite3.Error, OSError) as error:
            self._lock.release()
            raise NotSaved(f"Cannot keep data in {folder}: {error}.") from error
        except Damaged:
            self._lock.release()
            raise
        try:
            with self._explaining():
                self._prepare()
        except BaseException:
            self.close()
            raise

    @property
    def version(self) -> int:
        return int(self.query("PRAGMA user_version")[0][0])

    def query(self, sql: str, *values: object) -> list[Any]:
        """Run one statement. Those that write belong inside a `transaction`."""
        with self._explaining():
            return self._connection.execute(sql, values).fetchall()

    def check(self) -> None:
        """Read every page and every row. This takes a while on a big database."""
        soundness.check(self._connection, self.path, self._migrations)

    def check_part(self, table: str, part: int) -> None:
        """For a table that is too big to be checked on opening: see `checksums.IN_PARTS`."""
        with self._explaining():
            if self._has_checksums and not checksums.part_agrees(self._connection, table, part):
                raise soundness.damaged(self.path, soundness.not_as_saved(table))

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

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.ProgrammingError, sqlite3.DataError):
            raise
        except (sqlite3.OperationalError, sqlite3.IntegrityError) as error:
            # Text that is not UTF-8 is Python's complaint, and so has no name from SQLite.
            if hasattr(error, "sqlite_errorname"):
                raise soundness.not_saved(error, self.path) from error
            raise soundness.unreadable(error, self.path) from error
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            raise soundness.unreadable(error, self.path) from error

    def _prepare(self) -> None:
        if len(self._migrations) < self.version <= soundness.HIGHEST_VERSION:
            raise TooNew(f"{self.path} comes from a newer Golf Companion. Upgrade to open it.")
        checksums.prepare(self._connection)
        soundness.check(self._connection, self.path, self._migrations, whole=False)
        self.query("PRAGMA journal_mode = WAL")
        # With NORMAL, a power cut could take back strokes that were already shown.
        self.query("PRAGMA synchronous = FULL")
        self.query("PRAGMA foreign_keys = ON")
        while self.version < len(self._migrations):
            self._migrate_once()
        self._has_checksums = checksums.are_kept(self._connection)
        if self._has_checksums:
            checksums.follow_writes(self._connection)
            stale_results.drop_on_writes(self._connection)

    def _migrate_once(self) -> None:
        with self.transaction():
            # Another process may have migrated while this one waited for the lock.
            if (version := self.version) < len(self._migrations):
                for statement in self._migrations[version]:
                    self.query(statement)
                if checksums.are_kept(self._connection):
                    checksums.start_afresh(self._connection)
                self.query(f"PRAGMA user_version = {version + 1}")
