"""Teaches dice from labelled pictures, and scores the reader on others."""

from __future__ import annotations

import csv
import json
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import cv2
import numpy as np

from calibration.teaching import calibrated_tray, cut_out, shown
from companion.devices.expected_dice import expected_dice, faces_read
from companion.golf.dice import SCHEMES
from hardware.pictures import load_picture
from hardware.vision.profile import Profile
from hardware.vision.reading import ExpectedDie, Frame, Reading
from hardware.vision.taught.example import Example
from hardware.vision.taught.reader import read_taught
from hardware.vision.taught.recogniser import Recogniser
from hardware.vision.taught.tuning import tune
from scripts.harness.dice.labelled import outcome_of, rig_profile

Scored = tuple[str, str, str, Reading]
"""A row of the table, what was read, the outcome, and the reading."""

ONE_DIE = (ExpectedDie((), name="die", pips=False),)


def examples_of(pictures: Sequence[tuple[str, Frame]], profile: Profile | None) -> list[Example]:
    frames = [frame for _, frame in pictures]
    cutouts = zip(pictures, cut_out(frames, calibrated_tray(frames, profile)), strict=True)
    return [shown(face, cutout) for (face, _), cutout in cutouts if cutout]


def learnt(examples: Sequence[Example], sides: int = 0) -> Recogniser:
    return Recogniser(examples, tune(examples, sides))


def read(
    known: Mapping[str, Recogniser],
    expected: Sequence[ExpectedDie],
    profile: Profile | None,
    frame: Frame,
) -> Reading:
    return read_taught(lambda die: known.get(die.name or ""), frame, expected, profile)


def labelled(folder: Path) -> list[tuple[str, Frame]]:
    return [(path.parent.name, load_picture(path)) for path in sorted(folder.glob("*/*.jpg"))]


def real_die(folder: Path, faces_left_out: int, profile: Profile | None = None) -> Iterator[Scored]:
    examples = examples_of(labelled(folder / "teach"), profile)
    known = {"die": learnt(examples)}
    tests = sorted(folder.glob("test/*/*.jpg"))
    for path in tests:
        reading = read(known, ONE_DIE, profile, load_picture(path))
        yield f"real: {folder.name}", str(path), outcome_of(reading, [path.parent.name]), reading
    faces = sorted({example.face for example in examples})
    rng = np.random.default_rng(zlib.crc32(folder.name.encode()))
    for face in rng.permutation(faces)[:faces_left_out]:
        known = {"die": learnt([example for example in examples if example.face != face])}
        for path in (path for path in tests if path.parent.name == face):
            reading = read(known, ONE_DIE, profile, load_picture(path))
            yield f"untaught face: {folder.name}", str(path), outcome_of(reading, None), reading


def whole_frames(folder: Path, profile: Profile | None, copies: int) -> Iterator[Scored]:
    """From the teaching pictures alone: as they are, as altered copies, and each left out."""
    pictures = labelled(folder / "teach")
    frames = [frame for _, frame in pictures]
    cutouts = cut_out(frames, calibrated_tray(frames, profile))
    examples = [
        cutout and shown(face, cutout) for (face, _), cutout in zip(pictures, cutouts, strict=True)
    ]
    whole = learnt(list(filter(None, examples)))
    rng = np.random.default_rng(zlib.crc32(folder.name.encode()))
    for (face, frame), example in zip(pictures, examples, strict=True):
        others = [other for other in examples if other and other is not example]
        is_known = any(other.face == face for other in others)
        rest = learnt(others)
        trials = [
            ("itself", whole, frame),
            ("left out" if is_known else "untaught face", rest, frame),
        ]
        for _ in range(copies):
            kind, known = ("left out, altered", rest) if is_known else ("altered", whole)
            trials.append((kind, known, altered(frame, rng)))
        for kind, known, picture in trials:
            reading = read({"die": known}, ONE_DIE, profile, picture)
            outcome = outcome_of(reading, None if kind == "untaught face" else [face])
            yield f"{kind}: {folder.name}", face, outcome, reading


def altered(frame: Frame, rng: np.random.Generator) -> Frame:
    """Shifted, turned, a little nearer or farther, relit and blurred."""
    height, width = frame.shape[:2]
    warp = cv2.getRotationMatrix2D(
        (width / 2, height / 2), rng.uniform(0, 360), rng.uniform(0.94, 1.06)
    )
    warp[:, 2] += rng.uniform(-0.07, 0.07, 2) * height
    moved = cv2.warpAffine(frame, warp, (width, height), borderMode=cv2.BORDER_REPLICATE)
    relit = cv2.transform(moved, np.diag(rng.uniform(0.6, 1.15) * rng.uniform(0.88, 1.12, 3)))
    return np.asarray(cv2.GaussianBlur(relit, (0, 0), rng.uniform(0.3, 1.2)), np.uint8)


def rig(folder: Path, calibrated: bool) -> Iterator[Scored]:
    scheme = SCHEMES[json.loads((folder / "rig.json").read_text())["scheme"]]
    profile = rig_profile(folder) if calibrated else None
    dice = (folder / "teach").iterdir()
    known = {die.name: learnt(examples_of(labelled(die), profile)) for die in dice}
    with (folder / "rolls/labels.csv").open(newline="", encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    row_name = f"rig, {'calibrated' if calibrated else 'uncalibrated'}: {folder.name}"
    for row in rows:
        frame = load_picture(folder / "rolls" / row["file"])
        reading = read(known, expected_dice(scheme, {}), profile, frame)
        outcome = outcome_of(reading, None if row["expect"] == "refuse" else row["faces"].split())
        if outcome == "right" and scheme.roll(faces_read(scheme, reading) or ()) != row["roll"]:
            outcome = "wrong"
        yield row_name, row["file"], outcome, reading
