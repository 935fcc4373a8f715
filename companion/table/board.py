"""Decides what the big board shows, so that no result stands over someone else's question."""

from collections.abc import Sequence

from companion.golf.facts import HoleGiven, PickedUp, Scored, Stroke
from companion.golf.journal import Entry, facts_of
from companion.round.driver import Round, tee_position
from companion.round.state import State
from companion.scoring.presentation.holes import balls_on, hole_score, hole_summary
from companion.table.describing import awaited_lie
from companion.table.view import Board, Result


def board_of(play: Round, results: Sequence[Result]) -> Board:
    state, card = play.state, play.state.card
    latest = results[0] if results and not _played_since(results[0], play.entries) else None
    if len(card.holes_begun) > 1 and _is_untouched(play, results):
        hole = card.holes_begun[-2]
        last_stroke = latest if latest and latest.hole == hole else None
        return Board(last_stroke, summary=hole_summary(card, hole))
    if latest and latest.hole != state.hole:
        latest = None
    if (ball := awaited_lie(state)) is not None:
        own = (one for one in results if (one.ball, one.hole) == (ball, state.hole))
        latest = next(own, None)
    if latest and play.prompt:
        return _stroke(state, latest, is_over=_next_stroke_is_asked(play, latest))
    if any(card.score(ball, state.hole).finish for ball in balls_on(card, state.hole)):
        return Board(latest, summary=hole_summary(card, state.hole))
    return Board()


def _stroke(state: State, result: Result, is_over: bool) -> Board:
    if result.ball is None:
        return Board(result, whose="" if state.up is None else "Before the first stroke")
    score = hole_score(state.card, result.ball, state.hole)
    whose = f"{result.name}’s last stroke" if is_over or result.ball != state.up else ""
    return Board(result, whose, score if score.strokes else None)


def _next_stroke_is_asked(play: Round, result: Result) -> bool:
    return result.end < len(play.entries) and awaited_lie(play.state) is None


def _played_since(result: Result, entries: Sequence[Entry]) -> bool:
    """Whether a ball has since been struck, scored or given up with no result to show for it."""
    return any(
        isinstance(fact, Stroke | PickedUp | HoleGiven)
        or (isinstance(fact, Scored) and fact.hole == result.hole and fact.ball != result.ball)
        for fact in facts_of(entries[result.end :])
    )


def _is_untouched(play: Round, results: Sequence[Result]) -> bool:
    """Whether nothing has been thrown or scored on the hole in play."""
    card, hole = play.state.card, play.state.hole
    scores = (card.score(ball, hole) for ball in balls_on(card, hole))
    since_the_tee = play.entries[tee_position(play.entries) :]
    return not (
        any(score.strokes or score.finish for score in scores)
        or any(result.hole == hole for result in results)
        or any(one.source.is_human and isinstance(one.answer, tuple) for one in since_the_tee)
    )
