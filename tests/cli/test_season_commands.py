import json

import pytest

from scripts.harness.seasons import GAME, rounds_file, row


@pytest.fixture
def league(run, tmp_path):
    rows = row("Ann", 70), row("Bob", 70), row("Cy", 75), row("Cy", 70, 8), row("Di", 71, 8)
    (cards := tmp_path / "cards.csv").write_bytes(rounds_file(*rows))
    run("rounds", "import", cards)
    assert run("season", "new", GAME, "Winter", "--points", "10,5,4").status == 0
    for day in ("2026-03-01", "2026-03-08"):
        assert run("season", "add", "winter", "--date", day).status == 0


def lines(run, name="Winter"):
    found = json.loads(run("season", "standings", name, "--json").out)["lines"]
    return [(line["name"], line["place"], line["points"], line["events"]) for line in found]


def test_a_league_from_start_to_honours(run, league):
    assert lines(run) == [("Cy", 1, 14, 2), ("Ann", 2, 7.5, 1), ("Bob", 2, 7.5, 1), ("Di", 4, 5, 1)]
    assert (
        "Set aside by hand: Bob." in run("season", "event", "Winter", 1, "--set-aside", "bob").out
    )
    run("season", "change", "Winter", "--best", 1, "--name", "Old", "--money", "2000,1000")
    assert "Ann and Cy tie" in run("season", "close", "Old").out
    assert "$2,000" in run("honours").out
    run("season", "reopen", "Old")
    run("season", "remove", "Old", "2026-03-01")
    assert lines(run, "Old") == [("Cy", 1, 2000, 1), ("Di", 2, 1000, 1)]
    [course] = json.loads(run("records", GAME, "--course", "home", "--json").out)
    assert course["rounds"][0]["records"][0]["score"] == 70
    run("season", "delete", "Old", "--yes")
    assert run("season", "list").out == "No seasons yet.\n"


def test_a_match_without_a_card_is_given_by_a_margin_that_it_could_have(run):
    run("knockout", "new", GAME, "Jug", "--golfer", "Ann", "--golfer", "Bob", "--holes", "front")
    for impossible in ("6 and 4", "4 and 1", "3 up"):
        ran = run("knockout", "give", "Jug", 1, "Bob", "--by", impossible)
        assert ran.status == 1 and f"cannot be won by “{impossible}”" in ran.err
    assert "Bob: 5 and 4" in run("knockout", "give", "Jug", 1, "Bob", "--by", "5&4").out


def test_a_knock_out_and_a_cup_are_played_and_come_back_from_a_backup(
    run, league, tmp_path, monkeypatch
):
    nine = "--holes", "front", "--score-only"
    assert run("knockout", "new", GAME, "Jug", "--season", "Winter", "--top", 3, *nine).status == 0
    assert "Final: Cy v Ann" in run("knockout", "give", "Jug", 1, "ann").out
    run("cup", "new", GAME, "Pot", "--team", "Reds=Ann", "--team", "Blues=Cy", *nine)
    typed = "".join("3\n5\n" for _ in range(5))
    assert "Cy: 5 and 4" in run("knockout", "play", "Jug", typed=typed).out
    assert "Blues win 1–0" in run("cup", "take", "Pot", 1).out
    questions = ("season", "standings", "Winter"), ("cup", "show", "Pot"), ("honours",)
    before = [json.loads(run(*words, "--json").out) for words in questions]
    run("backup", tmp_path / "all.zip")
    monkeypatch.setenv("GOLF_COMPANION_DATA", str(tmp_path / "elsewhere"))
    run("restore", tmp_path / "all.zip")
    assert [json.loads(run(*words, "--json").out) for words in questions] == before
    assert len(before[2]) == 2


@pytest.mark.parametrize(
    ("words", "status", "cause"),
    [
        (("season", "new", GAME, "A"), 2, "--points"),
        (("season", "new", GAME, "A", "--points", "4,6"), 2, "from first place"),
        (("season", "new", GAME, "A", "--points", "4", "--best", "0"), 2, "--best"),
        (("season", "new", GAME, "WINTER", "--points", "4"), 1, "already a season"),
        (("season", "add", "Winter"), 2, "--date"),
        (("season", "add", "Winter", "--date", "2026-02-30"), 2, "YYYY-MM-DD"),
        (("season", "add", "Winter", "--date", "2026-03-01"), 1, "already an event"),
        (("season", "add", "Winter", "--date", "2026-03-09"), 1, "nearest is of 8 March"),
        (("season", "standings", "Summer"), 1, "There is “Winter”"),
        (("season", "standings", "Winter", "--out", "a.doc"), 1, ".pdf"),
        (("knockout", "new", GAME, "Jug", "--golfer", "Ann"), 1, "2 to 64"),
        (("cup", "new", GAME, "Pot", "--team", "A=Ann", "--team", "B=ann"), 1, "already"),
    ],
)
def test_a_mistake_gets_one_line(run, league, words, status, cause):
    ran = run(*words)
    assert (ran.status, ran.err.count("\n")) == (status, 1) and cause in ran.err
