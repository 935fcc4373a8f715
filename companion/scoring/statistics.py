"""What a player's cards say about them. Averages and records take only holed-out whole rounds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from companion.golf.setup import HOLES
from companion.scoring.handicaps.played import NINE, PlayedCard
from companion.scoring.summary import PICKED_UP

SCORE_NAMES = ("Eagles or better", "Birdies", "Pars", "Bogeys", "Doubles", "Worse")
_EAGLE = -2

Results = Callable[[PlayedCard], dict[str, int]]
"""Gives 1, 0 or -1 against each opponent in the round that a card comes from."""


class HoleAverage(NamedTuple):
    course: str
    hole: int
    over_par: Fraction
    times: int


class HeadToHead(NamedTuple):
    opponent: str
    won: int
    lost: int
    tied: int


@dataclass(frozen=True)
class Statistics:
    rounds: int
    average: Fraction | None
    """Strokes over eighteen holes."""
    nine_average: Fraction | None
    scores: dict[str, int]
    """How many holes ended each way. A ball picked up is among the worst."""
    putts_a_hole: Fraction | None
    best_rounds: list[PlayedCard]
    hardest_holes: list[HoleAverage]
    head_to_head: list[HeadToHead]
    course_records: list[PlayedCard]
    """The lowest eighteen by anyone on each course. The earlier of two keeps it."""


def statistics_of(
    player: str, everyones: Iterable[PlayedCard], most: int = 5, results_of: Results | None = None
) -> Statistics:
    """`everyones` are one game's cards, by date. The lists of bests are cut to `most`.

    Without `results_of`, head to head can only compare gross scores.
    """
    with_shared = list(everyones)
    cards = [card for card in with_shared if not card.shared_ball]
    own = [card for card in cards if card.player == player]
    eighteens = _holed_out(own, HOLES)
    return Statistics(
        rounds=len(own),
        average=_mean([card.gross for card in eighteens]),
        nine_average=_mean([card.gross for card in _holed_out(own, NINE)]),
        scores=_scores(own),
        putts_a_hole=_mean([putts for card in own for putts in card.putts]),
        best_rounds=sorted(eighteens or _holed_out(own, NINE), key=_gross)[:most],
        hardest_holes=_hardest_holes(own)[:most],
        head_to_head=_head_to_head(player, with_shared if results_of else cards, results_of),
        course_records=_course_records(_holed_out(cards, HOLES)),
    )


def _gross(card: PlayedCard) -> int:
    return card.gross or 0


def _holed_out(cards: Iterable[PlayedCard], holes: int) -> list[PlayedCard]:
    return [card for card in cards if card.is_whole and len(card.holes) == holes and card.gross]


def _mean(figures: Sequence[int | None]) -> Fraction | None:
    known = [figure for figure in figures if figure is not None]
    return Fraction(sum(known), len(known)) if known else None


def _scores(cards: Iterable[PlayedCard]) -> dict[str, int]:
    holes = Counter(hole for card in cards for hole in zip(card.pars, card.strokes, strict=True))
    counts, worst = dict.fromkeys(SCORE_NAMES, 0), len(SCORE_NAMES) - 1
    for (par, strokes), times in holes.items():
        if par and strokes:
            place = worst if strokes == PICKED_UP else min(max(strokes - par - _EAGLE, 0), worst)
            counts[SCORE_NAMES[place]] += times
    return counts


def _hardest_holes(cards: Iterable[PlayedCard]) -> list[HoleAverage]:
    over_par: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for card in cards:
        for hole, (par, strokes) in enumerate(zip(card.pars, card.strokes, strict=True), start=1):
            if par and strokes > 0:
                over_par[card.course, hole].append(strokes - par)
    averages = [
        HoleAverage(course, hole, Fraction(sum(scores), len(scores)), len(scores))
        for (course, hole), scores in over_par.items()
    ]
    return sorted(averages, key=lambda average: average.over_par, reverse=True)


def _head_to_head(
    player: str, cards: Sequence[PlayedCard], results_of: Results | None
) -> list[HeadToHead]:
    results: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for meeting in _meetings(cards):
        own = meeting.pop(player, None)
        if own is None:
            continue
        if results_of and any(other.round_id == own.round_id for other in meeting.values()):
            for opponent, result in results_of(own).items():
                results[opponent][result] += 1
            continue
        for opponent, theirs in meeting.items():
            if (margin := _margin(own, theirs)) is not None:
                results[opponent][(margin > 0) - (margin < 0)] += 1
    most_met = sorted(results.items(), key=lambda item: item[1].total(), reverse=True)
    return [HeadToHead(opponent, each[1], each[-1], each[0]) for opponent, each in most_met]


def _meetings(cards: Sequence[PlayedCard]) -> Iterable[dict[str, PlayedCard]]:
    """Those who shared a round. Cards with a round to themselves meet by day and course."""
    players_in = Counter(card.round_id for card in cards)
    meetings: defaultdict[object, dict[str, PlayedCard]] = defaultdict(dict)
    rounds_that_day: Counter[tuple[date, str, str]] = Counter()
    for card in cards:
        if players_in[card.round_id] > 1:
            meetings[card.round_id][card.player] = card
        elif not card.shared_ball:
            rounds_that_day[card.played_on, card.course, card.player] += 1
            occurrence = rounds_that_day[card.played_on, card.course, card.player]
            meetings[card.played_on, card.course, occurrence][card.player] = card
    return meetings.values()


def _margin(own: PlayedCard, theirs: PlayedCard) -> int | None:
    """By how many strokes one card beats the other, if both holed out on the same holes."""
    if own.played != theirs.played or own.gross is None or theirs.gross is None:
        return None
    return theirs.gross - own.gross


def _course_records(cards: Iterable[PlayedCard]) -> list[PlayedCard]:
    records: dict[str, PlayedCard] = {}
    for card in sorted(cards, key=_gross):
        records.setdefault(card.course, card)
    return list(records.values())
