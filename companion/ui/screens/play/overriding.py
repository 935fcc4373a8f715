"""The menus for what players decide at the board: lies, stroke counts, concessions, stopping."""

from __future__ import annotations

from functools import partial

from companion.golf.prompts import Answer, Number
from companion.golf.setup import MOST_STROKES
from companion.round import overrides
from companion.round.corrections import ChangeReading
from companion.table.reading import has_blanks_to_read
from companion.table.table import Table
from companion.table.view import BallView, View
from companion.ui.kit import Action, Dialogue, Item, Menu, Stage
from companion.ui.parts.answers import AnswerSheet


class Overriding:
    def __init__(self, stage: Stage, table: Table, view: View) -> None:
        self._stage = stage
        self._table = table
        self._view = view

    def open_round_menu(self) -> None:
        view = self._view
        players = [] if view.finished or view.stuck else view.balls
        items = [
            Item(ball.name, partial(self.open_ball_menu, ball), "Lie, strokes, pick up, score only")
            for ball in players
        ]
        if players and has_blanks_to_read(self._table.book):
            items.append(self._reading())
        items.append(Item("Home", self._stage.go_home, "The round is saved"))
        if players and self._table.play.state.is_playing_out:
            items.append(
                Item("Stop playing out", self._do(overrides.Abandon()), "The result stands")
            )
        elif players:
            items.append(Item("Abandon the round", self._ask_to_abandon, "Keeps the card so far"))
        self._stage.open(Menu(view.title, items))

    def open_ball_menu(self, ball: BallView) -> None:
        number, guided = ball.ball, ball.use == "guided"

        def in_play(action: Action) -> Action | None:
            return None if ball.finish else action

        state = self._table.play.state
        give = self._do(overrides.GivePutt(number))
        play_next = partial(self._table.pick_ball, self._view.token, number)
        items = [
            Item("Plays next", None if number == self._view.up else in_play(play_next)),
            Item("Set the lie", self._do(overrides.MoveBall(number)) if guided else None),
            Item("Set the strokes", in_play(partial(self._ask_strokes, ball))),
            Item("Putt is given", in_play(give) if overrides.can_be_given(state, number) else None),
            Item("Pick up", in_play(self._do(overrides.PickUp(number)))),
        ]
        if guided:
            this_hole = self._do(overrides.ChangeUse(number, "score-this-hole"))
            items.append(Item("Score only, this hole", in_play(this_hole)))
            items.append(
                Item("Score only from now", self._do(overrides.ChangeUse(number, "score-only")))
            )
        else:
            items.append(Item("Guided from now", self._do(overrides.ChangeUse(number, "guided"))))
        if state.format.by_holes and not state.is_playing_out:
            side = self._view.setup.side_of(number)
            items.append(Item("Concede the hole", self._do(overrides.ConcedeHole(side))))
            items.append(Item("Concede the match", self._do(overrides.ConcedeMatch(side))))
        self._stage.open(Menu(ball.name, items))

    def _reading(self) -> Item:
        if self._table.play.state.setup.read_myself:
            asking = self._do(ChangeReading(False))
            return Item("Ask me for blank cells", asking, "The app learns your charts as you play")
        reading = self._do(ChangeReading(True))
        return Item("Read blank cells myself", reading, "The app shows the roll, and asks the lie")

    def _do(self, override: overrides.Override) -> Action:
        return partial(self._table.override, self._view.token, override)

    def _ask_strokes(self, ball: BallView) -> None:
        def set_strokes(strokes: Answer) -> None:
            assert isinstance(strokes, int)
            self._do(overrides.SetStrokes(ball.ball, strokes))()

        asked = Number("strokes", f"{ball.name}: strokes so far on this hole", 0, MOST_STROKES)
        self._stage.open(AnswerSheet(asked, set_strokes, ball.strokes))

    def _ask_to_abandon(self) -> None:
        answers = [
            Item("Play on", self._stage.refresh),
            Item("Abandon", self._do(overrides.Abandon())),
        ]
        message = "The round ends here, with the card as it stands. Undo brings it back."
        self._stage.open(Dialogue("Abandon the round?", message, answers))
