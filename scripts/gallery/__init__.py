"""Scenes that are played in the real window, and between them picture every screen."""

from scripts.gallery import books, charts, dice, evening, games, machine, seasons, tournaments
from scripts.gallery.scenes import Scene

SCENES = {
    name: scene
    for area in (evening, games, charts, dice, books, tournaments, seasons, machine)
    for name, scene in vars(area).items()
    if isinstance(scene, Scene)
}
