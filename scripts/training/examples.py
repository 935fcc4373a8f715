"""Cuts training examples from rendered scenes, turned, scaled and recoloured at random."""

from __future__ import annotations

import math
import pickle
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from hardware.vision import networks
from hardware.vision.networks import CROP_PIXELS, CROP_SPAN, FINDER_SIZE, NO_DIE, STRIDE
from hardware.vision.pose import Array, Pose, rotation
from scripts.training.scenes import (
    AXES,
    BODY_CENTRE,
    BODY_WIDTH,
    CENTRE,
    HIDDEN,
    KIND,
    LEAN,
    STACKED,
)
from scripts.training.surfaces import SIDE

FINDER_PIXELS = 128
_CELLS = FINDER_PIXELS // STRIDE
_CELL_CENTRES = (np.mgrid[:_CELLS, :_CELLS][::-1] + 0.5) * STRIDE - 0.5
_LEVELS = np.linspace(0, 1, 256, dtype=np.float32)[:, None]
_GREY = np.array([[0.114, 0.587, 0.299]] * 3)


class Examples:
    def __init__(self, folder: Path, rng: Generator) -> None:
        self.rng = rng
        self.scenes = [
            (cv2.imdecode(encoded, cv2.IMREAD_COLOR), answers, hand)
            for path in sorted(folder.glob("*.scenes"))
            for encoded, answers, hand in pickle.loads(path.read_bytes())
        ]
        self._noise = rng.standard_normal((512, 512, 3), dtype=np.float32)

    def for_finder(self) -> tuple[Array, Array]:
        """A picture, and for each cell the finder's outputs and then four weights for the loss."""
        rng = self.rng
        picture, answers, hand = self.scenes[rng.integers(len(self.scenes))]
        zoom = math.exp(rng.uniform(-0.85, -0.2))
        linear = self._any_turn(rng.uniform(0, math.tau)) * zoom
        shift = FINDER_PIXELS / 2 - linear @ (SIDE / 2 + rng.uniform(-30, 30, 2))
        size = (FINDER_PIXELS, FINDER_PIXELS)
        padding = rng.integers(256, size=3).tolist()
        seen = cv2.warpAffine(picture, np.column_stack([linear, shift]), size, borderValue=padding)
        target = np.zeros((networks.FINDER_OUTPUTS + 4, _CELLS, _CELLS), np.float32)
        to_cells = np.column_stack([linear * 4, shift - STRIDE / 2]) / STRIDE
        target[networks.HAND] = cv2.warpAffine(hand, to_cells, (_CELLS, _CELLS)) / 255
        target[[-4, -2]] = 1
        for row in answers[answers[:, BODY_WIDTH] > 0]:
            if row[KIND] != NO_DIE:
                pose = Pose(linear @ row[CENTRE] + shift, linear @ row[AXES].reshape(2, 2))
                _mark_face(target, pose, row[HIDDEN])
            _mark_body(
                target, linear @ row[BODY_CENTRE] + shift, row[BODY_WIDTH] * zoom, row[HIDDEN]
            )
        # A whole photo's spread differs from that of a piece of it.
        gain, offset = math.exp(rng.uniform(-0.6, 1.2)), rng.normal(0, 0.4)
        return (networks.standardise(self._recolour(seen)) + offset) * gain, target

    def for_inspector(self) -> tuple[Array, Array]:
        """A crop, and the inspector's outputs for it with the kind's number first."""
        rng = self.rng
        picture, answers, _ = self.scenes[rng.integers(len(self.scenes))]
        target = np.zeros(networks.INSPECTOR_OUTPUTS, np.float32)
        visible = answers[answers[:, HIDDEN] < 0.6]
        if len(visible) == 0 or rng.random() < 0.13:
            window = self._window_on_nothing(answers)
            target[0] = NO_DIE
        else:
            weights = 1.0 + (visible[:, KIND] == 0)
            weights[(visible[:, KIND] >= networks.OTHER_MARKS) & (visible[:, BODY_WIDTH] > 0)] = 0.5
            row = visible[rng.choice(len(visible), p=weights / weights.sum())]
            pose = Pose(row[CENTRE], row[AXES].reshape(2, 2))
            window = self._window_near(pose)
            if rng.random() < 0.08:
                picture = self._cropped_close(picture, pose)
            into = np.linalg.inv(window.axes)
            seen = Pose(into @ (pose.centre - window.centre), into @ pose.axes)
            target[0] = row[KIND]
            target[networks.COVERED], target[networks.RAISED] = row[HIDDEN] > 0.15, row[STACKED]
            target[networks.OFFSET], target[networks.SIZE] = seen.centre, math.log(seen.size)
            target[networks.SHAPE] = seen.shape
            target[networks.LEAN] = into @ row[LEAN] / seen.size
        cut = window.cut(picture, CROP_PIXELS, CROP_SPAN)
        crop = networks.standardise(self._recolour(cut))
        # Marks lost to overexposure would teach it that a blank face could be anything.
        if 0 < target[0] < NO_DIE and (
            np.ptp(crop[:, 17:31, 17:31], axis=(1, 2)).max() < 0.8
            or np.ptp(cut[17:31, 17:31], axis=(0, 1)).max() < 22
        ):
            return self.for_inspector()
        return crop, target

    def _any_turn(self, angle: float) -> Array:
        mirror = 1 if self.rng.random() < 0.5 else -1
        return np.asarray(rotation(angle) * (mirror, math.exp(self.rng.normal(0, 0.04))))

    def _window_near(self, pose: Pose) -> Pose:
        rng = self.rng
        error = 1.0 if rng.random() < 0.65 else 2.2
        angle = rng.integers(4) * math.pi / 2 + rng.normal(0, 0.07 * error**2)
        axes = pose.upright().axes @ self._any_turn(angle) * math.exp(rng.normal(0, 0.075 * error))
        offset = np.clip(rng.normal(0, 0.05 * error, 2), -0.25, 0.25)
        return Pose(pose.centre + offset * pose.size, axes)

    def _cropped_close(self, picture: Array, pose: Pose) -> Array:
        """As when a die fills its photo, and the photo's edges are drawn out to fill the crop."""
        outline, slack = pose.outline(), self.rng.uniform(-0.08, 0.35, (2, 2)) * pose.size
        left, top = (outline.min(axis=0) - slack[0]).clip(0, SIDE - 2).astype(int).tolist()
        right, bottom = (SIDE - outline.max(axis=0) - slack[1]).clip(0).astype(int).tolist()
        kept = picture[top : SIDE - bottom, left : SIDE - right]
        return cv2.copyMakeBorder(kept, top, bottom, left, right, cv2.BORDER_REPLICATE)

    def _window_on_nothing(self, answers: Array) -> Pose:
        """Floor, clutter, a side face, the gap between two dice, or one pip taken for a die."""
        rng = self.rng
        sizes = np.sqrt(np.abs(np.linalg.det(answers[:, AXES].reshape(-1, 2, 2))))
        while True:
            near = rng.integers(len(answers))
            centre, size = rng.uniform(0, SIDE, 2), rng.uniform(16, 60)
            chance = rng.random()
            if chance > 0.7:
                edge = answers[near, AXES].reshape(2, 2)[:, rng.integers(2)]
                lean = answers[near, LEAN]
                side = (lean + edge * np.sign(edge @ lean)) / 2
                centre = answers[near, CENTRE] + side + rng.normal(0, 0.05, 2) * sizes[near]
                size = sizes[near] * rng.uniform(0.55, 1.05)
            elif chance < 0.45:
                centre = answers[near, CENTRE] + rng.normal(0, 0.6, 2) * sizes[near]
                size = sizes[near] * (rng.uniform(0.6, 1.5) if chance < 0.36 else 0.35)
            apart = np.linalg.norm(answers[:, CENTRE] - centre, axis=1) > 0.45 * sizes
            if (apart | (size < 0.45 * sizes)).all():
                return Pose(centre, self._any_turn(rng.uniform(0, math.tau)) * size)

    def _recolour(self, picture: Array) -> Array:
        rng = self.rng
        saturation = 0 if rng.random() < 0.15 else rng.uniform(0.6, 1.6)
        mixing = _GREY + (np.eye(3) - _GREY) * saturation
        if rng.random() < 0.3:
            mixing = mixing[rng.permutation(3)]
        exposure = rng.uniform(0.15, 0.6) if rng.random() < 0.2 else rng.uniform(0.7, 1.3)
        gains = exposure * np.exp(rng.normal(0, 0.1 if saturation else 0, 3))
        curves = np.minimum(_LEVELS ** math.exp(rng.normal(0, 0.25)) * gains * 255, 255)
        toned = cv2.LUT(cv2.transform(picture, mixing), curves.astype(np.float32)[:, None])
        row, column = rng.integers(512 - len(picture), size=2)
        noise = self._noise[row : row + len(picture), column : column + len(picture)]
        return cv2.scaleAdd(noise, 7 * exposure * rng.random() ** 2, toned)


def _mark_face(target: Array, pose: Pose, hidden: float) -> None:
    offset, near = _mark(target[networks.SCORE], target[-4:-2], pose.centre, pose.size, hidden)
    target[networks.FOUND_OFFSET][:, near] = offset
    target[networks.FOUND_SIZE][near] = math.log(pose.size / FINDER_SIZE)
    target[networks.FOUND_TURN][:, near] = np.array(pose.shape[:2])[:, None]


def _mark_body(target: Array, centre: Array, width: float, hidden: float) -> None:
    size = width * FINDER_SIZE / networks.FINDER_BODY
    offset, near = _mark(target[networks.BODY], target[-2:], centre, size, hidden)
    target[networks.BODY_OFFSET][:, near] = offset
    target[networks.BODY_WIDTH][near] = math.log(width / networks.FINDER_BODY)


def _mark(
    scores: Array, weights: Array, centre: Array, size: float, hidden: float
) -> tuple[Array, Array]:
    """Cells on the middle of a die should fire; those round them may do as they like.

    Gives the offsets of the cells that should describe it, and a mask of those cells.
    """
    counts, describes = weights
    offset = centre[:, None, None] - _CELL_CENTRES
    distance = np.hypot(*offset)
    near = distance < max(0.36 * size, STRIDE)
    counts[near & (scores == 0)] = 0
    inside = centre.min() > 0 and centre.max() < FINDER_PIXELS
    if hidden > 0.55 or not inside or size < 0.42 * FINDER_SIZE:
        near[:] = False
    middle = near & (distance < max(0.2 * size, 0.72 * STRIDE))
    scores[middle] = counts[middle] = describes[near] = 1
    return offset[:, near] / STRIDE, near
