"""Replacing a file so that a power cut leaves either the old one or the new."""

import os
from contextlib import suppress
from pathlib import Path

from companion.golf.errors import NotSaved

_LONGEST_DRAFT_NAME = 50


def sync_folder(folder: Path) -> None:
    """Make the folder's new and renamed files last through a power cut."""
    handle = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.parent / f".{path.name[:_LONGEST_DRAFT_NAME]}.{os.getpid()}.part"
    try:
        if path.is_dir():
            raise NotSaved(f"Could not save {path}: it is a folder. Name a file.")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        sync_folder(path.parent)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise NotSaved(f"Could not save {path}: {error.strerror}.") from error
