"""Runs the two networks that rapidocr ships: one finds print, and one reads a line of it."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from itertools import pairwise, product
from math import ceil
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from hardware.vision.print.page import Guesses, PrintError
from hardware.vision.print.shapes import Floats, Pixels
from hardware.vision.print.spelling import Alphabet

_FINDER, _RECOGNISER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
_STRIDE = 32
_TILE, _OVERLAP = 576, 32
"""The finder needs 300 bytes a pixel, so it sees a tile at a time."""
_LINE_HEIGHT, _LONGEST_LINE = 48, 1600


def find_print(picture: Pixels) -> Floats:
    """For each pixel, the chance that it lies in the core of a word."""
    height, width = picture.shape[:2]
    padded = cv2.copyMakeBorder(
        picture, 0, -height % _STRIDE, 0, -width % _STRIDE, cv2.BORDER_REPLICATE
    )
    chances = np.zeros(padded.shape[:2], np.float32)
    for (top, bottom), (left, right) in product(*map(_tiles, chances.shape)):
        y, x = max(top - _OVERLAP, 0), max(left - _OVERLAP, 0)
        found = _run(_FINDER, padded[y : bottom + _OVERLAP, x : right + _OVERLAP])[0]
        chances[top:bottom, left:right] = found[top - y : bottom - y, left - x : right - x]
    return chances[:height, :width]


def read_line(grey: Pixels) -> Guesses:
    """What a crop of one line of print may say."""
    width = round(grey.shape[1] * _LINE_HEIGHT / grey.shape[0])
    size = (min(max(width, 16), _LONGEST_LINE), _LINE_HEIGHT)
    shrinks = grey.shape[0] > _LINE_HEIGHT
    line = cv2.resize(grey, size, interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_CUBIC)
    return _alphabet().guesses(_run(_RECOGNISER, np.dstack([line] * 3)))


def _tiles(length: int) -> list[tuple[int, int]]:
    edges = np.linspace(0, length // _STRIDE, ceil(length / _TILE) + 1)
    return list(pairwise(round(edge) * _STRIDE for edge in edges))


def _run(model: str, picture: Pixels) -> Floats:
    levels = picture.transpose(2, 0, 1)[None].astype(np.float32) / 127.5 - 1
    answer: Floats = _session(model).run(None, {"x": levels})[0][0]
    return answer


@cache
def _alphabet() -> Alphabet:
    listed = _session(_RECOGNISER).get_modelmeta().custom_metadata_map["character"]
    return Alphabet(["", *listed.removesuffix("\n").split("\n"), " "])


@cache
def _session(model: str) -> Any:
    import onnxruntime

    # The package is never imported: only its files are wanted, and it would download others.
    package = find_spec("rapidocr")
    path = Path(package.origin).parent / "models" / model if package and package.origin else None
    if path is None or not path.is_file():
        raise PrintError("The print reader's models are missing. Install Golf Companion again.")
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
