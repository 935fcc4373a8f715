"""What players do at a dice tray, frame by frame. Lengths are in die widths from its middle."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from hardware.render.die import DrawnDie
from hardware.render.hand import Hand

_OUT_OF_VIEW = 13.0
_FINGERTIP = 6.6
"""From the middle of the palm."""
_REACH_FRAMES = 4
_ROLL_FRAMES = (9, 14)


@dataclass(frozen=True)
class Moment:
    dice: Sequence[DrawnDie]
    hand: Hand | None = None


def collect(dice: Sequence[DrawnDie]) -> Iterator[Moment]:
    """A hand takes each die in turn."""
    if not dice:
        return
    place = (dice[0].x, _OUT_OF_VIEW)
    for taken, die in enumerate(dice):
        for x, y in _path(place, (die.x, die.y + 1), _REACH_FRAMES):
            yield Moment(dice[taken:], Hand(x, y, curl=0.3))
        place = (die.x, die.y + 1)
    for x, y in _path(place, (place[0], _OUT_OF_VIEW), _REACH_FRAMES):
        yield Moment((), Hand(x, y, curl=0.8))


def roll(
    landed: Sequence[DrawnDie],
    rng: np.random.Generator,
    late_frames: int = 0,
    lying: Sequence[DrawnDie] = (),
) -> Iterator[Moment]:
    """Dice tumble in over a side wall and slow to where they land, beside any left `lying`."""
    side = rng.choice((-1, 1))
    sources = [(side * 7.5, die.y * 0.6 + rng.uniform(-1, 1)) for die in landed]
    starts = [0] * (len(landed) - 1) + [late_frames]
    lengths = [int(rng.integers(*_ROLL_FRAMES)) for _ in landed]
    for number in range(1, max(map(sum, zip(starts, lengths, strict=True))) + 1):
        rolling = [
            _tumbling(die, source, min((number - start) / length, 1))
            for die, source, start, length in zip(landed, sources, starts, lengths, strict=True)
            if number > start
        ]
        yield Moment([*lying, *rolling])


def tremble(
    dice: Sequence[DrawnDie], frames: int, rock: float = 0.0, spin: float = 0.0
) -> Iterator[Moment]:
    """The first die rocks by `rock` degrees each way, and turns by `spin` degrees a frame."""
    first, others = dice[0], dice[1:]
    for number in range(frames):
        tilt = rock * math.sin(number * 1.3)
        towards = 180.0 * (tilt < 0)
        moving = replace(first, tilt=abs(tilt), tilt_towards=towards)
        yield Moment([replace(moving, turn=first.turn + spin * number), *others])


def pass_hand(dice: Sequence[DrawnDie], hover_frames: int = 0) -> Iterator[Moment]:
    """A hand crosses the tray, hiding the dice, and may stop over the first."""
    over = (dice[0].x, dice[0].y)
    stops = [
        *_path((-_OUT_OF_VIEW, over[1]), over, 8),
        *[over] * hover_frames,
        *_path(over, (_OUT_OF_VIEW, over[1]), 8),
    ]
    for x, y in stops:
        yield Moment(dice, Hand(x, y))
    yield Moment(dice)


def nudge(dice: Sequence[DrawnDie], to: DrawnDie) -> Iterator[Moment]:
    """A finger slides the first die until it lies as `to` does."""
    first, others = dice[0], dice[1:]
    start, end = (first.x, first.y + _FINGERTIP), (to.x, to.y + _FINGERTIP)
    for x, y in _path((first.x, _OUT_OF_VIEW), start, 6):
        yield Moment(dice, Hand(x, y))
    for x, y in _path(start, end, 8):
        yield Moment([replace(first, x=x, y=y - _FINGERTIP), *others], Hand(x, y))
    for x, y in _path(end, (to.x, _OUT_OF_VIEW), 6):
        yield Moment([to, *others], Hand(x, y))
    yield Moment([to, *others])


def _path(
    start: tuple[float, float], end: tuple[float, float], frames: int
) -> list[tuple[float, float]]:
    return [(float(x), float(y)) for x, y in np.linspace(start, end, frames + 1)[1:]]


def _tumbling(landed: DrawnDie, source: tuple[float, float], progress: float) -> DrawnDie:
    if progress == 1:
        return landed
    left = (1 - progress) ** 1.6
    back = (source[0] - landed.x, source[1] - landed.y)
    return replace(
        landed,
        x=landed.x + back[0] * left,
        y=landed.y + back[1] * left,
        turn=landed.turn + 140 * left,
        tilt=(180 + 50 * math.hypot(*back)) * left,
        tilt_towards=math.degrees(math.atan2(back[1], back[0])),
        lift=left * abs(math.sin(progress * 9)),
    )
