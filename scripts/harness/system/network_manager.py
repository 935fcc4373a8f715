"""dbusmock's NetworkManager, with routers that check passwords and take a moment over it."""

import itertools

import dbus
from dbusmock import MOCK_IFACE, get_object
from dbusmock.templates import networkmanager as stock
from dbusmock.templates.networkmanager import *  # noqa: F403
from gi.repository import GLib

RADIO = f"{stock.MANAGER_OBJ}/Devices/wlan0"
WIRELESS, SECURITY = "802-11-wireless", "802-11-wireless-security"
KEYS = {0: "", 0x100: "wpa-psk", 0x400: "sae", 0x500: "wpa-psk"}
UNAVAILABLE, DISCONNECTED, CONFIG, ACTIVATED, FAILED = 20, 30, 50, 100, 120
NO_SECRETS, SUPPLICANT_FAILED, NOT_FOUND = 7, 10, 53
FAULTS = {"no address": 5, "no dnsmasq": 5}
numbers = itertools.count(1)
routers, faults = {}, {}


def load(mock, parameters):
    routers.clear()
    faults.clear()
    stock.load(mock, parameters)
    stock.AddWiFiDevice(mock, "wlan0", "wlan0", DISCONNECTED)
    radio, interface = get_object(RADIO), stock.WIRELESS_DEVICE_IFACE
    radio.AddProperty(interface, "LastScan", dbus.Int64(-1))
    radio.scanned = lambda: radio.Set(interface, "LastScan", dbus.Int64(next(numbers)))
    radio.AddMethod(interface, "RequestScan", "a{sv}", "", "self.scanned()")
    get_object(stock.MANAGER_OBJ).activate_connection = activate
    settings = get_object(stock.SETTINGS_OBJ)
    settings.add = add
    adding = ("AddConnectionUnsaved", "a{sa{sv}}", "o", "ret = self.add(self, args[0])")
    settings.AddMethod(stock.SETTINGS_IFACE, *adding)


@dbus.service.method(MOCK_IFACE, in_signature="aysyusb")
def AddRouter(self, ssid, password, strength, security, fault, hidden):
    name = f"point{next(numbers)}"
    path = stock.AddAccessPoint(self, RADIO, name, "", "00:11", 2, 2412, 54, strength, security)
    if not hidden:
        get_object(path).Set(stock.ACCESS_POINT_IFACE, "Ssid", dbus.ByteArray(bytes(ssid)))
    routers[bytes(ssid)] = (KEYS.get(security), password, hidden)
    faults[bytes(ssid)] = fault


@dbus.service.method(MOCK_IFACE, in_signature="s")
def BreakHotspot(self, fault):
    faults["hotspot"] = fault


@dbus.service.method(MOCK_IFACE, in_signature="b")
def SwitchRadio(self, on):
    get_object(stock.MANAGER_OBJ).Set(stock.MANAGER_IFACE, "WirelessEnabled", on)
    change_state(DISCONNECTED if on else UNAVAILABLE)


@dbus.service.method(MOCK_IFACE, out_signature="aa{sa{sv}}")
def Profiles(self):
    saved = map(get_object, get_object(stock.SETTINGS_OBJ).ListConnections())
    return [{**each.settings, "mock": {"on disk": each.is_on_disk}} for each in saved]


def add(settings, profile):
    path = stock.SettingsAddConnection(settings, profile)
    saved = get_object(path)
    saved.is_on_disk = False
    saved.ConnectionUpdate = update
    saved.ConnectionDelete = delete
    saved.ConnectionGetSettings = lambda _: {
        name: {key: value for key, value in section.items() if key != "psk"}
        for name, section in saved.settings.items()
    }
    saved.ConnectionGetSecrets = lambda _, name: {name: {"psk": saved.settings[name]["psk"]}}
    return path


def update(saved, profile):
    assert profile["connection"]["uuid"] == saved.settings["connection"]["uuid"]
    saved.settings, saved.is_on_disk = profile, True


def delete(saved):
    """The stock one also disconnects the radio from whichever other profile it is using."""
    active = in_use()
    if active and get_object(active).Get(stock.ACTIVE_CONNECTION_IFACE, "Connection") == saved.path:
        stock.RemoveActiveConnection(saved, RADIO, active)
    get_object(stock.SETTINGS_OBJ).Get(stock.SETTINGS_IFACE, "Connections").remove(saved.path)
    saved.RemoveObject(saved.path)


def activate(manager, path, device, point):
    if in_use():
        stock.RemoveActiveConnection(manager, RADIO, in_use())
    active = stock.AddActiveConnection(manager, [device], path, point, str(next(numbers)), 1)
    change_state(CONFIG)
    GLib.timeout_add(30, finish, manager, active, get_object(path).settings)
    return active


def finish(manager, active, profile):
    reason = why_it_fails(profile)
    if in_use() != active or reason == "silence":
        return
    change_state(FAILED if reason else ACTIVATED, reason or 0)
    if reason:
        stock.RemoveActiveConnection(manager, RADIO, active)
    else:
        get_object(active).Set(stock.ACTIVE_CONNECTION_IFACE, "State", dbus.UInt32(2))


def why_it_fails(profile):
    wireless, security = profile[WIRELESS], profile.get(SECURITY, {})
    ssid = "hotspot" if wireless["mode"] == "ap" else bytes(wireless["ssid"])
    if faults.get(ssid) == "no dnsmasq" and profile["ipv4"].get("may-fail", True):
        return None  # as the real one does
    if fault := faults.get(ssid):
        return FAULTS.get(fault, fault)
    if ssid == "hotspot":
        return None
    if ssid not in routers or (routers[ssid][2] and not wireless.get("hidden")):
        return NOT_FOUND
    keys, password, _ = routers[ssid]
    if security.get("key-mgmt", "") != keys:
        return SUPPLICANT_FAILED
    return None if security.get("psk", "") == password else NO_SECRETS


def in_use():
    path = get_object(RADIO).Get(stock.DEVICE_IFACE, "ActiveConnection")
    return None if path == "/" else path


def change_state(state, reason=0):
    radio = get_object(RADIO)
    before = radio.Get(stock.DEVICE_IFACE, "State")
    radio.Set(stock.DEVICE_IFACE, "State", dbus.UInt32(state))
    radio.EmitSignal(stock.DEVICE_IFACE, "StateChanged", "uuu", [state, before, reason])
