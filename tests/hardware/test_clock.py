from datetime import date

from hardware.clock import Clock

DAY = date(2031, 5, 4)


def create(path, content=b""):
    path.parent.mkdir(parents=True)
    path.write_bytes(content)


def test_any_other_computers_clock_is_believed(tmp_path):
    assert not Clock(tmp_path).needs_confirming


def test_an_offline_pi_asks_once_a_day_until_it_has_network_time(tmp_path):
    create(tmp_path / "proc/device-tree/model", b"Raspberry Pi 5 Model B\0")
    hours = 0
    clock = Clock(tmp_path, lambda: hours * 3600)
    assert clock.needs_confirming
    clock.confirm(DAY)
    hours = 6
    assert (clock.needs_confirming, clock.today()) == (False, DAY)
    hours = 25
    assert (clock.needs_confirming, clock.today()) == (True, date(2031, 5, 5))
    create(tmp_path / "run/systemd/timesync/synchronized")
    assert (clock.needs_confirming, clock.today()) == (False, date.today())
