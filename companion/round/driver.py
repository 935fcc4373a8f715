"""Runs a round's scripts: takes answers and overrides, and replays a journal."""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from companion.games.game import Game
from companion.golf.errors import BadAnswer, CompanionError
from companion.golf.facts import Fact, HoleBegun, Penalty, Said, Stroke
from companion.golf.journal import Entry, Source, facts_of
from companion.golf.prompts import Answer, Prompt
from companion.golf.script import Script
from companion.golf.setup import Setup
from companion.round.corrections import (
    FOLLOWING,
    CorrectHole,
    Correction,
    FollowCard,
)
from companion.round.following import consequences
from companion.round.overrides import Override
from companion.round.state import State
from companion.round.turns import OWED_SCORE, PLAYER, next_turn

OVERRIDE = "override"
_START = "start"


class Mismatch(CompanionError):
    """The rules no longer lead to what the journal holds."""


class ScoresDiffer(Mismatch):
    """The same answers now cost more strokes, or fewer."""


class Round:
    def __init__(
        self, game: Game, setup: Setup, entries: Sequence[Entry] = (), replay_from: int = 0
    ) -> None:
        """Fold the facts up to the last turn ended by `replay_from`, and replay the rest."""
        start = turn_start(entries, replay_from)
        self.entries = list(entries[:start])
        self.first_setup = setup
        """As the round began. The state's follows a change in the way of reading."""
        self.state = State(game, setup, facts_of(self.entries))
        self.prompt: Prompt | None = None
        """What is asked now. None when the round is over."""
        self.prompts: dict[int, Prompt] = {}
        """The prompt behind each answer that was replayed or given since, by position."""
        self.said: Said | None = None
        """The unfinished stroke's result so far."""
        self._script: Script[None] | None = None
        self._unreleased: list[Fact] = []

        opening = self._run(self._entry(_START, Source.BOOK))
        if not start or opening.facts:
            self.entries.append(opening)
            if entries[start:]:
                _compare(opening, entries[start])
        for entry in entries[start:]:
            self.replay(entry)

    def answer(self, answer: Answer, source: Source = Source.PLAYER) -> None:
        completes_the_card = self.prompt is not None and self.prompt.key == OWED_SCORE
        self._answer(answer, source)
        if completes_the_card:
            self.follow_card()

    def override(self, override: Override) -> None:
        self._override(override, Source.PLAYER)
        if isinstance(override, Correction):
            self.follow_card()

    def learn(self, holes: Sequence[CorrectHole]) -> None:
        """Write in pars and indexes that the chart book has come by."""
        for hole in holes:
            self._override(hole, Source.BOOK)
        self.follow_card()

    def follow_card(self) -> None:
        """Bring the round to where it would be, had its card been like this all along."""
        follow = FollowCard(half_played(self.entries), self._nothing_is_chosen())
        if consequences(self.state, follow.mid_stroke) or follow.interrupts(self.state):
            self._override(follow, Source.BOOK)

    def _nothing_is_chosen(self) -> bool:
        """Whether the ball that is up was only assumed, and has still to start the hole."""
        state = self.state
        if self.prompt is None or self.prompt.key in (PLAYER, OWED_SCORE):
            return self.prompt is not None
        if state.up is None or state.is_followed(state.up):
            return False
        for entry in reversed(self.entries):
            if entry.source.is_human and entry.override is None:
                return False
            if entry.key == PLAYER:
                return True
        return False

    def _answer(self, answer: Answer, source: Source) -> None:
        if self.prompt is None:
            raise BadAnswer("The round is over.")
        self.prompt.describe(answer)
        self.prompts[len(self.entries)] = self.prompt
        self.entries.append(self._run(self._entry(self.prompt.key, source, answer=answer)))

    def _override(self, override: Override, source: Source) -> None:
        facts = tuple(override.amounts_to(self.state))
        interrupts = self.prompt is None or override.interrupts(self.state)
        self._enact(override, source, facts, interrupts)

    def _enact(
        self, override: Override, source: Source, facts: tuple[Fact, ...], interrupts: bool
    ) -> None:
        stored = msgspec.to_builtins(override)
        entry = self._entry(OVERRIDE, source, override=stored, facts=facts)
        for fact in facts:
            self.state.add(fact)
        if interrupts:
            self._script, self._unreleased, self.said = None, [], None
            entry = msgspec.structs.replace(self._run(entry), ends_turn=True)
        self.entries.append(entry)

    def rewound(self, position: int) -> "Round":
        """The round as it stood before the entry at `position`."""
        earlier = Round(self.state.game, self.first_setup, self.entries[:position], position)
        earlier.prompts |= {at: prompt for at, prompt in self.prompts.items() if at < position}
        return earlier

    def _entry(self, key: str, source: Source, **more: Any) -> Entry:
        return Entry(key, self.state.hole, source, **more)

    def _run(self, entry: Entry) -> Entry:
        """Send the entry's answer on, run to the next prompt, and add the facts that came of it."""
        answer, released, ends_turn = entry.answer, list(entry.facts), False
        self.prompt = None
        while self.prompt is None:
            self._script = self._script or next_turn(self.state)
            if self._script is None:
                break
            try:
                self._receive(self._script.send(answer))
            except StopIteration:
                released += self._end_turn()
                ends_turn = True
            answer = None
        return msgspec.structs.replace(entry, facts=tuple(released), ends_turn=ends_turn)

    def _receive(self, item: Prompt | Fact) -> None:
        if isinstance(item, Prompt):
            self.prompt = item
        elif isinstance(item, Said):
            self.said = item
        else:
            self._unreleased.append(item)

    def _end_turn(self) -> list[Fact]:
        facts = [self.said, *self._unreleased] if self.said else self._unreleased
        for fact in facts:
            self.state.add(fact)
        self._script, self._unreleased, self.said = None, [], None
        return facts

    def replay(self, entry: Entry) -> None:
        """Play a stored entry again. After a `Mismatch`, the round is of no more use."""
        try:
            override = None if entry.override is None else override_in(entry)
            if isinstance(override, FollowCard):
                # It is taken as stored, so that a changed format rule cannot strand the hole.
                facts = tuple(fact for fact in entry.facts if isinstance(fact, FOLLOWING))
                self._enact(override, entry.source, facts, interrupts=entry.ends_turn)
            elif override:
                self._override(override, entry.source)
            elif entry.key != _START:
                self._answer(entry.answer, entry.source)
        except BadAnswer as error:
            raise Mismatch(f"Hole {entry.hole} no longer plays as it did: {error}") from error
        _compare(self.entries[-1], entry)
        self.entries[-1] = entry


def override_in(entry: Entry) -> Override:
    override: Override = msgspec.convert(entry.override, Override)
    return override


def turn_start(entries: Sequence[Entry], position: int) -> int:
    """The latest position, up to this one, at which no script is half run."""
    position = min(position, len(entries))
    while position and not entries[position - 1].ends_turn:
        position -= 1
    return position


def half_played(entries: Sequence[Entry]) -> bool:
    """Whether an override now would throw away an answer that a person gave."""
    unfinished = entries[turn_start(entries, len(entries)) :]
    return any(entry.source.is_human and entry.override is None for entry in unfinished)


def tee_position(entries: Sequence[Entry]) -> int:
    """The position of the current hole's first answer."""
    for position in range(len(entries), 0, -1):
        if any(isinstance(fact, HoleBegun) for fact in entries[position - 1].facts):
            return position
    return 0


def _compare(replayed: Entry, stored: Entry) -> None:
    if replayed.key != stored.key or _counting(replayed.facts) != _counting(stored.facts):
        same_turn = replayed.key == stored.key and replayed.ends_turn and stored.ends_turn
        failure = ScoresDiffer if same_turn and _cost(replayed) != _cost(stored) else Mismatch
        raise failure(f"Hole {stored.hole} no longer plays as it did.")


def _cost(entry: Entry) -> list[Fact]:
    return [fact for fact in entry.facts if isinstance(fact, Stroke | Penalty)]


def _counting(facts: Iterable[Fact]) -> list[Fact]:
    return [fact for fact in facts if not isinstance(fact, Said)]
