import threading

import cv2
import numpy as np
import pytest

from hardware.vision import networks
from hardware.vision.finder import find


@pytest.mark.parametrize("height, width", [(480, 640), (360, 640), (640, 424), (40, 5120)])
def test_a_large_picture_gets_the_same_answer_in_halves_as_whole(height, width, monkeypatch):
    picture = np.random.default_rng(0).integers(256, size=(height, width, 3), dtype=np.uint8)
    in_halves = networks.run_finder(picture)
    monkeypatch.setattr(networks, "_MOST_PIXELS_AT_ONCE", height * width)
    np.testing.assert_allclose(in_halves, networks.run_finder(picture), atol=1e-3)


def test_the_finder_sheds_its_large_buffers_only_once_large_pictures_stop(monkeypatch):
    loads, load = [], cv2.dnn.readNetFromONNX
    monkeypatch.setattr(networks, "_loaded", threading.local())
    monkeypatch.setattr(cv2.dnn, "readNetFromONNX", lambda path: loads.append(path) or load(path))
    frame = np.zeros((240, 320, 3), np.uint8)
    for _ in range(3):
        find(frame)
    assert len(loads) == 1
    for _ in range(20):
        find(frame, die_size=40)
    assert len(loads) == 2
