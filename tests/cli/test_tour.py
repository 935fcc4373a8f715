import json

import pytest
from pypdf import PdfReader

from companion.files.sheets.spreadsheet import read_file

PROS = "Name,Average\nNick,70.5\nSeve,71\nSandy,73\n"
LEGEND = "Simulated by the computer"


@pytest.fixture
def begin(run, tmp_path):
    def begin(name, field=PROS):
        (path := tmp_path / "field.csv").write_text(field)
        options = ("--field", path, "--rounds", 2, "--score-only", "--ties", "stand")
        return run("tournament", "new", "go-for-the-green", name, *options)

    return begin


def rounds_of(run, *which):
    board = json.loads(run("tournament", "leaderboard", *which, "--json").out)
    return {line["name"]: line["rounds"] for line in board["lines"]}


def test_a_seed_gives_the_same_scores_and_played_scores_stay(run, begin):
    for name, seed in (("One", 7), ("Two", 7), ("Three", 8)):
        assert "The computer plays 3 of them." in begin(name).out
        assert run("tournament", "simulate", "--seed", seed).status == 0
    first = rounds_of(run, "One")
    assert all(map(all, first.values()))
    assert rounds_of(run, "Two") == first != rounds_of(run, "Three")
    assert "had nothing to play" in run("tournament", "simulate", "One", "--seed", 9).out
    assert rounds_of(run, "One") == first


def test_it_goes_no_further_than_it_can_without_a_person(run, begin):
    begin("Open", f"{PROS}Ann,\n")
    assert "It waits for Ann to play round 1." in run("tournament", "simulate", "Open").out
    rounds = rounds_of(run)
    assert not any(rounds.pop("Ann"))
    assert all(first and not second for first, second in rounds.values())


def test_simulated_scores_are_marked_wherever_they_go_and_are_in_no_book(run, begin, tmp_path):
    begin("Open")
    simulated = run("tournament", "simulate", "--seed", 1).out
    assert "Nick*" in simulated and LEGEND in simulated
    assert "(simulated)" in run("tournament", "list").out
    assert "simulated" in run("tournament", "cards", "Nick").out
    for kind in ("txt", "pdf", "csv", "xlsx"):
        run("tournament", "leaderboard", "--out", tmp_path / f"board.{kind}")
    assert LEGEND in (tmp_path / "board.txt").read_text()
    assert LEGEND in PdfReader(tmp_path / "board.pdf").pages[0].extract_text()
    for kind in ("csv", "xlsx"):
        last_cells = [line.cells[-1] for line in read_file(tmp_path / f"board.{kind}")[0].lines]
        assert last_cells[-4:] == ["Simulated", "yes", "yes", "yes"]
    run("rounds", "export", tmp_path / "rounds.csv")
    assert "Nick" not in (tmp_path / "rounds.csv").read_text()
    assert run("book", "go-for-the-green", "Nick").status == 1


def test_a_wrong_average_names_its_line_and_enters_nobody(run, begin):
    refused = begin("Open", f"{PROS}Ann,7.2\n")
    assert refused.status == 1 and "line 5" in refused.err and "54 to 162" in refused.err
    assert run("tournament", "simulate").err == "golf-companion: There is no tournament yet.\n"
