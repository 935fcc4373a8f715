"""Times the reader on one thread, beside the usual blob recipe on the same pictures.

    python -m benchmarks.dice_speed FOLDER

FOLDER holds rigs/*/ and photos/, laid out as for benchmarks.dice_accuracy.
"""

from __future__ import annotations

import argparse
import time
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

import cv2

from hardware.pictures import load_picture
from hardware.vision.reader import read_dice
from hardware.vision.reading import Frame
from scripts.harness.dice.labelled import rig_profile


def baseline(frame: Frame) -> object:
    scale = 640 / max(frame.shape)
    small = cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    grey = cv2.medianBlur(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), 7)
    return cv2.SimpleBlobDetector.create().detect(grey)


def _milliseconds(job: Callable[[Frame], object], frames: list[Frame]) -> float:
    """The mean time a picture, in a loop of its own: between reads, the baseline takes double."""
    job(frames[0])
    start = time.process_time()
    for frame in frames:
        job(frame)
    return (time.process_time() - start) * 1000 / len(frames)


def compare(name: str, read: Callable[[Frame], object], paths: Iterable[Path]) -> None:
    frames = [load_picture(path) for path in sorted(paths)]
    theirs, ours = _milliseconds(baseline, frames), _milliseconds(read, frames)
    print(f"{name:36}{ours:7.1f} ms   baseline {theirs:5.1f} ms   {ours / theirs:4.2f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    cv2.setNumThreads(1)
    for rig in sorted(path.parent for path in folder.glob("rigs/*/rig.json")):
        read = partial(read_dice, profile=rig_profile(rig))
        compare(f"calibrated, {rig.name}", read, rig.glob("rolls/*.jpg"))
    compare("uncalibrated, rigs", read_dice, folder.glob("rigs/*/rolls/*.jpg"))
    compare("uncalibrated, photos", read_dice, folder.glob("photos/*/*.jpg"))


if __name__ == "__main__":
    main()
