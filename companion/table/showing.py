"""Puts together everything that a front end shows of an open round."""

from collections.abc import Mapping

from companion.golf.prompts import LookUp
from companion.round.overrides import can_play_out
from companion.round.turns import OWED_SCORE
from companion.table import describing
from companion.table.board import board_of
from companion.table.held_throws import HeldThrows, ball_to_play_first
from companion.table.record import Record
from companion.table.view import Pictures, View


def view_of(
    record: Record, held: HeldThrows, pictures: Mapping[int, Pictures], token: int, notice: str
) -> View:
    play, stuck = record.play, record.stuck
    state, prompt = play.state, None if stuck else play.prompt
    strokes = describing.Strokes(play, record.book, pictures)
    results, length = strokes.results(), state.game.hole_length(state.scene(), record.book)
    return View(
        token=token,
        setup=state.card.setup,
        title=state.game.title,
        hole=describing.hole_title(state),
        conditions=state.game.conditions(state.scene()),
        balls=describing.balls(state, record.book),
        up=state.up,
        caption="" if prompt and prompt.key == OWED_SCORE else describing.caption(state),
        prompt=prompt,
        blank=describing.blank(record.book, prompt.cell) if isinstance(prompt, LookUp) else None,
        standing=strokes.standing(),
        results=results,
        later=ball_to_play_first(state),
        offer=held.offer(play, record.automatic) if prompt else None,
        undo=record.history.undo_label,
        redo=record.history.redo_label,
        notice=notice,
        finished=prompt is None and not stuck,
        stuck=stuck,
        can_play_out=not stuck and can_play_out(state),
        length=str(length or ""),
        board=board_of(play, results),
    )
