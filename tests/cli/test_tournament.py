import json

from companion.files.sheets.spreadsheet import read_file

NEW = ("tournament", "new", "tee-to-green", "The Open", "--practice", "--score-only")


def test_a_tournament_from_a_file_to_its_play_off(run, tmp_path):
    field = tmp_path / "field.txt"
    field.write_text("Ann\n=Bob\n")
    assert run(*NEW, "--field", field, "--holes", "front").status == 0
    assert run("tournament", "play", typed="4\n" * 6).status == 0
    live = json.loads(run("tournament", "leaderboard", "the open", "--json").out)
    assert [(line["position"], line["thru"]) for line in live["lines"]] == [("T1", 3)] * 2

    played = run("tournament", "play", "1", typed="4\n" * 12 + "5\n3\n")
    assert "Play-off, hole 1: Ann 5, =Bob 3." in played.out
    [listed] = json.loads(run("tournament", "list", "--json").out)
    assert (listed["finished"], listed["headline"]) == (True, "=Bob wins the play-off")

    run("tournament", "leaderboard", "--out", tmp_path / "board.csv")
    assert read_file(tmp_path / "board.csv")[0].lines[-2].cells[:2] == ("1", "=Bob")
    assert ",=Bob" not in (tmp_path / "board.csv").read_text()


def test_a_paper_card_is_handed_in_on_one_line(run):
    run(*NEW, "--golfer", "Ann", "--golfer", "Bob", "--holes", "front")
    assert "needs 9 scores, not 2" in run("tournament", "hand-in", "Ann", "4 4").err
    assert "“4.5” is not a hole's score" in run("tournament", "hand-in", "Ann", "4.5").err
    run("tournament", "hand-in", "bob", "4 5 3 4 x 4 4 3 5")
    run("tournament", "hand-in", "Ann", "4,5,3, 4,12,4, 4,3,5", "The Open")
    lines = json.loads(run("tournament", "leaderboard", "--json").out)["lines"]
    assert [(line["position"], line["total"]) for line in lines] == [("1", 44), ("NR", None)]
    assert "played every round" in run("tournament", "hand-in", "Ann", "4 " * 9).err


def test_errors_are_one_line(run):
    assert run("tournament", "list").out == "No tournaments yet.\n"
    assert run("tournament", "leaderboard") == (
        1,
        "",
        "golf-companion: There is no tournament yet.\n",
    )
    assert "at least one golfer" in run(*NEW).err
    assert "between two rounds" in run(*NEW, "--golfer", "Ann", "--cut", "3").err
    assert run(*NEW, "--cut-after", "1").status == 2


def test_unread_columns_and_a_net_field_without_handicaps_are_pointed_out(run, tmp_path):
    field = tmp_path / "field.csv"
    field.write_text("Name,Shots\nAnn,12\nBob,8\n")
    said = run(*NEW, "--net", "--field", field).err
    assert "Columns passed over: “Shots”." in said
    assert "nobody has a handicap" in said
    field.write_text("Name,Hdcp\nAnn,12\nBob,8\n")
    assert run(*NEW, "--net", "--field", field).err == ""
    assert "no handicap for Cy," in run(*NEW, "--net", "--field", field, "--golfer", "Cy").err
