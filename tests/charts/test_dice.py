import pytest

from companion.golf.dice import BLACK_DIE, BLACK_DIE_ORDINARY, SCHEMES
from companion.golf.errors import BadAnswer


@pytest.mark.parametrize(
    ("scheme", "faces", "roll"),
    [
        ("single", "4", "4"),
        ("sum", "34", "7"),
        ("black-die", "234", "27"),
        ("black-die", "105", "15"),
        ("black-die-ordinary", "465", "30"),
        ("three-colour", "423", "42-3"),
        ("two-colour", "42", "42"),
    ],
)
def test_rolls(scheme, faces, roll):
    assert SCHEMES[scheme].roll(tuple(faces)) == roll


@pytest.mark.parametrize("faces", ["155", "411", "160", "11"])
def test_the_boxed_dice_refuse_what_they_cannot_show(faces):
    with pytest.raises(BadAnswer):
        BLACK_DIE.roll(tuple(faces))


def test_ordinary_dice_stand_in_at_the_same_odds():
    assert BLACK_DIE_ORDINARY.odds() == BLACK_DIE.odds()
    assert sorted(BLACK_DIE.odds()) == [str(roll) for roll in range(10, 40)]
