import io

from companion.__main__ import main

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


def test_x_picks_up_and_commands_take_capitals(run):
    ran = run(*PLAY, "--player", "Ann", "--score-only", typed="X\n4\nUndo\nQuit\n4\n")
    assert ran.err == ""
    assert "Hole 2" in run(*PLAY).out


def test_options_for_a_new_round_are_not_dropped_by_resuming_another(run):
    run(*PLAY, "--player", "Ann")
    ran = run(*PLAY, "--holes", "back", "--score-only", typed="4\n")
    assert (ran.status, ran.out) == (2, "")
    assert "--new" in ran.err


def test_a_name_with_a_comma_is_offered_again_as_one_player(run, clubhouse):
    run(*PLAY, "--player", "Smith, Ann")
    run(*PLAY, "--new", typed="\n")
    assert [player.name for player in clubhouse.rounds.latest().setup.players] == ["Smith, Ann"]


def test_letters_outside_the_terminals_encoding_stop_nothing(monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), encoding="latin-1")
    monkeypatch.setattr("sys.stdout", screen)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xff\n"), encoding="utf-8"))
    assert main([*PLAY, "--player", "Łucía"]) == 0
    assert "?ucía".encode("latin-1") in screen.buffer.getvalue()


def test_a_closed_input_saves_the_round(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert main([*PLAY, "--player", "Ann"]) == 0
    assert "The round is saved" in capsys.readouterr().out


def test_a_decided_match_is_played_out_on_request(run):
    match = ("--player", "Ann", "--player", "Bob", "--format", "match", "--holes", "front")
    typed = "3\n4\n" * 5 + "7\nplay out\n" + "6\n3\n" * 4
    ran = run(*PLAY, *match, "--score-only", typed=typed)
    assert ran.err.startswith("Type play out")
    after = ran.out.rpartition("Hole 9")[2]
    assert "Ann wins 5 and 4" in after
    assert " 39 " in after


def test_each_hole_is_summed_up_and_the_round_ends_with_its_story(run):
    names = ("--player", "Ann", "--player", "Bob")
    ran = run(*PLAY, *names, "--score-only", "--holes", "front", typed="3\n5\n" * 9)
    summaries = [line for line in ran.out.splitlines() if "Ann" in line and "leads" in line]
    assert len(summaries) >= 8
    assert "Best hole" in ran.out


def test_gross_and_net_are_changed_during_play(run, clubhouse):
    start = (*PLAY, "--player", "Ann", "--handicap", "Ann=18", "--score-only")
    ran = run(*start, typed="5\nNet\n")
    assert ran.err == "" and ran.out.index("(gross)") < ran.out.index("(net)")
    assert "(net)" in run(*PLAY).out
    assert "(gross)" in run(*PLAY, typed="gross\n").out


def test_reading_the_chart_oneself_is_switched_during_play(run):
    typed = "men\n39\nblanks read\nfairway\nzone 2\n38\nholed\nblanks ask\n38\n"
    ran = run("play", "go-for-the-green", "--player", "Ann", typed=typed)
    assert ran.err == ""
    assert "Ann: Roll 39" in ran.out and "Holed in 3" in ran.out
    assert ran.out.count("or Enter to read it yourself") == 2
