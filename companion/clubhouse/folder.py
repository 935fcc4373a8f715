"""What a front end needs of the data folder without opening its database."""

from pathlib import Path

from companion.golf.errors import CompanionError, InUse
from companion.store import database
from companion.store.folder import data_folder
from companion.store.logs import read_log, start_log
from companion.store.options import SETTINGS, Setting, SettingValue
from companion.store.settings import Settings
from companion.store.swap import SET_ASIDE, FolderLock

__all__ = [
    "SETTINGS", "SET_ASIDE", "Setting", "SettingValue", "Settings", "data_folder",
    "database_file", "is_in_use", "read_log", "start_log",
]  # fmt: skip


def database_file(folder: Path) -> Path:
    return folder / database.FILE_NAME


def is_in_use(folder: Path) -> bool:
    try:
        FolderLock(folder, alone=True).release()
    except CompanionError as trouble:
        return isinstance(trouble, InUse)
    return False
