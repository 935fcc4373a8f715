"""Which boxes the owner has, kept as JSON, and how much of each is in the database.

It is a file of its own because older versions refuse a settings file with a name that they lack.
"""

from collections.abc import Collection
from pathlib import Path

import msgspec

from companion.golf.prompts import Cell
from companion.store.atomic import write_atomically
from companion.store.database import Database

FILE_NAME = "boxes.json"
VERSION = 1
LARGEST_FILE = 10_000

_ANY_DATA = """
    SELECT 1 FROM rounds WHERE ? OR NOT practice UNION ALL SELECT 1 FROM players
    UNION ALL SELECT 1 FROM cells UNION ALL SELECT 1 FROM photographed_cells
    UNION ALL SELECT 1 FROM tournaments LIMIT 1
"""


class SavedBoxes(msgspec.Struct, frozen=True):
    version: int = VERSION
    games: tuple[str, ...] = ()
    """Empty until the owner has been asked."""
    camera_checked: bool = False


def load_boxes(folder: Path) -> SavedBoxes | None:
    """None if there is no file, or none that can be used. It holds nothing worth stopping for."""
    try:
        with (folder / FILE_NAME).open("rb") as file:
            saved = msgspec.json.decode(file.read(LARGEST_FILE), type=SavedBoxes)
    except (OSError, ValueError):
        return None
    return saved if saved.version <= VERSION else None


def save_boxes(folder: Path, saved: SavedBoxes) -> None:
    write_atomically(folder / FILE_NAME, msgspec.json.format(msgspec.json.encode(saved)) + b"\n")


def holds_data(database: Database, practice_counts: bool) -> bool:
    return bool(database.query(_ANY_DATA, practice_counts))


def given_cells(database: Database, game: str, charts: Collection[str]) -> set[Cell]:
    """Every cell of these charts that the owner has typed or photographed, sure or not."""
    sql = (
        "SELECT chart, row, col FROM cells WHERE game = ?1 UNION ALL"
        " SELECT chart, row, col FROM photographed_cells WHERE game = ?1"
    )
    return {Cell(*found) for found in database.query(sql, game) if found[0] in charts}


def given_tally(database: Database, game: str) -> object:
    """Changes when a cell, a row or a chart's end is added or taken away."""
    tables = ("cells", "photographed_cells", "chart_names")
    counts = ", ".join(f"(SELECT count(*) FROM {table} WHERE game = ?1)" for table in tables)
    return database.query(f"SELECT {counts}", game)
