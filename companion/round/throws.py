"""Counts a round's throws. The journal keeps only their faces, so a replay finds their dice."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from companion.games.game import Game
from companion.golf.dice import Die, Faces, Scheme
from companion.golf.journal import Entry, Source
from companion.golf.prompts import Throw
from companion.golf.setup import Setup
from companion.round.driver import Round
from companion.scoring.dice import Counted, Heights, RoundDice, heights_of

_NUMBER = re.compile("[0-9]+")


class Thrown(NamedTuple):
    scheme: Scheme
    faces: Faces
    source: Source
    player: int | None
    """None outside a stroke, as for the honour or the wind."""


class _Odds(NamedTuple):
    name: str
    ways: tuple[tuple[str, int], ...]


def dice_of(game: Game, setup: Setup, entries: Sequence[Entry]) -> RoundDice:
    """`entries` are those that stand, so nothing that was undone is among them."""
    return count_throws(_throws(game, setup, entries))


def count_throws(throws: Iterable[Thrown]) -> RoundDice:
    seen: defaultdict[_Odds, Counter[str]] = defaultdict(Counter)
    heights: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    for scheme, faces, source, player in throws:
        if source is not Source.VIRTUAL:
            for odds, outcome in _witnessed(scheme, faces, source):
                seen[odds][outcome] += 1
        of_rolls, variance = _heights(scheme)
        if player is not None and (number := _number(scheme.combine(faces))) in of_rolls:
            heights[player].append((of_rolls[number or 0], variance))
    return RoundDice(
        tuple(_counted(odds, times) for odds, times in seen.items()),
        tuple(
            Heights(player, len(own), sum(one[0] for one in own), sum(one[1] for one in own))
            for player, own in heights.items()
        ),
    )


def _throws(game: Game, setup: Setup, entries: Sequence[Entry]) -> Iterator[Thrown]:
    """A turn that today's rules play otherwise gives its throws as far as they agree."""
    if not any(entry.source.is_human and isinstance(entry.answer, tuple) for entry in entries):
        return
    play: Round | None = None
    for position, entry in enumerate(entries[1:], start=1):
        try:
            if play is None and (position == 1 or entries[position - 1].ends_turn):
                play = Round(game, setup, entries[:position], position)
            if play is None:
                continue
            prompt, state = play.prompt, play.state
            is_awaited = isinstance(prompt, Throw) and prompt.key == entry.key
            if isinstance(prompt, Throw) and is_awaited and isinstance(entry.answer, tuple):
                prompt.scheme.check(entry.answer)
                player = None if state.up is None else state.player_of(state.up)
                yield Thrown(prompt.scheme, entry.answer, entry.source, player)
            play.replay(entry)
        except Exception:  # As in resuming: a script may fail in any way on old answers.
            play = None


def _witnessed(scheme: Scheme, faces: Faces, source: Source) -> Iterator[tuple[_Odds, str]]:
    """A player may type a total, and its faces are then made up. Only the camera's are sure."""
    rolls = _rolls(scheme)
    if rolls:
        yield rolls, scheme.combine(faces)
    if source is Source.CAMERA or not rolls:
        for die, face in zip(scheme.dice, faces, strict=True):
            odds = _faces(scheme, die)
            if len(odds.ways) > 1:
                yield odds, face


@lru_cache(maxsize=128)
def _rolls(scheme: Scheme) -> _Odds | None:
    """None if every roll tells its faces, and so needs no count of its own."""
    ways = _ways(scheme)
    if len(ways) == len(list(product(*(set(die.faces) for die in scheme.dice)))):
        return None
    return _Odds("Totals", _in_order(ways))


@lru_cache(maxsize=128)
def _faces(scheme: Scheme, die: Die) -> _Odds:
    """Dice that look alike cannot be told apart, and are counted as one."""
    alike = [other for other in scheme.dice if other.looks_like(die)]
    name = die.label if re.search(r"\bd(ie|[0-9]+)$", die.label, re.I) else f"{die.label} die"
    if len(alike) > 1:
        name = "Faces of both dice" if len(alike) == len(scheme.dice) else f"{die.label} dice"
    return _Odds(name, _in_order(Counter(face for other in alike for face in other.faces)))


@lru_cache(maxsize=128)
def _heights(scheme: Scheme) -> tuple[dict[int, float], float]:
    numbers = Counter(map(_number, _ways(scheme).elements()))
    ways = Counter({number: times for number, times in numbers.items() if number is not None})
    return heights_of(ways) if len(ways) == len(numbers) > 1 else ({}, 0.0)


def _ways(scheme: Scheme) -> Counter[str]:
    return Counter(map(scheme.combine, product(*(die.faces for die in scheme.dice))))


def _number(roll: str) -> int | None:
    """The figure that a roll begins with."""
    found = _NUMBER.match(roll)
    return int(found[0]) if found else None


def _in_order(ways: Counter[str]) -> tuple[tuple[str, int], ...]:
    def place(outcome: str) -> tuple[int, str]:
        return int(outcome) if outcome.isdecimal() else 0, outcome

    return tuple((outcome, ways[outcome]) for outcome in sorted(ways, key=place))


def _counted(odds: _Odds, times: Counter[str]) -> Counted:
    outcomes, ways = zip(*odds.ways, strict=True)
    return Counted(odds.name, outcomes, ways, tuple(times[outcome] for outcome in outcomes))
