"""Pips as makers and years leave them: gilded, scuffed, or sharing the face with a monogram."""

from __future__ import annotations

from dataclasses import dataclass

import cv2
import numpy as np

from hardware.render.artwork import TILE, Pips
from hardware.render.textures import clouds
from hardware.render.view import Array


@dataclass(frozen=True)
class UnevenPips(Pips):
    patchiness: float = 0.0
    """How much of the paint comes and goes, as gilt does in the light."""
    monogram: str = ""
    """Thin lettering across the middle of the face, as on casino dice."""
    seed: int = 0

    def ink(self, face: str) -> Array:
        rng = np.random.default_rng([self.seed, int(face)])
        patches = np.clip(0.5 + 0.5 * clouds(rng, (TILE, TILE), 6, 6), 0, 1)
        paint = super().ink(face) * (1 - self.patchiness * patches)
        if self.monogram and face != "0" and rng.random() < 0.6:
            return np.asarray(np.maximum(paint, self._lettering() * rng.uniform(0.4, 1)))
        return np.asarray(paint)

    def _lettering(self) -> Array:
        (width, height), _ = cv2.getTextSize(self.monogram, 0, 0.42, 1)
        origin = ((TILE - width) // 2, (TILE + height) // 2)
        tile = np.zeros((TILE, TILE), np.uint8)
        cv2.putText(tile, self.monogram, origin, 0, 0.42, (255,), 1, cv2.LINE_AA)
        return np.asarray(tile.T / 255)
