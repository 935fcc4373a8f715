from contextlib import ExitStack, closing
from functools import partial

import pytest

from hardware.cameras.simulated import SimulatedTray
from hardware.sticks import Sticks
from scripts.harness.driver import Driver, open_window
from scripts.harness.sitting import Sitting
from tests.sticks import Drives

# Kivy must be set up before the test modules import any screen.
open_window()


@pytest.fixture(autouse=True)
def drives(tmp_path, monkeypatch):
    """No test may write to a real USB stick."""
    drives = Drives(tmp_path / "stick", plugged_in=False)
    monkeypatch.setattr("companion.files.exchange.Sticks", lambda: Sticks(drives))
    return drives


@pytest.fixture(autouse=True)
def loopback(monkeypatch):
    """No test may put the phone page on a real network."""
    monkeypatch.setattr("companion.devices.sharing.home_address", lambda: "127.0.0.1")


@pytest.fixture(autouse=True)
def no_loudspeaker(monkeypatch):
    """No test may chime in anyone's room."""
    monkeypatch.setattr("hardware.sound.APLAY", ("no-such-player",))


@pytest.fixture(autouse=True)
def seeded_tray(monkeypatch):
    """The demo's dice fall the same way in every run."""
    seeded = partial(SimulatedTray, 1)
    monkeypatch.setattr("hardware.cameras.simulated.SimulatedTray", seeded)


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()


@pytest.fixture
def sit(tmp_path):
    """Starts the whole app on an empty data folder."""
    with ExitStack() as sittings:
        yield lambda **options: sittings.enter_context(
            closing(Sitting(tmp_path / "data", **options))
        )
