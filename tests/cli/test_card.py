import pytest

SCORES = ("--score-only", "--holes", "front", "--practice")
FOUR = [word for name in ("Ann", "Bob", "Cy", "Di") for word in ("--player", name)]
TWO = FOUR[:4]


def test_a_net_foursome_by_flags(run):
    flags = ("--format", "match", "--line-up", "foursome", "--net", "--handicap", "di=36")
    ran = run("play", "challenge-golf", *FOUR, *SCORES, *flags, typed="4\n" * 18)
    assert "Cy & Di win 5 and 4" in ran.out
    assert "playing off scratch: Ann and Bob." in ran.out


def test_golfprofi_plays_off_a_tie_unless_told_otherwise(run):
    assert "Play-off" in run("play", "golfprofi", *TWO, *SCORES, typed="4\n" * 18).out
    ran = run("play", "golfprofi", *TWO, *SCORES, "--ties", "stand", typed="4\n" * 18)
    assert "Ann and Bob tie" in ran.out and "HC Stroke" in ran.out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--line-up", "threesome"), "takes 3 players"),
        (("--line-up", "single", "--format", "skins"), "is a match"),
        (("--format", "match", "--ties", "countback"), "no countback"),
        (("--handicap", "Zed=4"), "none of the players"),
        (("--handicap", "Ann=lots"), "not a handicap"),
    ],
)
def test_a_round_that_cannot_be_played_is_refused_in_one_line(run, flags, message):
    ran = run("play", "challenge-golf", *TWO, *flags)
    assert ran.status and message in ran.err and ran.err.count("\n") == 1
    assert run("card", "--list").out == ""


def test_a_card_is_shown_listed_and_saved(run, tmp_path):
    assert "No round has been played" in run("card").err
    run("play", "challenge-golf", *TWO, *SCORES, typed="4\n5\n" * 9)
    run("play", "challenge-golf", "--player", "Cy", *SCORES, typed="3\n")
    assert "Cy: 3 after 1 hole" in run("card").out
    assert [line.split()[0] for line in run("card", "--list").out.splitlines()] == ["1", "2"]
    assert "Ann wins" in run("card", "--round", 1).out
    assert run("card", tmp_path / "card.pdf", "--round", 1).status == 0
    assert (tmp_path / "card.pdf").read_bytes().startswith(b"%PDF")
    assert "End it in .pdf" in run("card", tmp_path / "card.doc").err
    assert "Could not save" in run("card", tmp_path / "missing" / "card.csv").err
    assert "no round 9" in run("card", "--round", 9).err
