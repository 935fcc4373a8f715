"""Whether each file in a data folder is one that this version can open."""

from contextlib import closing
from pathlib import Path

from companion.golf.errors import Damaged
from companion.store import database
from companion.store.database import Database
from companion.store.settings import Settings

# These are named here too, since their own modules bring OpenCV with them.
_CALIBRATION, _DICE = "calibration.json", "dice"


def check_file(folder: Path, name: str) -> None:
    """A database is upgraded as well, so give this only a copy of one."""
    damage = None
    if name == database.FILE_NAME:
        with closing(Database(folder)) as opened:
            opened.check()
    elif name == "settings.json":
        Settings(folder)
    elif name == _CALIBRATION:
        damage = damaged_calibration(folder)
    elif name.startswith(f"{_DICE}/") and folder / name in taught_dice(folder):
        damage = damaged_die(folder / name)
    if damage:
        raise damage


def has_calibration(folder: Path) -> bool:
    return (folder / _CALIBRATION).exists()


def damaged_calibration(folder: Path) -> Damaged | None:
    from hardware.vision import profile

    try:
        profile.Profile.load(folder)
    except profile.ProfileError as error:
        return Damaged(str(error), folder / profile.FILE_NAME)
    return None


def taught_dice(folder: Path) -> list[Path]:
    return sorted((folder / _DICE).glob("[!.]*.json"))


def damaged_die(path: Path) -> Damaged | None:
    from hardware.vision.taught import storage

    try:
        storage.load(path)
    except storage.ShelfError as error:
        return Damaged(str(error), path)
    except FileNotFoundError:
        pass  # It has just been forgotten.
    except OSError as error:
        return Damaged(f"Cannot open the taught die {path}: {error.strerror}.", path)
    return None
