"""What a scene is, and the sitting that it is played in."""

import os
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from hardware import service
from hardware.sticks import Sticks
from hardware.system_bus import BUS_VARIABLE
from scripts.harness.driver import SMALL_SCREEN
from scripts.harness.sitting import Sitting, render_throws

PATIENCE = 300
"""Seconds to wait for slow work, such as reading a photograph."""

Folders = Mapping[tuple[int, int], Path]
"""Where the pictures of each size go."""


class Studio(Sitting):
    def __init__(self, folder: Path, into: Folders, camera: str | Path, welcomed: bool) -> None:
        super().__init__(folder, camera, welcomed=welcomed)
        self.pictured: set[str] = set()
        self._into = into

    def shoot(self, name: str) -> None:
        """Picture the screen at each size. Settling also audits it at that size."""
        self.stage.refresh()
        self.settle()
        self.pictured.add(type(self.stage.screen).__name__)
        for size, folder in self._into.items():
            self.resize(size)
            self.settle()
            self.screenshot(folder / f"{name}.png")
        self.resize(SMALL_SCREEN)
        self.settle()

    def reach(self, *names: str) -> None:
        """Touch each as soon as it is there."""
        for name in names:
            self.wait_for(lambda name=name: name in self.targets, PATIENCE)
            self.touch(name)

    def see(self, words: str) -> None:
        self.wait_for(lambda: self.shows(words), PATIENCE)

    def home(self) -> None:
        self.stage.go_home()
        self.stage.reload()
        self.settle()

    def put_in_exchange(self, name: str, content: bytes) -> None:
        """The folder that stands in for a USB stick."""
        (self.club.folder / "exchange").mkdir(exist_ok=True)
        (self.club.folder / "exchange" / name).write_bytes(content)


@dataclass(frozen=True)
class Scene:
    script: Callable[[Studio], None]
    screens: frozenset[str]
    """The names of the classes that it pictures."""
    camera: str | Sequence[Sequence[str]]
    """A camera's name, or the throws of two dice for one to show in turn."""
    welcomed: bool

    def play(self, into: Folders) -> None:
        """From an empty data folder. It fails if a screen that it names goes unpictured."""
        with tempfile.TemporaryDirectory() as scratch, _fenced():
            camera = self.camera
            if not isinstance(camera, str):
                camera = render_throws(Path(scratch, "throws"), camera)
            with closing(Studio(Path(scratch, "data"), into, camera, self.welcomed)) as app:
                app.club.database.query("PRAGMA synchronous = OFF")
                self.script(app)
        if missing := self.screens - app.pictured:
            raise AssertionError(f"{self.script.__name__} did not picture {sorted(missing)}")


def scene(
    screens: str, camera: str | Sequence[Sequence[str]] = "none", welcomed: bool = True
) -> Callable[[Callable[[Studio], None]], Scene]:
    """`screens` names classes, with spaces between. Kivy must be set up before any is imported."""
    return lambda script: Scene(script, frozenset(screens.split()), camera, welcomed)


@contextmanager
def _fenced() -> Iterator[None]:
    """No scene may reach a real network, USB stick, loudspeaker or power switch."""
    with (
        patch.dict(os.environ, {service.POWER_OFF_VARIABLE: ""}),
        patch("companion.devices.sharing.home_address", lambda: "127.0.0.1"),
        patch.object(Sticks, "find", lambda _: []),
        patch("hardware.sound.APLAY", ("no-such-player",)),
    ):
        os.environ.pop(BUS_VARIABLE, None)
        yield
