"""The caller: speaks each new result and score, so that eyes can stay on the board."""

from collections.abc import Callable
from typing import NamedTuple

from companion.golf.facts import Said
from companion.table.sayings import newly_said, sayings
from companion.table.table import Table
from hardware.speech import Speaker

_SCORE_NAMES = {-3: "albatross", -2: "eagle", -1: "birdie", 0: "par", 1: "bogey", 2: "double bogey"}


class _Heard(NamedTuple):
    token: int
    results: list[Said]
    scores: dict[tuple[int, int], int | None]
    holes_complete: int
    standing: str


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
    card = table.card
    scores = {
        (ball, hole): card.score(ball, hole).gross
        for hole in card.holes_begun
        for ball in card.balls
    }
    holes_complete = sum(map(card.is_complete, card.holes_begun))
    has_news = len(card.setup.sides) > 1 and (holes_complete or card.called_off)
    standing = table.outcome.headline if has_news else ""
    return _Heard(table.token, sayings(table.play), scores, holes_complete, standing)


def _news(table: Table, before: _Heard, now: _Heard) -> list[str]:
    result = newly_said(before.results, now.results)
    sentences = [result.headline] if result else []
    for (ball, hole), gross in now.scores.items():
        # A hole that was set aside comes back with scores that have been called already.
        if gross and gross != before.scores.get((ball, hole), gross):
            par = table.card.hole(hole).par
            score_name = _SCORE_NAMES.get(gross - par, "") if par else ""
            sentences.append(f"{table.card.setup.ball_name(ball)}, {score_name} {gross}")
    hole_decided = (
        now.holes_complete > before.holes_complete and not table.play.state.is_playing_out
    )
    if now.standing and (hole_decided or now.standing != before.standing):
        sentences.append(now.standing)
    return [" ".join(sentence.split()) for sentence in sentences]
