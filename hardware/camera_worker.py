"""The one worker thread that owns the camera and turns its frames into events.

Importing this starts no OpenCV; the worker loads it, so the first screen does not wait.
"""

from __future__ import annotations

import logging
import queue
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from hardware.cameras import Camera, CameraError, Controls, FocusError
from hardware.events import ControlsLocked, LockFailed, StateChanged, Thrown, TrayEvent, TrayState
from hardware.focus import FocusKeeper
from hardware.memory import return_freed_memory
from hardware.vision.reading import ExpectedDie, Frame, Reading

if TYPE_CHECKING:
    from hardware.vision.profile import Profile
    from hardware.vision.watcher.throws import Reader, Watcher

log = logging.getLogger(__name__)

_CLOSE_TIMEOUT = 2.0
_FOCUSING = StateChanged(TrayState.ROLLING, "Focusing: wait a moment")


class CameraWorker:
    """The dice tray under its camera. Any thread may call it, and only `close` waits.

    It starts at rest: call `wake`. `on_event` is called from the worker thread, so it should only
    enqueue. A camera that fails is reported, then tried again every `retry_seconds`.
    """

    def __init__(
        self,
        open_camera: Callable[[], Camera],
        profile: Profile | None,
        on_event: Callable[[TrayEvent], None],
        *,
        retry_seconds: float = 2.0,
    ) -> None:
        self._open_camera = open_camera
        self._on_event = on_event
        self._retry_seconds = retry_seconds
        self._awake = False
        self._closed = False
        self._stirred = threading.Event()
        self._requests: queue.SimpleQueue[Callable[[Camera], None]] = queue.SimpleQueue()

        self.profile = profile
        """The calibration. Replace it at any time; the next reading uses it."""
        self.read: Reader | None = None
        """Set it to read with something other than the pip reader."""
        self.is_aiming = False
        """Set it while the owner aims the camera: the lens then follows the scene."""
        self.focus = FocusKeeper()
        self._awaited: tuple[tuple[ExpectedDie, ...] | None, int] = (None, 0)

        # Only the worker writes these.
        self._status = StateChanged(TrayState.RESTING)
        self._frame: Frame | None = None
        self._can_throw = False
        self._controls: Controls | None = None

        self._worker = threading.Thread(target=self._work, name="tray", daemon=True)
        self._worker.start()

    @property
    def status(self) -> StateChanged:
        return self._status

    @property
    def can_throw(self) -> bool:
        """Whether the source needs `throw`. Known once it has opened: look again at each event."""
        return self._can_throw

    def latest_frame(self) -> Frame | None:
        """The newest frame, for a live view. It is never drawn on again, nor may the caller."""
        return self._frame

    def expect(self, dice: tuple[ExpectedDie, ...] | None, token: int) -> None:
        """Say which dice are awaited, or None, and the token for throws that begin from now."""
        self._awaited = (dice or self._awaited[0], token)

    def expect_any(self, token: int) -> None:
        """Forget the awaited dice, and read however many there are."""
        self._awaited = (None, token)

    def throw(self) -> None:
        """Throw the awaited dice on the simulated tray, or show a folder's next picture."""
        dice = self._awaited[0]
        self._requests.put(lambda camera: camera.throw(dice))

    def clear(self) -> None:
        """Take the dice out of the simulated tray."""
        self._requests.put(lambda camera: camera.clear())

    def lock_controls(self, saved: Controls | None = None) -> None:
        """Hold exposure, white balance and focus, as saved or as now.

        Answers ControlsLocked or LockFailed. Saved controls are tried again with the camera.
        """
        self._requests.put(partial(self._lock, saved))

    def unlock_controls(self) -> None:
        self._requests.put(self._unlock)

    def wake(self) -> None:
        """Open the camera and watch. Dice that already lie in the tray are not a throw."""
        self._awake = True
        self._stirred.set()

    def rest(self) -> None:
        """Release the camera until `wake`."""
        self._awake = False
        self._stirred.set()

    def close(self) -> None:
        self._closed = True
        self._stirred.set()
        if threading.current_thread() is not self._worker:
            self._worker.join(_CLOSE_TIMEOUT)

    def _work(self) -> None:
        while True:
            self._stirred.clear()
            if self._closed:
                return
            if not self._awake:
                self._show(StateChanged(TrayState.RESTING))
                self._stirred.wait()
                continue
            try:
                self._use_camera()
            except CameraError as error:
                self._wait_out(str(error))
            except Exception as error:
                if self._status.state is not TrayState.NO_CAMERA:
                    log.exception("The camera failed")
                self._wait_out(f"The camera failed: {error}")

    def _wait_out(self, reason: str) -> None:
        if reason != self._status.reason:
            log.info("No camera: %s", reason)
        self._show(StateChanged(TrayState.NO_CAMERA, reason))
        self._stirred.wait(self._retry_seconds)

    def _use_camera(self) -> None:
        camera = self._open_camera()
        try:
            self._can_throw = camera.can_throw
            self.focus.lens_was_freed()
            if self._controls:
                camera.lock_controls(self._controls)
            while self._is_watching:
                self._watch(camera)
            if not self._closed:
                self.focus.end_aiming(camera)
        finally:
            self._frame = None
            camera.close()

    def _read_frame(
        self, frame: Frame, expected: tuple[ExpectedDie, ...] | None, profile: Profile | None
    ) -> Reading:
        from hardware.vision.reader import read_dice

        return (self.read or read_dice)(frame, expected, profile)

    @property
    def _is_watching(self) -> bool:
        return self._awake and not self._closed

    def _watch(self, camera: Camera) -> None:
        """Returns after a search for focus, so that dice seen anew are not taken for a throw."""
        from hardware.vision.watcher.throws import Watcher

        watcher = Watcher(self.profile, self._read_frame)
        while self._is_watching:
            while not self._requests.empty():
                self._requests.get()(camera)
            keeps_focus = self._set_lens(camera)
            thrown = self._step(camera, watcher)
            if thrown and keeps_focus and self.focus.needs_search(camera, thrown):
                self._show(_FOCUSING)
                self.focus.search(camera)
                return

    def _set_lens(self, camera: Camera) -> bool:
        """Returns whether the lens is ours to keep: it is neither locked nor being aimed."""
        if self._controls or not camera.has_autofocus:
            return False
        if self.is_aiming:
            self.focus.aim(camera)
            return False
        self.focus.hold(camera)
        return True

    def _lock(self, saved: Controls | None, camera: Camera) -> None:
        self._controls = saved or self._controls
        try:
            self._controls = camera.lock_controls(saved)
        except FocusError as error:
            self._emit(LockFailed(str(error), is_focus=True))
        except Exception as error:
            self._emit(LockFailed(str(error), is_focus=False))
            raise
        else:
            self._emit(ControlsLocked(self._controls))

    def _unlock(self, camera: Camera) -> None:
        self._controls = None
        self.focus.lens_was_freed()
        camera.unlock_controls()

    def _step(self, camera: Camera, watcher: Watcher) -> Thrown | None:
        capture = camera.capture()
        self._frame = capture.frame
        watcher.profile = self.profile
        watcher.expect(*self._awaited)
        if camera.shows_stills:
            thrown = watcher.read_still(capture.frame) if capture.is_throw else None
        else:
            thrown = watcher.see(capture.frame, capture.seconds)
        self._show(watcher.status)
        if thrown:
            self._emit(thrown)
            return_freed_memory()
        return thrown

    def _show(self, status: StateChanged) -> None:
        if status != self._status:
            self._status = status
            self._emit(status)

    def _emit(self, event: TrayEvent) -> None:
        if self._closed:
            return
        try:
            self._on_event(event)
        except Exception:
            log.exception("A tray event was lost")
