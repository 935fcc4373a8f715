"""A game's records, gross, net and Stableford, for each course and each of its holes."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from operator import itemgetter

from companion.golf.names import name_key
from companion.golf.setup import ALL_HOLES, BACK_NINE, FRONT_NINE
from companion.scoring.card import spell_to_par, stableford_points
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.presentation.words import counted
from companion.scoring.seasons.words import some_of

KINDS = ("Gross", "Net", "Stableford")
_LENGTHS = {ALL_HOLES: "18 holes", FRONT_NINE: "front nine", BACK_NINE: "back nine"}

_Scores = list[tuple[int, BookEntry]]


@dataclass(frozen=True)
class Holder:
    name: str
    played_on: date
    round_id: int


@dataclass(frozen=True)
class Record:
    kind: str
    score: int
    """Strokes, or Stableford points."""
    figure: str
    """Such as "68 (-4)" or "41 pts"."""
    holders: tuple[Holder, ...]
    """Each golfer's first time, the earliest first."""

    @property
    def who(self) -> str:
        return some_of([holder.name for holder in self.holders], 2)


@dataclass(frozen=True)
class RoundRecords:
    title: str
    """The holes played: "18 holes", "front nine" or "back nine"."""
    cards: int
    records: tuple[Record, ...]
    """Those of `KINDS` that anyone holds."""


@dataclass(frozen=True)
class HoleRecords:
    hole: int
    par: int | None
    records: tuple[Record, ...]


@dataclass(frozen=True)
class CourseRecords:
    course: str
    rounds: tuple[RoundRecords, ...]
    holes: tuple[HoleRecords, ...]


def records_of(entries: Iterable[BookEntry]) -> tuple[CourseRecords, ...]:
    """The most played course first. Net and Stableford records need a handicap."""
    by_course: dict[str, list[BookEntry]] = {}
    for entry in sorted(entries, key=lambda entry: (entry.card.played_on, entry.card.round_id)):
        by_course.setdefault(name_key(entry.card.course), []).append(entry)
    return tuple(
        CourseRecords(played[-1].card.course, _round_records(played), _hole_records(played))
        for played in sorted(by_course.values(), key=len, reverse=True)
    )


def _round_records(entries: Sequence[BookEntry]) -> tuple[RoundRecords, ...]:
    found = []
    for holes, title in _LENGTHS.items():
        whole = [one for one in entries if one.card.played == holes and not one.card.cut_short]
        rated = [one for one in whole if one.played_off is not None]
        gross = [(one.gross, one) for one in whole if one.gross is not None]
        net = [(one.gross - one.allowance, one) for one in rated if one.gross is not None]
        points = [(score, one) for one in rated if (score := one.points) is not None]
        if records := _best(gross, net, points, lambda entry: entry.card.par):
            found.append(RoundRecords(title, len(whole), records))
    return tuple(found)


def _hole_records(entries: Sequence[BookEntry]) -> tuple[HoleRecords, ...]:
    scores: dict[int, tuple[_Scores, _Scores, _Scores]] = {}
    for entry in entries:
        card = entry.card
        for hole in card.played:
            if card.strokes[hole - 1] > 0:
                scores.setdefault(hole, ([], [], []))[0].append((card.strokes[hole - 1], entry))
        # Strokes fall by the holes that were meant to be played, which a short card does not show.
        if entry.played_off is None or card.cut_short or not (card.knows_course and card.is_whole):
            continue
        for hole, played in zip(card.played, card.holes_with(entry.allowance), strict=True):
            par, strokes, received = played
            if strokes is not None:
                scores[hole][1].append((strokes - received, entry))
                scores[hole][2].append((stableford_points(strokes - received, par), entry))
    return tuple(
        HoleRecords(hole, _par_of(hole, own[0][-1][1]), _best(*own, partial(_par_of, hole)))
        for hole, own in sorted(scores.items(), key=itemgetter(0))
    )


def _par_of(hole: int, entry: BookEntry) -> int | None:
    return entry.card.pars[hole - 1]


def _best(
    gross: _Scores, net: _Scores, points: _Scores, par_of: Callable[[BookEntry], int | None]
) -> tuple[Record, ...]:
    records = []
    for kind, scores in zip(KINDS, (gross, net, points), strict=True):
        if not scores:
            continue
        best = (max if scores is points else min)(map(itemgetter(0), scores))
        holding = [entry for score, entry in scores if score == best]
        holders: dict[str, Holder] = {}
        for card in (entry.card for entry in holding):
            if card.player not in holders:
                holders[card.player] = Holder(card.player, card.played_on, card.round_id)
        par = par_of(holding[0])
        strokes = f"{best} ({spell_to_par(best - par)})" if par else str(best)
        figure = counted(best, "pt") if scores is points else strokes
        records.append(Record(kind, best, figure, tuple(holders.values())))
    return tuple(records)
