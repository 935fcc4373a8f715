"""Replacing a file so that a power cut leaves either the old one or the new."""

import os
from pathlib import Path

from companion.store.errors import NotSaved


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise NotSaved(f"Could not save {path}: {error.strerror}.") from error
