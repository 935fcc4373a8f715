"""One box: how ready it is, a way to mend each part, and the way to the first tee."""

from __future__ import annotations

from functools import partial

from companion.clubhouse.readiness import Part
from companion.games.game import Game
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Panel, Row, Screen, Text, theme
from companion.ui.screens.welcome.shelf import readiness_in

_CAN_WAIT = "All of this can wait. To come back here, choose the box on Home."
_NO_CAMERA = "You give the faces that you throw. A camera is chosen in Settings."
_UNCHECKED = "One throw shows whether it can see the tray."
_UNTAUGHT = "It learns them as you play, or you can teach it first."


class BoxScreen(Screen):
    def __init__(self, context: Context, game: Game) -> None:
        self._context = context
        self._game = game
        self._readiness = readiness_in(context)

    def build(self) -> Element:
        charts = self._readiness.charts(self._game)
        photograph_first = charts is not None and not charts.is_ready
        parts = [self._charts(charts) if charts else None, self._course(), self._dice()]
        ways = [
            Button(
                "Try the practice set",
                partial(self._set_up_round, practice=True),
                note="Made up, and kept out of the book",
                size=26,
            ),
            Button(
                "Play",
                partial(self._set_up_round, practice=False),
                theme.NORMAL if photograph_first else theme.PRIMARY,
                note="With your own box, as it is",
                size=26,
                likely=not photograph_first,
            ),
        ]
        can_wait = Text(_CAN_WAIT, theme.SMALL, theme.MUTED, align="centre")
        return self.page(self._game.title, Column([*parts, can_wait, Row(ways, span=80)]))

    def _charts(self, part: Part) -> Element:
        button = Button("Photograph the charts", self._photograph)
        if part.is_ready:
            return _line(part, "A cell that is blank or unsure is asked for once.", button)
        button.look, button.likely = theme.PRIMARY, True
        return _line(
            part, "The rulebook prints only part of them. Your phone does the rest.", button
        )

    def _course(self) -> Element:
        part = self._readiness.course(self._game)
        if part.is_ready:
            return _line(part, "Other courses are added in the Chart book.")
        hint = "A missing par is asked for once, on its tee."
        return _line(part, hint, Button("Type the pars", self._type_pars))

    def _dice(self) -> Element:
        part = self._readiness.dice(self._game)
        if self._context.camera.tray is None:
            return _line(part, _NO_CAMERA)
        if self._readiness.camera_was_checked and not part.is_ready:
            return _line(part, _UNTAUGHT, Button("Teach the dice", self._teach))
        hint = "You can always type a throw instead." if part.is_ready else _UNCHECKED
        return _line(part, hint, Button("Check the camera", self._check_camera))

    def _photograph(self) -> None:
        from companion.ui.screens.charts.photographs.start import photograph_charts

        photograph_charts(self.stage, self._context, self._game.id)

    def _type_pars(self) -> None:
        from companion.ui.screens.charts.fill_cells import FillCells

        book = self._context.club.book(self._game.id)
        self.stage.open(FillCells(book, self._readiness.blank_pars(self._game)))

    def _check_camera(self) -> None:
        from companion.ui.screens.welcome.camera_check import CameraCheck

        self.stage.open(CameraCheck(self._context, self._game))

    def _teach(self) -> None:
        from companion.ui.screens.dice.choosing import teach_a_bag, teach_by_throwing

        if self._game.dice_at:
            teach_a_bag(self.stage, self._context, self._game)
        else:
            teach_by_throwing(self.stage, self._context, self._game, self._game.special_dice)

    def _set_up_round(self, practice: bool) -> None:
        from companion.ui.screens.setup.new_round import NewRound

        self.stage.replace(self, NewRound(self._context, self._game.id, practice))


def _line(part: Part, hint: str, button: Button | None = None) -> Element:
    tick = Text("✓" if part.is_ready else "○", theme.LARGE, theme.GOLD, align="centre", span=34)
    words = [Text(str(part), 26, font=theme.BOLD), Text(hint, theme.SMALL, theme.MUTED, span=28)]
    if button:
        button.span = 230
    return Panel(Row([tick, Column(words, gap=0), button]), fill=theme.PANEL, pad=(8, 10), span=88)
