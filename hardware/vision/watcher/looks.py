"""When to read the tray, and whether the dice that were read had really come to rest."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from hardware.vision.reading import ExpectedDie, Frame, Reading, Reason
from hardware.vision.watcher.foreground import Foreground, Stir
from hardware.vision.watcher.memory import lies_still
from hardware.vision.watcher.motion import Glance, Image, Stillness

Expected: TypeAlias = tuple[ExpectedDie, ...] | None

STILL_MOVING = Reason("moving", "A die had not stopped moving.")

_USUAL_RATE = 30
"""Frames a second."""

# Seconds, a little under whole frames at that rate.
_LOOK_AFTER = 0.095
_CONFIRM_AFTER = 0.13
_LOOK_DESPITE_TREMBLING = 0.19
_LOOK_DESPITE_EDGES = 0.5
_PATIENCE = 1.5
"""How long a late die, a spinning die or a lingering hand is waited for."""


@dataclass(frozen=True)
class Look:
    glance: Glance
    seconds: float
    reading: Reading
    expected: Expected
    obstructed: bool
    """A hand may hold or hide dice."""
    stir: Stir
    something_landed: bool
    trembling: bool
    """Something in the tray was moving on the spot."""

    @property
    def needed(self) -> int:
        return sum(not die.optional for die in self.expected or ())


class Looks:
    """Takes a look when the picture goes still, and hands it over once its dice have stayed put."""

    def __init__(self, first: Glance, seconds: float, read: Callable[[Frame], Reading]) -> None:
        self.stillness = Stillness(first, seconds)
        self._read = read
        self._background = first
        self._seen_at, self._frames = seconds, 1.0
        self._stir: Stir | None = None
        self._look: Look | None = None
        self._looked_at = float("-inf")
        self._unsettled: Look | None = None
        """The best that is known of a throw whose dice have yet to be seen at rest."""

    def see(self, glance: Glance, seconds: float, expected: Expected, token: int) -> Look | None:
        self._frames, self._seen_at = (seconds - self._seen_at) * _USUAL_RATE, seconds
        moved = self.stillness.update(glance, seconds)
        if moved is not None and self._follow(glance, moved, seconds, token):
            return self._give_up()
        if self._look is not None:
            return self._confirm(self._look, glance.frame, seconds)
        if self._should_look(seconds):
            self._look = self._take_look(glance, seconds, expected, token)
        return None

    def last(self) -> Look | None:
        """There will be no more frames, so nothing more is waited for."""
        look = self._look
        if look and _shows_free_dice(look) and self.stillness.middle_moved_at <= look.seconds:
            return self._hand_over(look)
        if look and _shows_free_dice(look):
            self._unsettled = look
        return self._give_up()

    @property
    def is_rolling(self) -> bool:
        return self._stir is not None and self._stir.rolled

    def _follow(self, glance: Glance, moved: Image, seconds: float, token: int) -> bool:
        """Notes any rolling, and says whether a hand is taking dice that never settled."""
        self._stir = self._stir or Stir(token)
        has_stayed = seconds - self.stillness.travelled_at >= _LOOK_DESPITE_TREMBLING
        if has_stayed and self.stillness.middle_moved_at == seconds:
            return False
        foreground = Foreground(glance, self._background)
        if self._unsettled and foreground.holds_any(self._unsettled.reading.dice):
            return True
        if foreground.has_rolling_die(moved):
            self._stir.saw_rolling(seconds, token, foreground.is_reached_into, self._frames)
            if self.stillness.travelled_at == seconds and not foreground.is_reached_into:
                self._unsettled = None
        return False

    def _should_look(self, seconds: float) -> bool:
        stillness = self.stillness
        if stillness.moved_at < self._looked_at:
            return False
        if seconds - stillness.moved_at >= _LOOK_AFTER:
            return True
        # Someone may fidget beside the tray all evening, or a reflection flicker in it.
        since = seconds - max(stillness.travelled_at, self._looked_at)
        if seconds - stillness.travelled_at < _PATIENCE:
            return since >= _LOOK_DESPITE_TREMBLING
        return since >= _LOOK_DESPITE_EDGES

    def _take_look(self, glance: Glance, seconds: float, expected: Expected, token: int) -> Look:
        self._looked_at = seconds
        reading = self._read(glance.frame)
        foreground = Foreground(glance, self._background)
        doubtful = not (reading.sure and reading.dice)
        stir = replace(self._stir or Stir(token))
        obstructed = (
            (reading.reason is not None and reading.reason.code == "hand")
            or (foreground.has_hand and doubtful)
            or (not stir.rolled and foreground.holds_any(reading.dice))
        )
        landed = stir.was_rolling_before(seconds) and foreground.has_loose_thing
        trembling = seconds - self.stillness.middle_moved_at < _LOOK_AFTER
        return Look(glance, seconds, reading, expected, obstructed, stir, landed, trembling)

    def _confirm(self, look: Look, frame: Frame, seconds: float) -> Look | None:
        """The look, once its dice have stayed put, even if a hand is on its way to them."""
        waited = seconds - look.seconds
        if waited < _CONFIRM_AFTER:
            return None
        dice = look.reading.dice
        if not dice and self.is_rolling and not look.stir.rolled:
            # The next throw has begun since this look at an empty tray: keep what is known of it.
            self._look = None
            return look
        is_short = look.obstructed or 0 < len(dice) < look.needed
        if is_short and not look.trembling:
            if self._is_out_of_date(look, seconds):
                self._look = None
            if self._look is None or waited < _PATIENCE:
                return None
        self._look = None
        stayed = all(lies_still(die, look.glance.frame, frame) for die in dice)
        if stayed and (look.reading.sure or not look.trembling):
            return self._hand_over(look) if dice else self._give_up() or self._hand_over(look)
        if self.stillness.moved_at < look.seconds:
            self._looked_at = float("-inf")
        if _shows_free_dice(look):
            self._unsettled = look
        if seconds - self.stillness.travelled_at >= _PATIENCE:
            return self._give_up() or self._hand_over(_in_doubt(look))
        return None

    def _is_out_of_date(self, look: Look, seconds: float) -> bool:
        """Whether the middle has moved since, or a die may have come to rest along the edge."""
        stillness = self.stillness
        edge_has_settled = look.seconds < stillness.moved_at <= seconds - _LOOK_AFTER
        return stillness.middle_moved_at > look.seconds or edge_has_settled

    def _give_up(self) -> Look | None:
        """What was seen of a throw that never settled is better than no report."""
        if self._unsettled is None:
            return None
        self._looked_at = float("-inf")
        return self._hand_over(_in_doubt(self._unsettled))

    def _hand_over(self, look: Look) -> Look:
        self._background = look.glance
        self._stir = self._look = self._unsettled = None
        return look


def _shows_free_dice(look: Look) -> bool:
    return bool(look.reading.dice) and not look.obstructed


def _in_doubt(look: Look) -> Look:
    """Nothing is learnt from the picture of a moving die."""
    matched = tuple(die and replace(die, cutout=None) for die in look.reading.matched)
    return replace(look, reading=replace(look.reading, reason=STILL_MOVING, matched=matched))
