"""Recorded sources: a video, and pictures shown one a throw."""

from __future__ import annotations

import math
import os
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np

from hardware.cameras.base import Camera, CameraError, Capture, Pacer
from hardware.pictures import LEAST_SIDE, PictureError, load_picture
from hardware.vision.reading import ExpectedDie, Frame

_VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".avi", ".mkv", ".webm", ".mpg", ".mpeg")
_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp", ".gif", ".ppm")
_MOST_VIDEO_PIXELS = 4096 * 2304
_USUAL_RATE = 30.0
_STILL_RATE = 30.0
_SOUND_OUTLASTS_SECONDS = 0.3


def is_video(path: Path) -> bool:
    return path.suffix.lower() in _VIDEO_SUFFIXES


def open_path(path: Path) -> Camera:
    if path.is_dir():
        return Pictures(_pictures_in(path))
    return VideoCamera(path) if is_video(path) else Pictures([path])


class VideoFile:
    """A video's frames, as fast as they decode. Raises CameraError for a bad file."""

    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            if not path.is_file():
                raise CameraError(f"Cannot open {path}: there is no such file.")
            with path.open("rb") as file:
                if not file.read(1):
                    raise CameraError(f"{path} is empty.")
        except OSError as error:
            raise CameraError(f"Cannot open {path}: {error.strerror}.") from error
        self._video = open_quietly(str(path.resolve()), cv2.CAP_FFMPEG)
        width = self._video.get(cv2.CAP_PROP_FRAME_WIDTH)
        height = self._video.get(cv2.CAP_PROP_FRAME_HEIGHT)
        if not self._video.isOpened() or min(width, height) < LEAST_SIDE:
            self.close()
            raise CameraError(f"{path} is not a video, or is cut short or damaged.")
        if width * height > _MOST_VIDEO_PIXELS:
            self.close()
            raise CameraError(f"{path} is too large: the limit for a video is 4096x2304 pixels.")
        rate = self._video.get(cv2.CAP_PROP_FPS)
        self.frames_per_second = rate if math.isfinite(rate) and 1 <= rate <= 480 else _USUAL_RATE
        self._decoded, self._seconds = 0, 0.0

    def frames(self) -> Iterator[Frame]:
        decoded, frame = self._video.read()
        if not decoded:
            raise CameraError(f"{self._path} is cut short or damaged.")
        while decoded:
            self._decoded += 1
            self._seconds = self._video.get(cv2.CAP_PROP_POS_MSEC) / 1000
            yield np.asarray(frame, np.uint8)
            decoded, frame = self._video.read()

    def check_whole(self) -> None:
        """After the last frame: raise CameraError if the file promised more."""
        promised = self._video.get(cv2.CAP_PROP_FRAME_COUNT) / self.frames_per_second
        # Where the rate varies the count is only an estimate, and the frames' times are right.
        reached = max(self._seconds, self._decoded / self.frames_per_second)
        if promised - reached > _SOUND_OUTLASTS_SECONDS:
            raise CameraError(
                f"{self._path} is cut short or damaged: only {reached:.1f} of its "
                f"{promised:.1f} seconds could be read, so a throw may be missing."
            )

    def close(self) -> None:
        self._video.release()


def open_quietly(source: str | int, backend: int) -> cv2.VideoCapture:
    """Keep OpenCV and FFmpeg from printing their own complaints beside ours."""
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    logging = getattr(cv2.utils, "logging", cv2)  # OpenCV 4 keeps it at the top level
    logging.setLogLevel(0)
    return cv2.VideoCapture(source, backend)


class VideoCamera(Camera):
    """Plays a video once at its own speed, then keeps showing its last frame."""

    def __init__(self, path: Path) -> None:
        self.name = path.name
        self._video = VideoFile(path)
        self._frames = self._video.frames()
        self._frame = next(self._frames)
        self._pacer = Pacer(self._video.frames_per_second)
        self._shown = 0

    def capture(self) -> Capture:
        self._pacer.wait()
        capture = Capture(self._frame, self._shown / self._video.frames_per_second)
        self._frame = next(self._frames, self._frame)
        self._shown += 1
        return capture

    def close(self) -> None:
        self._video.close()


class Pictures(Camera):
    """Shows the next picture at each throw, and starts again after the last."""

    can_throw = True
    shows_stills = True

    def __init__(self, paths: Sequence[Path]) -> None:
        self.name = f"Pictures in {paths[0].resolve().parent.name}"
        self._paths = list(paths)
        self._next = 0
        self._throw_due = False
        self._pacer = Pacer(_STILL_RATE)
        self._frame: Frame = np.zeros_like(self._load_next())
        self._next = 0

    def throw(self, dice: tuple[ExpectedDie, ...] | None) -> None:
        self._throw_due = True

    def capture(self) -> Capture:
        self._pacer.wait()
        is_throw, self._throw_due = self._throw_due, False
        if is_throw:
            self._frame = self._load_next()
        return Capture(self._frame, time.monotonic(), is_throw)

    def take_still(self) -> bytes:
        self.throw(None)
        return super().take_still()

    def _load_next(self) -> Frame:
        """One damaged picture is passed over; it is an error only when none opens."""
        problem = ""
        for _ in self._paths:
            path = self._paths[self._next]
            self._next = (self._next + 1) % len(self._paths)
            try:
                return load_picture(path)
            except PictureError as error:
                problem = str(error)
        raise CameraError(problem)


def _pictures_in(folder: Path) -> list[Path]:
    try:
        visible = [path for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        raise CameraError(f"Cannot open {folder}: {error.strerror}.") from error
    pictures = [path for path in visible if path.suffix.lower() in _PICTURE_SUFFIXES]
    if not pictures:
        raise CameraError(f"{folder} holds no pictures.")
    return sorted(pictures, key=_counting_order)


def _counting_order(path: Path) -> str:
    """Puts 2.jpg before 10.jpg."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), path.name.lower())
