"""The first release's tournaments open as they stood, and play on with what came later.

Version 0.1.0 made both files: `tournaments.zip` with `backup`, and `tournaments.json` with
`tournament leaderboard --json`. They hold a cut, a no return and a play-off; net Stableford on
countback; and a withdrawal, with a group on the fifth tee of the second round.
"""

import json
import zipfile
from contextlib import closing
from decimal import Decimal

import msgspec
import pytest

from companion.clubhouse.clubhouse import Clubhouse
from scripts.harness.tournaments import line_of, score
from tests.releases import RELEASES

FIRST = RELEASES / "0.1.0"
BOARDS = json.loads((FIRST / "tournaments.json").read_text())


@pytest.fixture
def upgraded(data_folder):
    with zipfile.ZipFile(FIRST / "tournaments.zip") as archive:
        archive.extractall(data_folder)
    with Clubhouse(data_folder) as club:
        yield club


@pytest.mark.parametrize("number", BOARDS)
def test_the_leaderboard_says_all_that_it_said(upgraded, number):
    then = BOARDS[number]
    now = json.loads(msgspec.json.encode(upgraded.tournaments.leaderboard(int(number))))
    assert not any(line["simulated"] for line in now["lines"])
    now["lines"] = [{key: line[key] for key in then["lines"][0]} for line in now["lines"]]
    assert {key: now[key] for key in then} == then


def test_an_unfinished_one_ends_with_a_card_handed_in_and_a_golfer_of_the_computers(upgraded):
    tournaments, ann, cy = upgraded.tournaments, 0, 2
    tournaments.computer.hand_to_computer(3, cy, Decimal(100))
    [resumed] = tournaments.get(3).under_way
    with closing(tournaments.play(3, resumed)) as table:
        assert table.play.state.hole == 5
        score(table, {})
    tournaments.hand_in(3, ann, [3] * 9)
    assert tournaments.leaderboard(3).headline == "Ann wins"
    assert [line_of(upgraded, 3, name).total for name in ("Ann", "Bob")] == [63, 75]
    assert line_of(upgraded, 3, "Cy").simulated
    assert len(upgraded.handicaps.book("go-for-the-green", "Cy").entries) == 1
