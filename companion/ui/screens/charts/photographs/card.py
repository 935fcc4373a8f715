"""A small card, laid under the dice camera and taken at the sensor's full size."""

from __future__ import annotations

from companion.devices.picture_jobs import PictureJob
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Panel, Picture, Row, Screen, Text, theme
from hardware.events import TrayState

_ADVICE = (
    "Take the dice out, and lay the card flat in the tray, all in view. "
    "A whole chart is better taken with a phone."
)


class CardScreen(Screen):
    """The app lets go of the camera, and another process takes the picture."""

    def __init__(self, context: Context, game_id: str) -> None:
        self._context = context
        self._camera = context.camera
        self._game_id = game_id
        self._asked = False
        self._job: PictureJob | None = None
        self._trouble = ""

    def opened(self) -> None:
        # The dice's own exposure would bleach white paper.
        self._camera.watch_any(lambda _: None, calibrated=False)

    def closed(self) -> None:
        if self._job:
            self._job.finish()
        self._camera.rest()

    def build(self) -> Element:
        status = self._camera.status
        missing = status.reason if status.state is TrayState.NO_CAMERA else ""
        words = "Keep still…" if self._asked else missing or self._trouble or _ADVICE
        take = None if self._asked or status.state is TrayState.NO_CAMERA else self._take
        side = [
            Text(words, colour=theme.CREAM if words == _ADVICE else theme.GOLD, may_cut=True),
            Button("Take it", take, theme.PRIMARY, size=28, likely=True, span=72),
        ]
        view = Panel(Picture(self._camera.video), fill=theme.DEEP, span=552)
        return self.page("A card under the dice camera", Row([view, Column(side)], gap=10))

    def tick(self) -> None:
        tray, folder = self._camera.tray, self._context.club.folder
        if not self._asked:
            self._camera.update_live_view()
        elif self._job is None and tray and tray.status.state is TrayState.RESTING:
            self._job = PictureJob("take", folder, self._game_id, self._context.camera_spec)
        elif self._job and not self._job.is_running:
            said, self._job, self._asked = self._job.finish(), None, False
            self._taken("The camera failed. Try again." if said is None else said)

    def _take(self) -> None:
        self._asked = True
        self._camera.rest()

    def _taken(self, trouble: str) -> None:
        if trouble:
            self._trouble = trouble
            self.opened()
            self.stage.refresh()
        else:
            self._context.pictures.look()
            self.close()
