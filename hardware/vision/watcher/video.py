"""The throws in a video file."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from hardware.cameras.files import VideoFile, is_video
from hardware.events import Thrown
from hardware.vision.profile import Profile
from hardware.vision.reader import read_dice
from hardware.vision.reading import Reading
from hardware.vision.watcher.throws import Expected, Reader, Watcher

__all__ = ["is_video", "read_video"]


def read_video(
    path: Path, expected: Expected = None, profile: Profile | None = None, read: Reader = read_dice
) -> Iterator[tuple[int, Reading]]:
    """Each throw's reading, after the zero-based frame at which it was reported.

    A throw that a late die completes is given once, whole. Raises CameraError for a bad file,
    and after the last throw for one that is cut short.
    """
    watcher = Watcher(profile, read)
    watcher.expect(expected, token=0)
    latest: tuple[int, Reading] | None = None
    with closing(VideoFile(path)) as video:
        for number, thrown in _watch(video, watcher):
            if thrown is None:
                continue
            if latest is not None and not thrown.corrects:
                yield latest
            latest = (number, thrown.reading)
        if latest is not None:
            yield latest
        video.check_whole()


def _watch(video: VideoFile, watcher: Watcher) -> Iterator[tuple[int, Thrown | None]]:
    number = 0
    for number, frame in enumerate(video.frames()):
        yield number, watcher.see(frame, number / video.frames_per_second)
    yield number, watcher.finish()
