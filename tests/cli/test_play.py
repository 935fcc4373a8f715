PLAY = ("play", "challenge-golf", "--practice")


def test_a_stroke_is_played_amended_and_resumed(run):
    first = run(*PLAY, "--player", "Ann", typed="boomer\n4\n3 4\n5\nset 3 250\n")
    assert "Ann: 300 yards, 10 left" in first.out
    assert "Ann: 270 yards, 10 left" in first.out
    resumed = run(*PLAY, typed="rough 2\n")
    assert "stroke 2, from rough 2" in resumed.out


def test_a_bad_line_is_explained_and_play_goes_on(run):
    ran = run(*PLAY, "--player", "Ann", typed="boomer\n9 9\nstrokes Zed 2\n3\n")
    assert ran.err.splitlines() == ["These dice cannot show 9 and 9.", "Name one of: Ann."]
    assert "No wind" in ran.out


def test_a_whole_round_ends_with_the_card_and_names_stay_text(run):
    names = ("--player", "[b]Ann", "--player", "Bob")
    ran = run(*PLAY, *names, "--score-only", "--holes", "front", typed="4\n5\n" * 9)
    assert ran.status == 0
    assert "[b]Ann wins" in ran.out


def test_pressing_enter_plays_a_round_with_virtual_dice(run):
    ran = run(*PLAY, "--player", "Ann", "--holes", "back", typed="\n" * 1000)
    assert "The round is saved" not in ran.out
    assert "1. Ann" in ran.out
