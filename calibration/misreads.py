"""The last few readings that a player corrected, kept for a bug report."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import cv2

from hardware.atomic import write_atomically
from hardware.vision import profile
from hardware.vision.reading import Frame, Reading

MOST_KEPT = 20
VERSION = 1


def as_jpeg(frame: Frame) -> bytes:
    return cv2.imencode(".jpg", frame)[1].tobytes()


class Misreads:
    """Each is a numbered picture and a note beside it, under `misreads` in the data folder."""

    def __init__(self, data_folder: Path) -> None:
        self._calibration = data_folder / profile.FILE_NAME
        self._folder = data_folder / "misreads"

    def __len__(self) -> int:
        return len(self._pictures())

    def keep(self, jpeg: bytes, reading: Reading, corrected: Sequence[str]) -> None:
        """`corrected` holds the faces that the player gave. The oldest misread makes room."""
        kept = self._pictures()
        picture = self._folder / f"{int(kept[-1].stem) + 1 if kept else 1:06}.jpg"
        note = {
            "version": VERSION,
            "read": [
                {"face": die.face, "colour": die.colour, "centre": die.centre}
                for die in reading.dice
            ],
            "reason": asdict(reading.reason) if reading.reason else None,
            "corrected": list(corrected),
        }
        write_atomically(picture.with_suffix(".json"), json.dumps(note).encode())
        write_atomically(picture, jpeg)
        for old in self._pictures()[:-MOST_KEPT]:
            old.with_suffix(".json").unlink(missing_ok=True)
            old.unlink()

    def export(self, destination: Path) -> int:
        """Writes the zip file, and returns how many misreads it holds."""
        write_atomically(destination, self.as_zip())
        return len(self)

    def as_zip(self) -> bytes:
        """All of them, with the calibration."""
        pictures = self._pictures()
        notes = [picture.with_suffix(".json") for picture in pictures]
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", strict_timestamps=False) as archive:
            for path in (*pictures, *notes, self._calibration):
                if path.is_file():
                    archive.write(path, path.name)
        return packed.getvalue()

    def _pictures(self) -> list[Path]:
        return sorted(self._folder.glob("[0-9]" * 6 + ".jpg"))
