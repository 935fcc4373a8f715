"""Where everyone finished in one event, whether it is a tournament or an evening."""

from msgspec import Struct

from companion.scoring.tournaments.leaderboard import Leaderboard

VERSION = 1
"""A tournament's result is stored. Raise this whenever the same cards would give another."""


class Finisher(Struct, frozen=True, array_like=True, gc=False):
    name: str
    place: int | None
    """None for a golfer who missed the cut, withdrew or made no return."""
    position: str
    """Such as "1", "T4", "CUT" or "NR"."""
    score: str
    simulated: bool = False
    card_id: str = ""
    """In an evening, the card that counts."""
    round_id: int | None = None


class EventResult(Struct, frozen=True, kw_only=True):
    title: str
    about: str
    """Its course and its scoring."""
    headline: str
    counts: bool
    """False while its places are not known. It then gives no awards."""
    finishers: tuple[Finisher, ...] = ()
    """The winner first."""
    notes: tuple[str, ...] = ()
    """Each card that was left out, and anything else that a golfer might not expect."""
    is_open: bool = False
    """Whether golf is still to be played in it."""

    @property
    def winners(self) -> list[Finisher]:
        return [one for one in self.finishers if one.place == 1] if self.counts else []


def tournament_result(board: Leaderboard) -> EventResult:
    """A tournament is placed by its own terms, with its cut, countback and play-off."""
    finishers = tuple(
        Finisher(line.name, line.place, line.position, line.cells[-1], line.simulated)
        for line in board.lines
    )
    return EventResult(
        title=board.name,
        about=f"{board.course} · {board.scoring}",
        headline=board.headline,
        counts=board.finished,
        finishers=finishers,
        notes=(board.notice,) if board.notice else (),
        is_open=not board.finished,
    )
