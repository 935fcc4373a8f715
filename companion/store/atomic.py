"""Saving a file whole or not at all, with a message for the owner if it fails."""

from pathlib import Path

from companion.golf.errors import NotSaved
from hardware import atomic
from hardware.atomic import sync_folder

__all__ = ["sync_folder", "write_atomically"]


def write_atomically(path: Path, content: bytes) -> None:
    try:
        if path.is_dir():
            raise NotSaved(f"Could not save {path}: it is a folder. Name a file.")
        atomic.write_atomically(path, content, make_folder=False)
    except OSError as error:
        raise NotSaved(f"Could not save {path}: {error.strerror}.") from error
