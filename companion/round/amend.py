"""Changing an earlier answer, and carrying over as much of what followed as still fits."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from companion.golf.errors import BadAnswer
from companion.golf.journal import Entry, Source
from companion.golf.prompts import Answer, Choose, Distance, LookUp, Names, Number, Prompt, Throw
from companion.round.driver import Round, override_in
from companion.round.overrides import CorrectHole, CorrectScore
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
    waiting = deque(_worth_keeping(old, position, stroke_end))
    moved: dict[int, int] = {}
    unfit: list[int] = []
    while waiting:
        same_stroke = bool(in_a_stroke) and waiting[0] < stroke_end
        if _carry_over(play, old, waiting[0], same_stroke):
            moved[waiting.popleft()] = len(play.entries) - 1
        elif play.prompt is None or (same_stroke and play.prompt.key == PLAYER):
            break  # What is left of this stroke must not become the start of another.
        elif given := auto(play.prompt):
            play.answer(*given)
        elif same_stroke and _gives_way_to_dice(old.prompts.get(waiting[0]), play.prompt):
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


def _worth_keeping(old: Round, position: int, stroke_end: int) -> list[int]:
    """What people did, and the defaults of later strokes that their throws accepted."""
    later = range(position + 1, len(old.entries))
    human = [other for other in later if old.entries[other].source.is_human]
    if not human or old.entries[position].key == PLAYER:
        return human
    accepted = [
        other
        for other in range(stroke_end, human[-1])
        if old.entries[other].source is Source.ASSUMED
    ]
    return sorted(human + accepted)


def _carry_over(play: Round, old: Round, position: int, same_stroke: bool) -> bool:
    entry = old.entries[position]
    try:
        if entry.override is not None:
            return _repeat_override(play, entry)
        if play.prompt is None or entry.hole != play.state.hole:
            return False
        same_dice = same_stroke and _same_dice(play.prompt, old.prompts.get(position))
        if entry.key != play.prompt.key and not same_dice:
            return False
        play.answer(entry.answer, entry.source)
    except BadAnswer:
        return False
    return True


def _repeat_override(play: Round, entry: Entry) -> bool:
    """An override cuts a stroke short, so it waits for the look-ups that finish that stroke."""
    if isinstance(play.prompt, LookUp | Names) or entry.hole != play.state.hole:
        return False
    play.override(override_in(entry))
    return True


def _gives_way_to_dice(earlier: Prompt | None, prompt: Prompt) -> bool:
    """A club that the new player cannot use must not cost the stroke its dice."""
    was_standing = isinstance(earlier, Choose | Distance | Number) and earlier.assumed
    return was_standing and isinstance(prompt, Throw)


def _same_dice(prompt: Prompt, earlier: Prompt | None) -> bool:
    if isinstance(prompt, Throw) and isinstance(earlier, Throw):
        return prompt.scheme == earlier.scheme
    return False


def keep_correction(play: Round, entry: Entry) -> bool:
    """Corrections to finished holes outlive whatever else is dropped."""
    override = override_in(entry) if entry.override else None
    if not isinstance(override, CorrectScore | CorrectHole) or override.interrupts(play.state):
        return False
    try:
        play.override(override)
    except BadAnswer:
        return False
    return True
