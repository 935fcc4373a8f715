"""A systemd for dbusmock whose one unit does what raspi-config does with a Wi-Fi country."""

import os
import re
from pathlib import Path

import dbus
from dbusmock import MOCK_IFACE
from gi.repository import GLib

BUS_NAME = "org.freedesktop.systemd1"
MAIN_OBJ = "/org/freedesktop/systemd1"
MAIN_IFACE = "org.freedesktop.systemd1.Manager"
SYSTEM_BUS = True
JOB = f"{MAIN_OBJ}/job/7"


def load(mock, parameters):
    def finish(unit, code):
        if mock.result == "done":
            Path(os.environ["CMDLINE"]).write_text(f"rootwait cfg80211.ieee80211_regdom={code}\n")
            network = mock.connection.get_object(
                "org.freedesktop.NetworkManager", "/org/freedesktop"
            )
            network.SwitchRadio(True, dbus_interface=MOCK_IFACE)
        for job, result in ((f"{MAIN_OBJ}/job/6", "done"), (JOB, mock.result)):
            mock.EmitSignal(MAIN_IFACE, "JobRemoved", "uoss", [7, job, unit, result])

    def start(unit):
        code = re.fullmatch(r"golf-companion-country@([A-Z]{2})\.service", unit)[1]
        GLib.timeout_add(30, finish, unit, code)
        return JOB

    mock.start, mock.result = start, "done"
    mock.AddMethod(MAIN_IFACE, "Subscribe", "", "", "")
    mock.AddMethod(MAIN_IFACE, "StartUnit", "ss", "o", "ret = self.start(args[0])")


@dbus.service.method(MOCK_IFACE)
def FailJobs(self):
    self.result = "failed"
