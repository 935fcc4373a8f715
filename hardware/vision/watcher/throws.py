"""Frames over time become throws: exactly one event for each.

When the picture goes still the watcher takes a look, which is one reading. If those dice stay put
a little longer, it asks its memory which of them are newly thrown. See docs/architecture.md.
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from hardware.events import StateChanged, Thrown, TrayState
from hardware.vision.profile import Profile
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie, Frame, Reading, Reason
from hardware.vision.watcher.foreground import Foreground, Stir
from hardware.vision.watcher.memory import Memory, RestingTray, lies_still
from hardware.vision.watcher.motion import Glance, Image, Stillness

log = logging.getLogger(__name__)

Expected: TypeAlias = tuple[ExpectedDie, ...] | None
Reader: TypeAlias = Callable[[Frame, Expected, Profile | None], Reading]

# Seconds, a little under whole frames at 30 a second.
_LOOK_AFTER = 0.095
_CONFIRM_AFTER = 0.13
_LOOK_DESPITE_EDGES = 0.5
_PATIENCE = 1.5
"""How long a late die or a lingering hand is waited for."""
_SHOW_READ = 1.5

_READY = StateChanged(TrayState.READY)
_ROLLING = StateChanged(TrayState.ROLLING)
_LEFT_LYING = Reason("left-lying", "A die was left lying: throw it too")


@dataclass(frozen=True)
class _Look:
    glance: Glance
    seconds: float
    reading: Reading
    expected: Expected
    obstructed: bool
    """A hand may hold or hide dice."""
    stir: Stir
    something_landed: bool

    @property
    def needed(self) -> int:
        return sum(not die.optional for die in self.expected or ())


class Watcher:
    """Give it every frame. Dice that lie in the first one are not a throw."""

    def __init__(self, profile: Profile | None = None, read: Reader = read_dice) -> None:
        self.profile = profile
        self.status = _READY
        self._read = read
        self._expected: Expected = None
        self._token = 0
        self._read_at: float | None = None
        self._shape: tuple[int, ...] = ()
        self._look: _Look | None = None

    def expect(self, dice: Expected, token: int) -> None:
        """Read against these dice, and give this token to throws that begin from now."""
        if token != self._token and self.status.state is TrayState.CHECK:
            self.status = _READY
        self._expected, self._token = dice, token

    def read_still(self, frame: Frame) -> Thrown:
        """Take one picture as a whole throw."""
        thrown = Thrown(self._read_safely(frame), frame, self._expected, self._token)
        self.status = _status_after(thrown.reading)
        return thrown

    def see(self, frame: Frame, seconds: float) -> Thrown | None:
        glance = Glance(frame)
        if frame.shape != self._shape:
            self._start(glance, seconds)
        moved = self._stillness.update(glance, seconds)
        if moved is not None:
            self._follow(glance, moved, seconds)
        if self._read_at is not None and seconds - self._read_at >= _SHOW_READ:
            self._read_at = None
            if self.status.state is TrayState.READ:
                self.status = _READY
        if self._look is not None:
            return self._confirm(self._look, frame, seconds)
        if self._should_look(seconds):
            self._look = self._take_look(glance, seconds)
        return None

    def _start(self, first: Glance, seconds: float) -> None:
        self._shape = first.frame.shape
        self._stillness = Stillness(first, seconds)
        self._memory = Memory(first.frame)
        self._background = first
        self._stir: Stir | None = None
        self._look = None
        self._looked_at = float("-inf")
        self._fresh_token = self._token
        self._open_throw: Thrown | None = None
        """The last throw, while its dice lie in the tray and a second look could improve on it."""

    def _follow(self, glance: Glance, moved: Image, seconds: float) -> None:
        self._stir = self._stir or Stir(self._token)
        if self._stillness.middle_moved_at == seconds:
            self.status = _ROLLING
        foreground = Foreground(glance, self._background)
        if foreground.has_rolling_die(moved):
            self._stir.saw_rolling(seconds, self._token, foreground.is_reached_into)

    def _should_look(self, seconds: float) -> bool:
        stillness = self._stillness
        if stillness.moved_at < self._looked_at:
            return False
        if seconds - stillness.moved_at >= _LOOK_AFTER:
            return True
        # Someone may fidget beside the tray all evening.
        return seconds - max(stillness.middle_moved_at, self._looked_at) >= _LOOK_DESPITE_EDGES

    def _take_look(self, glance: Glance, seconds: float) -> _Look:
        self._looked_at = seconds
        reading = self._read_safely(glance.frame)
        foreground = Foreground(glance, self._background)
        doubtful = not (reading.sure and reading.dice)
        stir = replace(self._stir or Stir(self._token))
        obstructed = (
            (reading.reason is not None and reading.reason.code == "hand")
            or (foreground.has_hand and doubtful)
            or (not stir.rolled and any(foreground.holds(die) for die in reading.dice))
        )
        landed = stir.was_rolling_before(seconds) and foreground.has_loose_thing
        return _Look(glance, seconds, reading, self._expected, obstructed, stir, landed)

    def _read_safely(self, frame: Frame) -> Reading:
        try:
            return self._read(frame, self._expected, self.profile)
        except Exception:
            log.exception("The dice reader failed")
            return Reading((), Reason("failed", "The picture could not be read"))

    def _confirm(self, look: _Look, frame: Frame, seconds: float) -> Thrown | None:
        """Judge a look once its dice have stayed put, even if a hand is on its way to them."""
        waited = seconds - look.seconds
        if waited < _CONFIRM_AFTER:
            return None
        dice = look.reading.dice
        if not dice and self._stir is not None and self._stir.rolled and not look.stir.rolled:
            # The next throw has begun since this look at an empty tray: keep what is known of it.
            self._memory.remember(RestingTray(look.glance.frame, look.reading))
            self._look = self._open_throw = None
            return None
        if look.obstructed or 0 < len(dice) < look.needed:
            if self._stillness.middle_moved_at > look.seconds:
                self._look = None
            if self._look is None or waited < _PATIENCE:
                return None
        self._look = None
        if not all(lies_still(die, look.glance.frame, frame) for die in dice):
            self._looked_at = float("-inf")
            return None
        thrown = self._judge(look)
        if thrown is not None:
            self._memory.spend(thrown.frame, thrown.reading)
            can_improve = not thrown.reading.sure or thrown.expected is None
            self._open_throw = thrown if can_improve else None
            self.status, self._read_at = _status_after(thrown.reading), seconds
        return thrown

    def _judge(self, look: _Look) -> Thrown | None:
        stir, self._stir = look.stir, None
        frame, reading, last = look.glance.frame, look.reading, self._memory.last
        self._background = look.glance
        if self.status is _ROLLING:
            self.status = _READY
        if look.obstructed and not stir.rolled:
            # A resting hand, or a new view: nothing was thrown, and hidden dice may still be there.
            if len(reading.dice) > len(last.reading.dice):
                self._memory.remember(RestingTray(frame, reading))
            return None

        scene = self._memory.judge(frame, reading, stir)
        self._memory.remember(scene)
        if not last.fresh or len(scene.fresh) == len(reading.dice):
            self._fresh_token = stir.token
        if not scene.spent:
            self._open_throw = None
        if self._open_throw is not None and _improves(scene, self._open_throw):
            return Thrown(reading, frame, look.expected, self._open_throw.token, corrects=True)
        if scene.fresh:
            return self._report_fresh(scene, look)
        # Dice that the reader cannot find were still thrown, and the player must be told.
        collected = last.reading.dice and not reading.dice
        unseen = look.something_landed and not reading.sure and not collected
        if unseen and not any(lies_still(die, last.frame, frame) for die in last.reading.dice):
            return Thrown(reading, frame, look.expected, stir.token)
        return None

    def _report_fresh(self, scene: RestingTray, look: _Look) -> Thrown | None:
        reading = scene.reading
        if scene.spent and len(scene.fresh) < (look.needed or len(reading.dice)):
            self.status = StateChanged(TrayState.CHECK, _LEFT_LYING.text)
            return None
        if reading.sure and _uses_spent_die(scene, look.expected):
            reading = replace(reading, reason=_LEFT_LYING)
        return Thrown(reading, scene.frame, look.expected, self._fresh_token)


def _improves(scene: RestingTray, throw: Thrown) -> bool:
    """Whether a late die has joined a throw, or what made it unsure has been put right."""
    if len(scene.reading.dice) > len(throw.reading.dice) and scene.fresh:
        return True
    was_put_right = scene.reading.sure and not throw.reading.sure
    # Without expected dice, picking up the unclear die would also leave a sure reading.
    is_whole = throw.expected is not None or len(scene.reading.dice) >= len(throw.reading.dice)
    return was_put_right and is_whole


def _uses_spent_die(scene: RestingTray, expected: Expected) -> bool:
    pairs = zip(expected or (), scene.reading.matched, strict=False)
    return any(seen in scene.spent for wanted, seen in pairs if not wanted.optional)


def _status_after(reading: Reading) -> StateChanged:
    if reading.reason is None:
        return StateChanged(TrayState.READ)
    return StateChanged(TrayState.CHECK, reading.reason.text)
