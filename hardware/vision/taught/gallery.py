"""A die's examples, ready to be compared with a new picture."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from hardware.vision.pose import Array, rotation
from hardware.vision.taught.example import WIDTH, Cutout, Example
from hardware.vision.taught.ink import TURNS, Stencil, correlate, ring_spectra
from hardware.vision.taught.lean import Lean, scatter

_SHIFTS = scatter(0.235, 0.046)
_CLOSE_LOOKS = 10
_LOOKS_A_FACE = 3
_FAR_BEHIND, _UNRELATED = 0.15, 0.55
"""An example whose rough likeness is so far behind the best, or so low, gets no close look."""
_FREE_SHIFT = 0.11
_SHIFT_COST = 10
"""Marks far from where the top face should be are likely to be a side face's."""


@dataclass(frozen=True)
class Likeness:
    example: Example
    misfit: float
    centre: Array


class Gallery:
    """`reach` is how far from the middle of the top face the marks count, in die widths."""

    def __init__(
        self, examples: Sequence[Example], inks: Sequence[Array], lean: Lean, reach: float
    ) -> None:
        self._examples, self._lean, self._reach = examples, lean, reach
        places = [example.cutout.place for example in examples]
        marks = list(zip(inks, map(lean.top, places), map(lean.view, places), strict=True))
        self._stencils = [Stencil(ink, top, reach, view) for ink, top, view in marks]
        spectra = [ring_spectra(ink, top[None], reach, view) for ink, top, view in marks]
        self._spectra = np.concatenate(spectra, axis=1)

    def compare(self, cutout: Cutout, ink: Array, without: Example | None = None) -> list[Likeness]:
        """The nearest few examples, the nearest first."""
        top, view = self._lean.top(cutout.place), self._lean.view(cutout.place)
        centres = top + _SHIFTS * WIDTH
        seen = ring_spectra(ink, centres, self._reach, view)
        scores = correlate(seen, self._spectra)
        scores -= _cost_of_shift(np.hypot(*_SHIFTS.T)).astype(np.float32)[:, None]
        scores = scores.reshape(-1, len(self._examples))
        looks: Counter[str] = Counter()
        found = []
        rough = scores.max(axis=0) - [9 * (example is without) for example in self._examples]
        hopeless = max(rough.max() - _FAR_BEHIND, _UNRELATED)
        for at in np.argsort(-rough):
            example = self._examples[at]
            if len(looks) > 1 and rough[at] < hopeless:
                break
            if example is without or looks[example.face] == _LOOKS_A_FACE:
                continue
            looks[example.face] += 1
            turn, shift = divmod(int(scores[:, at].argmax()), len(centres))
            fit = self._stencils[at].fit(
                ink, centres[shift], view @ rotation(turn * math.tau / TURNS)
            )
            misfit = fit.misfit + float(_cost_of_shift(math.dist(fit.centre, top) / WIDTH))
            found.append(Likeness(example, misfit, fit.centre))
            if len(found) == _CLOSE_LOOKS:
                break
        return sorted(found, key=lambda likeness: likeness.misfit)


def _cost_of_shift(widths: Array | float) -> Array:
    return np.asarray(_SHIFT_COST * np.maximum(widths - _FREE_SHIFT, 0) ** 2)
