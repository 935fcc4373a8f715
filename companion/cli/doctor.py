"""`doctor`: checks each part of the machine, and says how to mend it."""

import json
import queue
import textwrap
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from companion.clubhouse.folder import Settings, data_folder, is_in_use
from companion.devices import hardware_check
from companion.devices.hardware_check import Finding, Health
from companion.devices.pins import Pins
from companion.devices.report import make_report
from companion.devices.sound import Sound
from companion.devices.sound_check import check_sound
from companion.devices.start_check import check_start
from companion.files import write_atomically
from companion.golf.errors import CompanionError, Damaged
from hardware.buttons import PushButton
from hardware.cameras import CameraError, open_camera
from hardware.clock import Clock
from hardware.sticks import Sticks
from hardware.vision.reading import Frame

Presses = queue.SimpleQueue[PushButton]
OnFrame = Callable[[Frame], object]
SECONDS_TO_PRESS = 15
_ASK_THE_APP = "Use Settings, This machine, Check the hardware; or stop the app first."
_COLOURS = {Health.GOOD: "green", Health.WARNING: "yellow", Health.FAULT: "red"}


@click.command()
@click.option("--try-pins", is_flag=True, help="Flash the LED, beep, and try buttons and knob.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, one line a part.")
@click.option(
    "--report",
    type=click.Path(path_type=Path),
    metavar="FILE.zip",
    help="Also save the findings, timings, a frame and the log.",
)
def doctor(try_pins: bool, as_json: bool, report: Path | None = None) -> int:
    """Check the camera, buttons, screen, database and the rest. Exits 1 if any is at fault."""
    if report and report.suffix.lower() != ".zip":
        raise CompanionError(f"A report is a zip file, so name it {report.stem}.zip.")
    folder, findings, frames = data_folder(), list[Finding](), list[Frame]()
    for finding in _examine(folder, try_pins, frames.append):
        findings.append(finding)
        click.echo(json.dumps(asdict(finding)) if as_json else _lines(finding))
    if report:
        write_atomically(report, make_report(folder, findings, next(iter(frames), None)))
        click.echo(f"Saved {report}.", err=True)
    return 1 if any(finding.health is Health.FAULT for finding in findings) else 0


def _lines(finding: Finding) -> str:
    remedy = "" if finding.health is Health.GOOD else finding.remedy
    said = textwrap.wrap(f"{finding.words} {remedy}", 76, break_long_words=False)
    health = click.style(f"{finding.health:9}", fg=_COLOURS.get(finding.health))
    return f"{finding.part:12} {health} " + f"\n{'':23}".join(said)


def _examine(folder: Path, try_pins: bool, on_frame: OnFrame) -> Iterator[Finding]:
    app_runs = is_in_use(folder)
    try:
        settings = Settings(folder)
    except CompanionError as trouble:
        remedy = hardware_check.RESCUE if isinstance(trouble, Damaged) else ""
        yield Finding("Settings", Health.FAULT, str(trouble), remedy)
    else:
        for doubt in settings.doubts():
            yield Finding("Settings", Health.FAULT, doubt, "Correct the file.")
        yield _check_camera(settings, app_runs, on_frame)
        yield from _check_pins(Pins(settings), app_runs, try_pins)
    yield hardware_check.check_calibration(folder)
    yield hardware_check.check_taught_dice(folder)
    yield from check_start(app_runs)
    yield hardware_check.check_touch()
    with closing(Sound(folder)) as sound:
        yield check_sound(sound)
    yield (database := hardware_check.check_database(folder))
    if database.health is Health.GOOD and not app_runs:
        yield hardware_check.check_cards(folder)
    yield hardware_check.check_disk(folder)
    yield hardware_check.check_clock(Clock())
    yield hardware_check.check_stick(Sticks())


def _check_camera(settings: Settings, app_runs: bool, on_frame: OnFrame) -> Finding:
    spec, hertz = str(settings["camera"]), int(settings["mains_hertz"] or 50)
    try:
        with closing(open_camera(spec, mains_hertz=hertz, isolated=True)) as camera:
            on_frame(frame := camera.capture().frame)
            return hardware_check.camera_with_picture(frame)
    except CameraError as error:
        if app_runs and "busy" in str(error):
            return Finding("Camera", Health.UNTESTED, "The app is using it.", _ASK_THE_APP)
        return hardware_check.camera_without_picture(str(error), spec)


def _check_pins(pins: Pins, app_runs: bool, try_pins: bool) -> Iterator[Finding]:
    if app_runs:
        for part in ("Buttons", "Knob", "LED", "Buzzer"):
            yield Finding(part, Health.UNTESTED, "The app has the pins.", _ASK_THE_APP)
        return
    presses: Presses = queue.SimpleQueue()
    with closing(pins):
        pins.connect(presses.put)
        yield from (
            hardware_check.check_buttons(pins),
            hardware_check.check_knob(pins),
            hardware_check.check_led(pins),
            hardware_check.check_buzzer(pins),
        )
        if try_pins:
            click.echo("Any LED and buzzer now flash and beep three times.", err=True)
            pins.feedback.try_out()
            time.sleep(2)
            for button in pins.buttons if pins.has_buttons else ():
                yield _await_press(button, presses)
            if pins.has_knob:
                yield _await_turn(presses)
                if "push" in pins.knob:
                    yield _await_press(PushButton.OK, presses, "Knob push")


def _await_press(button: PushButton, presses: Presses, part: str = "") -> Finding:
    verb = "Hold" if button is PushButton.SHUTDOWN else "Press"
    pressed = _ask(f"{verb} the {'knob' if part else f'{button} button'}.", presses)
    part = part or button.capitalize()
    if pressed is None:
        remedy = "Check its wires: one to its pin, and one to ground."
        return Finding(part, Health.FAULT, "No press arrived.", remedy)
    if pressed is not button:
        remedy = "Swap their pins under Settings, Buttons."
        return Finding(part, Health.FAULT, f"It arrived as the {pressed} button.", remedy)
    return Finding(part, Health.GOOD, "Its press arrived.")


def _await_turn(presses: Presses) -> Finding:
    pressed = _ask("Turn the knob one click clockwise.", presses)
    if pressed is PushButton.NEXT:
        return Finding("Knob turn", Health.GOOD, "Its click arrived.")
    if pressed is PushButton.PREVIOUS:
        remedy = "Swap A and B under Settings, Buttons."
        return Finding("Knob turn", Health.FAULT, "It turns the wrong way.", remedy)
    remedy = "Check its wires: A and B to their pins, and the middle leg to ground."
    return Finding("Knob turn", Health.FAULT, "No click arrived.", remedy)


def _ask(request: str, presses: Presses) -> PushButton | None:
    while not presses.empty():
        presses.get()
    click.echo(request, err=True)
    try:
        return presses.get(timeout=SECONDS_TO_PRESS)
    except queue.Empty:
        return None
