"""Statistics in words, the same on the screen and in the terminal."""

from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from companion.scoring.card import spell_to_par
from companion.scoring.handicaps.played import PlayedCard
from companion.scoring.handicaps.rounding import half_up
from companion.scoring.statistics import Statistics


class Figure(NamedTuple):
    label: str
    value: str
    note: str = ""
    round_id: int | None = None
    """The round that it is about, if it is about one."""


def averages(stats: Statistics) -> list[Figure]:
    means = (
        ("Scoring average", stats.average, 1, "gross"),
        ("Nine-hole average", stats.nine_average, 1, "gross"),
        ("Putts a hole", stats.putts_a_hole, 2, ""),
    )
    known = [
        Figure(label, str(_rounded(mean, places)), note)
        for label, mean, places, note in means
        if mean is not None
    ]
    return [Figure("Rounds", str(stats.rounds)), *known]


def lists(stats: Statistics) -> dict[str, list[Figure]]:
    return {
        "Best rounds": [_round(card) for card in stats.best_rounds],
        "Hardest holes": [
            Figure(f"Hole {hole}", f"{_rounded(over_par, 2):+}", f"{course} · {times} holed out")
            for course, hole, over_par, times in stats.hardest_holes
        ],
        "Head to head": [
            Figure(opponent, f"{won} – {lost}", f"won {won}, lost {lost}, tied {tied}")
            for opponent, won, lost, tied in stats.head_to_head
        ],
        "Course records": [_round(card, f"{card.player} · ") for card in stats.course_records],
    }


def _round(card: PlayedCard, holder: str = "") -> Figure:
    to_par = "" if card.to_par is None else f" ({spell_to_par(card.to_par)})"
    note = f"{holder}{card.played_on:%-d %B %Y} · gross"
    return Figure(card.course, f"{card.gross}{to_par}", note, card.round_id)


def _rounded(value: Fraction, places: int) -> Decimal:
    return half_up(Decimal(value.numerator) / value.denominator, places)
