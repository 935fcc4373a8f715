"""One thing in the tray that may be a die, with every opinion of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from hardware.vision import colours
from hardware.vision.pose import Pose
from hardware.vision.sighting import Sighting
from hardware.vision.taught.example import Cutout
from hardware.vision.taught.recogniser import UNKNOWN, FaceVerdict
from hardware.vision.taught.spots import Patch
from hardware.vision.taught.tuning import TOP_FACE

_PLAIN = 0.5
"""The strength of a patch that is a die whatever it shows."""


@dataclass(eq=False)
class Find:
    spot: Patch
    cutout: Cutout | None = None
    """Left uncut in a throw that has nothing to learn or to compare."""
    verdicts: dict[str, FaceVerdict] = field(default_factory=dict)
    """By the name of each taught die that has its colours."""
    cutouts: dict[str, Cutout] = field(default_factory=dict)
    """As each taught die would have it cut."""
    is_cube: bool = False
    sighting: Sighting | None = None
    """The count of its pips, if it looks like a cube."""
    balanced: dict[str, float] = field(default_factory=dict)
    """For a cube: its distance from each colour's name, judged beside the other cubes."""

    @classmethod
    def of_cube(cls, sighting: Sighting) -> Find:
        pose = sighting.pose
        return cls(Patch(pose.centre, pose.size / TOP_FACE, 0), sighting=sighting)

    def add_sighting(self, sighting: Sighting | None) -> None:
        """The first stands."""
        self.sighting = self.sighting or sighting
        vars(self).pop("pips", None)

    @property
    def misfit(self) -> float:
        return min((verdict.misfit for verdict in self.verdicts.values()), default=np.inf)

    def is_surely(self, name: str | None) -> bool:
        verdict = self.verdicts.get(name or "")
        # Bare floor is blank too.
        return bool(verdict and verdict.sure and (self.sighting or not verdict.blank))

    @property
    def is_known(self) -> bool:
        return any(map(self.is_surely, self.verdicts))

    @property
    def likely_pips(self) -> str | None:
        """The best guess at its face, if it may be a pip die."""
        seen = self.sighting
        return seen.face if seen and seen.face != UNKNOWN and not self.is_known else None

    @cached_property
    def pips(self) -> str | None:
        """Its face, if it is plainly a pip die."""
        seen = self.sighting
        return seen.face if seen and seen.is_clear and seen.is_certainly_a_die else None

    @property
    def is_plain(self) -> bool:
        return self.spot.strength > _PLAIN

    @property
    def pose(self) -> Pose:
        if self.sighting and self.pips and not self.is_known:
            return self.sighting.pose
        return Pose(self.spot.centre, np.eye(2) * self.spot.width * TOP_FACE)

    @cached_property
    def colours(self) -> dict[str, float]:
        """Its distance from each colour's name. Its palest part, body or ink, stands for white."""
        if self.cutout is None or (self.balanced and self.pips and not self.is_known):
            return self.balanced
        seen = self.cutout.within(0.33)
        palest = seen[np.argsort(seen.min(axis=1))[-len(seen) // 20 :]].mean(axis=0)
        is_white = palest.min() > max(0.65 * palest.max(), 70)
        white = palest if is_white else np.full(3, max(palest.max(), 150))
        return colours.distances(self.cutout.body / white)

    @property
    def colour(self) -> str:
        return min(self.colours, key=self.colours.__getitem__)
