"""The caller: speaks each new result and score, so that eyes can stay on the board."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from companion.devices.applause import Applause
from companion.golf.facts import Said
from companion.scoring.presentation.holes import Feat, HoleScore, hole_score, standing_words
from companion.scoring.presentation.story import Highlight
from companion.table.sayings import newly_said, sayings
from companion.table.table import Table
from hardware.speech import Speaker

_PRAISE = {Feat.BIRDIE: "Well played", Feat.EAGLE: "Superb", Feat.ACE: "What a shot"}


class _Heard(NamedTuple):
    token: int
    results: list[Said]
    scores: dict[tuple[int, int], int | None]
    holes_complete: int
    standing: str


class Caller:
    def __init__(
        self, speaker: Speaker, is_on: Callable[[], bool], applause: Applause | None = None
    ) -> None:
        """`is_on` is about the voice. The applause has a switch of its own."""
        self._speaker = speaker
        self._is_on = is_on
        self._applause = applause
        self._heard: _Heard | None = None

    def follow(self, table: Table) -> None:
        """Call after every change. Opening a round, undoing and redoing make no sound."""
        before = self._heard
        if before is not None and before.token == table.token:
            return
        self._heard = now = _listen(table)
        if before is None or table.replayed:
            self._hush()
        else:
            scores = _new_scores(table, before, now)
            self._call(_news(table, before, now, scores), (score.feat for score in scores))

    def announce(self, honours: Sequence[Highlight]) -> None:
        self._call([honour.words for honour in honours], (honour.feat for honour in honours))

    def _call(self, sentences: Sequence[str], feats: Iterable[Feat | None]) -> None:
        feat = max(filter(None, feats), default=None)
        if feat and self._applause:
            self._applause.give(feat)
        if sentences and self._is_on():
            self._speaker.say(". ".join(" ".join(sentence.split()) for sentence in sentences))

    def _hush(self) -> None:
        if self._is_on():
            self._speaker.hush()
        if self._applause:
            self._applause.hush()


def _listen(table: Table) -> _Heard:
    card = table.card
    scores = {
        (ball, hole): card.score(ball, hole).gross
        for hole in card.holes_begun
        for ball in card.balls
    }
    holes_complete = sum(map(card.is_complete, card.holes_begun))
    standing = standing_words(card) if len(card.setup.sides) > 1 else ""
    return _Heard(table.token, sayings(table.play), scores, holes_complete, standing)


def _new_scores(table: Table, before: _Heard, now: _Heard) -> list[HoleScore]:
    # A hole that was set aside comes back with scores that have been called already.
    return [
        hole_score(table.card, *key)
        for key, gross in now.scores.items()
        if gross and gross != before.scores.get(key, gross)
    ]


def _news(table: Table, before: _Heard, now: _Heard, scores: list[HoleScore]) -> list[str]:
    result, state = newly_said(before.results, now.results), table.play.state
    sentences = [result.headline] if result else []
    for score in scores:
        sentences.append(f"{score.name}, {score.words}")
        sentences += [_PRAISE[score.feat]] if score.feat else []
    hole_decided = now.holes_complete > before.holes_complete and not state.is_playing_out
    if now.standing and (hole_decided or now.standing != before.standing):
        sentences.append(now.standing)
    return sentences
