"""Drops a tournament's stored result in the transaction of any write that could change it.

A tournament's own tables are found in the schema, by their `tournament` column, so a new one is
covered as soon as a migration creates it. Like the checksums' triggers, these last as long as
the connection.
"""

import sqlite3

from companion.charts.tables import COURSE, sheet_id

TABLE = "tournament_results"

_NOT_ITS_OWN = (TABLE, "season_events")
_COURSES = sheet_id(COURSE, "")
_OTHER_TABLES = {
    "tournaments": "{row}.id",
    "rounds": "SELECT tournament FROM starts WHERE round = {row}.id",
    # A course's pars and indexes fill the gaps in its cards.
    "cells": f"SELECT id FROM tournaments WHERE {{row}}.chart GLOB '{_COURSES}*'"
    f" AND instr(terms, json_quote(substr({{row}}.chart, {len(_COURSES) + 1})))",
}
"""Each with the tournaments that one of its rows bears on."""
_ROWS_WRITTEN = {"INSERT": ("new",), "DELETE": ("old",), "UPDATE": ("old", "new")}


def drop_on_writes(connection: sqlite3.Connection) -> None:
    found = connection.execute(
        "SELECT stored.name FROM sqlite_master AS stored, pragma_table_info(stored.name) AS columns"
        " WHERE stored.type = 'table' AND columns.name = 'tournament'"
    )
    tables = [name for (name,) in found]
    if TABLE not in tables:
        return
    own = {table: "{row}.tournament" for table in tables if table not in _NOT_ITS_OWN}
    for table, affected in (own | _OTHER_TABLES).items():
        for write, rows in _ROWS_WRITTEN.items():
            drops = " ".join(
                f"DELETE FROM {TABLE} WHERE tournament IN ({affected.format(row=row)});"
                for row in rows
            )
            connection.execute(
                f'CREATE TEMP TRIGGER "{table} {write} drops results"'
                f' AFTER {write} ON main."{table}" BEGIN {drops} END'
            )
