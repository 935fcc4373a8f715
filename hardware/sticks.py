"""USB sticks. Raspberry Pi OS Lite mounts nothing by itself, so udisks is asked to.

Every call can take seconds: keep them off the screen's thread.
"""

import json
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

PATIENCE_SECONDS = 20
FILE_SYSTEMS = ("vfat", "exfat", "ntfs", "ext2", "ext3", "ext4")

_LIST = ("lsblk", "--json", "--tree", "--output", "PATH,LABEL,FSTYPE,MOUNTPOINT,TRAN,RM")
_SYSTEM_PLACES = ("/", "/boot", "/boot/firmware", "/boot/efi", "/home", "/usr", "/var", "[SWAP]")


class StickError(Exception):
    """Its text is for the owner."""


@dataclass(frozen=True)
class Stick:
    device: str
    label: str
    mounted_at: Path | None


def run_command(command: Sequence[str]) -> str:
    try:
        done = subprocess.run(
            command,
            capture_output=True,
            stdin=subprocess.DEVNULL,
            text=True,
            errors="replace",
            timeout=PATIENCE_SECONDS,
        )
    except FileNotFoundError as error:
        raise StickError(f"{command[0]} is not installed") from error
    except subprocess.TimeoutExpired as error:
        raise StickError(f"{command[0]} did not answer") from error
    if done.returncode:
        # udisksctl puts the plain reason last, after the D-Bus error's name.
        raise StickError(done.stderr.strip().rpartition(": ")[2] or f"{command[0]} failed")
    return done.stdout


class Sticks:
    def __init__(self, run: Callable[[Sequence[str]], str] = run_command) -> None:
        self._run = run

    def find(self) -> list[Stick]:
        """Every file system on a removable drive, apart from a drive that the system uses."""
        try:
            drives = json.loads(self._run(_LIST))["blockdevices"]
        except (StickError, ValueError, KeyError):
            return []
        return [stick for drive in drives for stick in _sticks_on(drive)]

    @contextmanager
    def opened(self, stick: Stick) -> Iterator[Path]:
        """The stick's top folder. Afterwards it is flushed, and unmounted if it was found so."""
        folder = self._mount_point(stick)
        mounted_here = folder is None
        if folder is None:
            self._udisks("mount", stick)
            folder = self._mount_point(stick)
        if folder is None:
            raise StickError(f"Could not open {stick.label}.")
        try:
            yield folder
        finally:
            if mounted_here:
                self._udisks("unmount", stick)
            else:
                os.sync()

    def _mount_point(self, stick: Stick) -> Path | None:
        for found in self.find():
            if found.device == stick.device:
                return found.mounted_at
        raise StickError(f"Cannot find {stick.label} any more. Put it back in.")

    def _udisks(self, verb: str, stick: Stick) -> None:
        try:
            self._run(("udisksctl", verb, "--block-device", stick.device, "--no-user-interaction"))
        except StickError as error:
            reason = str(error).rstrip(".")
            raise StickError(f"Could not {verb} {stick.label}: {reason}.") from error


def _sticks_on(drive: dict[str, Any]) -> list[Stick]:
    parts = list(_parts(drive))
    removable = drive.get("tran") == "usb" or drive.get("rm") in (True, "1")
    # A Pi can boot from a USB drive.
    if not removable or any(part.get("mountpoint") in _SYSTEM_PLACES for part in parts):
        return []
    return [
        Stick(
            part["path"],
            f"the USB stick {part['label']}" if part.get("label") else "the USB stick",
            Path(part["mountpoint"]) if part.get("mountpoint") else None,
        )
        for part in parts
        # A Mac puts a small EFI partition in front of the one that people see.
        if part.get("fstype") in FILE_SYSTEMS and part.get("label") != "EFI"
    ]


def _parts(device: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield device
    for child in device.get("children", ()):
        yield from _parts(child)
