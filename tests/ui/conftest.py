import pytest

from tests.ui.driver import Driver, open_window

# Kivy must be set up before the test modules import any screen.
open_window()


@pytest.fixture
def driver():
    driver = Driver()
    yield driver
    driver.close()
