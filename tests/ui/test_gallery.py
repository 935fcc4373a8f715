import pkgutil
from importlib import import_module

from PIL import Image

import companion.ui
from companion.ui.kit import Screen
from scripts.gallery import SCENES
from scripts.harness.driver import LARGE_SCREEN, SMALL_SCREEN


def kinds_of(screen):
    for kind in screen.__subclasses__():
        if kind.__module__.startswith("companion."):
            yield kind
            yield from kinds_of(kind)


def test_every_screen_is_in_a_scene():
    for module in pkgutil.walk_packages(companion.ui.__path__, "companion.ui."):
        import_module(module.name)
    staged = {name for scene in SCENES.values() for name in scene.screens}
    screens = {kind.__name__: kind for kind in kinds_of(Screen)}
    shown = {base.__name__ for name in staged for base in screens[name].__mro__}
    assert set(screens) - shown == set()


def test_a_scene_is_pictured_at_both_sizes(tmp_path):
    SCENES["play_off"].play({SMALL_SCREEN: tmp_path / "small", LARGE_SCREEN: tmp_path / "large"})
    sizes = [Image.open(tmp_path / name / "play-off.png").size for name in ("small", "large")]
    assert sizes == [SMALL_SCREEN, LARGE_SCREEN]
