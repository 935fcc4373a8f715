"""The caller: speaks each new result and score, so that eyes can stay on the board."""

from collections.abc import Callable
from typing import NamedTuple

from companion.table.table import Table
from hardware.speech import Speaker

_SCORE_NAMES = {-3: "albatross", -2: "eagle", -1: "birdie", 0: "par", 1: "bogey", 2: "double bogey"}


class _Heard(NamedTuple):
    token: int
    result: tuple[str, str, str] | None
    scores: dict[tuple[int, int], int]
    holes_complete: int


class Caller:
    def __init__(self, speaker: Speaker, is_on: Callable[[], bool]) -> None:
        self._speaker = speaker
        self._is_on = is_on
        self._heard: _Heard | None = None

    def follow(self, table: Table) -> None:
        """Call after every change. Opening a round, undoing and redoing make no sound."""
        before = self._heard
        if not self._is_on():
            self._heard = None
        elif before is None or before.token != table.token:
            self._heard = now = _listen(table)
            if before is None or table.replayed:
                self._speaker.hush()
            elif sentences := _news(table, before, now):
                self._speaker.say(". ".join(sentences))


def _listen(table: Table) -> _Heard:
    card, results = table.card, table.view.results
    scores = {
        (ball, hole): gross
        for hole in card.holes_begun
        for ball in card.balls
        if (gross := card.score(ball, hole).gross) is not None
    }
    result = (results[0].name, results[0].headline, results[0].working) if results else None
    return _Heard(table.token, result, scores, sum(map(card.is_complete, card.holes_begun)))


def _news(table: Table, before: _Heard, now: _Heard) -> list[str]:
    sentences = [now.result[1]] if now.result and now.result != before.result else []
    for (ball, hole), gross in now.scores.items() - before.scores.items():
        par = table.card.hole(hole).par
        score_name = _SCORE_NAMES.get(gross - par, "") if par else ""
        sentences.append(f"{table.card.setup.ball_name(ball)}, {score_name} {gross}")
    if now.holes_complete > before.holes_complete and len(table.card.setup.sides) > 1:
        sentences.append(table.outcome.headline)
    return [" ".join(sentence.split()) for sentence in sentences]
