PLAY = ("play", "tee-to-green", "--practice", "--player", "Ann", "--score-only")


def test_eighteen_holes_go_round_from_the_first_tee_given(run):
    ran = run(*PLAY, "--first-tee", "18", typed="4\n" * 18)
    assert ran.out.index("Hole 18") < ran.out.index("Hole 1 ") and "1. Ann" in ran.out


def test_a_nine_has_its_own_first_tee(run):
    ran = run(*PLAY, "--first-tee", "3", "--holes", "front")
    assert ran.status == 2 and "--first-tee is for eighteen holes" in ran.err
