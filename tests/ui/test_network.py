"""Wi-Fi, the hotspot and the clock by touch and by buttons, against the private bus."""

import io
import logging
import string
import subprocess
import threading
import zipfile
from datetime import date, datetime, timedelta

import cv2
import pytest

from companion.devices.sharing import home_address
from companion.files.backup import make_backup
from companion.ui.kit.exact_keyboard import ExactKeyboard
from hardware import system_bus, timedate
from hardware.network import wifi
from hardware.network.networks import Network
from hardware.network.profiles import SECURITY
from scripts.harness.system import CLOCK, NETWORK, OPEN, WEP

TO_NETWORK = ("Settings", "This machine", "Network, address and version")
TO_CLOCK = ("Settings", "This machine", "Date, time and zone")


@pytest.fixture(autouse=True)
def no_late_answers(sit):
    """An answer that came after the app had closed would have its stage drawn in the next test."""
    yield
    for thread in threading.enumerate():
        if thread.name == "system":
            thread.join()


@pytest.fixture
def addresses(monkeypatch):
    """There is an address, on loopback, only while the stand-in is connected."""

    def address():
        status = wifi.status()
        return "127.0.0.2" if status.hotspot else "127.0.0.1" if status.joined else home_address([])

    monkeypatch.setattr("companion.devices.sharing.home_address", address)


def reach(app, *names):
    """Touch each as soon as it is there."""
    for name in names:
        app.wait_for(lambda name=name: name in app.targets)
        app.settle()
        app.touch(name)


def see(app, words):
    app.wait_for(lambda: app.shows(words))
    app.settle()


def code_on(app, tmp_path):
    app.screenshot(tmp_path / "code.png")
    return cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imread(str(tmp_path / "code.png")))[0]


def test_every_character_that_a_password_may_hold_has_a_key(sit):
    app, typed = sit(), []
    app.open(ExactKeyboard("Password", typed.append, longest=99))
    keys = set()
    for way in ("abc", "Shift", "#+="):
        app.touch(way)
        keys.update(app.targets)
    assert keys >= {*string.digits, *string.ascii_letters, *string.punctuation}
    app.touch("Space", "\\", "abc", "Q", "Shift", "q", "Space", "Done")
    assert typed == [" \\Qq "]


def test_a_new_pi_goes_from_photographing_to_its_country_to_wifi_and_back(
    sit, private_system, addresses
):
    with private_system.as_a_pi(country=None) as system:
        system.add_router("Home", "long enough")
        app = sit()
        sharing = app.wiring.context.sharing
        reach(app, "Chart book", "Photograph", "Join Wi-Fi", "I", "Ireland", "Home")
        app.type("long enough")
        assert not sharing.is_on
        app.touch("Done")
        see(app, "Scan this with your phone")
        assert wifi.status().country == "IE" and sharing.url.startswith("http://127.0.0.1:")


def test_with_no_router_the_hotspots_code_comes_first_and_then_the_pages(
    sit, system, addresses, tmp_path
):
    app = sit()
    reach(app, "Phones", "Turn sharing on", "Start a hotspot")
    see(app, "The hotspot is on")
    hotspot = wifi.status().hotspot
    assert code_on(app, tmp_path) == f"WIFI:T:WPA;S:{hotspot.name};P:{hotspot.password};;"
    app.touch("The phone has joined")
    see(app, "Scan the code with a phone")
    assert code_on(app, tmp_path).startswith("http://127.0.0.2:")
    reach(app, "Network", "Stop the hotspot")
    see(app, "Start a hotspot")
    app.touch("Back")
    assert app.shows("The network has gone") and not app.wiring.context.sharing.is_on


def test_declining_a_network_leaves_the_other_ways_to_photograph(sit, system, addresses):
    app = sit()
    reach(app, "Chart book", "Photograph")
    assert app.shows("A phone needs a network")
    app.touch("Back")
    assert {"USB stick", "Connect a phone"} <= set(app.targets)


def test_the_page_moves_with_the_network(sit, system, addresses):
    system.add_router("Home", "long enough")
    wifi.join(Network(b"Home"), "long enough")
    app = sit()
    reach(app, "Phones", "Turn sharing on", "Network", "Start a hotspot", "Start it")
    reach(app, "The phone has joined", "Back")
    see(app, "http://127.0.0.2:")


def test_a_wrong_password_is_said_and_can_be_corrected_and_sharing_stays_off(sit, system):
    system.add_router("Home", "long enough")
    app = sit()
    reach(app, *TO_NETWORK, "Join Wi-Fi", "Home")
    app.type("long")
    app.touch("Done")
    assert app.shows("8 to 63 characters")
    app.type(" enougg")
    assert app.shows("•" * 11) and not app.shows("enougg")
    app.touch("Done")
    see(app, "The password is wrong")
    assert system.profiles() == []
    app.touch("Correct the password", "Show", "Delete", "h")
    assert app.shows("long enough")
    app.touch("Done")
    see(app, "Wi-Fi: Home")
    assert not app.wiring.context.sharing.is_on
    reach(app, "Join Wi-Fi", "Home", "Forget it")
    see(app, "Needs a password")
    assert system.profiles() == []


def test_a_hidden_network_is_joined_by_the_buttons_alone(sit, system):
    system.add_router("a B", "12345678", hidden=True)
    app = sit()
    app.choose(*TO_NETWORK)
    see(app, "Join Wi-Fi")
    app.choose("Join Wi-Fi", "Hidden network", "a", "Space", "Shift", "B", "Done")
    app.choose("It has a password", *"12345678", "Done")
    see(app, "Wi-Fi: a B")


def test_leaving_an_attempt_cancels_it(sit, system):
    system.add_router("Slow", security=OPEN, fault="silence")
    app = sit()
    reach(app, *TO_NETWORK, "Join Wi-Fi", "Slow")
    app.wait_for(system.profiles)
    app.touch("Stop joining")
    app.wait_for(lambda: not system.profiles())


def test_awkward_names_are_only_text(sit, system):
    names = ["[size=abc]&bl;", "W" * 32, "   ", "我的网络 🏌", b"Caf\xe9\x00\n"]
    for strength, name in enumerate(names):
        system.add_router(name, strength=90 - strength)
    system.add_router("Old", security=WEP, strength=1)
    app = sit()
    reach(app, *TO_NETWORK, "Join Wi-Fi", "Old")
    assert app.shows("uses WEP")
    for name in [*names[:4], "Café\ufffd\ufffd"]:
        app.touch(name)
        assert app.shows(f"Password for “{name}”")
        app.touch("Close")


def test_no_name_or_password_reaches_a_command_a_log_or_a_backup(
    sit, system, caplog, capfd, monkeypatch
):
    caplog.set_level(logging.DEBUG)
    system.add_router("Rookery", "open sesame")
    app, commands = sit(), []
    monkeypatch.setattr(subprocess, "Popen", lambda *command, **_: commands.append(command))
    reach(app, *TO_NETWORK, "Join Wi-Fi", "Rookery")
    app.type("open sesame?")
    reach(app, "Done", "Correct the password", "Delete", "Done")
    see(app, "Wi-Fi: Rookery")
    reach(app, "Start a hotspot", "Start it", "The phone has joined")
    hotspot = wifi.status().hotspot
    with zipfile.ZipFile(io.BytesIO(make_backup(app.club.folder))) as backup:
        kept = [backup.read(name) for name in backup.namelist()]
    kept += [path.read_bytes() for path in app.club.folder.rglob("*") if path.is_file()]
    kept += [text.encode() for text in (caplog.text, *capfd.readouterr())]
    assert commands == [] and "did not connect" in caplog.text
    assert [each[SECURITY]["psk"] for each in system.profiles()] == [
        "open sesame",
        hotspot.password,
    ]
    for secret in ("Rookery", "sesame", hotspot.name, hotspot.password):
        assert not any(secret.encode() in each for each in kept)


def test_the_screens_thread_never_waits_on_the_bus(sit, system, monkeypatch):
    threads, connect = set(), system_bus.open_dbus_connection

    def noting(*address, **options):
        threads.add(threading.current_thread())
        return connect(*address, **options)

    monkeypatch.setattr(system_bus, "open_dbus_connection", noting)
    system.add_router("Cafe", security=OPEN)
    app = sit()
    reach(app, *TO_NETWORK, "Join Wi-Fi", "Cafe")
    see(app, "Wi-Fi: Cafe")
    reach(app, "Back", TO_CLOCK[-1], "Network time")
    see(app, "Network time is off")
    assert threads and threading.main_thread() not in threads


def test_a_hotspot_that_cannot_start_says_why(sit, system):
    system.tell(NETWORK, "BreakHotspot", "s", "no dnsmasq")
    app = sit()
    reach(app, *TO_NETWORK, "Start a hotspot")
    see(app, "cannot give out addresses")
    assert system.profiles() == []


def test_the_date_time_and_zone_are_set(sit, system, monkeypatch):
    confirmed = []
    app = sit()
    monkeypatch.setattr(app.club.clock, "confirm", confirmed.append)
    tomorrow = date.today() + timedelta(days=1)
    reach(app, *TO_CLOCK, "Time zone", "United States", "Chicago")
    see(app, "Network time")
    assert timedate.time_settings().zone == "America/Chicago"
    reach(app, "Date", "Next day", "Done", "Time", "Next hour", "Previous ten minutes")
    (shown,) = (text[-5:] for text in app.texts if text.startswith("Set the time to"))
    reach(app, "Done", "Back")
    calls = [call for call in system.calls(CLOCK) if call[0] == "SetTime"]
    first, *_, last = (datetime.fromtimestamp(call[1] / 1e6) for call in calls)
    assert (first.date(), f"{last:%H:%M}", confirmed) == (tomorrow, shown, [tomorrow])


def test_a_laptop_gets_one_sentence_with_its_address_and_version(sit):
    app = sit()
    app.touch(*TO_NETWORK)
    see(app, "own settings look after its network.")
    assert app.targets == ["Back"] and app.shows("127.0.0.1") and app.shows("Version")
    app.touch("Back", TO_CLOCK[-1])
    see(app, "own settings look after its clock.")
    assert app.targets == ["Back"]
