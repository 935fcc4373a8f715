"""Stand-ins for `systemctl show` and `journalctl`, which answer in the real ones' formats."""

import json
import os
import shlex
from datetime import datetime

UNIT = "golf-companion.service"
WHEN = datetime(2026, 5, 9, 19, 30)


def failed_run(run, result, by_app=(), by_systemd=()):
    """The journal's entries for one start of the service."""
    systemd = {"UNIT": UNIT, "INVOCATION_ID": run, "PRIORITY": "4"}
    app = {"_SYSTEMD_UNIT": UNIT, "_SYSTEMD_INVOCATION_ID": run, "PRIORITY": "6"}
    return [
        {**systemd, "PRIORITY": "6", "MESSAGE": f"Starting {UNIT} - Golf Companion..."},
        *({**app, "MESSAGE": line} for line in by_app),
        *({**systemd, "MESSAGE": f"{UNIT}: {line}"} for line in by_systemd),
        {**systemd, "UNIT_RESULT": result, "MESSAGE": f"{UNIT}: Failed with result '{result}'."},
    ]


def lay_systemd(folder, monkeypatch, state, *, restarts=0, enabled=True, journal=()):
    """`state` is such as "activating auto-restart", or None if the service is not installed."""
    active, _, detail = (state or "inactive dead").partition(" ")
    shown = {
        "NRestarts": restarts,
        "LoadState": "loaded" if state else "not-found",
        "ActiveState": active,
        "SubState": detail,
        "UnitFileState": ("enabled" if enabled else "disabled") if state else "",
    }
    stamp = {"__REALTIME_TIMESTAMP": str(round(WHEN.timestamp() * 1e6))}
    answers = {
        "systemctl": [f"{name}={value}" for name, value in shown.items()],
        "journalctl": [json.dumps(stamp | entry) for entry in journal],
    }
    folder.mkdir(exist_ok=True)
    for command, lines in answers.items():
        answer = "".join(f"{line}\n" for line in lines)
        script = f'case "$*" in *{UNIT}*) printf %s {shlex.quote(answer)} ;; esac'
        (folder / command).write_text(f"#!/bin/sh\n{script}\n")
        (folder / command).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
