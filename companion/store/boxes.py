"""Which boxes the owner has, kept as JSON.

It is a file of its own because older versions refuse a settings file with a name that they lack.
"""

from pathlib import Path

import msgspec

from companion.store.atomic import write_atomically
from companion.store.database import Database

FILE_NAME = "boxes.json"
VERSION = 1
LARGEST_FILE = 10_000

_ANY_DATA = """
    SELECT 1 FROM rounds WHERE NOT practice UNION ALL SELECT 1 FROM players
    UNION ALL SELECT 1 FROM cells UNION ALL SELECT 1 FROM photographed_cells
    UNION ALL SELECT 1 FROM tournaments LIMIT 1
"""


class SavedBoxes(msgspec.Struct, frozen=True):
    version: int = VERSION
    games: tuple[str, ...] = ()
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


def holds_owners_data(database: Database) -> bool:
    """Practice rounds, such as the demo's, are nobody's data."""
    return bool(database.query(_ANY_DATA))
