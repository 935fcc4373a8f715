"""Who plays with whom. Only groups that have begun are kept; the rest are drawn when wanted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from companion.golf.errors import BadAnswer
from companion.golf.setup import MOST_PLAYERS
from companion.scoring.tournaments.event import Golfer
from companion.scoring.tournaments.progress import Competitor, Progress, Status

_OUT = {
    Status.CUT: "missed the cut",
    Status.WITHDRAWN: "has withdrawn",
    Status.NO_RETURN: "made no return",
}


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

    def can_begin(self, progress: Progress) -> bool:
        """Whether its golfers, by number and by name, all have this day to play next."""
        free = {(one.number, one.name) for one in free_to_play(progress).get(self.day, ())}
        named = {(golfer.number, golfer.name) for golfer in self.golfers}
        return named <= free and 0 < len(named) == len(self.golfers)


def groups_begun(progress: Progress) -> list[Group]:
    """By day, and then in the order begun."""
    seated: dict[tuple[int, int, bool], dict[int, Golfer]] = {}
    for golfer in progress.event.golfers:
        for day, card in golfer.cards.items():
            if not card.simulated:
                seated.setdefault((day, card.round_id, card.closed), {})[card.seat] = golfer
    return [
        Group(day, tuple(seats[seat] for seat in sorted(seats)), round_id, closed)
        for (day, round_id, closed), seats in sorted(seated.items())
    ]


def groups_to_begin(progress: Progress) -> list[Group]:
    """The order of entry holds for the first round and up to the cut. Then leaders go last."""
    terms, day = progress.terms, progress.day
    waiting = [one for one in progress.due if progress.next_day(one) == day]
    by_score = (terms.cut.after if terms.cut else 1) < day <= terms.rounds
    if by_score:
        waiting = progress.in_order(waiting, day - 1)
    groups = _split([one.golfer for one in waiting], terms.group_size)
    return [Group(day, golfers) for golfers in (reversed(groups) if by_score else groups)]


def free_to_play(progress: Progress) -> dict[int, list[Golfer]]:
    """Those whom a person can send out now, by the day that they have next."""
    free: dict[int, list[Golfer]] = {}
    for one in progress.field:
        if day := progress.next_day(one):
            free.setdefault(day, []).append(one.golfer)
    return dict(sorted(free.items()))


def cards_wanted(progress: Progress) -> list[tuple[Group, int]]:
    """The group and seat of each golfer who has a round to finish, or who could begin one alone."""
    begun = [
        (group, seat)
        for group in groups_begun(progress)
        for seat, golfer in enumerate(group.golfers)
        if not (group.finished or golfer.withdrawn_on)
    ]
    free = free_to_play(progress).items()
    return begun + [(Group(day, (golfer,)), 0) for day, golfers in free for golfer in golfers]


def group_of(progress: Progress, numbers: Sequence[int]) -> Group:
    """Any golfers who have the same round to play, whatever the draw says."""
    if not 1 <= len(numbers) <= MOST_PLAYERS:
        raise BadAnswer(f"A group has one to {MOST_PLAYERS} golfers.")
    if len(set(numbers)) < len(numbers):
        raise BadAnswer("A golfer can be in a group only once.")
    chosen = [progress.field[number] for number in numbers]
    days: dict[int, str] = {}
    for one in chosen:
        if (day := progress.next_day(one)) is None:
            raise BadAnswer(f"{one.golfer.name} {_why_not_free(progress, one)}.")
        days.setdefault(day, one.golfer.name)
    if len(days) > 1:
        each = ", and ".join(f"{name} has round {day}" for day, name in sorted(days.items()))
        raise BadAnswer(f"A group plays the same round, but {each} to play.")
    return Group(min(days), tuple(one.golfer for one in chosen))


def _why_not_free(progress: Progress, one: Competitor) -> str:
    if one.status is not Status.IN:
        return _OUT[one.status]
    if one.golfer.by_computer:
        return "is played by the computer. Take them over first"
    if not all(card.closed for card in one.golfer.cards.values()):
        return "is in the middle of a round"
    if one.has_returned(progress.terms.rounds):
        return "has played every round"
    return "must wait for the cut"


def _split(golfers: Sequence[Golfer], most: int) -> list[tuple[Golfer, ...]]:
    """As evenly as can be. Taking any one group away leaves the others as they were."""
    groups: list[tuple[Golfer, ...]] = []
    for groups_left in range(ceil(len(golfers) / most), 0, -1):
        size = ceil(len(golfers) / groups_left)
        groups.append(tuple(golfers[:size]))
        golfers = golfers[size:]
    return groups
