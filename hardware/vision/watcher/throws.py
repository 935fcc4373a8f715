"""Frames over time become throws: exactly one event for each.

`Looks` gives a reading each time the dice have come to rest, and `Memory` says which of them are
newly thrown. See docs/architecture.md.
"""

from __future__ import annotations

import logging
import math
from collections.abc import Callable
from dataclasses import replace
from typing import TypeAlias

from hardware.events import StateChanged, Thrown, TrayState
from hardware.timings import note, timed
from hardware.vision.profile import Profile
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie, Frame, Reading, Reason
from hardware.vision.watcher.looks import STILL_MOVING, Look, Looks
from hardware.vision.watcher.memory import Memory, RestingTray, lies_still
from hardware.vision.watcher.motion import Glance

log = logging.getLogger(__name__)

Expected: TypeAlias = tuple[ExpectedDie, ...] | None
Reader: TypeAlias = Callable[[Frame, Expected, Profile | None], Reading]

_SHOW_READ = 1.5
"""Seconds."""
_TOPPLE = 2.0
"""How far a spinning die may go as it falls, in die widths."""

_READY = StateChanged(TrayState.READY)
_ROLLING = StateChanged(TrayState.ROLLING)
_LEFT_LYING = Reason("left-lying", "A die was left lying: throw it too")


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
        self._seen_at = 0.0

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
        else:
            note("From one camera frame to the next", seconds - self._seen_at)
        self._seen_at = seconds
        look = self._looks.see(glance, seconds, self._expected, self._token)
        stillness = self._looks.stillness
        # A die that trembles on after its throw was reported does not hide the verdict.
        if stillness.travelled_at == seconds and seconds > self._started_at:
            self.status = _ROLLING
        if self._read_at is not None and seconds - self._read_at >= _SHOW_READ:
            self._read_at = None
            if self.status.state is TrayState.READ:
                self.status = _READY
        thrown = self._report(look) if look else None
        if thrown is not None:
            self._read_at = seconds
        return thrown

    def finish(self) -> Thrown | None:
        """The throw, if any, that was still being waited for when the frames ran out."""
        look = self._looks.last() if self._shape else None
        return self._report(look) if look else None

    def _start(self, first: Glance, seconds: float) -> None:
        self._shape = first.frame.shape
        self._started_at = seconds
        self._looks = Looks(first, seconds, self._read_safely)
        self._memory = Memory(first.frame)
        self._fresh_token = self._token
        self._open_throw: Thrown | None = None
        """The last throw, while its dice lie in the tray and a second look could improve on it."""

    def _read_safely(self, frame: Frame) -> Reading:
        try:
            with timed("Reading the tray"):
                return self._read(frame, self._expected, self.profile)
        except Exception:
            log.exception("The dice reader failed")
            return Reading((), Reason("failed", "The picture could not be read"))

    def _report(self, look: Look) -> Thrown | None:
        if self._looks.is_rolling:
            # The tray lay empty, and the next throw has begun since.
            self._memory.remember(RestingTray(look.glance.frame, look.reading))
            self._open_throw = None
            return None
        if self.status is _ROLLING:
            self.status = _READY
        reading, earlier = look.reading, self._open_throw
        is_moving = reading.reason is STILL_MOVING
        if earlier is not None and _was_settling(earlier, look):
            settled = Thrown(
                reading, look.glance.frame, look.expected, earlier.token, corrects=True
            )
            thrown = None if is_moving else settled
        elif (
            is_moving
            and not look.stir.rolled
            and len(reading.dice) <= len(self._memory.last.reading.dice)
        ):
            thrown = None  # a die that has had its turn is being played with
        else:
            thrown = self._judge(look)
        if thrown is not None:
            self._memory.spend(thrown.frame, thrown.reading)
            can_improve = not thrown.reading.sure or thrown.expected is None
            self._open_throw = thrown if can_improve else None
            self.status = _status_after(thrown.reading)
        return thrown

    def _judge(self, look: Look) -> Thrown | None:
        frame, reading, stir, last = look.glance.frame, look.reading, look.stir, self._memory.last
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

    def _report_fresh(self, scene: RestingTray, look: Look) -> Thrown | None:
        reading = scene.reading
        if scene.spent and len(scene.fresh) < (look.needed or len(reading.dice)):
            self.status = StateChanged(TrayState.CHECK, _LEFT_LYING.text)
            return None
        if reading.sure and _uses_spent_die(scene, look.expected):
            reading = replace(reading, reason=_LEFT_LYING)
        return Thrown(reading, scene.frame, look.expected, self._fresh_token)


def _was_settling(throw: Thrown, look: Look) -> bool:
    """Whether these are the dice of a throw that was reported while one of them still moved."""
    before, now = throw.reading.dice, look.reading.dice
    if throw.reading.reason is not STILL_MOVING or look.obstructed or len(now) < len(before):
        return False
    return bool(before) and all(
        any(math.dist(old.centre, die.centre) < _TOPPLE * die.size for die in now) for old in before
    )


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
