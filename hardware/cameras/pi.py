"""A Raspberry Pi camera module, through picamera2."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from hardware.cameras.base import (
    CAPTURE_TIMEOUT,
    Camera,
    CameraError,
    Capture,
    Controls,
    FocusError,
    as_jpeg,
)
from hardware.cameras.pi_library import acquire_module, load_picamera2, module_numbers

log = logging.getLogger(__name__)

STOPPED = "The Pi camera has stopped: check its ribbon cable"

_HEIGHT = 720
_FRAMES_PER_SECOND = 30
_SETTLING_FRAMES = 15
_FOCUS_TIMEOUT = 8.0
_STILL_TIMEOUT = 10.0
_MANUAL_FOCUS, _CONTINUOUS_FOCUS = 0, 2
_FOCUSED = 2
_TRAY_FOCUS = 1 / 0.275
"""In dioptres: the build guide mounts the camera 25 to 30 cm above the tray."""
_MANUAL_FLICKER = 1
_SAVED = ("ExposureTime", "AnalogueGain", "RedGain", "BlueGain")


def is_attached() -> bool:
    try:
        return bool(module_numbers(load_picamera2()))
    except CameraError:
        return False


class PiCamera(Camera):
    def __init__(self, mains_hertz: int = 50) -> None:
        self._camera = acquire_module()
        self._lens: float | None = None
        """Where the lens is held, or None while it follows the scene."""
        try:
            with _reported():
                self._start(mains_hertz)
        except BaseException:
            self.close()
            raise

    def _start(self, mains_hertz: int) -> None:
        camera = self._camera
        self.name = f"Pi camera ({camera.camera_properties.get('Model', 'unknown model')})"
        # Asked for a small picture alone, libcamera picks a mode that crops the view.
        mode = widest_mode(camera.sensor_modes)
        width = round(_HEIGHT * mode["size"][0] / mode["size"][1] / 32) * 32
        configuration = camera.create_video_configuration(
            main={"format": "RGB888", "size": (width, _HEIGHT)},  # its bytes are blue, green, red
            sensor={"output_size": mode["size"], "bit_depth": mode["bit_depth"]},
            buffer_count=4,
            queue=False,
        )
        camera.configure(configuration)
        self.has_autofocus = "AfMode" in camera.camera_controls
        # Lamps flicker twice a cycle. This steers only automatic exposure, so it comes first.
        self._set(AeFlickerMode=_MANUAL_FLICKER, AeFlickerPeriod=500_000 // mains_hertz)
        self._set(AfMode=_CONTINUOUS_FOCUS)
        camera.start()
        self._settle()

    def capture(self) -> Capture:
        with _reported():
            frame = self._camera.capture_array("main", wait=CAPTURE_TIMEOUT)
        return Capture(frame, time.monotonic())

    def take_still(self) -> bytes:
        camera = self._camera
        with _reported():
            # A failed search for focus still gives a picture, which the reader may call blurred.
            self.preset_focus(self._lens)
            self.find_focus()
            # Without a raw stream, one buffer of the largest sensor fits the camera's memory.
            main = {"format": "RGB888", "size": camera.sensor_resolution}
            configuration = camera.create_still_configuration(main=main, raw=None)
            frame = camera.switch_mode_and_capture_array(configuration, wait=_STILL_TIMEOUT)
        return as_jpeg(frame)

    def lock_controls(self, saved: Controls | None = None) -> Controls:
        with _reported():
            is_whole = saved is not None and all(name in saved for name in _SAVED)
            controls = dict(saved) if saved and is_whole else self._measure()
            self._set(
                ExposureTime=int(controls["ExposureTime"]),
                AnalogueGain=float(controls["AnalogueGain"]),
                ColourGains=(float(controls["RedGain"]), float(controls["BlueGain"])),
            )
            if "LensPosition" in controls:
                self._move_lens(float(controls["LensPosition"]))
            self._settle()
        return controls

    def unlock_controls(self) -> None:
        with _reported():
            self._set(ExposureTime=0, AnalogueGain=0.0, ColourGains=(0.0, 0.0))
            self._set(AwbEnable=True)
            self._move_lens(None)

    def preset_focus(self, position: float | None) -> None:
        if self.has_autofocus:
            with _reported():
                self._move_lens(position or self.hold_focus() or _TRAY_FOCUS)
                self._settle()

    def hold_focus(self) -> float | None:
        if self.has_autofocus and self._lens is None:
            with _reported():
                metadata = self._camera.capture_metadata(wait=CAPTURE_TIMEOUT)
                if metadata.get("AfState") == _FOCUSED:
                    self._move_lens(metadata.get("LensPosition"))
        return self._lens

    def find_focus(self) -> None:
        if self.has_autofocus:
            with _reported(), suppress(FocusError):
                self._search()

    def close(self) -> None:
        camera, self._camera = self._camera, None
        if camera is None:
            return
        # With a loose ribbon cable, even stopping can hang.
        closing = threading.Thread(target=_release, args=[camera], daemon=True)
        closing.start()
        closing.join(CAPTURE_TIMEOUT)

    def _measure(self) -> dict[str, float]:
        if self.has_autofocus:
            self._search()
        metadata = self._settle()
        red, blue = metadata.get("ColourGains", (1.0, 1.0))
        controls = {
            "ExposureTime": metadata["ExposureTime"],
            "AnalogueGain": metadata["AnalogueGain"],
            "RedGain": red,
            "BlueGain": blue,
        }
        if self._lens is not None:
            controls["LensPosition"] = self._lens
        return controls

    def _search(self) -> None:
        before = self._lens
        if before is None:
            # Otherwise the end of the lens's own search could be taken for the end of ours.
            self.preset_focus(None)
        try:
            found = self._camera.autofocus_cycle(wait=_FOCUS_TIMEOUT)
        except TimeoutError:
            self._camera.cancel_all_and_flush()
            found = False
        # If it is the frames that have stopped, this is what says so.
        metadata = self._camera.capture_metadata(wait=CAPTURE_TIMEOUT)
        self._move_lens(metadata.get("LensPosition") if found else before)
        self._settle()
        if not found:
            raise FocusError("The camera could not focus")

    def _move_lens(self, position: float | None) -> None:
        self._lens = position
        if position is None:
            self._set(AfMode=_CONTINUOUS_FOCUS)
        else:
            self._set(AfMode=_MANUAL_FOCUS, LensPosition=position)

    def _settle(self) -> Any:
        """Let new controls take effect, and return the last frame's metadata."""
        for _ in range(_SETTLING_FRAMES):
            metadata = self._camera.capture_metadata(wait=CAPTURE_TIMEOUT)
        return metadata

    def _set(self, **controls: object) -> None:
        """Set the controls that this module has: picamera2 raises for any other."""
        offered = self._camera.camera_controls
        self._camera.set_controls({name: controls[name] for name in controls if name in offered})


def widest_mode(modes: Sequence[Mapping[str, Any]]) -> Mapping[str, Any]:
    """The smallest sensor mode that sees the whole field of view at the full frame rate."""

    def view(mode: Mapping[str, Any]) -> int:
        _left, _top, width, height = mode["crop_limits"]
        return int(width * height)

    whole_view = max(map(view, modes))
    wide = [mode for mode in modes if view(mode) >= 0.98 * whole_view]
    return min(
        wide, key=lambda mode: (mode["fps"] < _FRAMES_PER_SECOND, mode["size"], -mode["bit_depth"])
    )


@contextmanager
def _reported() -> Iterator[None]:
    try:
        yield
    except TimeoutError as error:
        raise CameraError(STOPPED) from error
    except (RuntimeError, OSError) as error:
        raise CameraError(f"The Pi camera failed: {error}") from error


def _release(camera: Any) -> None:
    # A capture that timed out stays queued, and stopping would wait behind it for ever.
    with suppress(Exception):
        camera.cancel_all_and_flush()
    try:
        camera.close()
    except Exception:
        log.exception("The Pi camera did not close")
