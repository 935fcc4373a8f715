import cv2
import numpy as np
import pytest

from calibration.learning import calibrate
from hardware.render.die import DieStyle
from hardware.render.tray import DrawnTray


@pytest.fixture(scope="package", autouse=True)
def one_thread():
    cv2.setNumThreads(1)


@pytest.fixture(scope="package")
def tray():
    return DrawnTray()


@pytest.fixture(scope="package")
def samples(tray):
    rng = np.random.default_rng(4)
    styles = [DieStyle.coloured(colour) for colour in ("red", "white", "blue")]
    return [tray.render(tray.scatter(rng, faces, styles)) for faces in ("123", "456", "246", "531")]


@pytest.fixture(scope="package")
def profile(tray, samples):
    return calibrate(tray.render(), samples, {"ExposureTime": 10_000}).profile
