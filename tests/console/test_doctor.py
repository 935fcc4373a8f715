"""The real `doctor` on a Pi's console."""

import json

import pytest

from scripts.harness.console.machine import pi_4
from tests.systemd import failed_run, lay_systemd

PANEL = "800x480"


@pytest.fixture
def lay(tmp_path, monkeypatch):
    return lambda state, **told: lay_systemd(tmp_path / "bin", monkeypatch, state, **told)


def examine(console):
    ran = console.run("doctor", "--json")
    findings = {line["part"]: line for line in map(json.loads, ran.stdout.splitlines())}
    return ran.returncode, findings["Screen"], findings["Service"]


def test_with_the_service_stopped_a_window_is_tried_on_the_panel(build, lay):
    lay("inactive dead")
    console = build(pi_4(PANEL, "1920x1080"))
    del console.environment["SDL_VIDEODRIVER"]  # as over SSH
    status, screen, _ = examine(console)
    assert (status, screen["health"], screen["words"]) == (0, "good", "It is on DSI-1, 800x480.")
    assert console.frames("DSI-1") and not console.frames("HDMI-A-1")


def test_a_connected_panel_on_which_no_window_opens_is_a_fault(build, lay):
    lay(None)
    console = build(pi_4(PANEL))
    del console.environment["SDL_VIDEODRIVER"]
    (console.root / "dev/dri/card1").write_text("")
    status, screen, service = examine(console)
    assert (status, screen["health"], service["health"]) == (1, "fault", "absent")
    assert "No window can open" in screen["words"]


def test_the_apps_own_last_words_come_back_from_the_journal(build, lay):
    lay("activating auto-restart")
    console = build(pi_4(PANEL))
    with console.card_taken(1):
        said = console.run().stderr.splitlines()
    lay("activating auto-restart", restarts=9, journal=failed_run("a", "exit-code", said))
    status, screen, service = examine(console)
    assert (status, screen["health"], service["health"]) == (1, "fault", "fault")
    assert service["words"].endswith("such as a desktop, has the display.")


def test_a_rotation_in_cmdline_txt_is_a_warning(build, lay):
    lay("active running")
    console = build(pi_4(PANEL), cmdline="console=tty1 video=DSI-1:800x480@60,rotate=180")
    status, screen, _ = examine(console)
    assert (status, screen["health"]) == (0, "warning")
    assert "Take rotate=180 out of cmdline.txt" in screen["remedy"]
