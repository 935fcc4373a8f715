"""One player's card from one finished round: what a handicap book is made of."""

from dataclasses import dataclass, field
from datetime import date
from decimal import Decimal
from functools import lru_cache

from companion.charts.tables import STANDARD_SLOPE
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE, HOLES
from companion.scoring.handicaps.strokes import strokes_on
from companion.scoring.summary import PICKED_UP, UNPLAYED, Figures

NINE = len(FRONT_NINE)
UNKNOWN: Figures = (None,) * HOLES


PlayedHole = tuple[int, int | None, int]
"""The par, the strokes or None for picked up, and the handicap strokes received."""


@dataclass(kw_only=True, slots=True)
class PlayedCard:
    played_on: date
    game: str
    course: str
    player: str
    strokes: tuple[int, ...]
    """For holes 1 to 18: the strokes, PICKED_UP or UNPLAYED."""
    putts: Figures = UNKNOWN
    pars: Figures = UNKNOWN
    indexes: Figures = UNKNOWN
    rating: Decimal | None = None
    slope: int = STANDARD_SLOPE
    counts: bool = True
    cut_short: bool = False
    """A round of eighteen that stopped at the turn, and so is no nine. It does not count."""
    shared_ball: bool = False
    set_handicap: Decimal | None = None
    """Given by hand: the book takes it as the handicap going into this round."""
    played_off: Decimal | None = None
    follows_book: bool = True
    """Whether it was played off whatever the book then held. If not, `played_off` says."""
    id: str = ""
    round_id: int = 0
    played: tuple[int, ...] = field(init=False, default=ALL_HOLES)
    holes: tuple[int, ...] = field(init=False, default=ALL_HOLES)
    """The nine or the eighteen that the played holes belong to."""

    def __post_init__(self) -> None:
        if UNPLAYED in self.strokes:
            self.played = tuple(hole for hole in ALL_HOLES if self.strokes[hole - 1] != UNPLAYED)
            for nine in (FRONT_NINE, BACK_NINE):
                if self.played and set(self.played) <= set(nine):
                    self.holes = nine

    @property
    def is_whole(self) -> bool:
        return self.played == self.holes

    @property
    def gross(self) -> int | None:
        """The strokes on the holes played, or None if the ball was picked up on one."""
        return None if PICKED_UP in self.strokes or not self.played else sum(self.strokes)

    @property
    def par(self) -> int | None:
        return par_of(self.pars, self.holes)

    @property
    def to_par(self) -> int | None:
        gross, par = self.gross, par_of(self.pars, self.played)
        return None if gross is None or par is None else gross - par

    @property
    def knows_course(self) -> bool:
        """Whether the pars and the stroke indexes of its holes are all known."""
        return self.par is not None and None not in _of_holes(self.indexes, self.holes)

    def strokes_received(self, allowance: int) -> tuple[int, ...]:
        """For holes 1 to 18."""
        return _allocation(allowance, self.indexes, self.holes)

    def holes_with(self, allowance: int) -> list[PlayedHole]:
        """The played holes whose par is known. Without indexes, strokes fall evenly on them."""
        received = self.strokes_received(allowance)
        return [
            (par, None if strokes == PICKED_UP else strokes, given)
            for par, strokes, given in zip(self.pars, self.strokes, received, strict=True)
            if par and strokes != UNPLAYED
        ]


def points_on(card: PlayedCard, allowance: int) -> int:
    """Stableford points."""
    return sum(
        max(0, 2 + par + received - strokes)
        for par, strokes, received in card.holes_with(allowance)
        if strokes is not None
    )


@lru_cache(maxsize=1024)
def par_of(pars: Figures, holes: tuple[int, ...]) -> int | None:
    wanted = _of_holes(pars, holes)
    return None if None in wanted else sum(filter(None, wanted))


def filled_from(kept: Figures, course: Figures) -> Figures:
    """A round keeps the figures that it knew, and takes only the rest from the course."""
    if None not in kept:
        return kept
    return tuple(own or other for own, other in zip(kept, course, strict=True))


def _of_holes(figures: Figures, holes: tuple[int, ...]) -> Figures:
    return figures if len(holes) == HOLES else tuple(figures[hole - 1] for hole in holes)


@lru_cache(maxsize=1024)
def _allocation(allowance: int, indexes: Figures, holes: tuple[int, ...]) -> tuple[int, ...]:
    count = len(holes)
    known = {hole: index for hole in holes if (index := indexes[hole - 1])}
    if len(known) < count:
        return ((2 * allowance + count) // (2 * count),) * HOLES
    hardest_first = sorted(holes, key=known.__getitem__)
    ranks = {hole: rank for rank, hole in enumerate(hardest_first, start=1)}
    return tuple(
        strokes_on(allowance, ranks[hole], count) if hole in ranks else 0 for hole in ALL_HOLES
    )
