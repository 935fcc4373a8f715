"""Fairways, greens, drives, sand saves and putts, added up. What is not known counts as nothing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.golf.setup import ALL_HOLES, HOLES
from companion.scoring.card import stableford_points
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.summary import PICKED_UP, UNPLAYED
from companion.scoring.trails import NO_TRAIL, Grounds, Trail

REGULATION_PUTTS = 2
UP_AND_DOWN = 2
SHORTEST_DRIVING_PAR = 4


@dataclass(frozen=True)
class Ratio:
    total: int = 0
    count: int = 0
    """The holes on which it was known."""

    @property
    def mean(self) -> float | None:
        return self.total / self.count if self.count else None


@dataclass(frozen=True)
class Tally:
    rounds: int
    holes: int
    followed: int
    """The holes on which a lie was given."""
    fairways: Ratio
    greens: Ratio
    net_greens: Ratio
    sand_saves: Ratio
    drives: Ratio
    putts: Ratio
    over_par: Ratio
    """By the hole. Except for a single hole's row, a card with a pick-up is left out."""
    net_over_par: Ratio
    points: Ratio


@dataclass(frozen=True)
class Row:
    """A player, a season, or one hole of a course."""

    label: str
    tally: Tally
    course: str = ""
    season: int | None = None


@dataclass(frozen=True)
class Performance:
    grounds: Grounds
    unit: str
    """What drives are measured in."""
    by: str
    """What the rows are: "Hole", "Player" or "Season"."""
    total: Tally
    rows: tuple[Row, ...]


class CountedHole(NamedTuple):
    """From `fairway` on, each figure is None where it is not known."""

    hole: int
    followed: bool
    no_return: bool
    fairway: bool | None
    green: bool | None
    net_green: bool | None
    sand_save: bool | None
    drive: int | None
    putts: int | None
    over_par: int | None
    net_over_par: int | None
    points: int | None


class CountedCard(NamedTuple):
    round_id: int
    course: str
    holes: list[CountedHole]


def count_card(entry: BookEntry, trails: Sequence[Trail] | None, grounds: Grounds) -> CountedCard:
    holes = _count_holes(entry, trails or (NO_TRAIL,) * HOLES, grounds)
    return CountedCard(entry.card.round_id, entry.card.course, list(holes))


def tally_of(cards: Sequence[CountedCard]) -> Tally:
    return _tally(len(cards), [hole for card in cards for hole in card.holes], whole_cards=True)


def by_hole(cards: Iterable[CountedCard]) -> tuple[Row, ...]:
    """The course most played comes first."""
    courses: defaultdict[str, defaultdict[int, list[CountedHole]]]
    courses = defaultdict(lambda: defaultdict(list))
    for card in cards:
        course = courses[card.course]
        for hole in card.holes:
            course[hole.hole].append(hole)
    return tuple(
        Row(str(hole), _tally(len(times), times, whole_cards=False), course)
        for course in sorted(courses, key=lambda name: -sum(map(len, courses[name].values())))
        for hole, times in sorted(courses[course].items())
    )


def _count_holes(
    entry: BookEntry, trails: Sequence[Trail], grounds: Grounds
) -> Iterator[CountedHole]:
    card = entry.card
    has_net = entry.played_off is not None and card.knows_course
    allowed = card.strokes_received(entry.allowance) if has_net else (None,) * HOLES
    no_return = PICKED_UP in card.strokes
    for hole, trail, par, strokes, putts, received in zip(
        ALL_HOLES, trails, card.pars, card.strokes, card.putts, allowed, strict=True
    ):
        followed = trail != NO_TRAIL
        if strokes == UNPLAYED and not followed:
            continue
        gross = strokes if strokes > 0 else None
        fairway = green = net_green = drive = over_par = net_over_par = points = None
        if par:
            green = _reached(trail, par - REGULATION_PUTTS, gross, putts)
            over_par = gross and gross - par
            if par >= SHORTEST_DRIVING_PAR:
                fairway, drive = trail.fairway, trail.drive
        if par and received is not None:
            net_green = _reached(trail, par - REGULATION_PUTTS + received, gross, putts)
            net_over_par = gross and gross - received - par
            if strokes != UNPLAYED:
                points = stableford_points(gross - received, par) if gross else 0
        saved = _saved(trail, par, gross, grounds) if trail.sand else None
        figures = (fairway, green, net_green, saved, drive, putts, over_par, net_over_par, points)
        yield CountedHole(hole, followed, no_return, *figures)


def _reached(trail: Trail, allowed: int, gross: int | None, putts: int | None) -> bool | None:
    """Whether the ball was on the green within so many strokes."""
    if allowed < 1:
        return None
    if trail.card_decides:
        return None if gross is None or putts is None else gross - putts <= allowed
    if trail.on_green is not None and trail.on_green <= allowed:
        return True
    return False if trail.off_green >= allowed else None


def _saved(trail: Trail, par: int | None, gross: int | None, grounds: Grounds) -> bool | None:
    """Where lies do not say which sand is by the green, it is that met once the green was due."""
    if not (par or grounds.sand_is_greenside):
        return None
    due = par - REGULATION_PUTTS if par and not grounds.sand_is_greenside else 0
    in_sand = next((strokes for strokes in trail.sand if strokes >= due), None)
    if in_sand is None:
        return None
    if gross is not None:
        return gross - in_sand <= UP_AND_DOWN
    return False if trail.unholed - in_sand >= UP_AND_DOWN else None


def _tally(rounds: int, holes: Sequence[CountedHole], whole_cards: bool) -> Tally:
    scored = [hole for hole in holes if not hole.no_return] if whole_cards else holes
    return Tally(
        rounds=rounds,
        holes=len(holes),
        followed=sum(hole.followed for hole in holes),
        fairways=_ratio([hole.fairway for hole in holes]),
        greens=_ratio([hole.green for hole in holes]),
        net_greens=_ratio([hole.net_green for hole in holes]),
        sand_saves=_ratio([hole.sand_save for hole in holes]),
        drives=_ratio([hole.drive for hole in holes]),
        putts=_ratio([hole.putts for hole in holes]),
        over_par=_ratio([hole.over_par for hole in scored]),
        net_over_par=_ratio([hole.net_over_par for hole in scored]),
        points=_ratio([hole.points for hole in holes]),
    )


def _ratio(figures: Sequence[int | None]) -> Ratio:
    return Ratio(sum(filter(None, figures)), len(figures) - figures.count(None))
