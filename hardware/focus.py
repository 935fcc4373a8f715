"""Keeps a lens still during play, and moves it only when the dice cannot be made out.

Left to itself it searches over a plain tray, and follows each hand that comes into view.
"""

from hardware.cameras import Camera
from hardware.events import Thrown


class FocusKeeper:
    """The camera's thread calls it. It outlasts each opening of the camera."""

    def __init__(self) -> None:
        self.position: float | None = None
        """Where the lens last saw dice well. Any thread may read or replace it."""
        self._is_held = self._is_proven = self._was_aimed = False
        self._blurred_in_a_row = 0
        self._blurred_before_search = 1

    def lens_was_freed(self) -> None:
        """The camera has been opened or unlocked, and so is focusing by itself."""
        self._is_held = False

    def aim(self, camera: Camera) -> None:
        """Let the lens follow the scene, while the owner points the camera."""
        if self._is_held:
            camera.unlock_controls()
        self._is_held, self._was_aimed = False, True

    def end_aiming(self, camera: Camera) -> None:
        if self._was_aimed:
            self._was_aimed = False
            self._note_position(camera)

    def hold(self, camera: Camera) -> None:
        if not self._is_held:
            self.end_aiming(camera)
            camera.preset_focus(self.position)
            self._is_held, self._is_proven = True, False

    def needs_search(self, camera: Camera, thrown: Thrown) -> bool:
        """Give it each throw that is seen through a held lens."""
        from hardware.sharpness import is_sharp

        if thrown.reading.sure:
            self._blurred_in_a_row = 0
            if not self._is_proven:
                self._is_proven = True
                self._note_position(camera)
        elif not any(is_sharp(thrown.frame, die) for die in thrown.reading.dice):
            self._blurred_in_a_row += 1
        return self._blurred_in_a_row >= self._blurred_before_search

    def search(self, camera: Camera) -> None:
        """The fault may lie elsewhere, so each search takes twice the evidence of the last."""
        self._is_proven, self._blurred_in_a_row = False, 0
        self._blurred_before_search *= 2
        camera.find_focus()

    def _note_position(self, camera: Camera) -> None:
        self.position = camera.hold_focus() or self.position
