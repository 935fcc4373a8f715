"""Replacing a file so that a power cut leaves either the old one or the new."""

import os
from pathlib import Path

from companion.store.errors import NotSaved


def sync_folder(folder: Path) -> None:
    """Make the folder's new and renamed files last through a power cut."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.parent / f".{path.name}.{os.getpid()}.part"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        sync_folder(path.parent)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise NotSaved(f"Could not save {path}: {error.strerror}.") from error
