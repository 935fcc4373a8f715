import random
from contextlib import closing

import pytest
from hypothesis import settings

from companion.clubhouse.clubhouse import Clubhouse
from companion.store.folder import DATA_VARIABLE
from hardware.system_bus import BUS_VARIABLE
from scripts.harness.system import PrivateSystem

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test may reach the data of whoever runs it."""
    folder = tmp_path / "data"
    monkeypatch.setenv(DATA_VARIABLE, str(folder))
    return folder


@pytest.fixture(autouse=True, scope="session")
def no_system_bus():
    """No test may reach the network settings or the clock of whoever runs it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv(BUS_VARIABLE, raising=False)
        yield


@pytest.fixture(scope="session")
def private_system():
    with closing(PrivateSystem()) as system:
        yield system


@pytest.fixture
def system(private_system):
    """A Pi's services on a private bus, with no network in range and none saved."""
    with private_system.as_a_pi():
        yield private_system


@pytest.fixture
def clubhouse(data_folder):
    with Clubhouse(data_folder, random.Random(0)) as opened:
        # Waiting for the disk only matters in a power cut, and slows whole rounds a great deal.
        opened.database.query("PRAGMA synchronous = OFF")
        yield opened
