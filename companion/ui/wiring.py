"""Joins the stage to the owner's data, the camera and the GPIO pins, and opens Home."""

from __future__ import annotations

import logging
from contextlib import ExitStack
from functools import partial
from typing import TYPE_CHECKING, Any

from companion.clubhouse.clubhouse import Clubhouse
from companion.devices.applause import Applause
from companion.devices.caller import Caller
from companion.devices.pins import Pins
from companion.devices.readers import OwnersDice, read_simulated
from companion.devices.sharing import Sharing
from companion.devices.sound import Sound
from companion.golf.errors import CompanionError, Damaged
from companion.ui.camera import ScreenCamera
from companion.ui.changes import ChangeWatcher, stamp
from companion.ui.context import Context, Reopen
from companion.ui.display import DisplayKeeper
from companion.ui.idle_digests import IdleDigests
from companion.ui.kit import Stage
from companion.ui.screens.home import Home
from hardware.buttons import PushButton
from hardware.cameras import SIMULATED, Camera, is_live, open_camera

if TYPE_CHECKING:
    from companion.clubhouse.inbox import InboxItem
    from companion.clubhouse.uploads import Upload

log = logging.getLogger(__name__)

CALIBRATION = "calibration.json"
"""Named here too, since its own module brings OpenCV with it."""


class Wiring:
    def __init__(
        self,
        stage: Stage,
        club: Clubhouse,
        *,
        demo: bool = False,
        camera: str | None = None,
        reopen: Reopen | None = None,
    ) -> None:
        spec = camera or (SIMULATED if demo else str(club.settings["camera"]))
        self._calibrated = spec == SIMULATED  # the owner's calibration is of another tray
        dice_camera = ScreenCamera(
            stage, club.settings, None if spec == "none" else partial(self._open_camera, spec)
        )
        if dice_camera.tray:
            dice_camera.tray.read = read_simulated if spec == SIMULATED else OwnersDice(club.folder)
        if is_live(spec) and not demo:
            dice_camera.folder = club.folder
        pins = Pins(club.settings)
        self._sound = sound = Sound(club.folder, lambda _: stage.post(self._sound_failed))
        applause = Applause(sound.chimes, pins, lambda: bool(club.settings["chimes"]))
        caller = Caller(sound.voice, lambda: bool(club.settings["caller"]), applause)
        sharing = Sharing(club.folder, lambda upload: stage.post(partial(self._shared, upload)))
        self.context = Context(
            club,
            dice_camera,
            caller,
            sharing,
            pins,
            demo,
            reopen,
            spec,
            self._set_up_round,
            self._open_season,
            sound,
        )
        pictures = self.context.pictures
        pictures.on_change, pictures.on_news = self._inbox_changed, self._tell_of_picture
        self._stage = stage
        self._devices = ExitStack()
        self._devices.callback(dice_camera.close)
        self._devices.callback(sound.close)
        self._devices.callback(sharing.stop)
        self._devices.callback(pictures.close)
        self._devices.callback(self.context.pins.close)
        self._changes = ChangeWatcher(stage.clock)
        self._changes.watch(lambda: club.handicaps.revision[1], stage.reload)
        if spec != SIMULATED:
            self._changes.watch(partial(stamp, club.folder / CALIBRATION), self._recalibrate)
        display = DisplayKeeper(stage, club.settings)
        self._devices.callback(display.close)
        for chore in (self._changes.update, display.update, pictures.update):
            stage.chores.append(chore)
            self._devices.callback(stage.chores.remove, chore)
        stage.on_failure = self.recover
        self._home = Home(self.context)
        stage.open(self._home)

    def start(self) -> None:
        """Everything that can wait until the first screen is up."""
        from companion.clubhouse.backups import BackupKeeper

        self.connect_pins()
        if self.context.club.settings.doubts():
            self._home.notice = "A house rule in settings.json is misspelt, and is ignored."
            self._stage.refresh()
        keeper = BackupKeeper(self.context.club.folder, self._report)
        self._devices.callback(keeper.close)
        self._changes.watch(lambda: keeper.failing, lambda: self._warn_of_backups(keeper.failing))
        digest = IdleDigests(self._stage, self.context.club).update
        self._stage.chores.append(digest)
        self._devices.callback(self._stage.chores.remove, digest)

    def _warn_of_backups(self, failing: bool) -> None:
        self._home.warning = "Automatic backups are failing. Save one to a USB stick." * failing
        self._stage.refresh()

    def connect_pins(self, pin_factory: Any = None) -> None:
        """Without GPIO, say so once and carry on."""
        pins = self.context.pins
        pins.connect(self._pressed, pin_factory, lambda _: self._stage.presses.repeat_ok())
        self._stage.focus.visible |= pins.has_buttons or pins.has_knob
        self._stage.presses.in_use |= pins.has_knob
        self.context.camera.on_state = pins.feedback.show
        if trouble := pins.button_trouble or pins.knob_trouble or pins.feedback_trouble:
            log.info("%s", trouble)
            self._home.notice = f"{trouble}. Touch and keys work as usual."
        self._stage.refresh()

    def _pressed(self, button: PushButton) -> None:
        """Runs on a pin's thread."""
        if button is PushButton.SHUTDOWN:
            self._stage.post(self._switch_off)
        else:
            self._stage.press(button)

    def _switch_off(self) -> None:
        from companion.ui.screens.system.power import switch_off

        if not self._stage.screen.pressed(PushButton.SHUTDOWN):
            switch_off(self._stage)

    def close(self) -> None:
        self._stage.go_home()
        self._devices.close()

    def _open_camera(self, spec: str) -> Camera:
        """Runs on the camera's thread, since the calibration brings OpenCV with it."""
        club = self.context.club
        hertz = int(club.settings["mains_hertz"] or 50)
        camera = open_camera(spec, mains_hertz=hertz, isolated=True)
        if not self._calibrated:
            self._calibrated = True
            self._load_calibration()
        return camera

    def _recalibrate(self) -> None:
        if self._calibrated:
            self._load_calibration()

    def _load_calibration(self) -> None:
        from hardware.vision.profile import Profile, ProfileError

        folder = self.context.club.folder
        try:
            self.context.camera.calibrate(Profile.load(folder))
        except ProfileError as error:
            self._report(Damaged(str(error), folder / CALIBRATION))

    def _shared(self, upload: Upload | None) -> None:
        """An upload never opens anything by itself, so a phone cannot interrupt play."""
        self._stage.refresh()
        if upload and not self._inbox_is_shown():
            self._stage.toast(f"“{upload.name}” is waiting under Phones.")

    def _sound_failed(self) -> None:
        """Chimes are on from the start, so an owner who has no speaker is not told."""
        is_wanted = self.context.club.settings["caller"] or self._sound.loudspeaker.card()
        if is_wanted and not getattr(self._stage.screen, "shows_sound", False):
            self._stage.toast("No sound. See Settings, Caddie and caller, Speaker and volume.")

    def _set_up_round(self, game_id: str) -> None:
        from companion.ui.screens.setup.new_round import NewRound

        screens = self._stage.screens
        if len(screens) > 2 and isinstance(screens[1], NewRound):
            self._stage.close(screens[2])  # It has its game, and perhaps its players.
            return
        self._stage.go_home()
        self._stage.open(NewRound(self.context, game_id))

    def _open_season(self, season: int) -> None:
        from companion.ui.screens.seasons.season import SeasonScreen

        self._stage.go_home()
        self._stage.open(SeasonScreen(self.context, season))

    def _inbox_changed(self) -> None:
        if self._inbox_is_shown():
            self._stage.refresh()

    def _inbox_is_shown(self) -> bool:
        return getattr(self._stage.screen, "shows_inbox", False)

    def _tell_of_picture(self, news: InboxItem | str) -> None:
        if isinstance(news, str):
            self._stage.toast(news)
        elif not self._inbox_is_shown():
            refused = f"“{news.upload.name}” was not used. See why under Phones."
            ready = f"“{news.title}” is waiting under Phones."
            self._stage.toast(refused if news.state == "refused" else ready)

    def _report(self, trouble: CompanionError) -> None:
        """Any thread may call this."""
        log.error("%s", trouble)
        self._stage.post(partial(_raise, trouble))

    def recover(self, failure: Exception) -> None:
        """Every stroke shown is already saved, so Home can resume the round."""
        from companion.ui.screens.system.failure import FailureScreen

        if isinstance(failure, Damaged) and failure.path and self.context.reopen:
            self.context.reopen(partial(_raise, failure))
            return
        log.error("A screen failed", exc_info=failure)
        if not isinstance(self._stage.screen, FailureScreen):
            self._stage.go_home()
            self._stage.open(FailureScreen(self.context, failure))


def _raise(trouble: Exception) -> None:
    raise trouble
