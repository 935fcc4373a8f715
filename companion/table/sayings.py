"""Telling a new result from one that has only come back into view."""

from companion.golf.facts import Said
from companion.golf.journal import facts_of
from companion.round.driver import Round


def sayings(play: Round) -> list[Said]:
    """Every result of the round in order, with that of the unfinished stroke."""
    said = [fact for fact in facts_of(play.entries) if isinstance(fact, Said)]
    return [*said, play.said] if play.said else said


def newly_said(before: list[Said], now: list[Said]) -> Said | None:
    """The latest result that was added or changed. It may read just like the one before it."""
    old, new = list(before), list(now)
    same_start = next(
        (at for at, (was, is_now) in enumerate(zip(old, new, strict=False)) if was != is_now),
        min(len(old), len(new)),
    )
    del old[:same_start], new[:same_start]
    while old and new and old[-1] == new[-1]:
        del old[-1], new[-1]
    return new[-1] if new else None
