"""Taking a round up from its journal, under rules that may have changed since it was written."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from companion.games.game import Game
from companion.golf.journal import Entry, facts_of
from companion.golf.setup import Setup
from companion.round.amend import keep_correction
from companion.round.driver import Mismatch, Round, ScoresDiffer, tee_position, turn_start
from companion.round.state import State


def resume(game: Game, setup: Setup, entries: Sequence[Entry], shown: int) -> tuple[Round, int]:
    """With the number of entries that stand. Those from `shown` replay so that they can be amended.

    A stroke that today's rules would not allow stands as it was played. If it is unfinished, it
    is asked again from the answer that no longer fits.
    """
    tee = tee_position(entries)
    with suppress(Exception):
        return Round(game, setup, entries, min(tee, shown)), len(entries)
    if not State(game, setup, facts_of(entries)).in_play:
        return Round(game, setup, entries, len(entries)), len(entries)
    for start, end in _shorter_replays(entries, tee):
        try:
            play = Round(game, setup, entries[:end], start)
        except ScoresDiffer:
            raise
        except Mismatch:
            continue
        for entry in entries[end:]:
            keep_correction(play, entry)
        return play, end
    raise Mismatch(f"Hole {entries[-1].hole} no longer plays as it did.")


def _shorter_replays(entries: Sequence[Entry], tee: int) -> Iterator[tuple[int, int]]:
    """From ever later turns of the hole, and then with ever less of the last."""
    last = turn_start(entries, len(entries))
    for start in sorted({turn_start(entries, at) for at in range(tee, last + 1)}):
        yield start, len(entries)
    for end in reversed(range(last, len(entries))):
        yield last, end
