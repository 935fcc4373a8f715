"""The sheets behind the leaderboard: its golfers, the groups, and the tournament as a whole."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from companion.clubhouse.tournaments import Tournament
from companion.files.tournaments.leaderboard import KINDS, exported
from companion.golf.setup import LONGEST_NAME, Player
from companion.scoring.presentation.words import counted, gross_or_net
from companion.scoring.tournaments.draw import Group, free_to_play
from companion.scoring.tournaments.leaderboard import LeaderboardLine
from companion.scoring.tournaments.tour_words import assumed_pars
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Dialogue,
    Element,
    Item,
    Keyboard,
    Menu,
    Screen,
    theme,
)
from companion.ui.parts.stick import save_file
from companion.ui.screens.cards.past_rounds import open_card
from companion.ui.screens.tournaments.choosing import GroupMaker, WhoPlays
from companion.ui.screens.tournaments.golfer_menu import GolferMenu
from companion.ui.screens.tournaments.sheets import Listing, course_menu, ties_listing


@dataclass
class TournamentMenus:
    screen: Screen
    context: Context
    now: Tournament
    play: Callable[[Group], object]

    def golfers(self, lines: Sequence[LeaderboardLine]) -> None:
        items = [
            Item(line.marked_name, partial(self._golfer, line), line.position) for line in lines
        ]
        self._open(Menu("Which golfer?", items))

    def groups(self) -> None:
        """Any that is under way can be resumed, and any that is drawn can go out next."""
        finished = [group for group in reversed(self.now.begun) if group.finished]
        lines = list(map(self._group, self.now.to_play + finished))
        if free_to_play(self.context.club.tournaments.progress(self.now.id)):
            maker = partial(self._open, GroupMaker(self.context, self.now.id, self.play))
            note = "Send out whoever has turned up"
            lines.insert(0, Button("Make a group", maker, theme.PRIMARY, note=note, align="left"))
        self._open(Listing("Groups", lines, 60, self.now.terms.setup.practice))

    def who_plays(self) -> None:
        self._open(WhoPlays(self.context, self.now.id))

    def simulate(self, days: int | None) -> None:
        """Have the computer play a round, or as many as it can."""
        tournaments = self.context.club.tournaments
        tournaments.computer.simulate(self.now.id, days)
        if doubt := assumed_pars(tournaments.event(self.now.id)):
            self._open(Dialogue("Pars are not known", doubt))

    def more(self) -> None:
        now, tournaments = self.now, self.context.club.tournaments
        score_only = now.terms.setup.score_only
        switch = partial(tournaments.set_score_only, now.id, not score_only)
        net = now.terms.setup.net
        rescore = partial(tournaments.set_net, now.id, not net)
        late = Keyboard("A late entry", self._enter, longest=LONGEST_NAME)
        board, next_day = now.leaderboard, tournaments.event(now.id).last_day_begun + 1
        move = partial(self._choose_course, next_day) if next_day <= now.terms.rounds else None
        items = [
            Item(
                "Who plays whom", None if board.finished else self.who_plays, "You or the computer"
            ),
            Item("Change course", move, f"From round {next_day}" if move else ""),
            Item("Guided" if score_only else "Score only", switch, "For the groups to come"),
            Item(f"Score it {gross_or_net(not net)}", rescore, "For every card"),
            Item("Add a golfer", partial(self._open, late) if now.takes_entries else None),
            Item("How ties were settled", self._working if board.working else None),
            Item("Export", self._export),
            Item("Delete", self._ask_to_delete),
        ]
        if now.computer_day and not now.to_play:
            items.insert(
                0, Item("Play to the end", partial(self.simulate, None), "By the computer")
            )
        terms = now.terms
        about = [board.course, terms.scoring, counted(terms.rounds, "round")]
        about += [f"Cut: {terms.cut}"] if terms.cut else []
        self._open(Menu(terms.name, items, f"{' · '.join(about)}. {board.notice}"))

    def _open(self, screen: Screen) -> None:
        self.screen.stage.open(screen)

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
        GolferMenu(self.screen.stage, self.context, self.now, self.play, line).open()

    def _enter(self, name: str) -> None:
        self.context.club.tournaments.enter(self.now.id, [Player(name)])

    def _working(self) -> None:
        steps = [step for tie in self.now.leaderboard.working for step in tie]
        self._open(ties_listing(steps, self.now.terms.setup.practice))

    def _choose_course(self, day: int) -> None:
        terms = self.now.terms
        title = f"The course {'from' if day < terms.rounds else 'for'} round {day}"
        choose = partial(self.context.club.tournaments.set_course, self.now.id, day)
        self._open(course_menu(self.screen.stage, self.context, title, terms.setup_on(day), choose))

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
