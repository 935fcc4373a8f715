"""Sets Kivy up for a desktop or a Pi's console. This must run before any other Kivy import."""

from __future__ import annotations

import os
import time
from collections.abc import Mapping

from hardware.display import find_display, has_touch_panel

ENVIRONMENT = {
    "KIVY_NO_ARGS": "1",  # the command line is ours
    "KIVY_NO_CONFIG": "1",  # no ~/.kivy
    "KIVY_NO_FILELOG": "1",
    "KIVY_LOG_MODE": "PYTHON",  # standard error is ours too
    "KIVY_WINDOW": "sdl2",
    "KIVY_TEXT": "sdl2",
    "KIVY_IMAGE": "sdl2",
}
TOUCH_PANEL_WAIT = 3.0
"""Seconds. Kivy looks for touch panels only once, and at boot they can come up late."""


def on_console(environment: Mapping[str, str]) -> bool:
    """Whether SDL will draw straight to the display (KMSDRM) rather than through X."""
    if driver := environment.get("SDL_VIDEODRIVER"):
        return driver.lower() == "kmsdrm"
    return os.uname().sysname == "Linux" and not environment.get("DISPLAY")


def input_providers(console: bool) -> dict[str, str]:
    """Exactly one source of touches: with two, every tap would act twice."""
    if console:
        return {"%(name)s": "probesysfs,provider=mtdev"}
    return {"mouse": "mouse,disable_multitouch"}


def rotation_for(setting: object) -> int:
    """Left to itself, it turns a portrait panel such as Touch Display 2 on its side."""
    if isinstance(setting, int):
        return setting
    display = find_display() if on_console(os.environ) else None
    return 90 if display and display.is_portrait else 0


def prepare_kivy(
    *,
    size: tuple[int, int] = (800, 480),
    rotation: int = 0,
    fullscreen: bool = False,
    frame_rate: int = 60,
) -> None:
    """Configure Kivy. On the console the window always fills the display."""
    for name, value in ENVIRONMENT.items():
        os.environ.setdefault(name, value)
    console = on_console(os.environ)
    if console:
        _prepare_console()

    from kivy.config import Config

    width, height = size[::-1] if rotation in (90, 270) else size
    graphics = {
        "width": width,
        "height": height,
        "rotation": rotation,  # turns touches too, so the input provider must not
        "fullscreen": "auto" if console or fullscreen else 0,
        "show_cursor": int(not console),
        "vsync": 1,  # asynchronous page flips garble Pi displays
        "multisamples": 0,  # the painter smooths its own edges
        "maxfps": frame_rate,
    }
    for option, setting in graphics.items():
        Config.set("graphics", option, setting)
    Config.set("kivy", "exit_on_escape", 0)
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    for provider, arguments in input_providers(console).items():
        Config.set("input", provider, arguments)


def _prepare_console() -> None:
    display = find_display()
    if display is None:
        return
    os.environ.setdefault("SDL_KMSDRM_DEVICE_INDEX", display.card)
    deadline = time.monotonic() + TOUCH_PANEL_WAIT
    while not has_touch_panel() and time.monotonic() < deadline:
        time.sleep(0.1)
