"""A check of each part of the machine, with how to mend it: for `doctor` and for its screen."""

import os
import shutil
import sys
import tempfile
from contextlib import closing
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from companion.clubhouse.backups import newest_good_backup
from companion.clubhouse.clubhouse import Clubhouse
from companion.devices.pins import Pins
from companion.files.data_files import damaged_die, taught_dice
from companion.golf.errors import CompanionError, Damaged
from companion.store.database import FILE_NAME, Database
from companion.store.rounds import Rounds
from hardware import service
from hardware.cameras import NONE_PLUGGED_IN
from hardware.clock import Clock
from hardware.display import boot_rotation, find_display, has_touch_panel
from hardware.sticks import StickError, Sticks
from hardware.vision.reading import Frame

LEAST_FREE_MEGABYTES = 100
RESCUE = "When the app next starts, it sets the file aside and offers the newest good backup."


class Health(StrEnum):
    GOOD = "good"
    ABSENT = "absent"
    """Not fitted, or not set up. Play goes on without it."""
    UNTESTED = "untested"
    WARNING = "warning"
    """It may well work, but is set up in a way that is known to give trouble."""
    FAULT = "fault"


@dataclass(frozen=True)
class Finding:
    part: str
    health: Health
    words: str
    remedy: str = ""


def camera_without_picture(reason: str, spec: str) -> Finding:
    remedy = (
        "Switch off before seating a ribbon cable, and try a webcam in another socket."
        " Choose the camera under Settings, Dice. Meanwhile, type the dice."
    )
    health = Health.ABSENT if spec == "none" or reason == NONE_PLUGGED_IN else Health.FAULT
    return Finding("Camera", health, f"{reason.rstrip('.')}.", remedy)


def camera_with_picture(frame: Frame) -> Finding:
    words = f"Pictures of {frame.shape[1]}x{frame.shape[0]} are arriving."
    if frame[::8, ::8].max() < 30:
        remedy = "Take off the lens cap, and light the tray."
        return Finding("Camera", Health.FAULT, f"{words} They are black.", remedy)
    return Finding("Camera", Health.GOOD, words)


def check_calibration(folder: Path) -> Finding:
    from hardware.vision.profile import Profile, ProfileError

    remedy = "Choose Settings, Dice, Calibrate the camera."
    try:
        profile = Profile.load(folder)
    except ProfileError as error:
        return Finding("Calibration", Health.FAULT, str(error), remedy)
    if profile is None:
        words = "There is none yet. The first throws of play will make one."
        return Finding("Calibration", Health.ABSENT, words, remedy)
    dice = f", and {' and '.join(profile.colours)} dice" if profile.colours else ""
    return Finding("Calibration", Health.GOOD, f"It knows the tray{dice}.")


def check_taught_dice(folder: Path) -> Finding:
    dice = taught_dice(folder)
    if troubles := [str(damage) for die in dice if (damage := damaged_die(die))]:
        # On the screen, a whole path would be cut short before the die's name.
        words = " ".join(troubles).replace(f"{folder}{os.sep}", "")
        return Finding("Taught dice", Health.FAULT, words, RESCUE)
    if not dice:
        return Finding("Taught dice", Health.ABSENT, "None is taught. Dice with pips need not be.")
    return Finding("Taught dice", Health.GOOD, f"Whole: {', '.join(die.stem for die in dice)}.")


def check_buttons(pins: Pins) -> Finding:
    if not pins.buttons:
        return _not_fitted("Buttons")
    if pins.button_trouble:
        return _not_connected("Buttons", pins.button_trouble)
    if not pins.has_buttons:
        return Finding("Buttons", Health.UNTESTED, "They have not been connected yet.")
    if held := pins.held():
        words = f"Held down: {', '.join(_wired(pins, name) for name in held)}."
        remedy = "If no finger is on it, it is stuck. On a four-legged switch, use diagonal legs."
        return Finding("Buttons", Health.FAULT, words, remedy)
    remedy = "If one does nothing, check its wires: one to its pin, and one to ground."
    wiring = ", ".join(_wired(pins, name) for name in pins.buttons)
    return Finding("Buttons", Health.GOOD, f"None is stuck: {wiring}.", remedy)


def check_knob(pins: Pins) -> Finding:
    if not pins.knob:
        return _not_fitted("Knob")
    if pins.knob_trouble:
        return _not_connected("Knob", pins.knob_trouble)
    if not pins.has_knob:
        return Finding("Knob", Health.UNTESTED, "It has not been connected yet.")
    if pins.knob_is_held():
        remedy = "If no finger is on it, check that its cap does not rub on the case."
        return Finding("Knob", Health.FAULT, f"It is pushed in (GPIO {pins.knob['push']}).", remedy)
    wiring = ", ".join(f"{name} on GPIO {pin}" for name, pin in pins.knob.items())
    remedy = "If it does nothing, check that its middle leg, or GND, goes to ground."
    return Finding("Knob", Health.GOOD, f"It has {wiring}.", remedy)


def check_led(pins: Pins) -> Finding:
    remedy = "If it stays dark, turn it round: the long leg goes to the pin, through 330 ohms."
    return _check_output("LED", pins.led, pins.feedback_trouble, remedy)


def check_buzzer(pins: Pins) -> Finding:
    remedy = "If it only clicks, it is a passive buzzer. Fit an active one, with + to the pin."
    return _check_output("Buzzer", pins.buzzer, pins.feedback_trouble, remedy)


def check_touch() -> Finding:
    if has_touch_panel():
        return Finding("Touch", Health.GOOD, "A touch panel is connected.")
    remedy = (
        "Touch Display 2 sometimes starts without touch: switch off and on."
        " If it stays so, check its power lead and ribbon cable."
    )
    display = find_display()
    health = Health.FAULT if display and "DSI" in display.connector else Health.ABSENT
    return Finding("Touch", health, "There is no touch panel.", remedy)


def check_screen() -> Finding:
    """What is connected. Whether a window opens there is for `start_check` to say."""
    if display := find_display():
        size = f", {display.size[0]}x{display.size[1]}" if display.size else ""
        words = f"It is on {display.connector}{size}."
        if option := boot_rotation(display):
            words += " A rotation in cmdline.txt can garble the picture or misplace touches."
            remedy = (
                f"Take {option} out of cmdline.txt on the SD card."
                " Then turn the picture under Settings, Screen, Rotation."
            )
            return Finding("Screen", Health.WARNING, words, remedy)
        remedy = "If the picture is the wrong way up, choose Settings, Screen, Rotation."
        return Finding("Screen", Health.GOOD, words, remedy)
    if os.environ.get("DISPLAY") or sys.platform != "linux":
        return Finding("Screen", Health.GOOD, "It is a window on a desktop.")
    remedy = "Switch off, and check the display's ribbon cable and power lead."
    return Finding("Screen", Health.ABSENT, "No display is connected.", remedy)


def check_database(folder: Path) -> Finding:
    """It has a connection of its own, so any thread may call it."""
    try:
        with closing(Database(folder)) as database:
            database.check()
            rounds = Rounds(database)
            count = len(rounds.unfinished()) + len(rounds.several(rounds.finished_ids()))
    except Damaged as damage:
        backup = newest_good_backup(folder, FILE_NAME)
        named = f" That is {backup.path}." if backup else ""
        return Finding("Database", Health.FAULT, str(damage), RESCUE + named)
    except CompanionError as trouble:
        return Finding("Database", Health.FAULT, str(trouble))
    backup = newest_good_backup(folder)
    kept = f"was made on {backup.made:%-d %B %Y, %H:%M}" if backup else "is yet to be made"
    words = f"It is whole, with {count} round{'s' * (count != 1)}. The latest backup {kept}."
    return Finding("Database", Health.GOOD, words)


def check_cards(folder: Path) -> Finding:
    """This holds the database while it works, so it is left out while the app runs."""
    try:
        with Clubhouse(folder) as club:
            mended = club.rounds.rebuild_summaries()
    except CompanionError as trouble:
        return Finding("Cards", Health.FAULT, str(trouble))
    words = f"{mended} had to be added up again." if mended else "All agree with their strokes."
    return Finding("Cards", Health.GOOD, words)


def check_disk(folder: Path) -> Finding:
    remedy = (
        f"Free some space: {folder / 'set-aside'} and {folder / 'exchange'} may hold old files."
    )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        free = shutil.disk_usage(folder).free // 10**6
        if free < LEAST_FREE_MEGABYTES:
            return Finding("Disk", Health.FAULT, f"Only {free} MB is free.", remedy)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"fore")
            os.fsync(probe.fileno())
    except OSError as error:
        remedy = "An SD card that turns read-only is failing: save a backup, and replace it."
        return Finding("Disk", Health.FAULT, f"Cannot write in {folder}: {error.strerror}.", remedy)
    return Finding("Disk", Health.GOOD, f"It can be written, and has {free:,} MB free.")


def check_clock(clock: Clock) -> Finding:
    today = f"{clock.today():%-d %B %Y}"
    if clock.needs_confirming:
        words = f"It says {today}, but has not been set by a network."
        remedy = "Join a network or set the date, under Settings, This machine."
        return Finding("Clock", Health.ABSENT, words, remedy)
    return Finding("Clock", Health.GOOD, f"Today is {today}.")


def check_stick(sticks: Sticks) -> Finding:
    """It mounts the stick, which can take seconds."""
    found = sticks.find()
    if not found:
        remedy = "For files and backups, put in one that is formatted as FAT or exFAT."
        return Finding("USB stick", Health.ABSENT, "None is plugged in.", remedy)
    try:
        with sticks.opened(found[0]) as top:
            tempfile.TemporaryFile(dir=top).close()
    except StickError as error:
        remedy = "Put it in again. If it is not authorised, run the installer again."
        return Finding("USB stick", Health.FAULT, str(error), remedy)
    except OSError as error:
        words = f"Cannot write on {found[0].label}: {error.strerror}."
        return Finding("USB stick", Health.FAULT, words, "Format it as FAT or exFAT.")
    return Finding("USB stick", Health.GOOD, f"Files can be saved on {found[0].label}.")


def _wired(pins: Pins, name: str) -> str:
    return next(f"{name} (GPIO {pin})" for button, pin in pins.buttons.items() if button == name)


def _check_output(part: str, pin: int | None, trouble: str, remedy: str) -> Finding:
    if pin is None:
        return _not_fitted(part)
    if trouble:
        return _not_connected(part, trouble)
    return Finding(part, Health.GOOD, f"It is on GPIO {pin}.", remedy)


def _not_fitted(part: str) -> Finding:
    remedy = "To fit one, choose its pin under Settings, Buttons, then restart."
    return Finding(part, Health.ABSENT, "No pin is chosen.", remedy)


def _not_connected(part: str, trouble: str) -> Finding:
    if not any(Path("/dev").glob("gpiochip*")) and not service.is_appliance():
        return Finding(part, Health.ABSENT, f"{trouble}.")
    remedy = "Choose a pin that nothing else uses under Settings, Buttons, then restart."
    return Finding(part, Health.FAULT, f"{trouble}.", remedy)
