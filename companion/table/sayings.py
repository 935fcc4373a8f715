"""Saying what happened: a throw in words, and a new result apart from one that has come back."""

from companion.golf.dice import Faces, Scheme
from companion.golf.facts import Said
from companion.golf.journal import Source, facts_of
from companion.round.driver import Round


def spell_throw(scheme: Scheme, faces: Faces, source: Source) -> str:
    """A player may have given only the roll, and the faces then are just some that make it."""
    return f"roll {scheme.roll(faces)}" if source is Source.PLAYER else scheme.spell(faces)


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
