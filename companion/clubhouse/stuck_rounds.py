"""Ways past a round that fails whenever it is opened. They work on its journal, and run no rules.

Each is one more step, which Undo takes back.
"""

from collections.abc import Sequence
from contextlib import closing

import msgspec

from companion.clubhouse.clubhouse import Clubhouse
from companion.golf import facts
from companion.golf.errors import CompanionError
from companion.golf.journal import Entry, Source, Step, facts_of, timeline
from companion.round.driver import OVERRIDE, tee_position
from companion.round.overrides import Abandon
from companion.scoring.card import Card
from companion.store.rounds import RoundLock


def score_only_from_the_tee(club: Clubhouse, round_id: int) -> None:
    """Keep the finished holes, and take everyone's scores by hand from this hole on."""
    with closing(RoundLock(club.database, round_id)):
        entries = _entries(club, round_id)
        tee = tee_position(entries)
        if not tee:
            raise CompanionError("No hole has been begun, so there is nothing to keep.")
        balls = range(len(club.rounds.get(round_id).setup.balls))
        added = (
            *_corrections(entries[tee:]),
            *(facts.UseChanged(ball, "score-only") for ball in balls),
        )
        on_the_tee = entries[tee - 1]
        changed = msgspec.structs.replace(on_the_tee, facts=(*on_the_tee.facts, *added))
        _append(club, round_id, Step("Score only", tee - 1, (changed,)), finished=False)


def abandon(club: Clubhouse, round_id: int) -> None:
    """End the round with its card as it stands."""
    with closing(RoundLock(club.database, round_id)):
        entries = _entries(club, round_id)
        ending = Entry(
            OVERRIDE,
            club.rounds.get(round_id).hole,
            Source.PLAYER,
            override=msgspec.to_builtins(Abandon()),
            facts=(facts.Abandoned(),),
            ends_turn=True,
        )
        _append(club, round_id, Step("Round abandoned", len(entries), (ending,)), finished=True)


def _corrections(entries: Sequence[Entry]) -> list[facts.Fact]:
    """Scores of earlier holes that were corrected during this one."""
    return [
        fact
        for entry in entries
        for fact in entry.facts
        if entry.override and isinstance(fact, facts.Scored) and fact.hole != entry.hole
    ]


def _entries(club: Clubhouse, round_id: int) -> list[Entry]:
    steps, standing = club.rounds.steps(round_id)
    return timeline(steps[:standing])


def _append(club: Clubhouse, round_id: int, step: Step, finished: bool) -> None:
    stored, (steps, standing) = club.rounds.get(round_id), club.rounds.steps(round_id)
    card = Card(stored.setup, facts_of(timeline([*steps[:standing], step])))
    with club.database.transaction():
        club.rounds.append(round_id, standing, step)
        club.rounds.note_progress(round_id, stored.hole, finished, card)
