"""Finding damage in a database from before checksums, by what it says twice or could never say.

It is done before the upgrade that vouches for the data, so it reads the schema of version 2.
"""

import sqlite3
from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Any, TypeVar

import msgspec

from companion.games import GAMES
from companion.golf.journal import Step, facts_of, timeline
from companion.golf.names import name_key
from companion.golf.setup import Setup
from companion.scoring.card import Card
from companion.scoring.formats import FORMATS
from companion.scoring.summary import Summary, summarise
from companion.scoring.tournaments.event import Terms

_Record = TypeVar("_Record")
_TYPES = {"TEXT": str, "INTEGER": int}


def contradiction(connection: sqlite3.Connection, tables: list[str]) -> str | None:
    try:
        for table in tables:
            if not all(_values_are_possible(connection, table)):
                return f"its {table.replace('_', ' ')} are garbled"
        if connection.execute("PRAGMA foreign_key_check").fetchall():
            return "some of its records are lost"
        for (number,) in connection.execute("SELECT id FROM rounds").fetchall():
            if not _round_agrees(connection, number):
                return f"the record of round {number} contradicts itself"
        if "tournaments" in tables and not _tournaments_agree(connection):
            return "the record of a tournament contradicts itself"
    except (ValueError, ArithmeticError, LookupError, TypeError):
        return "one of its records is garbled"
    return None


def _values_are_possible(connection: sqlite3.Connection, table: str) -> Iterator[bool]:
    columns = connection.execute(f'PRAGMA table_info("{table}")').fetchall()
    kinds = [(name, _TYPES.get(kind, object)) for _, name, kind, *_ in columns]
    for row in connection.execute(f'SELECT * FROM "{table}"'):
        named = {}
        for (name, kind), value in zip(kinds, row, strict=True):
            if value is not None:
                named[name] = value
                yield isinstance(value, kind) and _is_possible(name, value)
        if "key" in named:
            yield name_key(named["name"]) == named["key"]


def _is_possible(column: str, value: Any) -> bool:
    if column in ("handicap", "set_handicap"):
        return Decimal(value).is_finite()
    if column in ("played_on", "begun_on"):
        return bool(date.fromisoformat(value).isoformat() == value)
    if column in ("practice", "imported", "undone", "follows_book"):
        return value in (0, 1)
    if column == "game":
        return value in GAMES
    return not (isinstance(value, str) and "\0" in value)


def _round_agrees(connection: sqlite3.Connection, number: int) -> bool:
    [(game, practice, hole, finished, stored_setup, summary)] = connection.execute(
        "SELECT game, practice, hole, finish_order, setup, summary FROM rounds WHERE id = ?",
        [number],
    )
    setup = _read(stored_setup, Setup)
    seats = connection.execute(
        "SELECT seat, key FROM seats JOIN players ON id = player WHERE round = ?", [number]
    ).fetchall()
    rows = connection.execute(
        "SELECT step, undone FROM steps WHERE round = ? ORDER BY number", [number]
    ).fetchall()
    steps = [_read(step, Step) for step, _ in rows]
    standing = [step for step, (_, undone) in zip(steps, rows, strict=True) if not undone]
    added_up = summarise(Card(setup, facts_of(timeline(standing))))
    # A hole in play that would not replay was summarised as on its tee.
    unsettled = None if finished else hole
    return (
        (setup.game, setup.practice) == (game, bool(practice))
        and setup.format in FORMATS
        and all(name_key(setup.players[seat].name) == key for seat, key in seats)
        and _figures(added_up, unsettled) == _figures(_read(summary, Summary), unsettled)
    )


def _figures(summary: Summary, but_hole: int | None) -> list[tuple[int | None, ...]]:
    lines = [summary.pars, summary.indexes]
    lines += [line for ball in summary.balls for line in (ball.strokes, ball.putts)]
    holes = enumerate(zip(*lines, strict=True), start=1)
    return [figures for hole, figures in holes if hole != but_hole]


def _tournaments_agree(connection: sqlite3.Connection) -> bool:
    setups = [
        _read(terms, Terms).setup
        for (terms,) in connection.execute("SELECT terms FROM tournaments").fetchall()
    ]
    return all(setup.game in GAMES and setup.format in FORMATS for setup in setups)


def _read(text: str, kind: type[_Record]) -> _Record:
    """A field whose name is garbled would otherwise be passed over, and take its default."""
    record = msgspec.json.decode(text, type=kind)
    again = msgspec.json.encode(record)
    plain = msgspec.json.decode
    if again != text.encode() and not _within(plain(text), plain(again)):
        raise ValueError("It holds an unknown field.")
    return record


def _within(stored: object, known: object) -> bool:
    if isinstance(stored, dict) and isinstance(known, dict):
        return all(key in known and _within(value, known[key]) for key, value in stored.items())
    if isinstance(stored, list) and isinstance(known, list):
        return all(map(_within, stored, known))
    return True
