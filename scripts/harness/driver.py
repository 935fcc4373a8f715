"""Drives the real Kivy window as a player would. Tests, screenshots and benchmarks share it."""

import atexit
import itertools
import os
import subprocess
import time
from pathlib import Path

from companion.ui.startup import prepare_kivy
from hardware.system_bus import BUS_VARIABLE

SMALL_SCREEN, LARGE_SCREEN = (800, 480), (1280, 720)
MOST_PRESSES = 200
KEYS = {"backspace": 8, "tab": 9, "enter": 13, "escape": 27, "right": 275, "left": 276}


def start_display():
    """Start a virtual display of our own, so that no window opens on anyone's desktop."""
    reading, writing = os.pipe()
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", "1280x1280x24"]
    server = subprocess.Popen(
        [*command, "-nolisten", "tcp"], pass_fds=[writing], stderr=subprocess.DEVNULL
    )
    os.close(writing)
    atexit.register(server.terminate)
    with os.fdopen(reading) as announced:
        os.environ["DISPLAY"] = f":{announced.readline().strip()}"
    os.environ["SDL_VIDEODRIVER"] = "x11"


_opened = []


def open_window():
    """The process's one window. Call this before importing any screen."""
    if not _opened:
        os.environ.pop(BUS_VARIABLE, None)  # Nothing driven may change this machine's network.
        start_display()
        prepare_kivy(frame_rate=0)
        from kivy.base import EventLoop, runTouchApp
        from kivy.core.window import Window

        from companion.ui.kit import theme

        EventLoop.ensure_window()
        Window.clearcolor = theme.BOARD
        runTouchApp(embedded=True)
        _opened.append(Window)
    return _opened[0]


class Driver:
    """Every step waits for the redraw, then audits the screen."""

    def __init__(self, size=SMALL_SCREEN):
        self.window = open_window()
        from companion.ui.kit import Stage
        from companion.ui.kit.keys import Keys

        self.now = 0.0
        self.touches = self.presses = 0
        self.redraw_times = []
        self.redraw_cpu_times = []
        self.stage = Stage(clock=lambda: self.now)
        self._keys = Keys(self.window, self.stage)
        self.window.add_widget(self.stage)
        self.resize(size)

    def close(self):
        self.stage.stop()
        self._keys.close()
        self.window.remove_widget(self.stage)

    def resize(self, size):
        self.window.size = size
        self.wait_for(lambda: tuple(self.stage.size) == size)

    # Looking

    @property
    def texts(self):
        return [printed.text for printed in self.stage.painted.printed]

    @property
    def targets(self):
        return [target.name for target in self.stage.painted.targets]

    @property
    def focused(self):
        return self.stage.focus.target.name

    def shows(self, words):
        return any(words in text for text in [*self.texts, self.stage.message])

    def find(self, name, nth=0):
        found = [target for target in self.stage.painted.targets if target.name == name]
        assert found, f"no {name!r} among {self.targets}"
        return found[nth]

    def screenshot(self, path):
        from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glReadPixels
        from PIL import Image

        self.window.dispatch("on_draw")
        pixels = glReadPixels(0, 0, *self.window.size, GL_RGBA, GL_UNSIGNED_BYTE)
        picture = Image.frombytes("RGBA", tuple(self.window.size), pixels).convert("RGB")
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM).save(path, optimize=True)

    def faults(self):
        """What would make this screen hard to read or touch from a chair."""
        painted, window = self.stage.painted, self.stage.window_box.inset(-0.5)
        faults = [f"clipped text {each.text!r}" for each in painted.printed if each.clipped]
        faults += [f"small text {each.text!r}" for each in painted.printed if each.size < 18]
        for target in painted.targets:
            box = target.box
            if min(box.width, box.height) < 47.99:
                faults.append(f"small target {target.name!r}: {box.width:.0f}x{box.height:.0f}")
            if not (window.contains(box.x, box.y) and window.contains(box.right, box.bottom)):
                faults.append(f"{target.name!r} is off the screen")
        for one, other in itertools.combinations(painted.targets, 2):
            across = min(one.box.right, other.box.right) - max(one.box.x, other.box.x)
            down = min(one.box.bottom, other.box.bottom) - max(one.box.y, other.box.y)
            if across > 0.01 and down > 0.01:
                faults.append(f"{one.name!r} overlaps {other.name!r}")
        return faults

    # Acting

    def open(self, screen):
        self.stage.open(screen)
        self.settle()
        return screen

    def touch(self, *names, nth=0, after=1.0):
        """Touch targets by name, each `after` seconds after the last."""
        for name in names:
            self.touch_at(*self.find(name, nth).box.centre, after=after)

    def touch_at(self, x, y, after=1.0):
        self.now += after
        self.touches += 1
        self.finger("down", x, y)
        self.frame()
        started, cpu_started = time.perf_counter(), time.process_time()
        self.finger("up", x, y)
        self.frame()
        self.redraw_times.append(time.perf_counter() - started)
        self.redraw_cpu_times.append(time.process_time() - cpu_started)
        self.settle()

    def finger(self, motion, x, y):
        scale = self.stage.painted.scale
        button = [] if motion == "move" else ["left"]
        self.window.dispatch(f"on_mouse_{motion}", x * scale, y * scale, *button, [])

    def key(self, *names, after=1.0):
        for name in names:
            self.now += after
            self.window.dispatch("on_key_down", KEYS[name], 0, None, [])
            self.window.dispatch("on_key_up", KEYS[name], 0)
            self.settle()

    def type(self, text):
        self.window.dispatch("on_textinput", text)
        self.settle()

    def push(self, pin, after=1.0):
        """Press and release the button on one of gpiozero's mock pins."""
        self.now += after
        pin.drive_low()
        pin.drive_high()
        self.settle()

    def press(self, *buttons, after=0.4):
        """Press previous, next, ok or undo."""
        for button in buttons:
            self.now += after
            self.presses += 1
            self.stage.press(button)
            self.settle()

    def ring(self, name, nth=0, press=None):
        """Bring the ring to a target, going the shorter way round to it or to its group."""
        focus, press = self.stage.focus, press or self.press
        for _ in range(MOST_PRESSES):
            wanted = self.find(name, nth)
            if focus.target == wanted:
                return
            stops = focus.stops
            ways = [at for at, stop in enumerate(stops) if stop == wanted] or [
                at for at, stop in enumerate(stops) if wanted.group and stop.group == wanted.group
            ]
            steps = ways[0] - stops.index(focus.target) if ways else 0
            if not focus.dial and abs(steps) > len(stops) / 2:
                steps = -steps
            press("next" if steps > 0 else "previous" if steps else "ok")
        raise AssertionError(f"the ring never gets to {name!r}")

    def choose(self, *names, nth=0, press=None):
        """What `touch` does, by the buttons. A dial's mark takes no OK, only a moment's rest."""
        for name in names:
            self.ring(name, nth, press)
            if self.stage.focus.dial:
                self.rest()
            else:
                (press or self.press)("ok")

    def rest(self, seconds=1.0):
        self.now += seconds
        self.stage.post(self.stage.tick)
        self.settle()

    def frame(self):
        from kivy.base import EventLoop

        EventLoop.idle()

    def settle(self):
        self.frame()
        assert not self.faults(), f"{type(self.stage.screen).__name__}: {self.faults()}"

    def wait_for(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        self.frame()
        while not condition():
            assert time.monotonic() < deadline, f"gave up waiting; the screen shows {self.texts}"
            time.sleep(0.005)
            self.frame()
