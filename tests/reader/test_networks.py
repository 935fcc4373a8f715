import numpy as np
import pytest

from hardware.vision import networks


@pytest.mark.parametrize("height, width", [(480, 640), (360, 640), (640, 424), (40, 5120)])
def test_a_large_picture_gets_the_same_answer_in_halves_as_whole(height, width, monkeypatch):
    picture = np.random.default_rng(0).integers(256, size=(height, width, 3), dtype=np.uint8)
    in_halves = networks.run_finder(picture)
    monkeypatch.setattr(networks, "_MOST_PIXELS_AT_ONCE", height * width)
    np.testing.assert_allclose(in_halves, networks.run_finder(picture), atol=1e-3)
