"""Finding damage in the database: in its schema, its pages, its indexes or its values."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from pathlib import Path

from companion.golf.errors import CompanionError, Damaged, NotSaved
from companion.store import checksums
from companion.store.migrations import MIGRATIONS, Migration
from companion.store.swap import automatic_backups

log = logging.getLogger(__name__)

QUICKLY_READ_BYTES = 2_000_000
"""A database up to this size is checked whole whenever it is opened."""
HIGHEST_VERSION = 9999
"""A higher one is damage, and no newer release."""

_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_READONLY": "the disk is read-only",
    "SQLITE_CANTOPEN": "the folder is read-only, or not ours to write in",
    "SQLITE_IOERR": "the disk is full or failing",
    "SQLITE_BUSY": "another copy of the app is writing. Try again",
}


def disk_trouble(error: Exception) -> str | None:
    return _CAUSES.get("_".join(getattr(error, "sqlite_errorname", "").split("_")[:2]))


def not_saved(error: Exception, path: Path) -> NotSaved:
    return NotSaved(f"Nothing was saved: {disk_trouble(error) or error} ({path}).")


def damaged(path: Path, sign: str) -> Damaged:
    return Damaged(f"{path} is damaged: {sign}.", path)


def unreadable(error: Exception, path: Path) -> CompanionError:
    """For a failure that only damage or the disk can cause. SQLite's words go to the log."""
    if disk_trouble(error):
        return not_saved(error, path)
    log.info("Cannot read %s: %.300r", path, error)
    return damaged(path, "part of it cannot be read")


def refuse_if_lost(path: Path) -> None:
    """SQLite would take a missing or empty file for a new one."""
    if not (path.exists() and path.stat().st_size) and automatic_backups(path.parent):
        state = "empty" if path.exists() else "missing"
        raise Damaged(f"{path} is damaged: it is {state}, though it has backups.", path)


def check(
    connection: sqlite3.Connection,
    path: Path,
    migrations: Sequence[Migration] = MIGRATIONS,
    whole: bool = True,
) -> None:
    """Unless `whole`, a big database that needs no migration is spared the tables kept in parts."""
    try:
        connection.execute("SAVEPOINT checking")  # Another process may be writing.
        try:
            sign = _sign_of_damage(connection, path, tuple(migrations), whole)
        finally:
            if connection.in_transaction:
                connection.execute("RELEASE checking")
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise unreadable(error, path) from error
    if sign:
        raise damaged(path, sign)


def _sign_of_damage(
    connection: sqlite3.Connection, path: Path, migrations: tuple[Migration, ...], whole: bool
) -> str | None:
    [(version, size)] = connection.execute(
        "SELECT user_version, page_count * page_size"
        " FROM pragma_user_version, pragma_page_count, pragma_page_size"
    )
    if len(migrations) < version <= HIGHEST_VERSION:
        return _broken_pages(connection)
    if not 0 <= version <= len(migrations) or not _has_schema(connection, migrations[:version]):
        return "its list of tables is garbled"
    if version == 0:
        return "it is empty, though it has backups" if automatic_backups(path.parent) else None

    ours = _schema_after(migrations[:version])
    tables = [table for table in checksums.covered_tables(connection) if table in ours]
    if whole or version < len(migrations) or size <= QUICKLY_READ_BYTES:
        sign = _broken_pages(connection)
    else:
        tables = [table for table in tables if table not in checksums.IN_PARTS]
        sign = _broken_pages(connection, *tables, checksums.TABLE, "sqlite_sequence")
    if sign:
        return sign
    if not checksums.are_kept(connection):
        from companion.store.cross_checks import contradiction

        return contradiction(connection, tables)
    changed = (table for table in tables if not checksums.table_agrees(connection, table))
    return next(map(not_as_saved, changed), None)


def not_as_saved(table: str) -> str:
    return f"its {table.replace('_', ' ')} are not as they were saved"


def _broken_pages(connection: sqlite3.Connection, *tables: str) -> str | None:
    """In those tables and their indexes, or else anywhere."""
    for scope in tables or (1,):
        verdict = connection.execute(f"PRAGMA integrity_check({scope!r})").fetchall()[0][0]
        if verdict != "ok":
            log.info("The integrity check says: %.300r", verdict)
            return "part of it cannot be read"
    return None


def _has_schema(connection: sqlite3.Connection, done: tuple[Migration, ...]) -> bool:
    """What no migration knows of is left alone, as a program of the owner's may have added it."""
    expected, found = _schema_after(done), _schema(connection)
    return all(
        found.get(name) == expected.get(name) for name in _schema_after(MIGRATIONS) | expected
    )


@cache
def _schema_after(migrations: tuple[Migration, ...]) -> dict[str, tuple[str, ...]]:
    with closing(sqlite3.connect(":memory:")) as model:
        for migration in migrations:
            for statement in migration:
                model.execute(statement)
        return _schema(model)


def _schema(connection: sqlite3.Connection) -> dict[str, tuple[str, ...]]:
    """Spacing is ignored, since ALTER TABLE leaves it differently in each version of SQLite."""
    rows = connection.execute("SELECT name, type, tbl_name, sql FROM sqlite_master")
    return {name: (kind, table, "".join(str(sql).split())) for name, kind, table, sql in rows}
