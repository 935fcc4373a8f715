"""A checksum for every table, since SQLite itself does not notice a changed digit or a lost row.

It is the sum of the rows' CRCs. Triggers keep it up in the transaction of each write, so no kill
can put it out of step, and writing over a damaged row does not hide the damage. The tables are
found in the schema, so a new one is covered as soon as a migration creates it.
"""

import sqlite3
import zlib

TABLE = "checksums"

IN_PARTS = {"steps": "round"}
"""Tables too big to check at every start, and the column that parts them.

Whatever reads one calls `Database.check_part` first.
"""


def are_kept(connection: sqlite3.Connection) -> bool:
    """The first release kept none."""
    return bool(_columns(connection, TABLE))


def covered_tables(connection: sqlite3.Connection) -> list[str]:
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in connection.execute(sql) if name != TABLE]


def prepare(connection: sqlite3.Connection) -> None:
    connection.create_function("crc32", 1, zlib.crc32, deterministic=True)


def start_afresh(connection: sqlite3.Connection) -> None:
    """Vouch for every row as it stands."""
    connection.execute(f"DELETE FROM {TABLE}")
    for table in covered_tables(connection):
        sums = _sums(connection, table)
        connection.execute(f"INSERT INTO {TABLE} SELECT ?, * FROM ({sums})", [table])


def follow_writes(connection: sqlite3.Connection) -> None:
    """The triggers last as long as the connection, so no migration ever meets them."""
    connection.execute("PRAGMA temp_store = MEMORY")
    # Without this, a row that INSERT OR REPLACE pushes out would fire no trigger.
    connection.execute("PRAGMA recursive_triggers = ON")
    for table in covered_tables(connection):
        take, add = (
            f"INSERT INTO {TABLE}"
            f" VALUES ('{table}', {_part(table, row)}, {sign}{_crc(connection, table, row)})"
            " ON CONFLICT (name, part) DO UPDATE SET total = total + excluded.total;"
            for row, sign in (("old", "-"), ("new", "+"))
        )
        for write, change in (("INSERT", add), ("DELETE", take), ("UPDATE", take + add)):
            connection.execute(
                f'CREATE TEMP TRIGGER "{table} {write}" AFTER {write} ON main."{table}"'
                f" BEGIN {change} END"
            )


def table_agrees(connection: sqlite3.Connection, table: str) -> bool:
    """This reads twice, so it belongs in a transaction."""
    kept = f"SELECT part, total FROM {TABLE} WHERE name = ? AND total != 0"
    found = {part: total for part, total in connection.execute(_sums(connection, table)) if total}
    return found == dict(connection.execute(kept, [table]))


def part_agrees(connection: sqlite3.Connection, table: str, part: int) -> bool:
    [(found, kept)] = connection.execute(
        f"SELECT sum({_crc(connection, table, 'stored')}),"
        f" (SELECT total FROM {TABLE} WHERE name = ?1 AND part = ?2)"
        f' FROM "{table}" AS stored WHERE {_part(table, "stored")} = ?2',
        [table, part],
    )
    return (found or 0) == (kept or 0)


def _sums(connection: sqlite3.Connection, table: str) -> str:
    return (
        f"SELECT {_part(table, 'stored')}, coalesce(sum({_crc(connection, table, 'stored')}), 0)"
        f' FROM "{table}" AS stored{" GROUP BY 1" if table in IN_PARTS else ""}'
    )


def _part(table: str, row: str) -> str:
    return f"{row}.{IN_PARTS[table]}" if table in IN_PARTS else "0"


def _crc(connection: sqlite3.Connection, table: str, row: str) -> str:
    """Its results are stored, so the recipe changes only along with a new migration."""
    values = " || ',' || ".join(f'quote({row}."{name}")' for name in _columns(connection, table))
    return f"crc32(CAST({values} AS BLOB))"


def _columns(connection: sqlite3.Connection, table: str) -> list[str]:
    return [name for _, name, *_ in connection.execute(f'PRAGMA table_info("{table}")')]
