"""A tournament's own screen: the leaderboard, with the next group one touch away."""

from __future__ import annotations

from functools import partial

from companion.clubhouse.tournaments import Tournament
from companion.round.paper import last_from_paper
from companion.scoring.tournaments.draw import Group
from companion.scoring.tournaments.leaderboard import SIMULATED_MARK, Leaderboard, LeaderboardLine
from companion.table.table import Table
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Pager,
    Row,
    Screen,
    Text,
    Touchable,
    theme,
)
from companion.ui.parts.cached import Cached
from companion.ui.parts.dates import confirm_date
from companion.ui.parts.leaderboard import BoardPage, BoardRow, pages_of
from companion.ui.screens.cards.paper import PaperCards
from companion.ui.screens.play.screen import PlayScreen
from companion.ui.screens.tournaments.group import GroupPlay, group_button
from companion.ui.screens.tournaments.menus import TournamentMenus
from companion.ui.screens.tournaments.paper import WhoseCard


class LeaderboardScreen(Screen):
    def __init__(self, context: Context, tournament: int) -> None:
        self._context = context
        self._tournament = Cached(context.club, partial(context.club.tournaments.get, tournament))
        self._pager = Pager()

    def build(self) -> Element:
        now = self._tournament()
        board, pages = now.leaderboard, pages_of(now.leaderboard)
        self._pager.page %= len(pages)
        rows = pages[self._pager.page]
        menus = TournamentMenus(self, self._context, now, self._play)
        own = {line.golfer for line in board.own_lines}
        golfers = partial(menus.golfers, [row for row in rows if isinstance(row, LeaderboardLine)])
        page = Touchable(BoardPage(board.headings, rows, own), "Golfers", golfers)
        paper = partial(self.stage.open, WhoseCard(self._context, now.id, hole_by_hole))
        tools = [
            Button("Paper card", paper, theme.QUIET, span=124) if now.to_play else None,
            Button("Groups", menus.groups, theme.QUIET, span=92),
            Button("More", menus.more, theme.QUIET, span=76),
        ]
        table = Row([page, self._turning(pages, own) if len(pages) > 1 else None])
        body = Column([table, Row(self._foot(now, menus), gap=12, span=60)])
        return self.page(board.name, body, tools, board.practice)

    def _turning(self, pages: list[list[BoardRow]], own: set[int]) -> Element:
        turn, page = self._pager.turn, self._pager.page
        onward = [
            (at - page) % len(pages)
            for at, rows in enumerate(pages)
            if any(isinstance(row, LeaderboardLine) and row.golfer in own for row in rows)
        ]
        to_mine = min(filter(None, onward), default=0)
        mine = Button("Mine", partial(turn, to_mine) if to_mine else None, span=theme.TOUCH)
        parts = [
            Button("Top", partial(turn, -page) if page else None, span=theme.TOUCH),
            Button("▲", partial(turn, -1), name="Previous page", repeats=True),
            Text(f"{page + 1}/{len(pages)}", theme.SMALL, theme.MUTED, align="centre", span=28),
            Button("▼", partial(turn, 1), name="Next page", repeats=True),
            mine if own else None,
        ]
        return Column(parts, span=60)

    def _foot(self, now: Tournament, menus: TournamentMenus) -> list[Element | None]:
        board, group = now.leaderboard, next(iter(now.to_play), None)
        if group:
            onward = group_button(now, group, partial(self._play, group))
        elif now.computer_day:
            is_play_off = now.computer_day > now.terms.rounds
            onward = Button(
                "Play off" if is_play_off else f"Play round {now.computer_day}",
                partial(menus.simulate, 1),
                theme.PRIMARY,
                note="By the computer",
                size=24,
                likely=True,
            )
        else:
            return [_standing(board, theme.LARGE)]
        is_between_rounds = bool(board.legend) and not now.under_way
        take_over = Button("Take over", menus.who_plays, span=120) if is_between_rounds else None
        return [_standing(board, theme.BODY), take_over, onward]

    def _play(self, group: Group) -> None:
        send_out(self, self._context, self._tournament(), group)


class GroupScreen(GroupPlay):
    def _open_leaderboard(self) -> None:
        self.stage.replace(self, LeaderboardScreen(self._context, self._id))

    def _send_out(self, now: Tournament, group: Group) -> None:
        send_out(self, self._context, now, group)


def play_screen(context: Context, table: Table) -> Screen:
    """The screen for any round. One that was being copied from paper goes on that way."""
    if table.prompt and last_from_paper(table.play.entries):
        return PaperCards(context, table, hole_by_hole)
    return hole_by_hole(context, table)


def hole_by_hole(context: Context, table: Table) -> PlayScreen:
    """The play screen for any round, whether it is part of a tournament or not."""
    tournament = context.club.tournaments.of_round(table.id)
    if tournament is None:
        return PlayScreen(context, table)
    return GroupScreen(context, table, tournament)


def send_out(leaving: Screen, context: Context, now: Tournament, group: Group) -> None:
    """Open a group's round in place of a screen, so that screens never pile up."""

    def tee_off() -> None:
        table = context.club.tournaments.play(now.id, group)
        leaving.stage.replace(leaving, GroupScreen(context, table, now.id))

    if group.round_id or now.terms.setup.practice:
        tee_off()
    else:
        confirm_date(leaving.stage, context.club, tee_off)


def _standing(board: Leaderboard, size: float) -> Element:
    colour = theme.GOLD if board.finished else theme.CREAM
    about = "Some pars or indexes are not known" if board.notice else board.scoring
    under = f"{SIMULATED_MARK} Simulated · {about}" if board.legend else about
    parts = [
        Text(board.headline, size, colour, font=theme.BOLD, may_cut=True),
        Text(under, theme.SMALL, theme.MUTED, may_cut=True, span=24),
    ]
    return Column(parts, gap=0, weight=1.3 if board.legend else 0.85)
