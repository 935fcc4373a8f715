"""A knock-out's or a cup's own screen, with every match that is due one touch from play."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.scoring.seasons.bracket import MOST_IN_A_KNOCK_OUT, Bracket
from companion.scoring.seasons.cup import SESSIONS, Cup
from companion.scoring.seasons.matches import MatchLine, MatchState
from companion.table.table import Table
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Menu,
    PagedList,
    Pager,
    Row,
    Screen,
    Space,
    Stage,
    Touchable,
    theme,
)
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.screens.seasons.bracket import BracketTree, match_card, page_to_play, pages_of
from companion.ui.screens.seasons.cup_rows import match_row, score_strip
from companion.ui.screens.seasons.match_menu import MatchMenu, way_back
from companion.ui.screens.seasons.match_play import MatchPlay
from companion.ui.screens.seasons.picking import GolferPicker, SidesPicker
from companion.ui.screens.seasons.sheets import ask_first, ask_name, offer_export
from companion.ui.screens.seasons.table import page_turner, summary
from companion.ui.screens.tournaments.leaderboard import play_screen
from companion.ui.screens.tournaments.sheets import course_menu

_CUP_ROWS, _CUP_ROW, _CUP_BUTTON, _TURNER = 5, 52, 64, 66


class ContestScreen(Screen):
    def __init__(self, context: Context, contest: int) -> None:
        self._context = context
        self._contests = context.club.seasons.contests
        self._id = contest
        self._contest = Cached(context.club, partial(self._contests.get, contest))
        now = self._contest()
        if isinstance(now, Bracket):
            self._pager = Pager(page_to_play(pages_of(now), now.next_match))
        else:
            self._pager = Pager(
                now.matches.index(now.next_match) // _CUP_ROWS if now.next_match else 0
            )

    def reload(self) -> None:
        if all(one.id != self._id for one in self._contests.every()):
            self.stage.go_home()

    def build(self) -> Element:
        now = self._contest()
        body = self._bracket(now) if isinstance(now, Bracket) else self._cup(now)
        notes = partial(self.stage.open, Dialogue(now.terms.name, "\n".join(now.notes)))
        has_notes = isinstance(now, Bracket) and now.notes
        foot = [
            summary(now.headline, next(iter(now.notes), now.terms.about), bool(now.winner)),
            Button("Notes", notes, span=90) if has_notes else None,
        ]
        tools = [Button("More", self._more, theme.QUIET, span=76)]
        page = Column([body, Row(foot, span=54)])
        return self.page(now.terms.name, page, tools, now.terms.setup.practice)

    def _bracket(self, now: Bracket) -> Element:
        pages = pages_of(now)
        self._pager.page %= len(pages)
        tree = BracketTree(pages[self._pager.page], self._tile)
        return Row([tree, page_turner(self._pager, len(pages))])

    def _cup(self, now: Cup) -> Element:
        rows = [when_shown(self._row, match) for match in now.matches]
        indent = _CUP_BUTTON - 3 + _TURNER * (len(rows) > _CUP_ROWS)
        return Column([score_strip(now, indent), PagedList(rows, self._pager, row_height=_CUP_ROW)])

    def _tile(self, match: MatchLine) -> Element:
        parts = [self._touchable(match, match_card(match)), self._play_button(match, 52)]
        return Row(parts, gap=2)

    def _row(self, match: MatchLine) -> Element:
        play = self._play_button(match, _CUP_BUTTON) or Space(span=_CUP_BUTTON)
        return Row([self._touchable(match, match_row(match)), play], gap=3)

    def _menu(self, match: MatchLine) -> MatchMenu:
        return MatchMenu(self.stage, self._context, self._contest(), match)

    def _touchable(self, match: MatchLine, shown: Element) -> Element:
        is_idle = match.state in (MatchState.BYE, MatchState.WAITING)
        return Touchable(
            shown, f"Match {match.number}", None if is_idle else self._menu(match).open
        )

    def _play_button(self, match: MatchLine, span: int) -> Button | None:
        if not match.can_play:
            return None
        return Button(
            "Play on" if match.state is MatchState.UNDER_WAY else "Play",
            self._menu(match).play,
            theme.PRIMARY,
            name=f"Play match {match.number}",
            size=20,
            likely=match == self._contest().next_match,
            span=span,
        )

    def _more(self) -> None:
        now, stage, contests = self._contest(), self.stage, self._contests
        name, setup = now.terms.name, now.terms.setup
        switch = partial(contests.set_options, now.id, score_only=not setup.score_only)
        move = partial(contests.set_options, now.id)
        courses = course_menu(stage, self._context, "For the matches to come", setup, move)
        items = [
            *(self._draw_items(now) if isinstance(now, Bracket) else self._session_items(now)),
            Item("Guided" if setup.score_only else "Score only", switch, "For matches to come"),
            Item("Course", partial(stage.open, courses), "For matches to come"),
            Item("Export", partial(offer_export, stage, self._context, name, now)),
            Item("Rename", partial(ask_name, stage, partial(contests.rename, now.id), name)),
            Item("Delete", self._ask_to_delete),
        ]
        stage.open(Menu(name, items, now.terms.about))

    def _draw_items(self, now: Bracket) -> list[Item]:
        def redraw() -> None:
            seeds = list(now.golfers)
            done = partial(self._contests.reseed, now.id, seeds)
            title, most = "Seeds, the top one first", MOST_IN_A_KNOCK_OUT
            self.stage.open(GolferPicker(self._context, title, seeds, most, done=done))

        unplayed = (MatchState.TO_PLAY, MatchState.WAITING)
        is_fixed = now.notes or any(match.state not in unplayed for match in now.matches)
        return [Item("Change the draw", None if is_fixed else redraw, "Until a match begins")]

    def _session_items(self, now: Cup) -> list[Item]:
        def add_match(line_up: str) -> None:
            accept = partial(self._contests.add_match, now.id, line_up)
            self.stage.open(SidesPicker(now, f"Another {line_up}", line_up, accept))

        def offer(title: str, add: Callable[[str], object]) -> Item:
            kinds = [Item(words, partial(add, line_up)) for line_up, words in SESSIONS.items()]
            return Item(title, partial(self.stage.open, Menu(title, kinds)))

        add_session = partial(self._contests.add_session, now.id)
        return [offer("Add a session", add_session), offer("Add a match", add_match)]

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._contests.delete(self._id)
            self.close()

        message = "Its draw and results go, and this cannot be undone. Its rounds are kept."
        ask_first(self.stage, f"Delete {self._contest().terms.name}?", message, "Delete", delete)


def open_to_play(stage: Stage, context: Context, table: Table) -> None:
    """Open any round. A match has its bracket or its cup beneath it."""
    contests = context.club.seasons.contests
    if played_for := contests.of_round(table.id):
        stage.open(ContestScreen(context, played_for[0]))
        stage.open(MatchPlay(context, table, way_back(contests.get(played_for[0]))))
    else:
        stage.open(play_screen(context, table))
