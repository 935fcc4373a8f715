import pytest

from companion.files.photographs.place import place
from companion.games import find_game


@pytest.fixture
def placed(clubhouse):
    def placed(game, page, told=None, table=None):
        return place(find_game(game), clubhouse.book(game), page, told or {}, table)

    return placed
