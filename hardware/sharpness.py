"""How well a picture, or a die in it, is in focus."""

import cv2
import numpy as np

from hardware.vision.reading import Frame, SeenDie

MOST_BLUR = 0.11
"""The width of a mark's edge, as a share of the face."""
FACE_PIXELS, FACE_SHARE = 48, 0.8


def edge_strength(frame: Frame) -> float:
    """The sharpest edges, for the picture's brightness. It compares only views of one scene."""
    grey = cv2.pyrDown(cv2.cvtColor(frame, cv2.COLOR_BGR2GRAY))
    edges = np.abs(cv2.Laplacian(grey, cv2.CV_16S))
    return float(np.percentile(edges, 99.9) / (grey.mean() + 1))


def blur_of(face: Frame) -> float:
    """Its range of brightness over its steepest slope. `face` is the middle FACE_SHARE of one."""
    grey = cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
    slope = np.hypot(*np.gradient(grey.astype(np.float32)))
    low, high = np.percentile(grey, (1, 99))
    return float((high - low) / (np.percentile(slope, 99) + 1e-6) * FACE_SHARE / len(face))


def is_sharp(frame: Frame, die: SeenDie) -> bool:
    if die.size > max(frame.shape) / 2:
        return False  # a blurred tray, taken for a die
    side = max(2, round(FACE_SHARE * die.size))
    middle = cv2.getRectSubPix(frame, (side, side), die.centre)
    face = cv2.resize(middle, (FACE_PIXELS, FACE_PIXELS))
    return blur_of(np.asarray(face, np.uint8)) <= MOST_BLUR
