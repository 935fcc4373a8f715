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
_CLOSE_LOOKS = 12
_LOOKS_A_FACE = 4
_SETTLED, _MORE_EFFORT = 0.045, 3
"""Until some misfit is this small, so many times more looks are taken."""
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
        looks: Counter[str] = Counter()
        found: dict[Example, Likeness] = {}
        starts = [start for start in _starts(scores) if self._examples[start[1]] is not without]
        for rough, at, turn, shift in starts:
            example, behind = self._examples[at], starts[0][0] - rough
            # The rough likeness only ranks: while nothing fits well, the true face may be next.
            is_settled = any(likeness.misfit < _SETTLED for likeness in found.values())
            effort = 1 if is_settled else _MORE_EFFORT
            is_hopeless = behind > _FAR_BEHIND * min(effort, 2) or rough < _UNRELATED
            if len(looks) > 1 and (is_hopeless or looks.total() >= _CLOSE_LOOKS * effort):
                break
            if looks[example.face] >= _LOOKS_A_FACE * min(effort, 2):
                continue
            looks[example.face] += 1
            axes = view @ rotation(turn * math.tau / TURNS)
            fit = self._stencils[at].fit(ink, centres[shift], axes)
            misfit = fit.misfit + float(_cost_of_shift(math.dist(fit.centre, top) / WIDTH))
            if example not in found or misfit < found[example].misfit:
                found[example] = Likeness(example, misfit, fit.centre)
        return sorted(found.values(), key=lambda likeness: likeness.misfit)


def _starts(scores: Array) -> list[tuple[float, int, int, int]]:
    """Rough likeness, example, turn and shift, the best first.

    Each example has two, since at a glance most numerals look much the same upside down.
    """
    by_turn = scores.max(axis=1)
    examples = np.arange(by_turn.shape[1])
    first = by_turn.argmax(axis=0)
    apart = np.abs((np.arange(TURNS)[:, None] - first + TURNS // 2) % TURNS - TURNS // 2)
    second = np.where(apart > TURNS // 9, by_turn, -np.inf).argmax(axis=0)
    turns, examples = np.concatenate([first, second]), np.tile(examples, 2)
    shifts = scores[turns, :, examples].argmax(axis=1)
    columns = (by_turn[turns, examples], examples, turns, shifts)
    return sorted(zip(*(column.tolist() for column in columns), strict=True), reverse=True)


def _cost_of_shift(widths: Array | float) -> Array:
    return np.asarray(_SHIFT_COST * np.maximum(widths - _FREE_SHIFT, 0) ** 2)
