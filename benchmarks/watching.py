"""Scores the watcher on every labelled video under a folder, and times it on an idle tray.

    python benchmarks/watching.py FOLDER

A rig is a folder with rig.json and video/{play.mp4,throws.csv,empty.jpg,sample/}. Other videos are
listed in a videos.csv with the columns file, results and settled_near_frame, and a semicolon
between throws.
"""

from __future__ import annotations

import csv
import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import click
import cv2
from rich.console import Console
from rich.table import Table

from calibration.learning import calibrate
from companion.devices.expected_dice import expected_dice, faces_read
from companion.golf.dice import ROLES, SCHEMES
from hardware.pictures import load_picture
from hardware.render.die import DrawnDie
from hardware.render.tray import DrawnTray
from hardware.vision.reading import Reading
from hardware.vision.watcher.throws import Watcher
from hardware.vision.watcher.video import read_video

# Labels mark the end of the last creep, which can come long after the dice look still.
EARLY_FRAMES = 30
LATE_FRAMES = 8


@dataclass(frozen=True)
class Throw:
    answer: str
    rest_frame: int
    last_frame: float


@dataclass(frozen=True)
class Video:
    name: str
    throws: list[Throw]
    events: list[tuple[int, Reading]]
    spell: Callable[[Reading], str]


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def watch_rig(rig: Path, calibrated: bool) -> Video:
    about = json.loads((rig / "rig.json").read_text())
    scheme = SCHEMES[about["scheme"]]
    expected = expected_dice(scheme, dict(zip(ROLES, about["roles"] or (), strict=False)))
    folder, profile = rig / "video", None
    if calibrated:
        samples = [load_picture(path) for path in sorted((folder / "sample").iterdir())]
        profile = calibrate(load_picture(folder / "empty.jpg"), samples).profile
    throws = [
        Throw(row["roll"], int(row["rest_frame"]), int(row["last_frame"]))
        for row in rows(folder / "throws.csv")
    ]
    events = list(read_video(folder / "play.mp4", expected, profile))
    return Video(rig.name, throws, events, lambda seen: str(scheme.roll(faces_read(scheme, seen))))


def watch_singles(listing: Path) -> Iterator[Video]:
    def spell(reading: Reading) -> str:
        return " ".join(sorted(die.face for die in reading.dice))

    for row in rows(listing):
        answers = [" ".join(sorted(faces.split())) for faces in row["results"].split(";")]
        rests = [int(frame) for frame in row["settled_near_frame"].split(";")]
        ends = [*(rest - EARLY_FRAMES - 1 for rest in rests[1:]), float("inf")]
        throws = list(map(Throw, answers, rests, ends))
        path = listing.parent / row["file"]
        yield Video(path.name, throws, list(read_video(path)), spell)


def score(video: Video) -> list[str]:
    delays, right, wrong = [], 0, 0
    for throw in video.throws:
        for frame, reading in video.events:
            if throw.rest_frame - EARLY_FRAMES <= frame <= throw.last_frame:
                delays.append(frame - throw.rest_frame)
                if reading.sure:
                    right += video.spell(reading) == throw.answer
                    wrong += video.spell(reading) != throw.answer
                break
    seen = len(delays)
    span = f"{min(delays):+} to {max(delays):+}" if delays else ""
    late = sum(delay > LATE_FRAMES for delay in delays)
    counts = (len(video.throws), seen, len(video.events) - seen, late)
    return [video.name, *map(str, counts), span, *map(str, (right, wrong, seen - right - wrong))]


def idle_milliseconds() -> float:
    tray, dice = DrawnTray(), [DrawnDie("3", -1, 0, 20), DrawnDie("4", 2, 1, 50)]
    frames = [tray.render(dice, frame_number=number) for number in range(30)]
    watcher = Watcher()
    for number, frame in enumerate(frames):
        watcher.see(frame, number / 30)
    started = time.process_time()
    for number in range(30, 1030):
        watcher.see(frames[number % 30], number / 30)
    return time.process_time() - started


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--calibrated/--uncalibrated", default=True, help="How the rigs are read.")
def main(folder: Path, calibrated: bool) -> None:
    cv2.setNumThreads(1)
    table = Table("Video", "Throws", "Seen", "Extra", "Late", "Frames", "Right", "Wrong", "Unsure")
    for labels in sorted(folder.resolve().rglob("video/throws.csv")):
        table.add_row(*score(watch_rig(labels.parent.parent, calibrated)))
    for listing in sorted(folder.rglob("videos.csv")):
        for video in watch_singles(listing):
            table.add_row(*score(video))
    Console(width=100).print(table)
    print(f"Frames: from the labelled rest to the report. Late: more than {LATE_FRAMES}.")
    print(f"An idle 960x720 tray: {idle_milliseconds():.2f} ms of CPU a frame, on one thread.")


if __name__ == "__main__":
    main()
