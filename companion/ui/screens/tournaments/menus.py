"""The sheets behind the leaderboard: a golfer, the groups, and the tournament as a whole."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.clubhouse.tournaments import Tournament
from companion.files.tournaments.leaderboard import KINDS, exported
from companion.golf.setup import LONGEST_NAME, Player
from companion.scoring.presentation.words import counted, gross_or_net, ordinal, spell_allowance
from companion.scoring.tournaments.draw import Group
from companion.scoring.tournaments.leaderboard import LeaderboardLine
from companion.scoring.tournaments.progress import Status
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Dialogue,
    Element,
    Item,
    Keyboard,
    Menu,
    PagedList,
    Pager,
    Screen,
    Text,
    theme,
)
from companion.ui.parts.stick import save_file
from companion.ui.screens.cards.past_rounds import open_card

_WHY_OUT = {
    Status.CUT: "Missed the cut.",
    Status.WITHDRAWN: "Withdrew.",
    Status.NO_RETURN: "No return: a hole has no score. Correct the card to put them back in.",
}
_LETTERS_A_LINE = 84


@dataclass
class TournamentMenus:
    screen: Screen
    context: Context
    now: Tournament
    play: Callable[[Group], object]

    def golfers(self, lines: Sequence[LeaderboardLine]) -> None:
        items = [Item(line.name, partial(self._golfer, line), line.position) for line in lines]
        self._open(Menu("Which golfer?", items))

    def groups(self) -> None:
        """Any that is under way can be resumed, and any that is drawn can go out next."""
        finished = [group for group in reversed(self.now.begun) if group.finished]
        self._list("Groups", list(map(self._group, self.now.to_play + finished)), 60)

    def more(self) -> None:
        now, tournaments = self.now, self.context.club.tournaments
        score_only = now.terms.setup.score_only
        switch = partial(tournaments.set_score_only, now.id, not score_only)
        net = now.terms.setup.net
        rescore = partial(tournaments.set_net, now.id, not net)
        late = Keyboard("A late entry", self._enter, longest=LONGEST_NAME)
        items = [
            Item("Guided" if score_only else "Score only", switch, "For the groups to come"),
            Item(f"Score it {gross_or_net(not net)}", rescore, "For every card"),
            Item("Add a golfer", partial(self._open, late) if now.takes_entries else None),
            Item("How ties were settled", self._working if now.leaderboard.working else None),
            Item("Export", self._export),
            Item("Delete", self._ask_to_delete),
        ]
        terms = now.terms
        about = [terms.setup.course, terms.scoring, counted(terms.rounds, "round")]
        about += [f"Cut: {terms.cut}"] if terms.cut else []
        self._open(Menu(terms.name, items, f"{' · '.join(about)}. {now.leaderboard.notice}"))

    def _open(self, screen: Screen) -> None:
        self.screen.stage.open(screen)

    def _list(self, title: str, lines: Sequence[Element], row_height: float) -> None:
        listed = PagedList(lines, Pager(), row_height=row_height)
        self._open(_Listing(title, listed, self.now.terms.setup.practice))

    def _group(self, group: Group) -> Element:
        state = "Card" if group.finished else "Resume" if group.round_id else "Play"
        return Button(
            group.names,
            partial(self._card if group.finished else self.play, group),
            theme.QUIET if group.finished else theme.NORMAL,
            note=self.now.terms.day_title(group.day),
            value=state,
            align="left",
            may_cut=True,
        )

    def _card(self, group: Group) -> None:
        if group.round_id is not None:
            open_card(self.screen.stage, self.context, group.round_id)

    def _golfer(self, line: LeaderboardLine) -> None:
        now, tournaments = self.now, self.context.club.tournaments
        groups = [
            group
            for group in now.begun + now.to_begin
            if any(golfer.number == line.golfer for golfer in group.golfers)
        ]
        items = [
            Item(now.terms.day_title(group.day), partial(self._card, group), "See the card")
            if group.round_id
            else Item("Play now", partial(self.play, group), now.terms.day_title(group.day))
            for group in groups
        ]
        if line.working:
            items.append(Item("The tie", partial(self._show_working, line.working)))
        if tournaments.field(now.id)[line.golfer].withdrawn_on:
            items.append(Item("Reinstate", partial(tournaments.reinstate, now.id, line.golfer)))
        elif line.status is Status.IN and not now.leaderboard.finished:
            items.append(Item("Withdraw", partial(tournaments.withdraw, now.id, line.golfer)))
        self._open(Menu(line.name, items, _about(line)))

    def _enter(self, name: str) -> None:
        self.context.club.tournaments.enter(self.now.id, [Player(name)])

    def _working(self) -> None:
        self._show_working([step for tie in self.now.leaderboard.working for step in tie])

    def _show_working(self, steps: Sequence[str]) -> None:
        lines = [Text(line, 20, may_cut=True) for step in steps for line in _wrapped(step)]
        self._list("How ties were settled", lines, 26)

    def _export(self) -> None:
        board = self.now.leaderboard
        stem = "-".join(re.findall(r"\w+", board.name.casefold())) or "leaderboard"

        def save(name: str) -> None:
            save_file(self.screen.stage, self.context, name, partial(exported, board, name))

        items = [Item(kind, partial(save, stem + suffix)) for suffix, kind in KINDS.items()]
        self._open(Menu("Export the leaderboard", items))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self.context.club.tournaments.delete(self.now.id)
            self.screen.close()

        message = "Its field and leaderboard go, and this cannot be undone. Its rounds are kept."
        answers = [Item("Keep it", self.screen.stage.refresh), Item("Delete", delete)]
        self._open(Dialogue(f"Delete {self.now.terms.name}?", message, answers))


class _Listing(Screen):
    def __init__(self, title: str, listed: PagedList, practice: bool) -> None:
        self._title = title
        self._list = listed
        self._practice = practice

    def build(self) -> Element:
        return self.page(self._title, self._list, practice=self._practice)


def _about(line: LeaderboardLine) -> str:
    tied = "Tied " if line.position.startswith("T") else ""
    place = f"{tied}{ordinal(line.place)}." if line.place else "No score yet."
    strokes = "" if line.allowance is None else f" Plays off {spell_allowance(line.allowance)}."
    return _WHY_OUT.get(line.status, place) + strokes


def _wrapped(step: str) -> list[str]:
    return textwrap.wrap(step, _LETTERS_A_LINE, subsequent_indent="    ")
