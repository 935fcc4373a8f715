"""A sitting with no touches: only previous, next, OK and undo, and a tray for the dice."""

from contextlib import contextmanager
from unittest.mock import patch

from scripts.harness.sitting import Sitting


class ButtonSitting(Sitting):
    """The screens are those of a real tray, and each throw is read at once, without doubt."""

    def __init__(self, folder, **options):
        super().__init__(folder, **options)
        self._tray = patch.object(type(self.camera), "watching", True)
        self._tray.start()

    def close(self):
        self._tray.stop()
        super().close()

    def touch(self, *names, nth=0, after=None):
        self.choose(*names, nth=nth)

    def throw(self):
        self.table.throw_virtually(self.table.token)
        self.stage.refresh()
        self.settle()


@contextmanager
def without_pixels(window):
    """Screens are laid out and audited as ever, but the software renderer is spared."""
    handlers = dict.fromkeys(("on_draw", "on_flip"), lambda *_: True)
    window.bind(**handlers)
    try:
        yield
    finally:
        window.unbind(**handlers)
