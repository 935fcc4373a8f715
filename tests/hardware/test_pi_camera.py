"""The Pi camera against the real picamera2's signatures. What needs a Pi beneath it is stubbed."""

import importlib.util
import io
import sys
from unittest.mock import MagicMock, call, create_autospec, patch

import numpy as np
import pytest
from PIL import Image

from hardware.cameras import NONE_PLUGGED_IN, CameraError, FocusError, open_camera, pi_library, usb
from hardware.cameras.pi import widest_mode

NEEDS_A_PI = """
    libcamera pykms prctl videodev2 av simplejpeg piexif pidng pidng.camdefs pidng.core
    libarchive tqdm jsonschema OpenEXR Imath
"""


def mode(size, crop, fps, depth=10):
    return {"size": size, "crop_limits": (0, 0, *crop), "fps": fps, "bit_depth": depth}


MODULE_2 = [
    mode((640, 480), (1280, 960), 103),
    mode((1640, 1232), (3280, 2464), 83, depth=8),
    mode((1640, 1232), (3280, 2464), 41),
    mode((1920, 1080), (1920, 1080), 47),
    mode((3280, 2464), (3280, 2464), 21),
]
MODULE_3 = [
    mode((1536, 864), (3072, 1728), 120),
    mode((2304, 1296), (4608, 2592), 56),
    mode((4608, 2592), (4608, 2592), 14),
]
BASIC = ["ExposureTime", "AnalogueGain", "ColourGains", "AwbEnable"]
ALL = [*BASIC, "AfMode", "LensPosition", "AeFlickerMode", "AeFlickerPeriod"]
METADATA = {"ExposureTime": 9990, "AnalogueGain": 2.5, "ColourGains": (1.8, 1.6), "LensPosition": 3}


@pytest.fixture(scope="module")
def package():
    if importlib.util.find_spec("picamera2") is None:
        pytest.skip("picamera2 is not installed: run scripts/test")
    with patch.dict(sys.modules, {name: MagicMock() for name in NEEDS_A_PI.split()}):
        yield importlib.import_module("picamera2")


@pytest.fixture
def picamera2(package, monkeypatch):
    imitation = create_autospec(package.Picamera2)
    imitation.global_camera_info.return_value = [{"Id": "/base/i2c/imx708"}, {"Id": "/base/usb@0"}]
    camera = imitation.return_value
    camera.sensor_modes = MODULE_3
    camera.camera_properties = {"Model": "imx708"}
    camera.camera_controls = camera.camera_ctrl_info = dict.fromkeys(ALL)
    camera.capture_metadata.return_value = METADATA
    camera.capture_array.return_value = np.zeros((720, 1280, 3), np.uint8)
    # The real class, which refuses a control that the module lacks.
    camera.controls = package.Controls(camera)
    camera.set_controls.side_effect = camera.controls.set_controls
    monkeypatch.setattr(package, "Picamera2", imitation)
    return imitation


def test_the_mode_sees_the_whole_tray():
    assert widest_mode(MODULE_2) is MODULE_2[2]
    assert widest_mode(MODULE_3) is MODULE_3[1]


def test_frames_are_fresh_blue_first_and_in_step_with_the_lamps(picamera2):
    camera, device = open_camera("auto", mains_hertz=60), picamera2.return_value
    asked = device.create_video_configuration.call_args.kwargs
    assert asked["main"] == {"format": "RGB888", "size": (1280, 720)}
    assert (asked["sensor"]["output_size"], asked["queue"]) == ((2304, 1296), False)
    assert device.controls.AeFlickerPeriod == 8333
    assert camera.capture().frame is device.capture_array.return_value


def test_controls_lock_unlock_and_lock_again_as_saved(picamera2):
    camera, device = open_camera("pi"), picamera2.return_value
    saved = camera.lock_controls()
    camera.unlock_controls()
    assert (device.controls.ExposureTime, device.controls.AfMode) == (0, 2)
    assert camera.lock_controls(saved) == saved
    assert {**METADATA, "AfMode": 0}.items() <= device.controls.make_dict().items()
    device.autofocus_cycle.assert_called_once()


def test_a_fixed_focus_module_is_asked_only_for_what_it_has(picamera2):
    device = picamera2.return_value
    device.camera_controls = device.camera_ctrl_info = dict.fromkeys(BASIC)
    assert "LensPosition" not in open_camera("pi").lock_controls()
    device.autofocus_cycle.assert_not_called()


def test_a_loose_cable_is_reported_and_flushed_before_closing(picamera2):
    camera, device = open_camera("pi"), picamera2.return_value
    device.capture_array.side_effect = TimeoutError
    with pytest.raises(CameraError, match="ribbon cable"):
        camera.capture()
    camera.close()
    camera.close()
    assert device.method_calls[-3:] == [
        call.capture_array("main", wait=2.0),
        call.cancel_all_and_flush(),
        call.close(),
    ]


def test_a_slow_search_for_focus_is_given_up_without_blaming_the_cable(picamera2):
    camera, device = open_camera("pi"), picamera2.return_value
    device.autofocus_cycle.side_effect = TimeoutError
    with pytest.raises(FocusError):
        camera.lock_controls()
    device.cancel_all_and_flush.assert_called_once()
    assert device.controls.AfMode == 2
    assert "ExposureTime" not in device.controls.make_dict()


@pytest.mark.parametrize(
    ("model", "words"), [("Raspberry Pi 5", "library is missing"), ("A laptop", NONE_PLUGGED_IN)]
)
def test_a_missing_library_is_a_fault_only_on_a_pi(monkeypatch, tmp_path, model, words):
    (tmp_path / "model").write_text(model)
    monkeypatch.setattr(pi_library, "_MODEL", tmp_path / "model")
    monkeypatch.setattr(usb, "attached_numbers", list)
    monkeypatch.setitem(sys.modules, "picamera2", None)
    with pytest.raises(CameraError, match=words):
        open_camera("auto", isolated=True)


def test_a_camera_that_fails_to_start_is_released(picamera2):
    picamera2.return_value.capture_metadata.side_effect = TimeoutError
    with pytest.raises(CameraError, match="ribbon cable"):
        open_camera("pi")
    picamera2.return_value.close.assert_called_once()


def test_busy_and_absent_are_told_apart(picamera2):
    picamera2.side_effect = RuntimeError("Camera __init__ sequence did not complete.")
    with pytest.raises(CameraError, match="busy"):
        open_camera("pi")
    picamera2.global_camera_info.return_value = [{"Id": "/base/usb@0"}]
    with pytest.raises(CameraError, match="No Pi camera"):
        open_camera("pi")


@pytest.mark.parametrize("focusing", [None, TimeoutError])
def test_a_still_is_taken_at_the_sensors_full_size_even_if_focusing_fails(picamera2, focusing):
    camera, device = open_camera("pi"), picamera2.return_value
    device.sensor_resolution = (4608, 2592)
    device.autofocus_cycle.side_effect = focusing
    device.switch_mode_and_capture_array.return_value = np.full((259, 460, 3), (250, 0, 0), "u1")
    still = Image.open(io.BytesIO(camera.take_still()))
    assert device.create_still_configuration.call_args.kwargs["main"]["size"] == (4608, 2592)
    assert (still.size, np.argmax(still.getpixel((9, 9)))) == ((460, 259), 2)
    device.autofocus_cycle.assert_called_once()

    device.switch_mode_and_capture_array.side_effect = TimeoutError
    with pytest.raises(CameraError, match="ribbon cable"):
        camera.take_still()
