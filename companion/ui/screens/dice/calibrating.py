"""The wizard: aim the camera, and if you will not leave it to play, calibrate it at once."""

from __future__ import annotations

import time
from collections.abc import Callable, Hashable
from enum import Enum
from functools import partial
from threading import Thread

from calibration.advice import advise
from calibration.learning import Calibration, CalibrationError, CalibrationVerdict, calibrate
from companion.golf.errors import CompanionError, NotSaved
from companion.ui.context import Context
from companion.ui.kit import Action, Button, Column, Element, Panel, Row, Screen, Text, theme
from companion.ui.parts.dice_bar import live_view
from companion.ui.parts.waiting import in_background
from companion.ui.screens.dice.rehearsal import is_rehearsal, throw_button
from hardware.camera_worker import CameraWorker
from hardware.cameras import Controls
from hardware.events import ControlsLocked, LockFailed, Thrown, TrayEvent, TrayState
from hardware.vision.reading import Frame

THROWS = 4
SECONDS_BETWEEN_ADVICE = 0.7


class WizardStep(Enum):
    AIM = "Aim the camera"
    FOCUS = "Leave the die there"
    EMPTY = "Empty the tray"
    THROW = "Throw your dice"
    VERDICT = "The verdict"


_WITH_DICE = (WizardStep.AIM, WizardStep.THROW)
_FOCUS_ADVICE = "Put a die in the middle of the tray, add some light, and try again."


class CalibrationWizard(Screen):
    """Nothing changes until Save: leaving puts the old calibration back."""

    def __init__(self, context: Context, tray: CameraWorker) -> None:
        self._context = context
        self._tray = tray
        self._advice: tuple[str, ...] | None = None
        self._advice_due: float | None = 0.0
        """None while advice is being worked out."""
        self._begin()

    def _begin(self) -> None:
        self._step = WizardStep.AIM
        self._trouble = ""
        """Why the controls were not locked."""
        self._controls: Controls | None = None
        self._empty: Frame | None = None
        self._throws: list[Frame] = []
        self._result: Calibration | None = None
        self._context.camera.watch_any(self._receive, calibrated=False)

    def question(self) -> Hashable:
        return self._step

    def closed(self) -> None:
        self._context.camera.rest()

    def tick(self) -> None:
        self._context.camera.update_live_view()
        frame, due = self._tray.latest_frame(), self._advice_due
        if (
            self._step is WizardStep.AIM
            and frame is not None
            and due is not None
            and due < time.monotonic()
        ):
            self._advice_due = None
            Thread(target=self._work_out_advice, args=(frame,), daemon=True).start()

    def build(self) -> Element:
        words, buttons = self._words_and_buttons()
        status = self._context.camera.status
        if status.state is TrayState.NO_CAMERA:
            words, buttons = status.reason, []
        number = list(WizardStep).index(self._step)
        progress = f"Step {number} of {len(WizardStep) - 1}" if number else "The only set-up"
        side = [
            Text(progress, theme.SMALL, theme.MUTED, span=24),
            Text(self._step.value, 30, theme.GOLD, font=theme.SLAB, span=44),
            Text(words, may_cut=True),
            Row(buttons, span=64),
        ]
        view = Panel(live_view(self._context.camera), fill=theme.DEEP, pad=(8, 8))
        throw = throw_button(self._context) if self._step in _WITH_DICE else None
        body = Row(
            [Column([view, throw and Row([throw], span=56)]), Column(side, span=320)], gap=16
        )
        return self.page("Calibrate", body, practice=is_rehearsal(self._context))

    def _words_and_buttons(self) -> tuple[str, list[Element]]:
        if self._step is WizardStep.AIM:
            advice = "Looking…" if self._advice is None else "\n".join(self._advice[:2])
            words = (
                "Get the whole tray in view, with a die in it. The app calibrates itself "
                f"as you play.\n\n{advice or 'That looks good.'}"
            )
            label = "Try again" if self._trouble else "Calibrate now"
            at_once = Button(label, None if self._advice is None else self._lock, size=20)
            return self._trouble or words, [at_once, _primary("Done", self.close)]
        if self._step is WizardStep.FOCUS:
            words = "The camera is setting its focus and its exposure. Keep your hands out of view."
            return words, [_primary("One moment…", None)]
        if self._step is WizardStep.EMPTY:
            words = "Take out the dice and your hand. From now on, move neither camera nor tray."
            return words, [_primary("It is empty", self._take_empty)]
        if self._result is None:
            words = f"Throw the dice you play with.\n\n{len(self._throws)} of {THROWS} throws"
            return words, [Button("That will do", self._judge, theme.QUIET, likely=True)]
        advice = "\n".join(reason.text for reason in self._result.advice)
        save = _primary("Save", partial(self._save, self._result))
        again = Button("Start again", self._begin)
        if self._result.verdict is CalibrationVerdict.POOR:
            save.look, save.likely, again.look, again.likely = again.look, False, save.look, True
        return f"{self._result.verdict.value}\n\n{advice}".strip(), [again, save]

    def _work_out_advice(self, frame: Frame) -> None:
        self.stage.post(partial(self._show_advice, tuple(one.text for one in advise(frame))))

    def _show_advice(self, advice: tuple[str, ...]) -> None:
        self._advice_due = time.monotonic() + SECONDS_BETWEEN_ADVICE
        if advice != self._advice:
            self._advice = advice
            self.stage.refresh()

    def _lock(self) -> None:
        self._step, self._trouble = WizardStep.FOCUS, ""
        self._tray.lock_controls()

    def _take_empty(self) -> None:
        if (frame := self._tray.latest_frame()) is not None:
            self._learn(frame, partial(self._start_throws, frame))

    def _start_throws(self, empty: Frame, _tray_only: Calibration) -> None:
        self._empty, self._step = empty, WizardStep.THROW

    def _receive(self, event: TrayEvent) -> None:
        if isinstance(event, ControlsLocked) and self._step is WizardStep.FOCUS:
            self._controls, self._step = event.controls, WizardStep.EMPTY
            if is_rehearsal(self._context):
                self._tray.clear()
        elif isinstance(event, LockFailed) and self._step is WizardStep.FOCUS:
            advice = _FOCUS_ADVICE if event.is_focus else ""
            self._trouble = f"{event.reason}. Nothing was changed.\n\n{advice}".strip()
            self._step = WizardStep.AIM
        elif (
            isinstance(event, Thrown)
            and self._step is WizardStep.THROW
            and self.stage.screen is self
        ):
            if event.corrects:
                self._throws[-1:] = []
            self._throws.append(event.frame)
            if len(self._throws) >= THROWS:
                self._judge()
        self.stage.refresh()

    def _judge(self) -> None:
        if self._empty is not None:
            self._learn(self._empty, self._show_verdict)

    def _learn(self, empty: Frame, then: Callable[[Calibration], object]) -> None:
        throws, self._throws = self._throws, []

        def work() -> Calibration:
            try:
                return calibrate(empty, throws, self._controls)
            except CalibrationError as error:
                raise CompanionError(str(error)) from error

        in_background(self.stage, "Learning the tray", work, then)

    def _show_verdict(self, result: Calibration) -> None:
        self._result, self._step = result, WizardStep.VERDICT

    def _save(self, result: Calibration) -> None:
        rehearsal = is_rehearsal(self._context)
        try:
            if not rehearsal:
                result.profile.save(self._context.club.folder)
        except OSError as error:
            raise NotSaved(f"The calibration was not saved: {error.strerror}.") from error
        self._context.camera.calibrate(result.profile)
        self.close()
        self.stage.toast("Calibrated, until the app closes." if rehearsal else "Calibration saved.")


def _primary(text: str, action: Action | None) -> Button:
    return Button(text, action, theme.PRIMARY, size=26, likely=True)
