"""Turns pictures of one die, alone in the tray, into examples of its faces."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

import numpy as np

from hardware.vision import backdrop
from hardware.vision.finder import shrink
from hardware.vision.pose import Array
from hardware.vision.profile import Profile
from hardware.vision.reading import Frame
from hardware.vision.taught.example import Cutout, Example
from hardware.vision.taught.recogniser import Recogniser
from hardware.vision.taught.spots import Palette, Patch, Survey, likeliest_width

_SIZED_FROM = 5
_MEDIAN_OF = 15
_LEAST_STRENGTH = 0.05
_SAME_SIZE = 1.25


def cut_out(
    frames: Sequence[Frame], empty: Array | None = None, known: Recogniser | None = None
) -> list[Cutout | None]:
    """The die in each frame, or None where there is none. `known` is the same die, as taught."""
    few = _spread(frames, _SIZED_FROM)
    size = likeliest_width(few, empty)
    if empty is None and (usual := _usual_picture(frames)) is not None:
        # A die that always comes to rest in one place is part of the usual picture.
        other = likeliest_width(few, usual)
        if other and size and _strength(few, other, usual) > 0.5 * _strength(few, size, None):
            size, empty = other, usual
    rough = [cutout for frame in frames if size and (cutout := _cut(frame, size, empty))]
    if size is None or not rough:
        return [None] * len(frames)
    palette = Palette.of(rough)
    size = likeliest_width(few, empty, palette) or size
    if known and 1 / _SAME_SIZE < size / known.size < _SAME_SIZE:
        size = known.size
    spots = [_spot(frame, size, empty, palette) for frame in frames]
    least = 0.35 * float(np.median([spot.strength if spot else 0 for spot in spots]))
    return [
        Cutout.of(frame, spot.centre, spot.width) if spot and spot.is_a_die(least) else None
        for frame, spot in zip(frames, spots, strict=True)
    ]


def calibrated_tray(frames: Sequence[Frame], profile: Profile | None) -> Array | None:
    """The calibration's empty tray, if these frames show the same view."""
    if profile is None or any(backdrop.compare(frame, profile).moved for frame in frames[:3]):
        return None
    return profile.empty


def at_most(frame: Frame, longer_side: int) -> Frame:
    scale = min(1, longer_side / max(frame.shape))
    width, height = (round(extent * scale) for extent in frame.shape[1::-1])
    return shrink(frame, width, height)


def shown(face: str, cutout: Cutout) -> Example:
    """Named after its picture, so that teaching the same picture again only relabels it."""
    return Example(hashlib.sha256(cutout.picture.tobytes()).hexdigest()[:16], face, cutout, True)


def _spread(frames: Sequence[Frame], count: int) -> list[Frame]:
    return [frames[at] for at in sorted(set(np.linspace(0, len(frames) - 1, count, dtype=int)))]


def _usual_picture(frames: Sequence[Frame]) -> Array | None:
    """The die moves from frame to frame, so their median is the empty tray."""
    if len(frames) < 4 or len({frame.shape for frame in frames}) > 1:
        return None
    height, width = frames[0].shape[:2]
    small = [shrink(frame, 240, 240 * height // width) for frame in _spread(frames, _MEDIAN_OF)]
    return np.asarray(np.median(np.array(small), axis=0), np.uint8)


def _spot(frame: Frame, size: float, empty: Array | None, palette: Palette | None) -> Patch | None:
    spots = Survey(frame, size * max(frame.shape), empty).spots(1, palette)
    return spots[0] if spots and spots[0].strength > _LEAST_STRENGTH else None


def _strength(frames: Sequence[Frame], size: float, empty: Array | None) -> float:
    return sum(spot.strength for frame in frames if (spot := _spot(frame, size, empty, None)))


def _cut(frame: Frame, size: float, empty: Array | None) -> Cutout | None:
    spot = _spot(frame, size, empty, None)
    return Cutout.of(frame, spot.centre, spot.width) if spot else None
