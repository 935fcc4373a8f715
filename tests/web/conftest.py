import pytest

from companion.clubhouse.clubhouse import Clubhouse
from tests.web import club


@pytest.fixture(scope="session")
def full_folder(tmp_path_factory):
    """Shared, so for reading only."""
    folder = tmp_path_factory.mktemp("club")
    with Clubhouse(folder) as opened:
        opened.database.query("PRAGMA synchronous = OFF")
        club.fill(opened)
        club.four_ball_in_play(opened)
    return folder
