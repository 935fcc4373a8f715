"""Kills, full and read-only disks, and a second copy of the app."""

import subprocess
import sys

import pytest

from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.errors import NotSaved
from scripts.harness.killing import kill_during_migration, kill_during_play
from scripts.harness.playing import play, setup_for


@pytest.mark.parametrize("seed", range(5))
def test_a_killed_process_resumes_where_it_was(tmp_path, seed):
    kill_during_play(tmp_path, seed)


@pytest.mark.parametrize("seed", range(2))
def test_a_kill_during_a_migration_loses_nothing(tmp_path, seed):
    kill_during_migration(tmp_path, seed)


@pytest.mark.parametrize(
    ("fault", "cure", "cause"),
    [
        ("max_page_count = 1", "max_page_count = 1000000", "disk is full"),
        ("query_only = ON", "query_only = OFF", "read-only"),
    ],
)
def test_a_stroke_that_cannot_be_saved_is_not_shown(clubhouse, fault, cure, cause):
    table = clubhouse.new_round(setup_for(clubhouse))
    play(table, "Boomer", 3)
    clubhouse.database.query(f"PRAGMA {fault}")
    with pytest.raises(NotSaved, match=cause):
        for answer in (7, 7, "Fairway") * 50:
            shown = table.view
            play(table, answer)
    table.refresh()
    assert (table.prompt, table.view.balls) == (shown.prompt, shown.balls)

    clubhouse.database.query(f"PRAGMA {cure}")
    shown = play(table, answer)
    table.close()
    with Clubhouse(clubhouse.folder) as again:
        assert again.open_round(table.id).view.results == shown.results


def test_settings_that_cannot_be_saved_stay_as_they_were(clubhouse, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    clubhouse.settings.set("rotation", 90)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(NotSaved, match="No space"):
        clubhouse.settings.set("rotation", 180)
    assert clubhouse.settings["rotation"] == 90
    assert "90" in clubhouse.settings.path.read_text()


def test_a_second_copy_cannot_play_an_open_round(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse))
    command = [sys.executable, "-m", "companion", "play", "challenge-golf", "--practice"]
    second = subprocess.run(command, input="boomer\n", capture_output=True, text=True)
    assert (second.returncode, "another copy" in second.stderr) == (1, True)
    assert clubhouse.rounds.steps(table.id)[1] == 1
