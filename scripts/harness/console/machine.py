"""A Pi's console made of stand-ins, on which the real command runs with Kivy's own SDL."""

import fcntl
import os
import struct
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import cv2

HERE = Path(__file__).parent
COMMAND = Path(sys.executable).with_name("golf-companion")
NAMESPACE = ("unshare", "--map-root-user", "--mount", "--net")
FIRST_CONNECTOR_ID = 32
"""As in graphics.c."""

_SYN, _ABS = 0, 3
_SLOT, _X, _Y, _FINGER = 0x2F, 0x35, 0x36, 0x39


def namespaces_are_allowed():
    trial = [*NAMESPACE, "mount", "--rbind", "/dev", "/sys/class"]
    return subprocess.run(trial, capture_output=True).returncode == 0


def build_stand_ins(folder):
    for name, libraries in {"graphics": ["-ldrm", "-lEGL", "-lGL"], "preload": []}.items():
        # -O2 makes dlopen end in a jump, so that the loader still sees who called it.
        flags = ["-shared", "-fPIC", "-O2", "-Wall", "-I/usr/include/libdrm", "-Wl,--no-as-needed"]
        target = folder / f"{name}.so"
        subprocess.run(["gcc", *flags, "-o", target, HERE / f"{name}.c", *libraries], check=True)
    return folder


def pi_4(panel="", monitor=""):
    """Its cards, each with its connectors' modes. Card 0 only renders."""
    return [{}, {"HDMI-A-1": monitor, "HDMI-A-2": "", "DSI-1": panel}]


def pi_5(panel="", monitor=""):
    return [{"HDMI-A-1": monitor, "HDMI-A-2": ""}, {}, {"DSI-2": panel}]


class Console:
    def __init__(self, root, stand_ins, cards, *, touch="800x480", cmdline="console=tty1"):
        self.root = root
        self.environment = {
            **{name: value for name, value in os.environ.items() if name != "DISPLAY"},
            "SDL_VIDEODRIVER": "kmsdrm",
            "SDL_VIDEO_EGL_DRIVER": str(stand_ins / "graphics.so"),
            "CONSOLE_PRELOAD": str(stand_ins / "preload.so"),
            "CONSOLE_FRAMES": str(root / "frames"),
            "CONSOLE_TOUCH": touch,
        }
        self._fingers = 0
        for folder in ("run", "dev/shm", "dev/input", "sys/class/drm"):
            (root / folder).mkdir(parents=True)
        self._write("proc/cmdline", cmdline)
        self._write("sys/class/input/event0/device/name", "Stand-in touch panel")
        self._write("sys/class/input/event0/device/capabilities/abs", "260800000000003")
        os.mkfifo(root / "dev/input/event0")
        for number, connectors in enumerate(cards):
            self._add_card(f"card{number}", connectors)

    def run(self, *arguments):
        command = self._command(arguments)
        with self._plug_in_panel():
            return subprocess.run(
                command, env=self.environment, capture_output=True, text=True, timeout=120
            )

    @contextmanager
    def app(self):
        """Run the touchscreen app, and stop it as systemd does."""
        with self._plug_in_panel() as self._panel:
            self.process = subprocess.Popen(self._command([]), env=self.environment)
            try:
                yield self.process
                self.process.terminate()
                self.process.wait(60)
            finally:
                self.process.kill()
                self.process.wait()

    @contextmanager
    def card_taken(self, number):
        """As it is while a desktop runs."""
        with (self.root / f"dev/dri/card{number}").open() as card:
            fcntl.flock(card, fcntl.LOCK_EX)
            yield

    def frames(self, connector):
        return sorted((self.root / "frames" / connector).iterdir())

    def picture(self, connector):
        """What the display shows now, or None before its first frame."""
        frames = self.frames(connector)
        return cv2.imread(str(frames[-1])) if frames else None

    def tap(self, x, y):
        """In the panel's own pixels, which no rotation of the picture changes."""
        self._fingers += 1
        self._report((_SLOT, 0), (_FINGER, self._fingers), (_X, x), (_Y, y))
        time.sleep(0.05)
        self._report((_FINGER, -1))

    def _plug_in_panel(self):
        """A FIFO with no writer looks unplugged, and blocks whoever opens it."""
        return (self.root / "dev/input/event0").open("r+b", buffering=0)

    def _report(self, *axes):
        events = [*((_ABS, *axis) for axis in axes), (_SYN, 0, 0)]
        self._panel.write(b"".join(struct.pack("llHHi", 0, 0, *event) for event in events))

    def _command(self, arguments):
        return [*NAMESPACE, HERE / "enter", self.root, COMMAND, *arguments]

    def _add_card(self, card, connectors):
        lines = (f"{name} {modes}".strip() for name, modes in connectors.items())
        self._write(f"dev/dri/{card}", "\n".join(lines))
        for number, (name, modes) in enumerate(connectors.items(), FIRST_CONNECTOR_ID):
            listing = f"sys/class/drm/{card}-{name}"
            self._write(f"{listing}/connector_id", number)
            self._write(f"{listing}/status", "connected" if modes else "disconnected")
            self._write(f"{listing}/modes", "\n".join(modes.split()))
            (self.root / "frames" / name).mkdir(parents=True)

    def _write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(f"{text}\n")
