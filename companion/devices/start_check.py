"""Whether the app starts: the service's state, and whether a window opens. Only `doctor` asks."""

import os
import subprocess
import sys
import textwrap
from dataclasses import replace

from companion.devices.hardware_check import Finding, Health, check_screen
from hardware.display import TAKEN
from hardware.service_state import ServiceState, last_failure, service_state

TRIAL_SECONDS = 60
_JOURNAL = "For more, run: journalctl -b -u golf-companion"
_DRIVER_REMEDY = "Check that config.txt has dtoverlay=vc4-kms-v3d, and run the installer again."


def check_start(app_runs: bool) -> tuple[Finding, Finding]:
    """The screen's finding, and the service's. `app_runs` says that the data folder is in use."""
    service = service_state()
    return _check_window(service, app_runs), _check_service(service)


def _check_window(service: ServiceState | None, app_runs: bool) -> Finding:
    screen = check_screen()
    if screen.health is Health.ABSENT or (service and service.active == "active"):
        return screen
    if service and service.active != "inactive":
        # A trial now could take the display just as the service reached for it.
        health = Health.FAULT if service.is_failing else Health.UNTESTED
        return _unseen(screen, health, "The app has no window there.", "See Service, below.")
    trouble = try_window(on_console=service is not None)
    if not trouble:
        return screen
    if TAKEN not in trouble:
        return _unseen(screen, Health.FAULT, trouble, _DRIVER_REMEDY if service else "")
    if app_runs:
        return _unseen(screen, Health.UNTESTED, "It is in use, and the app is running.", "")
    remedy = "Start without the desktop: sudo systemctl set-default multi-user.target, and reboot."
    return _unseen(screen, Health.FAULT, trouble, remedy)


def _unseen(screen: Finding, health: Health, words: str, remedy: str) -> Finding:
    """A warning and its remedy stay, since they may be the cause."""
    kept = screen.remedy if screen.health is Health.WARNING else ""
    words, remedy = f"{screen.words} {words}", f"{kept} {remedy}".strip()
    return replace(screen, health=health, words=words, remedy=remedy)


def try_window(on_console: bool) -> str:
    """Why no window opens, if none does. A driver can crash or hang, so a child process tries."""
    try:
        done = subprocess.run(
            [sys.executable, *_import_flags(), "-m", "companion.ui.window_trial"],
            env=os.environ | ({"SDL_VIDEODRIVER": "kmsdrm"} if on_console else {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            timeout=TRIAL_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return f"No window had opened after {TRIAL_SECONDS} seconds."
    if done.returncode == 0:
        return ""
    cause = done.stderr.strip().rpartition("\n")[2] or f"its trial ended with {done.returncode}"
    return done.stdout.strip() or f"No window can open: {_sentence(cause)}"


def _import_flags() -> list[str]:
    # The appliance's command has root's reach over files, so it loads nothing of its user's.
    return ["-I" if sys.flags.isolated else "-P"]


def _check_service(service: ServiceState | None) -> Finding:
    if service is None:
        remedy = "On a Pi, systemd/install makes the app start at power-on."
        return Finding("Service", Health.ABSENT, "It is not installed.", remedy)
    if service.is_failing:
        health, state, remedy = Health.FAULT, "It fails to start.", _JOURNAL
    elif service.active == "active":
        health, state, remedy = Health.GOOD, "It is running.", ""
    elif service.active == "inactive":
        health, state = Health.ABSENT, "It is stopped."
        remedy = "To start it, run: sudo systemctl start golf-companion"
    else:
        state = "It is starting." if service.active == "activating" else "It is stopping."
        health, remedy = Health.UNTESTED, "Look again in a minute."
    words = [state, *_history(service)]
    if not service.starts_at_boot and health is not Health.FAULT:
        health, remedy = Health.WARNING, "Run: sudo systemctl enable --now golf-companion"
        words.append("It will not start at power-on.")
    return Finding("Service", health, " ".join(words), remedy)


def _history(service: ServiceState) -> list[str]:
    said = []
    if count := service.restarts:
        said.append(f"It has been restarted {'once' if count == 1 else f'{count:,} times'}.")
    if failure := last_failure():
        said.append(
            f"Its last error was at {failure.when:%H:%M on %-d %B}: {_sentence(failure.words)}"
        )
    elif service.is_failing:
        said.append("The journal gives no error, or cannot be read.")
    return said


def _sentence(words: str) -> str:
    short = textwrap.shorten(words, 300, placeholder="…")
    return short if short.endswith((".", "!", "…")) else f"{short}."
