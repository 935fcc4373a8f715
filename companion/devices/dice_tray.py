"""Joins the camera's worker to whichever screen is waiting for dice."""

from collections.abc import Callable

from companion.devices.expected_dice import expected_dice, faces_read
from companion.golf.dice import Scheme
from companion.golf.errors import BadAnswer
from companion.store.settings import Settings
from companion.table.view import SeenThrow
from hardware.camera_worker import CameraWorker
from hardware.events import StateChanged, Thrown, TrayEvent, TrayState

OnThrow = Callable[[SeenThrow, int, bool], None]
"""Takes the arguments of `Table.see`."""


class DiceTray:
    """Use it on the screen's thread, and hand `receive` the worker's events there."""

    def __init__(self, tray: CameraWorker, settings: Settings) -> None:
        self.tray = tray
        self.status = StateChanged(TrayState.RESTING)
        self._settings = settings
        self._on_throw: OnThrow | None = None
        self._schemes: dict[object, Scheme] = {}

    def watch(self, scheme: Scheme, token: int, on_throw: OnThrow) -> None:
        expected = expected_dice(scheme, self._settings.roles)
        self._schemes[expected] = scheme
        self._on_throw = on_throw
        self.tray.expect(expected, token)
        self.tray.wake()

    def rest(self) -> None:
        self._on_throw = None
        self.tray.rest()

    def receive(self, event: TrayEvent) -> None:
        if isinstance(event, StateChanged):
            self.status = event
        elif isinstance(event, Thrown) and self._on_throw and event.expected in self._schemes:
            throw = seen_throw(self._schemes[event.expected], event)
            self._on_throw(throw, event.token, event.corrects)


def seen_throw(scheme: Scheme, event: Thrown) -> SeenThrow:
    reading = event.reading
    doubt = reading.reason.text if reading.reason else None
    pictures = tuple(die.picture if die else None for die in reading.matched[: len(scheme.dice)])
    faces = faces_read(scheme, reading)
    try:
        scheme.check(faces or ())
    except BadAnswer as error:
        faces, doubt = None, doubt or str(error)
    return SeenThrow(scheme, faces, doubt, pictures, event.frame, reading=reading)
