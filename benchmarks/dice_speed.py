"""Times `golf-companion read` on one thread, beside the usual blob recipe on the same pictures.

    python -m benchmarks.dice_speed FOLDER

FOLDER holds rigs/*/ and photos/, laid out as for benchmarks.dice_accuracy. The command itself runs,
in this process and on an empty data folder. Its start-up and its decoding are left out,
and so is a rig with a die to teach.
"""

from __future__ import annotations

import argparse
import io
import json
import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path
from unittest import mock

import cv2

from companion.cli.dice import read
from companion.store.folder import DATA_VARIABLE
from hardware import pictures
from hardware.pictures import load_picture
from hardware.vision.profile import Profile
from hardware.vision.reading import Frame
from scripts.harness.dice.labelled import rig_profile


def baseline(frame: Frame) -> object:
    scale = 640 / max(frame.shape)
    small = cv2.resize(frame, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    grey = cv2.medianBlur(cv2.cvtColor(small, cv2.COLOR_BGR2GRAY), 7)
    return cv2.SimpleBlobDetector.create().detect(grey)


def _baseline_seconds(frames: Sequence[Frame]) -> float:
    """In a loop of its own: between reads, the baseline takes double."""
    baseline(frames[0])
    start = time.process_time()
    for frame in frames:
        baseline(frame)
    return time.process_time() - start


def _command_seconds(paths: Sequence[Path], options: Sequence[str]) -> float:
    """The first picture is given twice, and all up to its second decoding counts as start-up."""
    starts, ends = [], []

    def decode(path: Path) -> Frame:
        ends.append(time.process_time())
        frame = load_picture(path)
        starts.append(time.process_time())
        return frame

    with mock.patch.object(pictures, "load_picture", decode), redirect_stdout(io.StringIO()):
        read.main([*map(str, (paths[0], *paths)), "--json", *options], standalone_mode=False)
    return time.process_time() + sum(ends[2:]) - sum(starts[1:])


def compare(
    name: str, paths: list[Path], options: Sequence[str] = (), profile: Profile | None = None
) -> None:
    """The best of three runs of each, since a busy machine only ever adds time."""
    frames = [load_picture(path) for path in paths]
    with tempfile.TemporaryDirectory() as data, mock.patch.dict(os.environ, {DATA_VARIABLE: data}):
        if profile:
            profile.save(Path(data))
        runs = [(_baseline_seconds(frames), _command_seconds(paths, options)) for _ in range(3)]
    theirs, ours = (min(times) * 1000 / len(paths) for times in zip(*runs, strict=True))
    print(f"{name:36}{ours:7.1f} ms   baseline {theirs:5.1f} ms   {ours / theirs:4.2f}x")


def _options(rig: Path) -> list[str]:
    about = json.loads((rig / "rig.json").read_text())
    roles = ["--roles", ",".join(about["roles"])] if about["roles"] else []
    return ["--scheme", about["scheme"], *roles]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take every Nth uncalibrated picture")
    parser.add_argument("--without", nargs="*", default=[], help="starts of sources to leave out")
    given = parser.parse_args()
    cv2.setNumThreads(1)
    rolls = []
    for labels in sorted(given.folder.glob("rigs/*/rolls/labels.csv")):
        rig, paths = labels.parents[1], sorted(labels.parent.glob("*.jpg"))
        if (rig / "teach").exists():
            continue
        compare(f"calibrated, {rig.name}", paths, _options(rig), rig_profile(rig))
        rolls += paths
    compare("uncalibrated, rigs", rolls[:: given.every])
    sources = sorted(given.folder.glob("photos/*/"))
    sources = [source for source in sources if not source.name.startswith(tuple(given.without))]
    photos = [path for source in sources for path in sorted(source.glob("*.jpg"))]
    compare("uncalibrated, photos", photos[:: given.every])


if __name__ == "__main__":
    main()
