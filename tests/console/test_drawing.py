"""The real command on a Pi's console, judged by the frames that reach each display."""

from pathlib import Path

import pytest

from companion.clubhouse.clubhouse import Clubhouse
from companion.store.database import FILE_NAME
from companion.store.logs import read_log
from scripts.harness.console.machine import pi_4, pi_5
from scripts.harness.console.owner import Owner

SMALL, PORTRAIT, MONITOR = "800x480", "720x1280", "1920x1080 1280x720 800x600"
ROTATIONS = {SMALL: 0, PORTRAIT: 90}


@pytest.fixture
def past_the_welcome(data_folder):
    with Clubhouse(data_folder) as club:
        club.boxes.choose(["challenge-golf"])


@pytest.mark.parametrize("panel", [SMALL, PORTRAIT])
def test_the_rescue_screen_is_drawn_before_any_touch(build, data_folder, panel):
    data_folder.mkdir()
    (data_folder / FILE_NAME).write_bytes(b"rubbish" * 99)
    console = build(pi_4(panel), touch=panel)
    owner = Owner(console, "DSI-1", ROTATIONS[panel])
    with console.app() as app:
        owner.see("A file is damaged")
        assert not (data_folder / "set-aside").exists()
        owner.touch("Go on without it")
        owner.see("Skip")
    assert app.returncode == 0
    assert [file.read_bytes() for file in data_folder.glob(f"set-aside/*/{FILE_NAME}")] == [
        b"rubbish" * 99
    ]


@pytest.mark.parametrize(
    ("pi", "connector", "panel"),
    [(pi_4, "DSI-1", SMALL), (pi_4, "DSI-1", PORTRAIT), (pi_5, "DSI-2", PORTRAIT)],
)
def test_home_is_on_the_panel_though_a_monitor_is_attached(
    build, past_the_welcome, pi, connector, panel
):
    console = build(pi(panel, MONITOR), touch=panel)
    owner = Owner(console, connector, ROTATIONS[panel])
    with console.app():
        owner.see("New round")
        owner.touch("Settings")
        owner.see("This machine")
    assert "{1}x{0}".format(*console.picture(connector).shape) == panel
    assert console.frames("HDMI-A-1") == []


def test_a_monitor_alone_shows_the_welcome_at_its_own_size(build):
    console = build(pi_4(monitor=MONITOR))
    with console.app():
        Owner(console, "HDMI-A-1").see("Skip")
        assert console.picture("HDMI-A-1").shape == (1080, 1920, 3)


def test_picture_and_touches_turn_together_for_a_panel_that_stands_upside_down(
    build, past_the_welcome
):
    console = build(pi_5(PORTRAIT), touch=PORTRAIT)
    owner = Owner(console, "DSI-2", 90)
    with console.app():
        owner.touch("Settings", "Screen", "Rotation", "270°")
        owner.rotation = 270
        owner.touch("Rotation")
        owner.see("Automatic")


def test_the_app_does_not_run_unseen_behind_a_desktop(build, data_folder):
    console = build(pi_4(SMALL))
    with console.card_taken(1):
        ran = console.run()
    said = "No window can open: another program, such as a desktop, has the display."
    assert (ran.returncode, ran.stderr) == (1, f"golf-companion: {said}\n")
    assert said.encode() in read_log(data_folder)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (Path.unlink, "/dev/dri/card1: No such file or directory"),
        (lambda card: card.write_text(""), "SDL finds no display that it can use"),
    ],
    ids=["missing", "empty"],
)
def test_a_window_that_cannot_open_is_one_line_with_the_cause(build, spoil, cause):
    console = build(pi_4(SMALL))
    spoil(console.root / "dev/dri/card1")
    ran = console.run()
    assert (ran.returncode, ran.stderr) == (1, f"golf-companion: No window can open: {cause}.\n")
