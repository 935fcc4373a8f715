"""Replacing a file so that a power cut leaves either the old one or the new.

The libraries for this either leave the folder unsynced or make the file private to its owner.
"""

import os
import threading
from contextlib import suppress
from pathlib import Path

_LONGEST_DRAFT_NAME = 50


def write_atomically(path: Path, content: bytes, *, make_folder: bool = True) -> None:
    if make_folder:
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{path.name[:_LONGEST_DRAFT_NAME]}.{threading.get_native_id()}.part"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Make the folder's new and renamed files last through a power cut."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
