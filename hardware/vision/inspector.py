"""A close look at one candidate: is it a die, exactly where, which way up, and showing what?"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from hardware.vision import networks
from hardware.vision.networks import CROP_PIXELS, CROP_SPAN, NO_DIE
from hardware.vision.pose import Array, Pose, rotation

_LOOKS = ((1, 1.0), (2, 0.92), (3, 1.08))
"""After the first look: the quarter turns and the zoom of each further one."""
_BEYOND_DOUBT = 0.995


@dataclass(frozen=True)
class Inspection:
    pose: Pose
    kinds: Array
    """The chances of 0 to 6 pips, of other marks, and of no die at all."""
    covered: float
    """The chance that something hides part of the face."""
    raised: float
    """The chance that it lies on another die."""
    lean: Array
    """From this face to the opposite one, in face widths: nought when seen from straight above."""

    @cached_property
    def is_die(self) -> float:
        return float(1 - self.kinds[NO_DIE])

    @cached_property
    def kind(self) -> int:
        return int(self.kinds[:NO_DIE].argmax())

    @property
    def is_beyond_doubt(self) -> bool:
        return bool(self.kinds.max() > _BEYOND_DOUBT) and max(self.covered, self.raised) < 0.2


def inspect(frame: Array, guess: Pose) -> Inspection:
    """Centres on the face, then looks again until there is no doubt or the looks run out."""
    latest = _look(frame, guess.upright())
    if latest.is_die < 0.01:
        return latest
    is_centred = latest.pose.distance(guess) < 0.1 * guess.size
    looks = [latest] if is_centred and abs(latest.pose.size / guess.size - 1) < 0.15 else []
    for quarters, zoom in _LOOKS:
        if looks and all(look.is_beyond_doubt for look in looks):
            break
        square = latest.pose.upright()
        turned = square.axes @ rotation(quarters * math.pi / 2) * zoom
        latest = _look(frame, Pose(square.centre, turned))
        looks.append(latest)
    return _average(looks) if len(looks) > 1 else latest


def _look(frame: Array, window: Pose) -> Inspection:
    answer = networks.run_inspector(window.cut(frame, CROP_PIXELS, CROP_SPAN)).astype(float)
    size = math.exp(min(max(answer[networks.SIZE], -0.5), 0.5))
    within = Pose.decode(answer[networks.OFFSET], size, answer[networks.SHAPE])
    odds = np.exp(answer[networks.KINDS] - answer[networks.KINDS].max())
    flags = networks.chance(answer)
    return Inspection(
        pose=Pose(window.centre + window.axes @ within.centre, window.axes @ within.axes),
        kinds=odds / odds.sum(),
        covered=float(flags[networks.COVERED]),
        raised=float(flags[networks.RAISED]),
        lean=window.axes @ answer[networks.LEAN] / window.size,
    )


def _average(looks: list[Inspection]) -> Inspection:
    return Inspection(
        pose=Pose.decode(
            np.mean([look.pose.centre for look in looks], axis=0),
            sum(look.pose.size for look in looks) / len(looks),
            np.mean([look.pose.shape for look in looks], axis=0),
        ),
        kinds=np.mean([look.kinds for look in looks], axis=0),
        covered=sum(look.covered for look in looks) / len(looks),
        raised=sum(look.raised for look in looks) / len(looks),
        lean=np.mean([look.lean for look in looks], axis=0),
    )
