"""One zip that tells a developer how the machine is doing: its check, timings, a frame and the log.

It holds no round, chart or photograph, and no network's name or password.
"""

from __future__ import annotations

import io
import platform
import time
from collections.abc import Iterable
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from companion.clubhouse.folder import read_log
from companion.devices.hardware_check import Finding
from companion.files import write_atomically
from companion.files.zips import UndatedZip
from hardware import timings
from hardware.vision.reading import Frame

FILE_NAME = "golf-companion-report.zip"
TRIAL_READINGS = 5

_FROM_THE_SYSTEM = {
    "Model": "/proc/device-tree/model",
    "Temperature, in thousandths of a degree": "/sys/class/thermal/thermal_zone0/temp",
    "Throttling or low voltage (0 is none)": "/sys/devices/platform/soc/soc:firmware/get_throttled",
    "Debian": "/etc/debian_version",
}


def make_report(folder: Path, findings: Iterable[Finding], frame: Frame | None) -> bytes:
    """It leaves the database alone, so any thread may call it. It takes a few seconds on a Pi."""
    sections = {
        "This machine": _machine(),
        "Hardware check": [_finding(finding) for finding in findings],
        "Timings": [_trial_reading(), *map(_timing, timings.latest())],
    }
    text = "\n\n".join("\n".join([title, "", *lines]) for title, lines in sections.items())
    with UndatedZip(packed := io.BytesIO()) as archive:
        archive.writestr("report.txt", f"{text}\n")
        archive.writestr("log.txt", read_log(folder))
        if frame is not None:
            archive.writestr("camera.png", _as_png(frame))
    return packed.getvalue()


def kept_report(folder: Path) -> Path:
    """Where the latest report waits for a phone: beside the log, and so in no backup."""
    return folder / "logs" / FILE_NAME


def keep_report(folder: Path, report: bytes) -> None:
    kept_report(folder).parent.mkdir(exist_ok=True)
    write_atomically(kept_report(folder), report)


def _machine() -> list[str]:
    import cv2
    import numpy

    facts = {
        "Made": f"{datetime.now().astimezone():%-d %B %Y, %H:%M %Z}",
        "Golf Companion": version("golf-companion"),
        "System": platform.platform(),
        **{name: _told_by(Path(file)) for name, file in _FROM_THE_SYSTEM.items()},
        "Python": platform.python_version(),
        "Kivy": version("kivy"),
        "OpenCV": cv2.__version__,
        "numpy": numpy.__version__,
    }
    return [f"{name}: {fact}" for name, fact in facts.items()]


def _told_by(file: Path) -> str:
    try:
        return file.read_text().strip("\0\n")
    except OSError:
        return "not known"


def _finding(finding: Finding) -> str:
    return f"{finding.part}: {finding.health}. {finding.words}"


def _timing(timing: timings.Timing) -> str:
    median, longest = 1000 * timing.median_seconds, 1000 * timing.longest_seconds
    return f"{timing.task}: median {median:,.0f} ms, longest {longest:,.0f} ms, in {timing.times}"


def _trial_reading() -> str:
    """The same picture on every machine, so that machines can be compared."""
    from hardware.render.die import DrawnDie
    from hardware.render.tray import DrawnTray
    from hardware.vision.reader import read_dice

    frame = DrawnTray().render([DrawnDie("3", -2, 0, 20), DrawnDie("4", 2, 1, 50)])
    taken = []
    for _ in range(TRIAL_READINGS):
        began = time.monotonic()
        reading = read_dice(frame, None, None)
        taken.append(time.monotonic() - began)
    faces = " and ".join(sorted(die.face for die in reading.dice)) or "nothing"
    return f"Reading a drawn 3 and 4: {1000 * min(taken):,.0f} ms at best, read as {faces}"


def _as_png(frame: Frame) -> bytes:
    from PIL import Image

    Image.fromarray(frame[..., ::-1]).save(saved := io.BytesIO(), "PNG")
    return saved.getvalue()
