"""Finds the printed rolls, result lines or hole numbers, on which a table's cells are anchored."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from companion.files.photographs.values import as_digits
from hardware.vision.print.page import PrintedText

_FEWEST_STEPS = 4
_WIDEST_GAP = 5
_MOST_UNREAD_AT_AN_END = 2


@dataclass(frozen=True)
class Run:
    rolls: dict[int, str]
    """The roll at each place along the line, in order."""
    doubted: frozenset[str]
    """Rolls whose place is not certain, so that their cells may belong to a neighbour."""
    steps: int
    """How often a roll that was read is followed at once by the next."""


def runs_in(line: Sequence[PrintedText], columns: tuple[str, ...]) -> list[Run]:
    """Each stretch of a row or column that counts through these columns."""
    order = {column: number for number, column in enumerate(columns)}

    def read(text: str) -> str | None:
        digits = as_digits(text.strip(" .:#|'")).replace("-", "").replace(" ", "")
        return digits if digits in order else None

    values = {place: cell.held_to(read).value for place, cell in enumerate(line)}
    found = {place: order[value] for place, value in values.items() if value}
    runs = []
    while _steps(chain := _longest_chain(found)) >= _FEWEST_STEPS:
        runs.append(_filled_in(chain, found, line, columns))
        taken = range(min(runs[-1].rolls), max(runs[-1].rolls) + 1)
        found = {place: number for place, number in found.items() if place not in taken}
    return sorted(runs, key=lambda run: min(run.rolls))


def _steps(chain: Sequence[tuple[int, int]]) -> int:
    return sum(other == (one[0] + 1, one[1] + 1) for one, other in pairwise(chain))


def _longest_chain(found: dict[int, int]) -> list[tuple[int, int]]:
    """Places with their rolls' numbers. A link out of step counts against it."""
    best: dict[int, tuple[float, list[tuple[int, int]]]] = {}
    for place, number in found.items():
        options: list[tuple[float, list[tuple[int, int]]]] = [(0, [])]
        for before in range(place - _WIDEST_GAP, place):
            if before in best and 0 < (rise := number - found[before]) <= _WIDEST_GAP:
                score, chain = best[before]
                options.append((score + (1 if rise == place - before else -0.25), chain))
        score, chain = max(options, key=lambda option: option[0])
        best[place] = (score, [*chain, (place, number)])
    return max(best.values(), key=lambda option: option[0], default=(0, []))[1]


def _filled_in(
    chain: Sequence[tuple[int, int]],
    found: dict[int, int],
    line: Sequence[PrintedText],
    columns: tuple[str, ...],
) -> Run:
    numbers = dict(chain)
    doubted: set[int] = set()
    for (place, number), (next_place, next_number) in pairwise(chain):
        places, rise = next_place - place, next_number - number
        between = range(place + 1, next_place)
        repeated = {number, next_number} & {found.get(at) for at in between}
        if places < rise or repeated:  # Two lines were taken for one, or one for two.
            doubted |= {number, next_number}
        unread = between if places == rise else [at for at in between if _may_be_a_roll(line[at])]
        if len(unread) == rise - 1:
            numbers |= dict(zip(unread, range(number + 1, next_number), strict=True))
            # In a longer gap, a lost line and an added one would hide each other.
            if places > 2 or repeated:
                doubted |= set(range(number + 1, next_number))
    for (place, number), step in ((chain[0], -1), (chain[-1], 1)):
        for _ in range(_MOST_UNREAD_AT_AN_END):
            place, number = place + step, number + step
            if not (0 <= place < len(line) and 0 <= number < len(columns)):
                break
            if line[place].sure or not _may_be_a_roll(line[place]):
                break
            numbers[place] = number
            doubted.add(number)
    rolls = {place: columns[numbers[place]] for place in sorted(numbers)}
    return Run(rolls, frozenset(columns[number] for number in doubted), _steps(chain))


def _may_be_a_roll(cell: PrintedText) -> bool:
    return len(cell.text) <= 3 and not re.search(r"[^\W\d]{2}", cell.text)
