"""What systemd knows of the installed service, as seen from outside it."""

from __future__ import annotations

import json
import subprocess
from datetime import datetime
from typing import Any, NamedTuple

UNIT = "golf-companion.service"
JOURNAL_LINES = 1000
_PATIENCE_SECONDS = 20
_WARNING = 4


class ServiceState(NamedTuple):
    active: str
    """systemd's word. It is "active" only once the app has drawn its first screen."""
    is_failing: bool
    starts_at_boot: bool
    restarts: int


class Failure(NamedTuple):
    when: datetime
    words: str


def service_state() -> ServiceState | None:
    """None if it is not installed, or if no systemd is running."""
    names = "LoadState,ActiveState,SubState,UnitFileState,NRestarts"
    lines = _ask("systemctl", "show", UNIT, f"--property={names}")
    told = dict(line.split("=", 1) for line in lines if "=" in line)
    if told.get("LoadState", "not-found") == "not-found":
        return None
    active, restarts = told["ActiveState"], int(told.get("NRestarts") or 0)
    # It restarts for ever, so it is seldom "failed": it is waiting to start again, or starting.
    retrying = active == "activating" and (restarts > 0 or "restart" in told["SubState"])
    enabled = told["UnitFileState"] == "enabled"
    return ServiceState(active, active == "failed" or retrying, enabled, restarts)


def last_failure() -> Failure | None:
    """The latest since power-on, if the journal can be read and its last lines hold one."""
    options = ("--boot", "--quiet", "--all", "--output=json", f"--lines={JOURNAL_LINES}")
    entries = [json.loads(line) for line in _ask("journalctl", f"--unit={UNIT}", *options)]
    verdict = next((entry for entry in reversed(entries) if "UNIT_RESULT" in entry), None)
    if verdict is None:
        return None
    run = verdict.get("INVOCATION_ID", "")
    by_app = [_message(entry) for entry in entries if entry.get("_SYSTEMD_INVOCATION_ID") == run]
    by_systemd = [
        _message(entry)
        for entry in entries
        if entry.get("INVOCATION_ID") == run and int(entry["PRIORITY"]) <= _WARNING
    ]
    # An app that left by itself said why as it left. One that hung or was killed could not.
    last_words = by_app[-1:] if verdict["UNIT_RESULT"] == "exit-code" else []
    words = [*last_words, *by_systemd, _message(verdict)][0]
    when = datetime.fromtimestamp(int(verdict["__REALTIME_TIMESTAMP"]) / 1e6)
    return Failure(when, words.removeprefix("golf-companion: ").removeprefix(f"{UNIT}: "))


def _message(entry: dict[str, Any]) -> str:
    message = entry.get("MESSAGE") or ""
    # The journal gives what is not plain text as a list of bytes.
    text = message if isinstance(message, str) else bytes(message).decode(errors="replace")
    return "".join(filter(str.isprintable, " ".join(text.split())))


def _ask(*command: str) -> list[str]:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return []
    return [line.decode(errors="replace") for line in done.stdout.splitlines()]
