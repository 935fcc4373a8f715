"""Counts what a sensible golfer's strokes cost in the real window."""

import random
from collections import Counter

from scripts.harness.golfers import golfer_for
from scripts.harness.sitting import NAMES, Sitting


def play_round(
    sitting: Sitting, game: str, players: int, seed: int, golfer=None, **options
) -> list[tuple[int, bool]]:
    """The touches or presses for each turn of a ball, and whether it was putting.

    A turn runs from one ball's last result to the next one's lie. Putts that one throw settles
    count as one stroke, and a penalty counts as none, so neither flatters the mean.
    """
    golfer = golfer or golfer_for(game, random.Random(seed))
    sitting.start(NAMES[:players], game, handicaps=getattr(golfer, "handicaps", ()), **options)
    turns, counted = [], 0
    while not sitting.view.finished:
        if sitting.view.up is None and not turns:
            counted = _effort(sitting)  # setting the round up is no stroke
        before = _tally(sitting)
        sitting.play_on(golfer)
        while _awaits_lie(sitting):
            sitting.play_on(golfer)
        after = _tally(sitting)
        if after["strokes"] > before["strokes"]:
            turns.append((_effort(sitting) - counted, after["putts"] > before["putts"]))
            counted = _effort(sitting)
    sitting.stage.go_home()
    return turns


def _effort(sitting: Sitting) -> int:
    return sitting.touches + sitting.presses


def _awaits_lie(sitting: Sitting) -> bool:
    state = sitting.table.play.state
    return state.up in state.in_play and state.spot(state.up).lie is None


def _tally(sitting: Sitting) -> Counter[str]:
    card, tally = sitting.table.card, Counter[str]()
    for ball in card.balls:
        for hole in card.holes_begun:
            score = card.score(ball, hole)
            tally.update(strokes=score.strokes - score.penalties, putts=score.putts or 0)
    return tally
