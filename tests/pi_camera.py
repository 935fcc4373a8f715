"""A Pi camera for tests: the real picamera2, in its own process, on a stand-in for libcamera."""

import importlib.util
import json
import os
from pathlib import Path

import pytest

from hardware.atomic import write_atomically
from hardware.cameras import isolated, usb

STAND_INS = Path(__file__).parent / "stand_ins"
MANUAL, CONTINUOUS = 0, 2


def attach_module(monkeypatch, folder):
    """Returns a function that sets how the camera behaves from now on."""
    if importlib.util.find_spec("picamera2") is None:
        pytest.skip("picamera2 is not installed: run scripts/test")

    def scene(**behaviour):
        write_atomically(folder / "scene.json", json.dumps(behaviour).encode())

    scene()
    monkeypatch.setenv("CAMERA_SCENE", str(folder / "scene.json"))
    monkeypatch.setenv("PYTHONPATH", str(STAND_INS), prepend=os.pathsep)
    monkeypatch.syspath_prepend(STAND_INS)
    monkeypatch.setattr(isolated, "open_isolated", isolated.ModuleOpener().open)
    monkeypatch.setattr(usb, "attached_numbers", list)
    return scene


def lens_of(frame):
    """The lens's position and mode, as the stand-in writes them into each picture."""
    return frame[0, 0, 0] / 10, frame[0, 0, 1]
