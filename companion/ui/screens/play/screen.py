"""The play screen, the same for every game: it draws the table's view and hands back answers."""

from __future__ import annotations

import re
from collections.abc import Hashable
from functools import partial

from companion.devices.table_link import TableLink
from companion.golf.prompts import Throw
from companion.round.overrides import PlayOut
from companion.scoring.presentation.story import Highlight
from companion.table.caddie import has_advice
from companion.table.table import Table
from companion.table.view import BallView, View
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Element,
    Panel,
    Row,
    Screen,
    Shortlist,
    Text,
    Touchable,
    lettering,
    practice_badge,
    theme,
    top_bar,
)
from companion.ui.parts.dice_entry import DiceSheet
from companion.ui.parts.gross_or_net import scores_button
from companion.ui.parts.short_names import short_names, shortened
from companion.ui.screens.cards.result import ResultScreen
from companion.ui.screens.cards.scorecard import Scorecard
from companion.ui.screens.play.asking import Asking
from companion.ui.screens.play.boards import Boards
from companion.ui.screens.play.caddie import CaddieScreen
from companion.ui.screens.play.heading import Heading
from companion.ui.screens.play.overriding import Overriding
from companion.ui.screens.play.tiles import Tile

_UNDO_WIDTH = 140


class PlayScreen(Screen):
    """Owns its table, and closes it on leaving."""

    def __init__(self, context: Context, table: Table) -> None:
        self.table = table
        self._context = context
        self._devices = TableLink(table, context.camera, context.caller)
        self._noticed = 0
        self._announced: tuple[Highlight, ...] = ()

    def question(self) -> Hashable:
        return self.table.token

    def back(self) -> None:
        view = self.table.view
        if view.undo:
            self.table.undo(view.token)
        else:
            self.stage.toast("Nothing to undo. Home is under Menu.")

    def reload(self) -> None:
        self.table.refresh()

    def opened(self) -> None:
        self._devices.open()

    def closed(self) -> None:
        self._devices.close()
        self.table.close()

    def tick(self) -> None:
        self._context.camera.deliver_throws()
        self._context.camera.update_live_view()

    def build(self) -> Element:
        view = self.table.view
        if view.notice and self._noticed != view.token:
            self._noticed = view.token
            self.stage.toast(view.notice)
        scores = scores_button(self.stage, self._context.club, self.table, span=54)
        tiles = Row([self._ball(view, ball) for ball in view.balls])
        players = Shortlist(tiles, _others_farthest_first(view))
        balls = Row([players, scores], span=theme.TOUCH)
        body = Column([balls, self._result(view), self._lower_half(view)])
        return Column([self._bar(view), Panel(body, pad=(theme.MARGIN, theme.GAP))], gap=0)

    def _bar(self, view: View) -> Element:
        """Every button keeps its place and its width, whether or not it can be used."""
        undo = partial(self.table.undo, view.token) if view.undo else None
        redo = partial(self.table.redo, view.token) if view.redo else None
        caddie = self._open_caddie if has_advice(self.table) else None
        step = partial(Button, look=theme.QUIET, size=20, may_cut=True)
        parts = [
            Heading(view),
            practice_badge() if view.setup.practice else None,
            step("Undo", undo, note=_undo_note(view), span=_UNDO_WIDTH),
            step("Redo", redo, span=56),
            step("Caddie", caddie, span=72) if self._context.club.settings["caddie"] else None,
            # Anything likely below comes first. Failing that, OK must not rest on Undo.
            step("Card", self._open_card, span=64, likely=True),
            step("Menu", Overriding(self.stage, self.table, view).open_round_menu, span=64),
        ]
        return top_bar(Row(parts))

    def _ball(self, view: View, ball: BallView) -> Element:
        """One touch makes another ball next. On the ball in hand it opens that ball's menu."""
        up = ball.ball == view.up
        action: Action = partial(self.table.pick_ball, view.token, ball.ball)
        if up or ball.finish:
            action = partial(Overriding(self.stage, self.table, view).open_ball_menu, ball)
        tile = Tile(ball, up, short_names(view.names)[ball.ball])
        return Touchable(tile, ball.name, None if view.finished or view.stuck else action)

    def _result(self, view: View) -> Element:
        return Boards(self.stage, self.table, view, self._context).element()

    def _lower_half(self, view: View) -> Element:
        if view.stuck:
            restart = partial(self.table.restart_hole, view.token)
            why = f"{view.stuck} An upgrade has changed a rule. The finished holes are safe."
            again = Button(
                "Play this hole again", partial(restart, False), theme.PRIMARY, likely=True
            )
            scores = Button("Enter its scores", partial(restart, True))
            return Column([Text(why, 24, may_cut=True), Row([again, scores], span=80)])
        if view.finished:
            headline = self.table.outcome.headline
            words = Text(headline, 40, theme.GOLD, font=theme.SLAB, align="centre", may_cut=True)
            result = Button(
                "See the result", self._open_result, theme.PRIMARY, size=28, likely=True
            )
            play_out = partial(self.table.override, view.token, PlayOut())
            more = Button("Play it out", play_out, size=28, note="For the handicap")
            return Column([words, Row([more if view.can_play_out else None, result], span=80)])
        return Asking(self.stage, self.table, view, self._context).element()

    def _open_caddie(self) -> None:
        self.stage.open(CaddieScreen(self._context, self.table))

    def _open_card(self) -> None:
        self.stage.open(Scorecard(self._context, self.table))

    def _open_result(self) -> None:
        result = ResultScreen(self._context, self.table)
        self.stage.open(result)
        honours = result.story.honours
        if not self.table.replayed and honours != self._announced:
            self._announced = honours
            self._context.caller.announce(honours)

    def typed(self, key: str) -> bool:
        """On a real keyboard, type each die's face, or the space bar for virtual dice."""
        view = self.table.view
        if not isinstance(view.prompt, Throw) or not (key.isdigit() or key == " "):
            return False
        if key == " ":
            self.table.throw_virtually(view.token)
            return True
        sheet = DiceSheet(
            "The dice show",
            self._context.coloured(view.prompt.scheme),
            partial(self.table.answer, view.token),
        )
        self.stage.open(sheet)
        return sheet.typed(key)


def _undo_note(view: View) -> str:
    """If there is no room for it all, what was done matters more than who did it."""
    note = shortened(view.undo or "", view.names, most=8)
    if lettering.width_of(note, theme.PLAIN, theme.SMALL) <= _UNDO_WIDTH - 8:
        return note
    return re.sub(r"^(Change to |[^:]+: )", "", note)


def _others_farthest_first(view: View) -> list[str]:
    others = [ball for ball in view.balls if ball.ball != view.up and not ball.finish]
    others.sort(key=lambda ball: -ball.position.to_go.amount if ball.position.to_go else 0)
    return [ball.name for ball in others]
