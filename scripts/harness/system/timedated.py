"""dbusmock's timedated, which here refuses to set the time when the real one would."""

import time

import dbus
from dbusmock.templates import timedated as stock
from dbusmock.templates.timedated import BUS_NAME, MAIN_IFACE, MAIN_OBJ, SYSTEM_BUS  # noqa: F401

STOPPING_SECONDS = 0.1


def load(mock, parameters):
    stock.load(mock, {"Timezone": "Europe/London"})
    mock.Set(MAIN_IFACE, "NTPSynchronized", False)
    mock.busy_until = 0

    def set_ntp(wanted):
        mock.Set(MAIN_IFACE, "NTP", wanted)
        mock.busy_until = time.monotonic() + STOPPING_SECONDS

    def set_time():
        if mock.Get(MAIN_IFACE, "NTP") or time.monotonic() < mock.busy_until:
            raise dbus.DBusException("Refused", name=f"{MAIN_IFACE}.AutomaticTimeSyncEnabled")

    mock.set_ntp, mock.set_time = set_ntp, set_time
    mock.AddMethod(MAIN_IFACE, "SetNTP", "bb", "", "self.set_ntp(args[0])")
    mock.AddMethod(MAIN_IFACE, "SetTime", "xbb", "", "self.set_time()")
