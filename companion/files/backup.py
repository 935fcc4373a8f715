"""A backup: all of an owner's data in one zip file, checked whole before any of it is restored."""

import hashlib
import io
import os
import shutil
import sqlite3
import tempfile
import zipfile
import zlib
from contextlib import ExitStack, closing
from datetime import datetime
from pathlib import Path, PurePosixPath

import msgspec

from companion.files.backup_pictures import fetch_pictures, pack_pictures
from companion.files.data_files import check_file
from companion.files.errors import BadFile
from companion.files.zips import UndatedZip
from companion.golf.errors import CompanionError
from companion.store import database, pictures, swap
from companion.store.checksums import covered_tables
from companion.store.snapshot import snapshot
from companion.store.soundness import damaged, refuse_if_lost

VERSION = 1
MANIFEST = "backup.json"
MOST_MEGABYTES = 2000
"""Unpacked. A round of four takes about a quarter of one."""
MOST_FILES = 20_000

Archive = Path | bytes


class _Version(msgspec.Struct):
    version: int


class Manifest(_Version):
    made: datetime
    files: dict[str, str]
    """The SHA-256 of each file."""
    pictures_beside: tuple[str, ...] = ()
    """The photographs that an automatic backup names, and does not carry."""


def make_backup(folder: Path, carry_pictures: bool = True, spare: Path | None = None) -> bytes:
    """Safe on any thread while a round is being played. It needs to write nothing in the folder.

    Damaged data raises Damaged, since its backup could never be restored. `spare` is a folder to
    work in, should there be room nowhere else.
    """
    content, stored = io.BytesIO(), folder / database.FILE_NAME
    refuse_if_lost(stored)
    with ExitStack() as scratch:
        paths = _other_files(folder)
        for name in paths:
            check_file(folder, name)
        if stored.exists():
            paths[stored.name] = scratch.enter_context(snapshot(stored, spare))
        digests = {}
        with UndatedZip(content) as archive:
            for name, path in paths.items():
                digests[name] = _pack(archive, name, path)
            if carry_pictures:
                digests |= pack_pictures(archive, folder)
            beside = () if carry_pictures else tuple(pictures.PictureFolder(folder).names())
            manifest = Manifest(VERSION, datetime.now().replace(microsecond=0), digests, beside)
            archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))
    return content.getvalue()


def read_manifest(source: Archive) -> Manifest:
    with _open(source) as archive:
        return _manifest(archive, source)


def check_backup(source: Archive, only: str | None = None) -> Manifest:
    with tempfile.TemporaryDirectory() as scratch:
        return unpack(source, Path(scratch), only)


def restore_backup(source: Archive, folder: Path, replace: bool) -> Manifest:
    """Whatever the folder held is set aside, never deleted."""
    read_manifest(source)
    with swap.new_data(folder) as filling:
        if not replace and _holds_data(folder):
            raise CompanionError(f"{folder} holds data. Add --replace to set it aside.")
        manifest = unpack(source, filling)
        fetch_pictures(manifest.pictures_beside, source, folder, filling)
        return manifest


def unpack(source: Archive, into: Path, only: str | None = None) -> Manifest:
    """Unpack into an empty folder, and make sure that this version can open all of it.

    With `only`, no other file need be one that it can open.
    """
    with _open(source) as archive:
        manifest = _manifest(archive, source)
        for name, digest in manifest.files.items():
            try:
                intact = _unpack_one(archive, name, into / name) == digest
            except (KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
                intact = False
            if not intact:
                raise BadFile(f"{_name(source)} is damaged: {name} is missing or altered.")
    try:
        for name in [only] if only else dict.fromkeys([*manifest.files, database.FILE_NAME]):
            if name == database.FILE_NAME and name in manifest.files:
                _refuse_empty(into / name)
            check_file(into, name)
    except CompanionError as error:
        cause = str(error).replace(f"{into}{os.sep}", "")
        raise BadFile(f"{_name(source)} cannot be restored. {cause}") from error
    return manifest


def _name(source: Archive) -> str:
    return source.name if isinstance(source, Path) else "The backup"


def _open(source: Archive) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(source if isinstance(source, Path) else io.BytesIO(source))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise BadFile(f"{_name(source)} is not a zip file, or is cut short.") from error
    except OSError as error:
        raise BadFile(f"Cannot open {source!s:.200}: {error.strerror}.") from error


def _manifest(archive: zipfile.ZipFile, source: Archive) -> Manifest:
    members = archive.infolist()
    if len(members) > MOST_FILES or sum(one.file_size for one in members) > MOST_MEGABYTES * 1e6:
        limits = f"{MOST_FILES:,} files and {MOST_MEGABYTES:,} MB"
        raise BadFile(f"{_name(source)} is too big: a backup holds at most {limits}.")
    try:
        with archive.open(MANIFEST) as file:
            text = file.read(200 * MOST_FILES)
        if msgspec.json.decode(text, type=_Version).version > VERSION:
            raise BadFile(f"{_name(source)} is from a newer Golf Companion. Upgrade to restore it.")
        manifest = msgspec.json.decode(text, type=Manifest)
    except (KeyError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise BadFile(f"{_name(source)} is not a Golf Companion backup.") from error
    for name in manifest.files:
        path = PurePosixPath(name)
        if path.is_absolute() or ".." in path.parts or not swap.is_data(name.partition("/")[0]):
            raise BadFile(f"{_name(source)} holds a file that is not ours: {name[:60]}.")
    return manifest


def _other_files(folder: Path) -> dict[str, Path]:
    tops = (top for top in swap.data_in(folder) if top.name != pictures.FOLDER)
    found = [path for top in tops for path in (top, *sorted(top.rglob("*")))]
    names = {path.relative_to(folder).as_posix(): path for path in found if path.is_file()}
    names.pop(MANIFEST, None)  # left by a backup that was unzipped here by hand
    # A backup that was saved among the data must not be carried inside every later one.
    return {
        name: path
        for name, path in names.items()
        if not name.startswith(database.FILE_NAME) and path.name[0] != "." and path.suffix != ".zip"
    }


def _pack(archive: zipfile.ZipFile, name: str, path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file, archive.open(name, "w", force_zip64=True) as member:
        while block := file.read(1 << 20):
            digest.update(block)
            member.write(block)
    return digest.hexdigest()


def _unpack_one(archive: zipfile.ZipFile, name: str, path: Path) -> str:
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(name) as member, path.open("w+b") as file:
        shutil.copyfileobj(member, file)
        file.flush()
        os.fsync(file.fileno())
        file.seek(0)
        return hashlib.file_digest(file, "sha256").hexdigest()


def _refuse_empty(stored: Path) -> None:
    if not stored.stat().st_size:
        raise damaged(stored, "it is empty")


def _holds_data(folder: Path) -> bool:
    """Merely looking up a cell leaves an empty database behind, which is nobody's data."""
    if _other_files(folder):
        return True
    if not (folder / database.FILE_NAME).exists():
        return False
    try:
        with closing(sqlite3.connect(folder / database.FILE_NAME)) as stored:
            tables = covered_tables(stored)
            return any(stored.execute(f'SELECT 1 FROM "{name}"').fetchone() for name in tables)
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return True
