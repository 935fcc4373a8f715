"""A private bus, with python-dbusmock's stand-ins for NetworkManager, timedated and systemd.

The stand-ins are the other files here. They run under Debian's Python, which has dbus-python.
"""

import os
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from jeepney import DBusAddress, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import Proxy, open_dbus_connection
from jeepney.wrappers import unwrap_msg

from hardware.system_bus import BUS_VARIABLE, plain

NETWORK, CLOCK, SYSTEMD = (
    f"org.freedesktop.{name}" for name in ("NetworkManager", "timedate1", "systemd1")
)
OPEN, WEP, WPA2, ENTERPRISE, WPA3 = 0, 0x10, 0x100, 0x200, 0x400
RADIO = "/org/freedesktop/NetworkManager/Devices/wlan0"
_MOCK = "org.freedesktop.DBus.Mock"
_STAND_INS = {
    NETWORK: ("network_manager.py", "/org/freedesktop"),
    CLOCK: ("timedated.py", "/org/freedesktop/timedate1"),
    SYSTEMD: ("systemd.py", "/org/freedesktop/systemd1"),
}
# With no service folders, this bus can start nothing of the machine's own.
_CONFIGURATION = """<busconfig>
  <listen>{address}</listen>
  <policy context="default">
    <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
  </policy>
</busconfig>"""


class PrivateSystem:
    def __init__(self):
        self._running = ExitStack()
        self._folder = Path(self._running.enter_context(tempfile.TemporaryDirectory()))
        self.cmdline = self._folder / "cmdline.txt"
        self.address = f"unix:path={self._folder / 'bus'}"
        (self._folder / "bus.conf").write_text(_CONFIGURATION.format(address=self.address))
        configuration = f"--config-file={self._folder / 'bus.conf'}"
        self._start("dbus-daemon", configuration, "--print-address").stdout.readline()
        self._bus = self._running.enter_context(open_dbus_connection(self.address, auth_timeout=30))
        for template, _ in _STAND_INS.values():
            mock = ("-m", "dbusmock", "--logfile", os.devnull)
            self._start("/usr/bin/python3", "-I", *mock, "-t", Path(__file__).parent / template)
        deadline = time.monotonic() + 60
        while not set(_STAND_INS) <= set(Proxy(message_bus, self._bus).ListNames()[0]):
            assert time.monotonic() < deadline, "no stand-ins: run scripts/setup --tests"
            time.sleep(0.02)

    def close(self):
        self._running.close()

    @contextmanager
    def as_a_pi(self, country="GB"):
        """Point the app at this bus, with the stand-ins made afresh."""
        for name in _STAND_INS:
            self.tell(name, "Reset")
            self.tell(name, "ClearCalls")
        self.cmdline.write_text(f"rootwait cfg80211.ieee80211_regdom={country}" if country else "")
        self.tell(NETWORK, "SwitchRadio", "b", bool(country))
        with (
            patch.dict(os.environ, {BUS_VARIABLE: self.address}),
            patch("hardware.network.country.CMDLINE", self.cmdline),
            patch("hardware.network.country.RASPI_CONFIG", self.cmdline),
        ):
            yield self

    def tell(self, name, method, signature=None, *body, path=None):
        address = DBusAddress(path or _STAND_INS[name][1], name, _MOCK)
        message = new_method_call(address, method, signature, body)
        return unwrap_msg(self._bus.send_and_get_reply(message, timeout=30))

    def add_router(self, ssid, password="", strength=70, security=WPA2, fault="", hidden=False):
        ssid = ssid.encode() if isinstance(ssid, str) else ssid
        self.tell(
            NETWORK, "AddRouter", "aysyusb", ssid, password, strength, security, fault, hidden
        )

    def replace_method(self, name, path, interface, method, signature, code):
        self.tell(name, "AddMethod", "sssss", interface, method, signature, "", code, path=path)

    def profiles(self):
        """What NetworkManager holds, with the passwords. `mock` says which are on the disk."""
        (found,) = self.tell(NETWORK, "Profiles")
        return [{name: plain(section) for name, section in each.items()} for each in found]

    def calls(self, name):
        (found,) = self.tell(name, "GetCalls")
        return [(method, *(value for _, value in body)) for _, method, body in found]

    def _start(self, *command):
        environment = {"PATH": os.defpath, "CMDLINE": str(self.cmdline)}
        environment["DBUS_SYSTEM_BUS_ADDRESS"] = self.address
        environment["DBUS_SESSION_BUS_ADDRESS"] = self.address
        process = subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)
        self._running.enter_context(process)
        self._running.callback(process.terminate)
        return process
