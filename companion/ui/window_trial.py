"""Opens the app's window and leaves at once. `doctor` runs this, and reads why it could not."""

import os
import sys

from companion.ui.startup import NoWindow, on_console, open_window, prepare_kivy


def main() -> int:
    console = on_console(os.environ)
    if sys.platform == "linux":
        # Left to choose, SDL ends up drawing off screen, and calls that a window.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm" if console else "x11")
    try:
        prepare_kivy()
        if not console:
            from kivy.config import Config

            Config.set("graphics", "window_state", "hidden")  # so that nothing flashes
        open_window()
    except NoWindow as trouble:
        print(trouble)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
