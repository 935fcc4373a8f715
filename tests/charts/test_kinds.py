import pytest

from companion.charts.kinds import SIDEWAYS, BadCell, change, count, or_word
from companion.games import GAMES

YARDS = or_word(change("yards", 99), "miss")


@pytest.mark.parametrize(
    ("kind", "typed", "value"),
    [
        (YARDS, "5", "+5"),
        (YARDS, "−30", "-30"),
        (YARDS, " -5.0 ", "-5"),
        (YARDS, "-0", "0"),
        (YARDS, "MISS", "miss"),
        (SIDEWAYS, "l10", "L10"),
        (SIDEWAYS, "10 Left", "L10"),
        (SIDEWAYS, "R0", "0"),
    ],
)
def test_a_value_has_one_spelling(kind, typed, value):
    assert kind.parse(typed) == value


@pytest.mark.parametrize(
    ("kind", "typed"),
    [
        (YARDS, ""),
        (YARDS, "2.5"),
        (YARDS, "1" * 5000),
        (SIDEWAYS, "10"),
        (count("putts", 0, 5), "6"),
    ],
)
def test_other_text_is_refused_with_what_was_expected(kind, typed):
    with pytest.raises(BadCell, match="Expected"):
        kind.parse(typed)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_keypad_button_gives_a_value_as_it_is_spelt(game):
    for table in game.charts.tables:
        for kind in {table.kind, *(table.kind_of(row.id) for row in table.rows)}:
            assert [kind.parse(value) for value in kind.quick] == list(kind.quick)
