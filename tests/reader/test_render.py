from itertools import combinations

import numpy as np
import pytest

from hardware.render.die import DieStyle, DrawnDie
from hardware.render.tray import DrawnTray, overlap
from hardware.render.view import Viewpoint


def test_a_seed_gives_the_same_picture_and_each_frame_has_its_own_noise():
    first, second = (DrawnTray(Viewpoint(160, 120, scale=10), seed=3) for _ in range(2))
    assert np.array_equal(first.render([DrawnDie("2")]), second.render([DrawnDie("2")]))
    assert not np.array_equal(first.render(), first.render(frame_number=1))


def test_scattered_dice_lie_apart_and_within_the_walls(tray):
    dice = tray.scatter(np.random.default_rng(0), "1" * 25, [DieStyle()] * 25)
    assert not any(overlap(*pair) for pair in combinations(dice, 2))
    reach = np.abs([die.corners for die in dice]).max(axis=(0, 1))
    assert reach == pytest.approx((tray.half_width, tray.half_height, 1))


def test_a_die_outside_the_picture_draws_nothing(tray):
    assert np.array_equal(tray.render([DrawnDie("1", 40, 0)]), tray.render())
