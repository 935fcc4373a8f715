"""Changing an earlier answer, and carrying over as much of what followed as still fits."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.golf.errors import BadAnswer
from companion.golf.journal import Entry, Source
from companion.golf.prompts import Answer, Choose, Distance, LookUp, Names, Number, Prompt, Throw
from companion.round.corrections import ChangeReading, Correction
from companion.round.driver import Round, half_played, override_in
from companion.round.turns import PLAYER

Automatic = Callable[[Prompt], tuple[Answer, Source] | None]
"""Gives the answers that need no person: chart cells, and defaults that are assumed."""


@dataclass(frozen=True)
class Amended:
    round: Round
    dropped: list[int]
    """The old positions of the answers and overrides that no longer fitted."""
    moved: dict[int, int]
    """The new position of each entry that was carried over."""


def settle(play: Round, automatic: Automatic) -> None:
    """Go on until a person is needed."""
    while play.prompt and (given := automatic(play.prompt)):
        play.answer(*given)


def amend(old: Round, position: int, answer: Answer, source: Source, auto: Automatic) -> Amended:
    play = old.rewound(position)
    in_a_stroke = play.state.up is not None or (play.prompt and play.prompt.key == PLAYER)
    play.answer(answer, source)
    stroke_end = stroke_end_after(old.entries, position)
    unfit = _read_from_the_sheet(old, position)
    waiting = deque(kept for kept in _worth_keeping(old, position, answer) if kept not in unfit)
    moved: dict[int, int] = {}
    while waiting:
        same_stroke = bool(in_a_stroke) and waiting[0] < stroke_end
        if _carry_over(play, old, waiting[0], same_stroke):
            moved[waiting.popleft()] = len(play.entries) - 1
        elif play.prompt is None:
            break
        elif same_stroke and play.prompt.key == PLAYER:
            # What is left of this stroke must not become the start of another.
            unfit.append(waiting.popleft())
        elif given := auto(play.prompt):
            play.answer(*given)
        elif same_stroke and _gives_way(old, waiting[0], play.prompt):
            unfit.append(waiting.popleft())
        else:
            break
    dropped = [
        earlier
        for earlier in (*unfit, *waiting)
        if old.entries[earlier].source.is_human and not keep_correction(play, old.entries[earlier])
    ]
    settle(play, auto)
    return Amended(play, dropped, moved)


def stroke_end_after(entries: Sequence[Entry], position: int) -> int:
    """Where the next stroke starts."""
    later = range(position + 1, len(entries))
    return next((other for other in later if entries[other].key == PLAYER), len(entries))


def _read_from_the_sheet(old: Round, position: int) -> list[int]:
    """What a player read off their own chart for this throw, and so is wrong for another roll."""
    answers: list[int] = []
    was_skipped = False
    if isinstance(old.prompts.get(position), Throw):
        for later in range(position + 1, len(old.entries)):
            if old.entries[later - 1].ends_turn or isinstance(old.prompts.get(later), Throw):
                break
            was_skipped |= old.entries[later].source is Source.SKIPPED
            if was_skipped and old.entries[later].source.is_human:
                answers.append(later)
    return [later for later in answers if old.entries[later].override is None]


def _worth_keeping(old: Round, position: int, answer: Answer) -> list[int]:
    """What people did, and the defaults that their throws accepted."""
    later = range(position + 1, len(old.entries))
    kept = [other for other in later if old.entries[other].source.is_human]
    if not kept:
        return kept
    amended = old.entries[position]
    # When a stroke changes hands, what was assumed for either player is no guide.
    exchanged = (amended.answer, answer) if amended.key == PLAYER else ()
    ball = amended.answer
    for other in range(position + 1, kept[-1]):
        entry, prompt = old.entries[other], old.prompts.get(other)
        if entry.key == PLAYER:
            ball = entry.answer
        worked_out = isinstance(prompt, Choose) and prompt.worked_out
        if entry.source is Source.ASSUMED and not worked_out and ball not in exchanged:
            kept.append(other)
    return sorted(kept)


def _carry_over(play: Round, old: Round, position: int, same_stroke: bool) -> bool:
    entry = old.entries[position]
    try:
        if entry.override is not None:
            return _repeat_override(play, old, position)
        if play.prompt is None or entry.hole != play.state.hole:
            return False
        same_dice = same_stroke and _same_dice(play.prompt, old.prompts.get(position))
        if entry.key != play.prompt.key and not same_dice:
            return False
        play.answer(entry.answer, entry.source)
    except BadAnswer:
        return False
    return True


def _repeat_override(play: Round, old: Round, position: int) -> bool:
    """An override cuts a stroke short, so it waits until any that it followed is finished."""
    entry = old.entries[position]
    if isinstance(play.prompt, LookUp | Names) or entry.hole != play.state.hole:
        return False
    if half_played(play.entries) and not half_played(old.entries[:position]):
        return False
    override = override_in(entry)
    override.check(play.state)
    play.override(override)
    return True


def _gives_way(old: Round, position: int, prompt: Prompt) -> bool:
    """Neither a default nor a club that the new player cannot use costs the stroke its dice."""
    if old.entries[position].source is Source.ASSUMED:
        return True
    earlier = old.prompts.get(position)
    was_standing = isinstance(earlier, Choose | Distance | Number) and earlier.assumed
    return was_standing and isinstance(prompt, Throw)


def _same_dice(prompt: Prompt, earlier: Prompt | None) -> bool:
    if isinstance(prompt, Throw) and isinstance(earlier, Throw):
        return prompt.scheme == earlier.scheme
    return False


def keep_correction(play: Round, entry: Entry) -> bool:
    """Corrections to finished holes, and the way of reading, outlive whatever else is dropped."""
    override = override_in(entry) if entry.override else None
    if not isinstance(override, Correction | ChangeReading) or override.interrupts(play.state):
        return False
    try:
        play.override(override)
    except BadAnswer:
        return False
    return True
