"""The loudspeaker that the owner chose, and its volume, kept as JSON.

It is a file of its own because older versions refuse a settings file with a name that they lack.
"""

import logging
from pathlib import Path
from typing import Annotated

import msgspec

from companion.store.atomic import write_atomically

log = logging.getLogger(__name__)

FILE_NAME = "sound.json"
VERSION = 1
LARGEST_FILE = 10_000


class SavedSound(msgspec.Struct, frozen=True):
    version: Annotated[int, msgspec.Meta(le=VERSION)] = VERSION
    output: str = ""
    """A sound card's name, `default` for the system's own, or empty to prefer a USB speaker."""
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 80


def load_sound(folder: Path) -> SavedSound:
    """A file that cannot be used gives the defaults. It holds nothing worth stopping for."""
    try:
        with (folder / FILE_NAME).open(encoding="utf-8-sig") as file:
            return msgspec.json.decode(file.read(LARGEST_FILE), type=SavedSound)
    except FileNotFoundError:
        pass
    except (OSError, ValueError) as error:
        log.warning("%s is ignored: %s", FILE_NAME, error)
    return SavedSound()


def save_sound(folder: Path, saved: SavedSound) -> None:
    write_atomically(folder / FILE_NAME, msgspec.json.format(msgspec.json.encode(saved)) + b"\n")
