"""The lower half of the play screen: what is asked now, and the ways to answer it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from companion.games.common import plural
from companion.golf.dice import SINGLE
from companion.golf.prompts import Choose, Distance, Number, Throw
from companion.round.corrections import ChangeReading
from companion.round.turns import PLAYER
from companion.table.table import Table
from companion.table.view import Blank, Given, Offer, View
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    DieFace,
    Element,
    Panel,
    Row,
    Space,
    Stage,
    Text,
    VideoTexture,
    lettering,
    theme,
)
from companion.ui.parts import dice_bar, printed_cell
from companion.ui.parts.answers import Answers, Pick, fits_one_row, help_for
from companion.ui.parts.cell_pad import cell_pad
from companion.ui.parts.dice_entry import DiceSheet
from companion.ui.parts.result_board import ThrownDice
from companion.ui.screens.charts.fill_cells import FillCells
from companion.ui.screens.play.amending import Amending

MOST_CHIPS = 3
"""Earlier choices are changed on the result."""
_NARROWEST_CHIP, _WIDEST_CHIP = 118, 150
_LONGEST_NOTE = 14
_COUNTED = ("roll", "hole", "line", "column")


class Asking:
    def __init__(self, stage: Stage, table: Table, view: View, context: Context) -> None:
        self._stage = stage
        self._table = table
        self._view = view
        self._camera = context.camera
        # While a real tray takes the throw, the buttons are for the choice above it.
        self._hands_free = self._camera.watching and not self._camera.can_throw
        self._coloured = context.coloured
        self._amending = Amending(stage, table, view, context)
        self._answer = partial(table.answer, view.token)
        # A camera reads ordinary dice at no touch, so the room is better spent on the clubs.
        dice_are_free = self._camera.watching and not table.play.state.game.special_dice
        self._without_dice = None if dice_are_free else table.shortcut
        if isinstance(view.prompt, Throw) and view.prompt.instead:
            self._without_dice = view.prompt.without_dice
        # The player is changed on the scoreboard above.
        self._standing = [given for given in view.standing if given.prompt.key != PLAYER]

    def element(self) -> Element:
        prompt = self._view.prompt
        if blank := self._view.blank:
            return self._blank(blank) if blank.guess is None else self._unsure(blank)
        if isinstance(prompt, Throw):
            return self._throw(prompt)
        assert isinstance(prompt, Choose | Distance | Number)
        answers = Answers(self._stage, prompt, self._answer, extra=self._amending.additions(prompt))
        watching = self._camera.watching and any(ball.use == "guided" for ball in self._view.balls)
        tray = Row([dice_bar.tray_status(self._stage, self._camera)], span=dice_bar.HEIGHT)
        foot = self._offer() or (tray if watching else None)
        question = self._question(prompt.text, help_for(prompt), self._standing)
        return Column([question, answers.element(), foot])

    def _throw(self, prompt: Throw) -> Element:
        """One standing choice is laid out in full, and the rest are a touch away."""
        strips = [given for given in self._standing if isinstance(given.prompt, Distance)]
        laid_out = next(iter(strips or self._standing[-1:]), None)
        if laid_out and isinstance(laid_out.prompt, Choose) and laid_out.prompt.worked_out:
            laid_out = None  # Nobody chose it, so it is seldom changed.
        if laid_out and self._view.up is None and not _is_assumed(laid_out):
            # In setting a round up, the last answer was someone else's and is settled.
            laid_out = None
        instead = self._without_dice
        if instead and laid_out and not (fits_one_row(instead) and fits_one_row(laid_out.prompt)):
            laid_out = None
        panels = [self._amendment(laid_out)] if laid_out else []
        if instead:
            # One "More" serves both rows.
            others_too = [item for panel in panels for item in panel.unlisted()]
            for panel in panels:
                panel.has_more = False
            panels.append(Answers(self._stage, instead, self._answer, extra=others_too))
        for panel in panels:
            panel.one_row = len(panels) > 1
        middle = Column([panel.element() for panel in panels] or [self._dice_to_throw(prompt)])
        helps = [prompt.help, *(help_for(panel.prompt) for panel in panels)] if panels else []
        explanation = "\n".join(filter(None, helps))
        virtually = partial(self._table.throw_virtually, self._view.token)
        focus = not instead and not (panels and self._hands_free)
        foot = self._offer() or dice_bar.dice_bar(
            self._stage, self._camera, self._coloured(prompt.scheme), self._answer, virtually, focus
        )
        others = [given for given in self._standing if given is not laid_out]
        return Column([self._question((instead or prompt).text, explanation, others), middle, foot])

    def _amendment(self, given: Given) -> Answers:
        assert isinstance(given.prompt, Pick)
        amend = partial(self._table.amend, self._view.token, given.position)
        extra = self._amending.additions(given.prompt, given.position)
        # The buttons start here, unless the stroke's dice are half typed or a lie is awaited.
        begun = any(given in result.given for result in self._view.results)
        focus = not self._without_dice and not self._view.offer
        focus &= self._hands_free or not begun
        dial = not isinstance(given.prompt, Number)
        return Answers(self._stage, given.prompt, amend, given.answer, focus, extra, dial=dial)

    def _dice_to_throw(self, prompt: Throw) -> Element:
        thrown = self._coloured(prompt.scheme).dice
        named = any(die.label != SINGLE.dice[0].label for die in thrown)
        dice = [
            Column(
                [
                    DieFace("?", die.colour, largest=60),
                    Text(die.label, theme.SMALL, align="centre", span=24, may_cut=True)
                    if named
                    else None,
                ],
                gap=0,
                span=96 if named else 64,
            )
            for die in thrown
        ]
        usual = (
            "Throw into the tray." if self._camera.watching else "Throw, then touch what you threw."
        )
        if self._camera.can_throw:
            usual = "Touch Throw, and the camera reads the dice."
        words = Text(prompt.help or usual, theme.BODY, theme.MUTED, may_cut=True)
        view = Column([dice_bar.live_view(self._camera)], span=140)
        return Panel(Row([*dice, Space(span=6), words, view]), fill=theme.PANEL, pad=(14, 8))

    def _question(self, text: str, explanation: str, chips: Sequence[Given] = ()) -> Element:
        caption = "" if text.startswith(f"{self._view.caption}:") else self._view.caption
        asked = Text(text, 24, theme.GOLD, font=theme.BOLD, may_cut=True, weight=1.25)
        words = Column([Text(caption, 20, may_cut=True) if caption else None, asked], gap=0)
        buttons = [self._chip(given) for given in chips[-MOST_CHIPS:]]
        if explanation:
            opens = partial(self._stage.open, Dialogue(text, explanation))
            buttons.append(Button("?", opens, theme.QUIET, name="Help", size=26, span=54))
        return Row([Space(span=0), words, *buttons], span=50)

    def _chip(self, given: Given) -> Button:
        assert isinstance(given.prompt, Pick)
        opens, about = self._amending.opener(given), given.prompt.text
        note = about.partition(":")[0]  # Of "Ann: which chart?", the name says enough.
        label = given.label
        if note.endswith("?") and len(note) > _LONGEST_NOTE:
            note = ""
        if isinstance(given.prompt, Distance) and (shot := given.prompt.shot(given.answer)):
            note, label = shot[0].label, f"{shot[1]} yards"
        wanted = lettering.width_of(label, theme.BOLD, theme.SMALL) + 20
        width = min(max(wanted, _NARROWEST_CHIP), _WIDEST_CHIP)
        return Button(label, opens, note=note, name=about, size=20, span=width, may_cut=True)

    def _blank(self, blank: Blank) -> Element:
        book, more = self._table.book, len(blank.rest_of_row)
        row = FillCells(book, [blank.cell, *blank.rest_of_row], on_change=self._table.refresh)
        chart = book.charts.table(blank.cell.table)
        others = plural(
            more, f"more {chart.column_word if chart.column_word in _COUNTED else 'blank'}"
        )
        fill = partial(self._stage.open, row)
        read_all = partial(self._table.override, self._view.token, ChangeReading(True))
        # What no roll picks, such as a par, is not read in play: it is simply done without.
        passing = "Skip this" if chart.background else "Read it myself"
        foot = [
            Button(f"Fill in {others} too", fill, theme.QUIET, name="Fill in the row")
            if more
            else Space(),
            None if chart.background else Button("Read them all myself", read_all, theme.QUIET),
            Button(passing, partial(self._answer, None), theme.QUIET, name="Read it myself"),
        ]
        pad = cell_pad(self._stage, book, blank.cell, self._answer)
        question = self._question(blank.title, book.help_for(blank.cell))
        return Column([question, pad, Row(foot, span=dice_bar.HEIGHT)])

    def _unsure(self, blank: Blank) -> Element:
        paper = self._amending.on_paper(blank.cell, self._answer)
        myself = Button("Read it myself", partial(self._answer, None), theme.QUIET, size=20)
        asked = Column([paper.question(), Row([*paper.answers(), myself], span=72)])
        body = Row([paper.picture(printed_cell.WIDTH), asked], gap=12)
        return Column([self._question(blank.title, ""), body])

    def _offer(self) -> Element | None:
        offer, token = self._view.offer, self._view.token
        if offer is None:
            return None
        first = offer.throws[0]
        dice = (
            ThrownDice(self._coloured(first.scheme), first.faces, first.pictures)
            if first.faces
            else None
        )
        is_throw = isinstance(self._view.prompt, Throw)
        use, correct = partial(self._table.use_offer, token), partial(self._correct, offer)
        parts = [
            Row([dice], span=dice.width(44)) if dice else None,
            Text(offer.text, 20, theme.GOLD, font=theme.BOLD, may_cut=True),
            Button("Use it", use, theme.PRIMARY, span=96, likely=is_throw)
            if offer.usable
            else None,
            Button("Correct", correct, span=96, likely=not offer.usable) if is_throw else None,
            Button("Ignore", partial(self._table.dismiss_offer, token), span=84),
        ]
        return Panel(Row(parts, gap=8), fill=theme.DEEP, pad=(4, 0), span=dice_bar.HEIGHT)

    def _correct(self, offer: Offer) -> None:
        prompt, seen = self._view.prompt, offer.throws[0]
        assert isinstance(prompt, Throw)
        known = seen.faces or (seen.sure_faces if None in seen.sure_faces else ())
        videos = [None if picture is None else VideoTexture(picture) for picture in seen.pictures]
        guess = (known, videos) if seen.scheme == prompt.scheme else ((), [])
        self._stage.open(
            DiceSheet("The dice show", self._coloured(prompt.scheme), self._answer, *guess)
        )


def _is_assumed(given: Given) -> bool:
    return isinstance(given.prompt, Choose | Distance) and given.prompt.assumed
