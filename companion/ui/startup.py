"""Sets Kivy up for a desktop or a Pi's console. This must run before any other Kivy import."""

from __future__ import annotations

import logging
import os
import re
import time
from collections.abc import Mapping

from companion.golf.errors import CompanionError
from hardware.display import card_trouble, find_display, has_touch_panel, place_on_card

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
_ANYWHERE_ON_DISPLAY = 0x1FFF0000
"""SDL's window position that says only which display to use. That display's number is added."""


class NoWindow(CompanionError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"No window can open: {cause.rstrip('.')}.")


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
    placing = _prepare_console() if console else {}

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
        **placing,
    }
    for option, setting in graphics.items():
        Config.set("graphics", option, setting)
    Config.set("kivy", "exit_on_escape", 0)
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    for provider, arguments in input_providers(console).items():
        Config.set("input", provider, arguments)


def open_window() -> None:
    """Open the window that `prepare_kivy` described, ready for its first frame."""
    console, card = on_console(os.environ), os.environ.get("SDL_KMSDRM_DEVICE_INDEX")
    # On a card that another program has, SDL would show nothing while every touch still counted.
    if console and card and (trouble := card_trouble(card)):
        raise NoWindow(trouble)

    logging.getLogger("kivy").addFilter(failure := _WindowFailure())
    from kivy.core.window import Window

    logging.getLogger("kivy").removeFilter(failure)
    if Window is None:
        raise NoWindow(failure.cause)
    if console:
        # Having gone fullscreen, SDL makes a new surface in the next flip, and that frame is lost.
        Window.flip()


class _WindowFailure(logging.Filter):
    """Kivy raises nothing. It logs what SDL said, in the midst of a traceback."""

    cause = "SDL finds no display that it can use"

    def filter(self, record: logging.LogRecord) -> bool:
        said = re.search(r"(?m)^sdl2 - \w+: (?:b['\"])?(.+?)['\"]?$", record.getMessage())
        # SDL overwrites a display's error with a harmless one from its search for udev.
        if said and "udev_" not in said[1]:
            self.cause = said[1]
        return not said


def _prepare_console() -> dict[str, object]:
    """Choose the display's card, and give the options that put the window on the display."""
    display = find_display()
    if display is None:
        return {}
    deadline = time.monotonic() + TOUCH_PANEL_WAIT
    while not has_touch_panel() and time.monotonic() < deadline:
        time.sleep(0.1)
    if os.environ.setdefault("SDL_KMSDRM_DEVICE_INDEX", display.card) != display.card:
        return {}
    position = _ANYWHERE_ON_DISPLAY + place_on_card(display)
    return {"position": "custom", "left": position, "top": position}
