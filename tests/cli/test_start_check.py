"""What `doctor` says of the service, and of the screen in the light of it."""

import pytest

from companion.devices import hardware_check, start_check
from hardware.display import TAKEN, Display
from tests.systemd import failed_run, lay_systemd

EXITED = "Main process exited, code=exited, status=1/FAILURE"


@pytest.fixture
def check(tmp_path, monkeypatch):
    """A Pi with its panel, on which no trial of a window is expected."""
    monkeypatch.setattr(hardware_check, "find_display", lambda: Display("1", "DSI-1", (800, 480)))
    monkeypatch.setattr(hardware_check, "boot_rotation", lambda _: "")
    monkeypatch.setattr(start_check, "try_window", lambda **_: pytest.fail("a window was tried"))

    def check(state, app_runs=False, **told):
        lay_systemd(tmp_path / "bin", monkeypatch, state, **told)
        return start_check.check_start(app_runs)

    return check


@pytest.mark.parametrize(
    ("state", "restarts", "health", "words"),
    [
        ("active running", 0, "good", "It is running."),
        ("active running", 1, "good", "It is running. It has been restarted once."),
        ("activating start", 0, "untested", "It is starting."),
        ("deactivating stop-sigterm", 0, "untested", "It is stopping."),
        ("activating auto-restart", 0, "fault", "It fails to start. The journal gives no error"),
        ("activating start", 1200, "fault", "It fails to start. It has been restarted 1,200 times"),
        ("failed failed", 0, "fault", "It fails to start."),
    ],
)
def test_the_screen_is_good_only_once_the_service_has_drawn(check, state, restarts, health, words):
    screen, service = check(state, restarts=restarts)
    assert (screen.health, service.health) == (health, health)
    assert service.words.startswith(words)


@pytest.mark.parametrize(
    ("result", "by_app", "by_systemd", "error"),
    [
        ("exit-code", ["A warning", "golf-companion: It failed."], [EXITED], "It failed."),
        ("exit-code", ["Traceback", "ImportError: numpy"], [EXITED], "ImportError: numpy."),
        ("exit-code", [list(b"caf\xe9 \x07shut")], [EXITED], "caf\ufffd shut."),
        ("exit-code", ["word " * 900], [EXITED], f"{'word ' * 59}word…"),
        ("exit-code", [], ["Failed at step EXEC", EXITED], "Failed at step EXEC."),
        ("watchdog", ["  File x.py, line 3"], ["Watchdog timeout!", EXITED], "Watchdog timeout!"),
        ("oom-kill", [], [], "Failed with result 'oom-kill'."),
    ],
    ids=["ours", "traceback", "bytes", "long", "unstarted", "hung", "killed"],
)
def test_the_last_error_is_the_cause_of_the_last_failure(check, result, by_app, by_systemd, error):
    earlier = failed_run("a", "exit-code", ["golf-companion: There is no screen."], [EXITED])
    unfinished = failed_run("c", "", ["A warning since then"])[:-1]
    journal = [*earlier, *failed_run("b", result, by_app, by_systemd), *unfinished]
    for state in ("activating start", "active running"):
        _, service = check(state, restarts=2, journal=journal)
        assert service.words.endswith(f"2 times. Its last error was at 19:30 on 9 May: {error}")


def test_a_service_that_will_not_start_at_power_on_is_warned_of(check):
    _, service = check("active running", enabled=False)
    assert service.health == "warning"
    assert "systemctl enable" in service.remedy


@pytest.mark.parametrize(("app_runs", "health"), [(True, "untested"), (False, "fault")])
def test_a_display_in_use_is_a_fault_unless_the_app_may_have_it(
    check, monkeypatch, app_runs, health
):
    monkeypatch.setattr(start_check, "try_window", lambda **_: f"No window can open: {TAKEN}.")
    screen, service = check("inactive dead", app_runs)
    assert (screen.health, service.words) == (health, "It is stopped.")


def test_a_machine_without_systemd_has_no_service(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert start_check.service_state() is None


def test_a_desktop_that_cannot_be_reached_opens_no_window(monkeypatch):
    monkeypatch.setenv("DISPLAY", "no display's name")
    monkeypatch.delenv("SDL_VIDEODRIVER", raising=False)
    assert start_check.try_window(on_console=False).startswith("No window can open: ")


def test_a_trial_that_hangs_is_given_up(monkeypatch):
    monkeypatch.setattr(start_check, "TRIAL_SECONDS", 0)
    assert start_check.try_window(on_console=False) == "No window had opened after 0 seconds."
