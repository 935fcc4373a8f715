"""Choosing among a tournament's golfers: who goes out together, and whom the computer plays."""

from __future__ import annotations

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.errors import BadAnswer
from companion.golf.setup import LONGEST_NAME, MOST_PLAYERS, Player
from companion.scoring.tournaments.draw import Group, free_to_play
from companion.scoring.tournaments.event import Golfer
from companion.scoring.tournaments.leaderboard import LeaderboardLine, leaderboard_of
from companion.scoring.tournaments.progress import Status
from companion.scoring.tournaments.tour_words import who_plays
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Keyboard,
    PagedList,
    Pager,
    Row,
    Screen,
    Stage,
    Text,
    theme,
)
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.screens.tournaments.sheets import average_pad


class AmongTheField(Screen):
    def __init__(self, context: Context, tournament: int) -> None:
        self._club = context.club
        self._id = tournament
        self._progress = Cached(self._club, partial(self._club.tournaments.progress, tournament))
        self._pager = Pager()

    def _page(self, title: str, lines: list[Element], foot: Element) -> Element:
        listed = PagedList(lines, self._pager, columns=3, row_height=60)
        practice = self._progress().terms.setup.practice
        return self.page(title, Column([listed, foot]), practice=practice)

    def _late_entry(self) -> Element | None:
        keyboard = Keyboard("A late entry", self._enter, longest=LONGEST_NAME)
        late = Button("Add a golfer", partial(self.stage.open, keyboard), span=180)
        return late if self._progress().takes_entries else None

    def _enter(self, name: str) -> None:
        self._club.tournaments.enter(self._id, [Player(name)])


class GroupMaker(AmongTheField):
    """Whoever has turned up. They tee off in the order touched."""

    def __init__(self, context: Context, tournament: int, play: Callable[[Group], object]) -> None:
        super().__init__(context, tournament)
        self._play = play
        self._chosen: list[int] = []

    def build(self) -> Element:
        progress = self._progress()
        free = [(day, one) for day, golfers in free_to_play(progress).items() for one in golfers]
        names = ", ".join(progress.event.golfers[number].name for number in self._chosen)
        go = Button(
            "Tee off",
            self._tee_off if self._chosen else None,
            theme.PRIMARY,
            note=names or f"Touch one to {MOST_PLAYERS} golfers",
            size=24,
            may_cut=True,
        )
        foot = Row([self._late_entry(), go], span=60)
        return self._page("Who is playing?", [when_shown(self._line, one) for one in free], foot)

    def _line(self, free: tuple[int, Golfer]) -> Element:
        day, golfer = free
        is_chosen = golfer.number in self._chosen
        return Button(
            golfer.name,
            partial(self._chosen.remove if is_chosen else self._choose, golfer.number),
            theme.CHOSEN if is_chosen else theme.NORMAL,
            note=self._progress().terms.day_title(day),
            value=str(self._chosen.index(golfer.number) + 1) if is_chosen else "",
            align="left",
            likely=True,
            may_cut=True,
        )

    def _choose(self, golfer: int) -> None:
        """It refuses a group that could not go out."""
        self._club.tournaments.group_of(self._id, [*self._chosen, golfer])
        self._chosen.append(golfer)

    def _tee_off(self) -> None:
        self._play(self._club.tournaments.group_of(self._id, self._chosen))


class WhoPlays(AmongTheField):
    """In the leaderboard's order. One touch takes a golfer over, and another hands them back."""

    def __init__(self, context: Context, tournament: int) -> None:
        super().__init__(context, tournament)
        self._board = Cached(self._club, lambda: leaderboard_of(self._progress()))

    def build(self) -> Element:
        playing = [line for line in self._board().lines if line.status is Status.IN]
        hint = "Touch a golfer to take them over or to hand them to the computer."
        done = Button("Done", self.close, theme.PRIMARY, span=140)
        foot = Row([Text(hint, theme.SMALL, theme.MUTED), done], span=theme.TOUCH)
        return self._page("Who plays whom", [when_shown(self._line, one) for one in playing], foot)

    def _line(self, line: LeaderboardLine) -> Element:
        about = (line.place_in_words, line.cells[0], "Computer" if line.by_computer else "You play")
        return Button(
            line.name,
            partial(change_hands, self.stage, self._club, self._id, line),
            theme.QUIET if line.by_computer else theme.CHOSEN,
            note=" · ".join(filter(None, about)),
            align="left",
            likely=True,
            may_cut=True,
        )


def change_hands(stage: Stage, club: Clubhouse, tournament: int, line: LeaderboardLine) -> None:
    """Take a golfer over or hand them back, asking for an average if none can be learnt."""
    if line.by_computer:
        club.tournaments.computer.take_over(tournament, line.golfer)
        stage.toast(who_plays(club.tournaments.progress(tournament), line.golfer))
    elif club.tournaments.computer.average_for(club.tournaments.event(tournament), line.golfer):
        _hand_over(stage, club, tournament, line.golfer, None)
    else:
        ask_average(stage, club, tournament, line)


def ask_average(stage: Stage, club: Clubhouse, tournament: int, line: LeaderboardLine) -> None:
    """Hand a golfer to the computer, on an average that is typed or else learnt."""

    def accept(average: Decimal | None) -> None:
        event = club.tournaments.event(tournament)
        if not (average := average or club.tournaments.computer.learnt_in(event, line.golfer)):
            raise BadAnswer("There are no played rounds to learn from. Type an average.")
        _hand_over(stage, club, tournament, line.golfer, average)

    stage.open(average_pad(f"{line.name}: average for 18 holes", accept))


def _hand_over(
    stage: Stage, club: Clubhouse, tournament: int, golfer: int, average: Decimal | None
) -> None:
    club.tournaments.computer.hand_to_computer(tournament, golfer, average)
    stage.toast(who_plays(club.tournaments.progress(tournament), golfer))
