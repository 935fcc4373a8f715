import zipfile
from contextlib import closing

import pytest

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from companion.round.overrides import Abandon
from tests.releases import RELEASES

# Every throw of dice that its half-played round holds.
THROWS = {"challenge-golf": 53, "go-for-the-green": 33}


@pytest.fixture
def club(data_folder):
    with zipfile.ZipFile(RELEASES / "0.1.0/backup.zip") as archive:
        archive.extractall(data_folder)
    with Clubhouse(data_folder) as club:
        for stored in club.rounds.unfinished():
            with closing(club.open_round(stored.id)) as table:
                table.override(table.token, Abandon())
        yield club


def test_its_rounds_have_statistics(club):
    for game in GAMES:
        total = club.performances.everyone(game).total
        assert 0 < total.followed < total.holes
        assert bool(total.drives.count) == bool(total.fairways.count) == (game != "tee-to-green")
    for game, throws in THROWS.items():
        assert [die.throws for die in club.performances.dice(game).dice] == [throws]
