"""USB and recorded sources, and the throws in a video."""

import itertools
import queue
import subprocess
import sys
import time
from contextlib import closing
from unittest.mock import Mock

import cv2
import numpy as np
import pytest

from hardware.cameras import CameraError, check_spec, open_camera, usb
from hardware.cameras.simulated import SimulatedTray
from hardware.vision.watcher.video import read_video


class Webcam:
    """Delivers the brightnesses that are put in its queue; None pulls the plug for good."""

    def __init__(self):
        self.coming = queue.SimpleQueue()
        self.settings = {cv2.CAP_PROP_EXPOSURE: 150}
        self.released = False
        for _ in range(11):
            self.coming.put(0)

    def read(self):
        level = self.coming.get(timeout=10)
        if level is None:
            self.coming.put(None)
        return (False, None) if level is None else (True, np.full((4, 4, 3), level, np.uint8))

    def get(self, name):
        return self.settings.get(name, -1)

    def set(self, name, value):
        self.settings[name] = value
        return True

    def release(self):
        self.released = True


def test_a_webcam_gives_its_newest_frame_and_reports_unplugging():
    webcam = Webcam()
    camera = usb.UsbCamera(0, webcam)
    for level in (1, 2, 3, None):
        webcam.coming.put(level)
    while not webcam.released:
        time.sleep(0.01)
    assert camera.capture().frame.max() == 3
    with pytest.raises(CameraError, match="check its cable"):
        camera.capture()
    camera.close()


def test_a_failed_read_or_a_torn_picture_costs_only_that_frame():
    webcam, frame = Webcam(), np.zeros((4, 4, 3), np.uint8)
    reads = itertools.cycle([(False, None), (True, frame), cv2.error("torn"), (True, frame)])
    webcam.read = Mock(side_effect=reads)
    with closing(usb.UsbCamera(0, webcam)) as camera:
        assert len({camera.capture().seconds for _ in range(35)}) == 35


@pytest.mark.parametrize("jumps", [False, True])
def test_a_webcams_focus_is_held_unless_that_blurs_it(jumps):
    def read():
        time.sleep(0.001)
        is_blurred = jumps and not webcam.settings[cv2.CAP_PROP_AUTOFOCUS]
        return True, cv2.blur(dice, (9, 9)) if is_blurred else dice

    tray, webcam = SimulatedTray(seed=3, paced=False), Webcam()
    tray.throw_faces("25")
    while tray.busy:
        dice = tray.capture().frame
    webcam.read = read
    webcam.settings |= {cv2.CAP_PROP_AUTOFOCUS: 1, cv2.CAP_PROP_FOCUS: 40}
    with closing(usb.UsbCamera(0, webcam)) as camera:
        camera.hold_focus()
        assert webcam.settings[cv2.CAP_PROP_AUTOFOCUS] == jumps
        assert ("focus" in camera.lock_controls()) != jumps


def test_a_hung_webcam_is_reported_and_closing_does_not_hang(monkeypatch):
    monkeypatch.setattr(usb, "CAPTURE_TIMEOUT", 0.05)
    webcam = Webcam()
    camera = usb.UsbCamera(0, webcam)
    with pytest.raises(CameraError, match="has stopped"):
        camera.capture()
    camera.close()
    webcam.coming.put(None)


def test_a_webcam_locks_only_the_controls_that_it_has():
    webcam = Webcam()
    webcam.read = lambda: time.sleep(0.001) or (True, np.zeros((4, 4, 3), np.uint8))
    camera = usb.UsbCamera(0, webcam)
    assert camera.lock_controls() == {"exposure": 150}
    assert webcam.settings[cv2.CAP_PROP_AUTO_EXPOSURE] == 1
    camera.close()


def test_only_webcams_are_listed(tmp_path):
    for number, bus, index in [(0, "codec", 0), (8, "usb1", 0), (9, "usb1", 1)]:
        node = tmp_path / f"video{number}"
        node.mkdir()
        (node / "device").symlink_to(tmp_path / bus)
        (node / "index").write_text(f"{index}\n")
    assert usb.attached_numbers(tmp_path) == [8]


@pytest.mark.parametrize("spec", ["", "usb:", "usb:-1", "usb:²", "webcam", "x" * 5000])
def test_what_is_no_camera_is_refused(spec):
    with pytest.raises(ValueError, match="camera"):
        check_spec(spec)


def test_a_folder_shows_one_picture_a_throw_in_counting_order(tmp_path):
    with pytest.raises(CameraError, match="no pictures"):
        open_camera(str(tmp_path))
    for number in (10, 2):
        cv2.imwrite(str(tmp_path / f"{number}.PNG"), np.full((40, 40, 3), number, np.uint8))
    (tmp_path / "3.jpg").write_text("damaged")
    camera = open_camera(str(tmp_path))
    assert not camera.capture().is_throw
    for number in (2, 10, 2):
        camera.throw(None)
        capture = camera.capture()
        assert (capture.is_throw, capture.frame.max()) == (True, number)
        assert not camera.capture().is_throw


@pytest.mark.parametrize(("content", "words"), [(b"", "is empty"), (b"golf" * 99, "not a video")])
def test_a_bad_video_gets_one_message(tmp_path, capfd, content, words):
    path = tmp_path / "play.mp4"
    path.write_bytes(content)
    with pytest.raises(CameraError, match=words):
        list(read_video(path))
    assert capfd.readouterr().err == ""


def test_a_video_that_is_cut_short_says_so(tmp_path):
    path = tmp_path / "play.avi"
    empty = SimulatedTray(seed=3, paced=False).capture().frame
    video = cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"MJPG"), 30, (640, 480))
    for _ in range(30):
        video.write(empty)
    video.release()
    assert list(read_video(path)) == []
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(CameraError, match=r"cut short.*0\.5 of its 1\.0 seconds"):
        list(read_video(path))


def test_a_video_gives_each_throw_once_and_a_late_die_with_its_throw(tmp_path):
    path = tmp_path / "play.avi"
    tray = SimulatedTray(seed=3, paced=False)
    empty = tray.capture().frame
    tray.throw_faces("25", late_frames=28)
    tray.throw_faces("16")
    video = cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"MJPG"), 30, (640, 480))
    video.write(empty)
    while tray.busy:
        video.write(tray.capture().frame)
    video.release()
    first, second = ({die.face for die in reading.dice} for _frame, reading in read_video(path))
    assert first >= {"2", "5"} and second >= {"1", "6"}
    assert open_camera(str(path)).capture().frame.shape == (480, 640, 3)


def test_the_interfaces_load_no_heavy_library():
    code = (
        "import sys, hardware.tray, hardware.buttons, hardware.feedback;"
        "print({'cv2', 'numpy', 'gpiozero'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_webcam_takes_a_still_at_its_largest_size_with_automatic_exposure():
    def read():
        time.sleep(0.001)
        width = min(webcam.settings[cv2.CAP_PROP_FRAME_WIDTH], 1920)
        height = min(webcam.settings[cv2.CAP_PROP_FRAME_HEIGHT], 1080)
        return True, np.zeros((height, width, 3), np.uint8)

    webcam = Webcam()
    webcam.read = read
    camera = usb.UsbCamera(0, webcam)
    assert camera.capture().frame.shape == (720, 1280, 3)
    camera.lock_controls()
    still = cv2.imdecode(np.frombuffer(camera.take_still(), np.uint8), cv2.IMREAD_COLOR)
    camera.close()
    assert (still.shape, webcam.settings[cv2.CAP_PROP_AUTO_EXPOSURE]) == ((1080, 1920, 3), 3)
