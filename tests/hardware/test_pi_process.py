"""The Pi camera as the app opens it: focus, refusals and stalls, through the real picamera2."""

import os
import queue
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from hardware.camera_worker import CameraWorker
from hardware.cameras import NONE_PLUGGED_IN, CameraError, FocusError, isolated, open_camera, usb
from hardware.events import TrayState
from tests.pi_camera import CONTINUOUS, MANUAL, attach_module, lens_of

PATIENCE = 60
RETRIES = """
import logging, os
from hardware.cameras import CameraError, open_camera
logging.disable()
for _ in range(200):
    try:
        open_camera("pi")
    except CameraError as error:
        print(len(os.listdir("/proc/self/fd")), error)
"""
LEAVING = """
import os, pathlib, time
from hardware.atomic import write_atomically
from hardware.camera_worker import CameraWorker
from hardware.cameras import isolated, open_camera
isolated._QUICK_SECONDS = 600
tray = CameraWorker(lambda: open_camera("pi", isolated=True), None, lambda event: None)
tray.wake()
while tray.latest_frame() is None:
    time.sleep(0.01)
write_atomically(pathlib.Path(os.environ["CAMERA_SCENE"]), b'{"stalls_in": "frame"}')
time.sleep(0.3)
tray.close()
"""


@pytest.fixture
def scene(monkeypatch, tmp_path):
    return attach_module(monkeypatch, tmp_path)


@pytest.fixture
def open_module(scene):
    with ExitStack() as opened:
        yield lambda spec="pi": opened.enter_context(closing(open_camera(spec, isolated=True)))


def lenses(camera):
    return {lens_of(camera.capture().frame) for _ in range(15)}


def test_only_a_focus_that_was_found_is_locked(scene, open_module):
    scene(focus="fails")
    camera = open_module()
    assert camera.capture().frame.shape == (720, 1280, 3)
    with pytest.raises(FocusError):
        camera.lock_controls()
    assert {mode for _position, mode in lenses(camera)} == {CONTINUOUS}
    scene()
    assert camera.lock_controls()["LensPosition"] == 5
    assert lenses(camera) == {(5, MANUAL)}


def test_a_held_lens_keeps_still_and_a_failed_search_puts_it_back(scene, open_module):
    scene(focus="fails")
    camera = open_module()
    assert len(lenses(camera)) > 1
    camera.preset_focus(None)
    assert lenses(camera) == {(3.6, MANUAL)}
    camera.find_focus()
    assert lenses(camera) == {(3.6, MANUAL)}
    scene()
    camera.find_focus()
    assert (camera.hold_focus(), lenses(camera)) == (5, {(5, MANUAL)})
    assert camera.take_still().startswith(b"\xff\xd8")


@pytest.mark.parametrize(
    ("behaviour", "words"),
    [
        ({"absent": True}, NONE_PLUGGED_IN),
        ({"broken": "numpy"}, "needs the system's numpy"),
        ({"broken": "library"}, "library is broken.*libpisp"),
        ({"refuses": "Device or resource busy"}, "is busy"),
        ({"refuses": "Permission denied"}, "cannot be opened.*Permission denied"),
    ],
)
def test_each_refusal_names_its_own_cause(scene, open_module, behaviour, words):
    scene(**behaviour)
    with pytest.raises(CameraError, match=words):
        open_module("auto")


def test_a_webcam_is_used_though_the_library_is_broken(scene, monkeypatch):
    scene(broken="numpy")
    monkeypatch.setattr(usb, "attached_numbers", lambda: [8])
    monkeypatch.setattr(usb, "UsbCamera", "webcam {}".format)
    assert open_camera("auto", isolated=True) == "webcam 8"


def test_a_busy_camera_leaks_no_descriptor_in_the_process_that_asks(scene):
    scene(refuses="Device or resource busy")
    answers = subprocess.check_output([sys.executable, "-c", RETRIES], text=True).splitlines()
    assert (len(answers), len(set(answers))) == (200, 1)
    assert "busy" in answers[0]


def test_retries_start_ever_fewer_processes_and_leave_nothing_open(scene, open_module, monkeypatch):
    clock, started = SimpleNamespace(now=0), []
    monkeypatch.setattr(isolated, "time", SimpleNamespace(monotonic=lambda: clock.now))
    real = isolated.IsolatedCamera
    monkeypatch.setattr(isolated, "IsolatedCamera", lambda: started.append(clock.now) or real())
    scene(refuses="Device or resource busy")
    before = set(Path("/proc/self/fd").iterdir())
    for clock.now in range(0, 30, 2):
        with pytest.raises(CameraError, match="busy"):
            open_module()
    assert started == [0, 2, 6, 14]
    assert set(Path("/proc/self/fd").iterdir()) <= before
    scene()
    clock.now = 30
    assert open_module().name == "Pi camera (imx708)"


def test_a_stall_is_reported_and_the_camera_comes_back(scene, monkeypatch):
    events = queue.SimpleQueue()
    opener = partial(open_camera, "pi", isolated=True)
    with closing(CameraWorker(opener, None, events.put, retry_seconds=0.01)) as tray:
        tray.wake()
        assert events.get(timeout=PATIENCE).state is TrayState.READY
        scene(stalls_in="frame")
        assert "has stopped" in events.get(timeout=PATIENCE).reason
        scene(focus="fails")
        assert events.get(timeout=PATIENCE).state is TrayState.READY
        assert lens_of(tray.latest_frame()) == (3.6, MANUAL)


def test_a_stall_in_stopping_does_not_hold_up_closing(scene, open_module):
    camera = open_module()
    scene(stalls_in="stop")
    closer = threading.Thread(target=camera.close)
    closer.start()
    closer.join(PATIENCE)
    assert not closer.is_alive() and not camera.was_left_behind


def test_an_app_can_leave_during_a_stall_and_takes_the_process_with_it(scene):
    ran = subprocess.run([sys.executable, "-c", LEAVING], stderr=subprocess.PIPE, timeout=PATIENCE)
    assert (ran.returncode, ran.stderr) == (os.EX_OK, b"")


def test_a_stalled_process_ends_by_itself_if_the_app_has_died(scene):
    scene(stalls_in="acquire")
    app = (
        "from hardware.cameras import isolated; import os;"
        "isolated.IsolatedCamera()._line.send((2, 'open', (50,))); os._exit(0)"
    )
    # The camera's process shares this pipe, so the end of the output is the end of both.
    ran = subprocess.run([sys.executable, "-c", app], stderr=subprocess.PIPE, timeout=PATIENCE)
    assert (ran.returncode, ran.stderr) == (os.EX_OK, b"")


def test_no_second_process_joins_one_that_cannot_be_ended(scene, open_module, monkeypatch):
    camera = open_module()
    camera.close()
    monkeypatch.setattr(camera._process, "poll", lambda: None)
    with pytest.raises(CameraError, match="switch the Pi off and on"):
        open_module()
