import json

import pytest

from companion.clubhouse.clubhouse import Clubhouse
from tests.photographed import GAME, drive, keep

LOOK_UP = ("chart", "lookup", GAME, "men-clubs", "1-wood", "27")


@pytest.fixture(autouse=True)
def photographed(data_folder):
    with Clubhouse(data_folder) as club:
        keep(club, {drive(27): "245R?"})


@pytest.mark.parametrize(
    ("line", "value"), [("", "245R"), ("Yes", "245R"), ("215l", "215L"), ("read", None)]
)
def test_the_terminal_settles_an_unsure_cell(run, line, value):
    ran = run("play", GAME, "--player", "Ann", typed=f"men\n27\n{line}\n")
    assert ran.out.count("roll 27? Is it 245R? Press Enter if so") == 1 and not ran.err
    assert json.loads(run(*LOOK_UP, "--json").out)["value"] == value


def test_a_guess_is_neither_looked_up_nor_exported(run, tmp_path):
    assert "roll 27: unsure in its photograph" in run(*LOOK_UP).out
    run("chart", "export", GAME, tmp_path / "charts.csv")
    exported = (tmp_path / "charts.csv").read_text()
    assert "230L" in exported and "245R" not in exported
