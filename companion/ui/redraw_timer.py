"""Times each touch, from lifting the finger to the frame that answers it."""

from __future__ import annotations

import time
from typing import Any

from hardware import timings


class RedrawTimer:
    def __init__(self, window: Any) -> None:
        self._lifted_at: float | None = None
        self._window = window
        window.bind(on_touch_up=self._lifted, on_flip=self._drawn)

    def close(self) -> None:
        self._window.unbind(on_touch_up=self._lifted, on_flip=self._drawn)

    def _lifted(self, *_: object) -> None:
        self._lifted_at = time.monotonic()

    def _drawn(self, *_: object) -> None:
        if self._lifted_at is not None:
            timings.note("From a touch to its redraw", time.monotonic() - self._lifted_at)
            self._lifted_at = None
