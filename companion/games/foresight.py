"""Plays a stroke's own script for every throw that can follow, so that odds need no rules.

A generator cannot be copied, so each throw means running the script again from its start.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from typing import NamedTuple, TypeVar

from companion.charts.book import ChartBook
from companion.charts.odds import CERTAIN, Odds, gather
from companion.games.advice import Landing
from companion.golf.dice import Faces, Scheme
from companion.golf.facts import Said, Spot, Stroke
from companion.golf.prompts import Answer, Ask, Cell, Choose, LookUp, Names, Prompt, Throw
from companion.golf.script import Script

T = TypeVar("T")
Read = TypeVar("Read", bound=Hashable)

Play = Callable[[], Script[Spot | None]]
"""Starts a stroke, or the rest of one, afresh."""
Alike = Callable[[str, str], Hashable]
"""From a throw's key and a roll to a value that is equal for rolls with the same effect."""
Answers = tuple[tuple[str, Answer], ...]
"""Each with the key of its prompt."""


class Ending(NamedTuple):
    """One way for a stroke to end."""

    spot: Spot | None
    """None when the ball is holed."""
    strokes: int
    said: Said

    @property
    def landing(self) -> Landing | None:
        return None if self.said.along is None else Landing(self.said.along, self.said.aside)


class _Stopped(Exception):
    """The script needs dice, or something that only the players know."""

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt.key)
        self.prompt = prompt


@dataclass(frozen=True)
class Foresight:
    book: ChartBook
    """Only ever read."""
    given: Answers = ()
    """What has been chosen, thrown and looked up so far in this stroke."""
    awaited: str = ""
    """The key of the throw that is due."""
    alike: Alike = lambda key, roll: roll
    """Saves time: of rolls that are alike, only one is played."""
    free_choices: tuple[str, ...] = ()
    """The keys of questions after the throw at which the player is taken to accept the default."""
    blanks: list[Cell] = field(default_factory=list)
    """Gathers the blank cells met so far that play would have asked for."""
    _cells: dict[Cell, str | None] = field(default_factory=dict)
    _rolls: dict[Scheme, dict[str, tuple[Faces, int]]] = field(default_factory=dict)

    def answer_to(self, key: str) -> Answer:
        return dict(self.given).get(key)

    def choosing(self, key: str, answer: Answer) -> "Foresight":
        """As if another answer had been given."""
        given = tuple((asked, answer if asked == key else old) for asked, old in self.given)
        return replace(self, given=given)

    def afresh(self) -> "Foresight":
        """For a later stroke."""
        return replace(self, given=(), awaited="")

    def settle(self, script: Script[T]) -> tuple[T, "Foresight"] | None:
        """Run a part that needs no more dice. Returns its value, and the foresight for the rest."""
        left = list(reversed(self.given))
        try:
            value = self._run(script, left, [])
        except _Stopped:
            return None
        return value, replace(self, given=tuple(reversed(left)))

    def read(self, script: Script[T]) -> T:
        """The value of a script that only looks cells up."""
        return self._run(script, [], [])

    def odds(self, play: Play, read: Callable[[Ending], Read | None]) -> Odds[Read]:
        return gather((read(ending), chance) for ending, chance in self.endings(play))

    def endings(self, play: Play) -> list[tuple[Ending, Fraction]]:
        """Every ending with its chance, but for those that a player would have to settle."""
        return list(self._endings(play, self.given, CERTAIN, {}))

    def _endings(
        self,
        play: Play,
        given: Answers,
        chance: Fraction,
        throws: dict[str, list[tuple[Faces, Fraction]]],
    ) -> Iterator[tuple[Ending, Fraction]]:
        facts: list[Said | Stroke] = []
        try:
            spot = self._run(play(), list(reversed(given)), facts)
        except _Stopped as stopped:
            prompt = stopped.prompt
        else:
            yield _ending(spot, facts), chance
            return
        if isinstance(prompt, Throw):
            if prompt.key not in throws:
                throws[prompt.key] = self._throws(prompt)
            for faces, share in throws[prompt.key]:
                more = (*given, (prompt.key, faces))
                yield from self._endings(play, more, chance * share, throws)

    def _throws(self, prompt: Throw) -> list[tuple[Faces, Fraction]]:
        """One throw for each effect, with the effect's chance. Empty while faces are unknown."""
        if prompt.scheme not in self._rolls:
            self._rolls[prompt.scheme] = _count_rolls(prompt.scheme)
        examples: dict[Hashable, Faces] = {}
        ways: Counter[Hashable] = Counter()
        for roll, (faces, count) in self._rolls[prompt.scheme].items():
            effect = self.alike(prompt.key, roll)
            examples.setdefault(effect, faces)
            ways[effect] += count
        total = ways.total()
        return [(faces, Fraction(ways[effect], total)) for effect, faces in examples.items()]

    def _run(
        self, script: Script[T], left: list[tuple[str, Answer]], facts: list[Said | Stroke]
    ) -> T:
        """Takes answers off the end of `left`, and adds to `facts`."""
        answer: Answer = None
        while True:
            try:
                item = script.send(answer)
            except StopIteration as end:
                value: T = end.value
                return value
            answer = None
            if isinstance(item, Prompt):
                is_given = left and left[-1][0] == item.key
                answer = left.pop()[1] if is_given else self._unasked(item)
            elif isinstance(item, Said | Stroke):
                facts.append(item)

    def _unasked(self, prompt: Prompt) -> Answer:
        if isinstance(prompt, LookUp):
            if prompt.cell not in self._cells:
                value = self.book.get(prompt.cell)
                self._cells[prompt.cell] = value and value.text
                if value is None and prompt.ask is not Ask.NEVER:
                    self.blanks.append(prompt.cell)
            return self._cells[prompt.cell]
        if isinstance(prompt, Names):
            return self.book.names(prompt.table)
        if isinstance(prompt, Choose) and prompt.key in self.free_choices:
            return prompt.default
        if isinstance(prompt, Throw) or not prompt.assumed:
            raise _Stopped(prompt)
        return prompt.default


def _count_rolls(scheme: Scheme) -> dict[str, tuple[Faces, int]]:
    """For each roll, some faces that make it and how many throws do."""
    rolls: dict[str, tuple[Faces, int]] = {}
    for faces in product(*(die.faces for die in scheme.dice)):
        roll = scheme.combine(faces)
        rolls[roll] = (faces, rolls[roll][1] + 1 if roll in rolls else 1)
    return rolls


def _ending(spot: Spot | None, facts: Sequence[Said | Stroke]) -> Ending:
    said = [fact for fact in facts if isinstance(fact, Said)]
    strokes = sum(fact.count for fact in facts if isinstance(fact, Stroke))
    return Ending(spot, strokes, said[-1])
