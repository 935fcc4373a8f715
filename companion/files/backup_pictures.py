"""Photographs in backups. A saved backup carries them, and automatic ones share a copy of each."""

import hashlib
import zipfile
from collections.abc import Collection
from pathlib import Path

from companion.store.pictures import FOLDER, PictureFolder, read_picture, spare_pictures


def pack_pictures(archive: zipfile.ZipFile, folder: Path) -> dict[str, str]:
    """Gives each one's SHA-256. One that is damaged, or has just been dropped, is left out."""
    digests = {}
    for name in PictureFolder(folder).names():
        if jpeg := read_picture(folder, name):
            archive.writestr(f"{FOLDER}/{name}", jpeg, zipfile.ZIP_STORED)
            digests[f"{FOLDER}/{name}"] = hashlib.sha256(jpeg).hexdigest()
    return digests


def fetch_pictures(names: Collection[str], backup: Path | bytes, folder: Path, into: Path) -> None:
    """Find an automatic backup's photographs, beside it or in the data folder. Any may be lost."""
    beside = [PictureFolder(backup.parent)] if isinstance(backup, Path) else []
    PictureFolder(into).fetch(names, [*beside, spare_pictures(folder), PictureFolder(folder)])


def pictures_lost(names: Collection[str], folder: Path) -> int:
    return len(set(names) - set(PictureFolder(folder).names()))
