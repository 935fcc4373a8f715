"""The real client, against python-dbusmock on a private bus."""

import logging
import socket
import traceback
from pathlib import Path

import pytest

from hardware import system_bus, timedate
from hardware.network import country, manager, wifi
from hardware.network.networks import Hotspot, Network, shown_name, ssid_of
from hardware.network.profiles import HOTSPOT_UUID, SECURITY, WIRELESS
from hardware.system_bus import BUS_VARIABLE, Absent, SystemTrouble
from scripts.harness.system import ENTERPRISE, NETWORK, OPEN, RADIO, SYSTEMD, WEP, WPA2, WPA3

HOME, SHED = Network(b"Home"), Network(b"Shed")
MANAGER = "/org/freedesktop/NetworkManager"


@pytest.fixture
def at_home(system):
    system.add_router("Home", "home password")
    wifi.join(HOME, "home password")
    return system


def saved(system):
    return [(each[WIRELESS]["ssid"], each[SECURITY]["psk"]) for each in system.profiles()]


def is_as_it_was(system):
    return wifi.status().joined.ssid == b"Home" and saved(system) == [(b"Home", "home password")]


def test_networks_are_listed_once_each_by_strength_after_the_one_joined(at_home):
    at_home.add_router("Mesh", strength=20)
    at_home.add_router("Mesh", strength=90)
    at_home.add_router("Cafe", strength=80, security=OPEN)
    at_home.add_router("Unnamed", strength=99, hidden=True)
    at_home.add_router(b"\0\0\0", strength=99)
    listed = [(each.name, each.strength, each.is_joined) for each in wifi.networks()]
    assert listed == [("Home", 70, True), ("Mesh", 90, False), ("Cafe", 80, False)]


@pytest.mark.parametrize(
    ("security", "password"),
    [
        (OPEN, ""),
        (WPA2, " $(a) `b` 'c' \"d\" \\;é "),
        (WPA2, "0f" * 32),
        (WPA3, "short"),
        (WPA2 | WPA3, "either kind"),
    ],
)
def test_a_network_is_joined_and_saved_to_come_back_by_itself(system, security, password):
    system.add_router("Home", password, security=security)
    wifi.join(*wifi.networks(), password)
    (profile,) = system.profiles()
    assert profile["mock"]["on disk"] and profile["connection"]["autoconnect"]
    assert wifi.status().joined.name == "Home"


@pytest.mark.parametrize(("security", "words"), [(WEP, "WEP"), (ENTERPRISE, "user name")])
def test_a_kind_that_cannot_be_joined_is_named(system, security, words):
    system.add_router("Office", security=security)
    with pytest.raises(SystemTrouble, match=words):
        wifi.join(*wifi.networks(), "a password")


@pytest.mark.parametrize("password", ["", "seven77", "z" * 64, "é" * 32])
def test_an_impossible_password_disturbs_nothing(at_home, password):
    with pytest.raises(SystemTrouble, match="8 to 63"):
        wifi.join(SHED, password)
    assert is_as_it_was(at_home)


@pytest.mark.parametrize(
    ("fault", "password", "words"),
    [
        ("", "Shed password", "password is wrong"),
        ("no address", "shed password", "no address"),
        ("silence", "shed password", "did not answer"),
    ],
)
def test_after_a_failure_nothing_is_saved_and_the_old_connection_is_back(
    at_home, monkeypatch, fault, password, words
):
    if fault == "silence":
        monkeypatch.setattr(manager, "CONNECT_SECONDS", 1)
    at_home.add_router("Shed", "shed password", fault=fault)
    with pytest.raises(SystemTrouble, match=words):
        wifi.join(SHED, password)
    assert is_as_it_was(at_home)


def test_an_attempt_is_not_on_the_disk_and_can_be_cancelled(at_home):
    at_home.add_router("Shed", "shed password", fault="silence")
    meanwhile = []

    def cancel():
        meanwhile.extend(at_home.profiles())
        return True

    with pytest.raises(SystemTrouble):
        wifi.join(SHED, "shed password", cancel)
    assert not meanwhile[1]["mock"]["on disk"] and not meanwhile[1]["connection"]["autoconnect"]
    assert is_as_it_was(at_home)


def test_a_saved_password_is_replaced_only_by_one_that_works(at_home):
    with pytest.raises(wifi.WrongPassword):
        wifi.join(HOME, "a bad guess")
    assert is_as_it_was(at_home)
    at_home.add_router("Home", "changed on the router")
    with pytest.raises(wifi.WrongPassword):
        wifi.rejoin(HOME)
    wifi.join(HOME, "changed on the router")
    assert saved(at_home) == [(b"Home", "changed on the router")]
    assert wifi.status().joined


def test_a_hidden_network_is_joined_by_name_and_can_be_rejoined_and_forgotten(at_home):
    at_home.add_router("Attic", "attic password", hidden=True)
    with pytest.raises(SystemTrouble, match="Check its name"):
        wifi.join(Network(b"attic", is_hidden=True), "attic password")
    wifi.join(Network(b"Attic", is_hidden=True), "attic password")
    wifi.rejoin(HOME)
    _, attic = wifi.networks()
    assert (attic.name, attic.strength, attic.is_saved) == ("Attic", None, True)
    wifi.forget(attic)
    assert is_as_it_was(at_home)


def test_a_name_that_is_not_utf8_is_shown_and_joined_by_its_own_bytes(system):
    system.add_router(b"Caf\xe9\n", "a password")
    (network,) = wifi.networks()
    wifi.join(network, "a password")
    assert (network.name, saved(system)) == ("Café\ufffd", [(b"Caf\xe9\n", "a password")])


def test_names_are_measured_in_bytes():
    assert shown_name(ssid_of("ü" * 16)) == "ü" * 16
    for name in ("", "ü" * 17):
        with pytest.raises(SystemTrouble, match="1 to 32"):
            ssid_of(name)


def test_a_radio_too_busy_to_scan_gives_its_last_list(at_home):
    busy = f"raise dbus.DBusException('', name='{NETWORK}.Device.NotAllowed')"
    at_home.replace_method(
        NETWORK, RADIO, f"{NETWORK}.Device.Wireless", "RequestScan", "a{sv}", busy
    )
    assert [each.name for each in wifi.networks()] == ["Home"]


def test_the_hotspot_is_wpa2_and_keeps_its_password_but_never_starts_by_itself(system):
    assert wifi.status().hotspot is None
    hotspot = wifi.start_hotspot()
    (profile,) = system.profiles()
    assert profile[SECURITY]["psk"] == hotspot.password and len(hotspot.password) == 12
    assert (profile[SECURITY]["proto"], profile[SECURITY]["pairwise"]) == (["rsn"], ["ccmp"])
    assert profile["mock"]["on disk"] and not profile["connection"]["autoconnect"]
    assert wifi.status().hotspot == hotspot and wifi.networks() == []
    wifi.stop_hotspot()
    assert wifi.status().hotspot is None
    assert wifi.start_hotspot() == hotspot
    assert wifi.start_hotspot(afresh=True).password != hotspot.password
    assert len(system.profiles()) == 1


def test_a_hotspot_that_fails_gives_way_to_the_old_connection(at_home):
    at_home.tell(NETWORK, "BreakHotspot", "s", "no dnsmasq")
    with pytest.raises(SystemTrouble, match="Run the installer"):
        wifi.start_hotspot()
    assert is_as_it_was(at_home)


def test_stopping_the_hotspot_leaves_any_other_connection_alone(at_home):
    wifi.stop_hotspot()
    assert is_as_it_was(at_home)


def test_the_hotspots_code_escapes_what_would_end_a_field():
    assert Hotspot('a;b:"c"', "d\\e").code == r"WIFI:T:WPA;S:a\;b\:\"c\";P:d\\e;;"


def test_the_uninstaller_knows_the_hotspot():
    assert HOTSPOT_UUID in (Path(__file__).parents[2] / "systemd/uninstall").read_text()


def test_a_refusal_that_quotes_the_network_is_not_repeated(system, caplog):
    caplog.set_level(logging.DEBUG)
    network, password = Network(b"Rookery"), "open sesame"
    quoting = f"raise dbus.DBusException('Rookery: open sesame', name='{NETWORK}.PermissionDenied')"
    system.replace_method(NETWORK, MANAGER, NETWORK, "ActivateConnection", "ooo", quoting)
    with pytest.raises(SystemTrouble, match="Run the installer") as raised:
        wifi.join(network, password)
    told = "".join(traceback.format_exception(raised.value)) + caplog.text + repr(network)
    assert "PermissionDenied" in caplog.text and system.profiles() == []
    assert "Rookery" not in told and "sesame" not in told


def test_a_service_that_hangs_is_given_up(system, monkeypatch):
    system.replace_method(NETWORK, MANAGER, NETWORK, "GetDevices", "", "time.sleep(1)")
    monkeypatch.setattr(system_bus, "PATIENCE_SECONDS", 0.5)
    with pytest.raises(SystemTrouble, match="did not answer"):
        wifi.status()


def test_the_country_unblocks_the_radio(private_system):
    with private_system.as_a_pi(country=None) as system:
        assert wifi.status().needs_country
        country.set_wifi_country("IE")
        assert (wifi.status().needs_country, wifi.status().country) == (False, "IE")
        assert ("StartUnit", "golf-companion-country@IE.service", "replace") in system.calls(
            SYSTEMD
        )


@pytest.mark.parametrize("code", ["gb", "ZZ", "GB GB", ""])
def test_only_a_countrys_code_reaches_systemd(system, code):
    with pytest.raises(SystemTrouble, match="not a country"):
        country.set_wifi_country(code)
    assert system.calls(SYSTEMD) == []


def test_a_country_that_was_not_set_is_reported(system):
    system.tell(SYSTEMD, "FailJobs")
    with pytest.raises(SystemTrouble, match="could not be set"):
        country.set_wifi_country("IE")


def test_a_machine_with_only_a_cable_says_so(system):
    system.tell(NETWORK, "AddEthernetDevice", "ssi", "eth0", "eth0", 100)
    unmanaged = (RADIO, f"{NETWORK}.Device", "State", ("u", 10))
    system.tell(NETWORK, "SetProperty", "sssv", *unmanaged)
    assert (wifi.status().has_cable, wifi.status().has_radio) == (True, False)
    with pytest.raises(SystemTrouble, match="no Wi-Fi"):
        wifi.start_hotspot()


def test_a_bus_without_the_service_says_so(system):
    with pytest.raises(Absent, match="Not here"), system_bus.connect("no.such", "Not here") as none:
        none.properties("/", "no.such")


def test_a_missing_bus_says_the_same(monkeypatch, tmp_path):
    monkeypatch.setenv(BUS_VARIABLE, f"unix:path={tmp_path / 'no-bus'}")
    with pytest.raises(Absent, match="own settings"):
        wifi.status()


@pytest.mark.parametrize("ask", [wifi.status, timedate.time_settings])
def test_no_bus_is_tried_unless_the_unit_names_one(monkeypatch, ask):
    monkeypatch.setattr(socket, "socket", lambda *_, **__: pytest.fail("a socket was opened"))
    with pytest.raises(Absent, match="own settings"):
        ask()
