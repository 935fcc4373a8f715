import pytest


def play(run, game, typed):
    return run("play", game, "--practice", "--player", "Ann", typed=typed)


def test_the_caddie_gives_the_chance_of_carrying_a_distance(run):
    ran = play(run, "challenge-golf", "caddie\nboomer\n4\ncaddie 310\ncaddie far\n")
    assert "about to be thrown" in ran.out
    assert "310 yards: carries 28% (5/18), stays short 72% (13/18)" in ran.out
    assert "left 42%, straight 17%, right 42%" in ran.out
    assert ran.err == "Give the caddie a whole number up to 999, or nothing.\n"


@pytest.mark.parametrize(
    ("game", "typed", "words"),
    [
        ("go-for-the-green", "\ncaddie\n", "drawn as lanes"),
        ("asg-golf", "\n\nlie Ann\ngreen\n10x5\n4 4\ncaddie\n", "Go        Lag"),
        ("golfprofi", "caddie 8\n", "White d12                    25%        58%        67%"),
        ("tee-to-green", "caddie\n", "On the green in 2"),
    ],
)
def test_every_game_has_a_caddie(run, game, typed, words):
    assert words in play(run, game, typed).out
