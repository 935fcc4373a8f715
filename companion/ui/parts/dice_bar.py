"""The foot of a screen that takes throws: the tray, and the ways to do without it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.golf.dice import Faces, Scheme
from companion.ui.camera import ScreenCamera
from companion.ui.kit import (
    Action,
    Box,
    Button,
    Column,
    Drawing,
    Element,
    Painter,
    Picture,
    Row,
    Sheet,
    Stage,
    Text,
    Touchable,
    theme,
)
from companion.ui.parts.dice_entry import DiceSheet, first_die, one_touch_rolls, roll_buttons
from hardware.events import TrayState

HEIGHT = 50
_WORDS = {
    TrayState.RESTING: "Camera starting",
    TrayState.READY: "Tray ready",
    TrayState.ROLLING: "Rolling…",
    TrayState.READ: "Dice read",
    TrayState.CHECK: "Check the dice",
    TrayState.NO_CAMERA: "No camera",
}


def tray_status(stage: Stage, camera: ScreenCamera) -> Element:
    """A small live view and the tray's state in words. A touch enlarges it."""
    status = camera.status
    colour = theme.GOLD if status.state is TrayState.CHECK else theme.MUTED
    words = ": ".join(filter(None, [_WORDS[status.state], status.reason]))
    if status.state is TrayState.ROLLING:
        words = status.reason or words
    shown = Row([Picture(camera.video, span=66), Text(words, 20, colour, may_cut=True)], gap=10)
    return Touchable(shown, "Tray", partial(stage.open, TraySheet(camera)))


def dice_bar(
    stage: Stage,
    camera: ScreenCamera,
    scheme: Scheme,
    enter: Callable[[Faces], object],
    throw_virtually: Action,
    focus: bool = True,
) -> Element:
    """With no camera to read them, the dice's rolls are laid out, or else the first die."""
    keys = Button("Type dice", partial(stage.open, DiceSheet("The dice show", scheme, enter)))
    virtual = Button("Virtual dice", throw_virtually if scheme.faces_known else None, theme.QUIET)
    keys.span = virtual.span = 124
    if camera.watching:
        keys.look, keys.likely = theme.QUIET, focus
        throw = Button("Throw", camera.throw, theme.PRIMARY, size=26, span=150, likely=focus)
        parts = [tray_status(stage, camera), keys, virtual, throw if camera.can_throw else None]
        return Row(parts, span=HEIGHT)
    trouble = Button("!", partial(stage.open, TraySheet(camera)), theme.QUIET, name="Tray", span=48)
    if one_touch_rolls(scheme):
        typing = roll_buttons(scheme, enter, focus)
    elif faces := first_die(stage, scheme, enter, focus):
        keys.look = theme.QUIET
        typing = Row([faces, keys])
    else:
        keys.span, keys.look, keys.likely = None, theme.CHOSEN, focus
        typing = keys
    failed = camera.status.state is TrayState.NO_CAMERA and camera.tray is not None
    return Row([trouble if failed else None, typing, virtual], span=HEIGHT)


def live_view(camera: ScreenCamera) -> Element:
    def draw(painter: Painter, box: Box) -> None:
        if camera.watching and camera.video.texture is not None:
            painter.outline(painter.picture(box, camera.video.texture).inset(-2), theme.RULE, 3, 5)

    return Drawing(draw)


class TraySheet(Sheet):
    def __init__(self, camera: ScreenCamera) -> None:
        self._camera = camera

    def tick(self) -> None:
        self._camera.update_live_view()

    def build(self) -> Element:
        status = self._camera.status
        reason = Text(status.reason, 20, align="centre", span=72, may_cut=True)
        body = Column([live_view(self._camera), reason if status.reason else None])
        return self.sheet(_WORDS[status.state], body, 370 if self._camera.watching else 90)
