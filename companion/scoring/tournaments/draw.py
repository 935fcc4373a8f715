"""Who plays with whom. Only groups that have begun are kept; the rest are drawn when wanted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from companion.scoring.tournaments.event import Golfer
from companion.scoring.tournaments.progress import Progress


@dataclass(frozen=True)
class Group:
    day: int
    golfers: tuple[Golfer, ...]
    """In their order on the first tee."""
    round_id: int | None = None
    """None until the group has begun."""
    finished: bool = False

    @property
    def names(self) -> str:
        return ", ".join(golfer.name for golfer in self.golfers)


def groups_begun(progress: Progress) -> list[Group]:
    """By day, and then in the order begun."""
    seated: dict[tuple[int, int, bool], dict[int, Golfer]] = {}
    for golfer in progress.event.golfers:
        for day, card in golfer.cards.items():
            seated.setdefault((day, card.round_id, card.closed), {})[card.seat] = golfer
    return [
        Group(day, tuple(seats[seat] for seat in sorted(seats)), round_id, closed)
        for (day, round_id, closed), seats in sorted(seated.items())
    ]


def groups_to_begin(progress: Progress) -> list[Group]:
    """The order of entry holds for the first round and up to the cut. Then leaders go last."""
    terms, day = progress.terms, progress.day
    waiting = [one for one in progress.due if day not in one.golfer.cards]
    by_score = (terms.cut.after if terms.cut else 1) < day <= terms.rounds
    if by_score:
        waiting = progress.in_order(waiting, day - 1)
    groups = _split([one.golfer for one in waiting], terms.group_size)
    return [Group(day, golfers) for golfers in (reversed(groups) if by_score else groups)]


def _split(golfers: Sequence[Golfer], most: int) -> list[tuple[Golfer, ...]]:
    """As evenly as can be. Taking any one group away leaves the others as they were."""
    groups: list[tuple[Golfer, ...]] = []
    for groups_left in range(ceil(len(golfers) / most), 0, -1):
        size = ceil(len(golfers) / groups_left)
        groups.append(tuple(golfers[:size]))
        golfers = golfers[size:]
    return groups
