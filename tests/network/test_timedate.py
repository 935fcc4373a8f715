from datetime import datetime, timedelta

import pytest

from hardware import places, timedate
from hardware.system_bus import SystemTrouble
from scripts.harness.system import CLOCK

PATH = "/org/freedesktop/timedate1"


@pytest.mark.parametrize(("hours", "uses_network"), [(50, True), (-1, False)])
def test_network_time_comes_back_on_unless_it_would_undo_the_change(system, hours, uses_network):
    wanted = datetime.now().replace(microsecond=0) + timedelta(hours=hours)
    timedate.set_time(wanted)
    assert ("SetTime", wanted.timestamp() * 1e6, False, False) in system.calls(CLOCK)
    assert timedate.time_settings().uses_network == uses_network


def test_a_refusal_leaves_network_time_as_it_was(system):
    denied = "raise dbus.DBusException('', name='org.freedesktop.DBus.Error.AccessDenied')"
    system.replace_method(CLOCK, PATH, CLOCK, "SetTime", "xbb", denied)
    with pytest.raises(SystemTrouble, match="Run the installer"):
        timedate.set_time(datetime.now() - timedelta(hours=1))
    assert timedate.time_settings().uses_network


def test_a_year_long_past_is_refused(system):
    with pytest.raises(SystemTrouble, match="before 2025"):
        timedate.set_time(datetime(1969, 7, 20))
    assert system.calls(CLOCK) == []


def test_the_zone_is_set(system):
    timedate.set_zone("America/New_York")
    zone = timedate.time_settings().zone
    assert (places.city_of(zone), places.countries()[places.country_of(zone)]) == (
        "New York",
        "United States",
    )
