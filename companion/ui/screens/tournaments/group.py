"""A tournament group's round: the play screen, with the leaderboard and the next group to hand."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

from companion.clubhouse.tournaments import Tournament
from companion.scoring.summary import summarise
from companion.scoring.tournaments.draw import Group
from companion.scoring.tournaments.leaderboard import Leaderboard
from companion.scoring.tournaments.tour_words import race_in_brief
from companion.table.table import Table
from companion.table.view import View
from companion.ui.context import Context
from companion.ui.kit import Action, Button, Column, Element, Panel, Row, Text, theme
from companion.ui.kit.screen import BAR
from companion.ui.parts.cached import Cached
from companion.ui.screens.play.screen import PlayScreen


def group_button(now: Tournament, group: Group, action: Action) -> Button:
    words = "Resume" if group.round_id else "Next group"
    if _opens_a_day(now, group):
        words = "Play-off" if group.day > now.terms.rounds else f"Begin round {group.day}"
    return Button(
        words, action, theme.PRIMARY, note=group.names, size=24, likely=True, may_cut=True
    )


def _opens_a_day(now: Tournament, group: Group) -> bool:
    return all(begun.day != group.day for begun in now.begun)


class GroupPlay(PlayScreen, ABC):
    """The leaderboard, which opens this screen, supplies the two ways on from it."""

    def __init__(self, context: Context, table: Table, tournament: int) -> None:
        super().__init__(context, table)
        self._id = tournament
        self._tournament = Cached(context.club, partial(context.club.tournaments.get, tournament))
        self._looked_at = 0
        self._placed: tuple[object, Leaderboard] | None = None

    def tick(self) -> None:
        super().tick()
        if (token := self.table.token) != self._looked_at:
            self._looked_at = token
            self._context.club.tournaments.pass_over_withdrawn(self.table)
            if self.table.token != token:
                self.stage.refresh()

    def _bar(self, view: View) -> Element:
        place = self._place(view)
        button = Button("Leaders", self._open_leaderboard, theme.QUIET, note=place, size=20)
        leaders = Panel(button, fill=theme.DEEP, pad=(0, 4), radius=0, span=84)
        margin = Panel(Row([]), fill=theme.DEEP, radius=0, span=theme.MARGIN)
        usual = replace(super()._bar(view), span=None)
        return Row([usual, leaders, margin], gap=0, span=BAR)

    def _leaderboard(self) -> Leaderboard:
        # It moves only with a finished hole, and is too slow to make at each stroke.
        scores = summarise(self.table.card)
        if self._placed is None or self._placed[0] != scores:
            self._placed = scores, self._tournament().leaderboard
        return self._placed[1]

    def _place(self, view: View) -> str:
        """Of the golfer who is up."""
        name = view.setup.players[view.up or 0].name
        line = next((line for line in self._leaderboard().lines if line.name == name), None)
        return line.place_in_words if line else ""

    def _result(self, view: View) -> Element:
        """The best score in a group has won nothing yet. On a tour, the whole field is the news."""
        if summary := view.board.summary:
            standing, board = summary.standing, self._leaderboard()
            if board.legend:
                standing = race_in_brief(board, [player.name for player in view.setup.players])
            elif standing and len(view.balls) > 1:
                standing = f"This group: {standing}"
            summary = replace(summary, standing="Cards in" if view.finished else standing)
            view = replace(view, board=replace(view.board, summary=summary))
        return super()._result(view)

    def _lower_half(self, view: View) -> Element:
        if not view.finished:
            return super()._lower_half(view)
        now = self._tournament()
        board, group = now.leaderboard, next(iter(now.to_play), None)
        # On a tour, the leaderboard between rounds is where a golfer is taken over.
        if group and not (board.legend and _opens_a_day(now, group)):
            onward = group_button(now, group, partial(self._send_out, now, group))
        else:
            onward = Button("Leaderboard", self._open_leaderboard, theme.PRIMARY, likely=True)
        onward.size, onward.weight = theme.LARGE, 2
        names = [player.name for player in view.setup.players]
        places = [
            f"{line.place_in_words} {line.marked_name}"
            for line in board.lines
            if line.name in names
        ]
        parts = [
            Text(
                board.marked_headline, 32, theme.GOLD, font=theme.SLAB, align="centre", may_cut=True
            ),
            Text("  ·  ".join(places), theme.BODY, align="centre", may_cut=True),
            Row([Button("This round", self._open_result, size=24), onward], span=80),
        ]
        return Column(parts)

    @abstractmethod
    def _open_leaderboard(self) -> None: ...

    @abstractmethod
    def _send_out(self, now: Tournament, group: Group) -> None: ...
