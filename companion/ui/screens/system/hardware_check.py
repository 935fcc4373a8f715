"""The hardware check: each part's health beside how to mend it, and ways to try them out."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from threading import Thread

from companion.devices import hardware_check
from companion.devices.hardware_check import Finding, Health
from companion.devices.sound_check import check_sound
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Element,
    Grid,
    Panel,
    Row,
    Screen,
    Space,
    Stage,
    Text,
    theme,
)
from companion.ui.parts.dice_bar import live_view
from companion.ui.screens.system.pin_trials import ButtonTrial, KnobTrial
from companion.ui.screens.system.report import save_report
from companion.ui.screens.system.sound import open_sound
from hardware.events import TrayState
from hardware.sticks import Sticks

_PARTS = (
    *("Camera", "Calibration", "Taught dice", "Buttons", "Knob", "LED", "Buzzer", "Touch"),
    *("Screen", "Sound", "Database", "Disk", "Clock", "USB stick"),
)
_WORDS = {
    Health.GOOD: "Good",
    Health.ABSENT: "None",
    Health.UNTESTED: "…",
    Health.WARNING: "Warning",
    Health.FAULT: "FAULT",
}
_LOOKS = {Health.WARNING: theme.PRIMARY, Health.FAULT: theme.PRIMARY}


def check_hardware(stage: Stage, context: Context) -> None:
    stage.open(screen := HardwareCheck(context))
    screen.look_again()


class HardwareCheck(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._part = _PARTS[0]
        self._found: dict[str, Finding] = {}
        self._looking = False
        context.camera.watch_any(lambda _event: None)

    def closed(self) -> None:
        self._context.camera.rest()

    def look_again(self) -> None:
        folder, pins = self._context.club.folder, self._context.pins
        self._found, self._looking = {}, True
        for finding in (hardware_check.check_led(pins), hardware_check.check_buzzer(pins)):
            self._note(finding)
        checks = (
            hardware_check.check_screen,
            hardware_check.check_touch,
            partial(hardware_check.check_clock, self._context.club.clock),
            partial(hardware_check.check_disk, folder),
            partial(hardware_check.check_database, folder),
            partial(hardware_check.check_calibration, folder),
            partial(hardware_check.check_taught_dice, folder),
            partial(hardware_check.check_stick, Sticks()),
        )
        Thread(target=self._run, args=checks, name="hardware check", daemon=True).start()

    def _run(self, *checks: Callable[[], Finding]) -> None:
        try:
            for check in checks:
                self.stage.post(partial(self._note, check()))
        finally:
            self._looking = False
            self.stage.post(self.stage.refresh)

    def _note(self, finding: Finding) -> None:
        if self._found.get(finding.part) != finding:
            self._found[finding.part] = finding
            self.stage.refresh()

    def tick(self) -> None:
        self._note(hardware_check.check_buttons(self._context.pins))
        self._note(hardware_check.check_knob(self._context.pins))
        self._note(self._check_camera())
        if self._context.sound:
            self._note(check_sound(self._context.sound))
        if self._part == "Camera":
            self._context.camera.update_live_view()

    def _check_camera(self) -> Finding:
        camera = self._context.camera
        if camera.tray is None:
            return hardware_check.camera_without_picture("The camera is switched off", "none")
        if camera.status.state is TrayState.NO_CAMERA:
            spec = str(self._context.club.settings["camera"])
            return hardware_check.camera_without_picture(camera.status.reason, spec)
        frame = camera.tray.latest_frame()
        return _awaited("Camera") if frame is None else hardware_check.camera_with_picture(frame)

    def build(self) -> Element:
        findings = {part: self._found.get(part) or _awaited(part) for part in _PARTS}
        lines = [
            Button(
                part,
                partial(setattr, self, "_part", part),
                theme.CHOSEN if part == self._part else _LOOKS.get(finding.health, theme.QUIET),
                value=_in_a_word(finding),
                size=20,
                align="left",
                likely=part == self._part,
            )
            for part, finding in findings.items()
        ]
        again = Button("Look again", None if self._looking else self.look_again, size=20, span=140)
        body = Row([Grid(lines, 2, span=400), self._detail(findings[self._part])], gap=10)
        save = partial(save_report, self.stage, self._context, list(findings.values()))
        report = Button("Save a report", None if self._looking else save, size=20, span=170)
        return self.page("Check the hardware", body, [again, report])

    def _detail(self, finding: Finding) -> Element:
        has_picture = finding.part == "Camera" and self._context.camera.watching
        trial = self._trial(finding)
        lines = [
            live_view(self._context.camera) if has_picture else None,
            Text(finding.words, may_cut=True, span=56 if has_picture else 130),
            Text(finding.remedy, 20, theme.GOLD, may_cut=True, span=50 if has_picture else None),
            Button("Try it", trial, theme.PRIMARY, span=56) if trial else None,
        ]
        return Panel(Column(lines), fill=theme.DEEP, pad=(14, 10))

    def _trial(self, finding: Finding) -> Action | None:
        pins = self._context.pins
        if finding.part == "Buttons" and pins.has_buttons:
            return lambda: self.stage.open(ButtonTrial(pins))
        if finding.part == "Knob" and pins.has_knob:
            return lambda: self.stage.open(KnobTrial())
        if finding.part in ("LED", "Buzzer") and finding.health is Health.GOOD:
            return pins.feedback.try_out
        if finding.part == "Sound":
            return partial(open_sound, self.stage, self._context)
        if finding.part == "Touch":
            return lambda: self.stage.open(TouchTrial())
        return None


def _in_a_word(finding: Finding) -> str:
    unset = finding.part == "Clock" and finding.health is Health.ABSENT
    return "Not set" if unset else _WORDS[finding.health]


def _awaited(part: str) -> Finding:
    return Finding(part, Health.UNTESTED, "Looking…")


class TouchTrial(Screen):
    def __init__(self) -> None:
        self._touched: set[str] = set()

    def build(self) -> Element:
        advice = (
            "Touch each corner. If another one answers, take any rotation out of config.txt"
            " and cmdline.txt, and turn the picture under Settings, Screen."
        )
        done = Button("Done", self.close, theme.PRIMARY, likely=True, span=140)
        middle = Panel(Row([Text(advice), done], gap=20), pad=(100, 70))
        return Panel(Column([self._corners("Top"), middle, self._corners("Bottom")]))

    def _corners(self, edge: str) -> Element:
        left, right = (
            Button(
                name,
                partial(self._touched.add, name),
                theme.CHOSEN if name in self._touched else theme.NORMAL,
                note="Touched" if name in self._touched else "",
                span=150,
            )
            for name in (f"{edge} left", f"{edge} right")
        )
        return Row([left, Space(), right], span=90)
