"""Choosing golfers: the entrants of a knock-out, a cup's team, and the sides of one match."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from functools import partial

from companion.golf.errors import BadAnswer
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import LONGEST_NAME, check_name
from companion.scoring.seasons.cup import Cup, side_size
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Element,
    Keyboard,
    PagedList,
    Pager,
    Row,
    Screen,
    Text,
    theme,
)
from companion.ui.parts.cached import when_shown
from companion.ui.screens.seasons.table import nothing_yet


class GolferPicker(Screen):
    """Changes the list that it is given. One touch enters a golfer, and another takes them out."""

    def __init__(
        self,
        context: Context,
        title: str,
        chosen: list[str],
        most: int,
        others: Collection[str] = (),
        done: Action = lambda: None,
    ) -> None:
        """`others` are in the other team. `done` may refuse the list."""
        self._roster = context.club.roster
        self._title = title
        self._chosen = chosen
        self._most = most
        self._others = set(map(name_key, others))
        self._done = done
        self._names = sorted({*self._roster.names(), *chosen} - {*others}, key=name_key)
        self._pager = Pager()

    def build(self) -> Element:
        lines = [when_shown(self._line, name) for name in self._names]
        listed = PagedList(lines, self._pager, columns=3, row_height=52)
        rest = [name for name in self._names if name not in self._chosen]
        keyboard = Keyboard("Name", self._type, longest=LONGEST_NAME)
        foot = [
            Button("Someone new…", partial(self.stage.open, keyboard), likely=not lines),
            Button("Enter all", partial(self._enter, *rest) if rest else None),
            Button("Clear", self._chosen.clear if self._chosen else None),
            Button("Done", self._finish, theme.PRIMARY, likely=bool(self._chosen)),
        ]
        empty = nothing_yet("Touch “Someone new…” to enter each golfer.")
        body = Column([listed if lines else empty, Row(foot, span=56)])
        return self.page(f"{self._title}: {len(self._chosen)} entered", body)

    def _line(self, name: str) -> Element:
        return _name_button(name, self._chosen, partial(self._enter, name))

    def _enter(self, *names: str) -> None:
        if len(self._chosen) + len(names) > self._most:
            raise BadAnswer(f"There is room for {self._most} golfers at most.")
        self._chosen += names

    def _type(self, typed: str) -> None:
        check_name(typed)
        known = {name_key(name): name for name in self._names}
        name = known.get(name_key(typed)) or self._roster.spelt(typed) or tidy_name(typed)
        if name_key(name) in self._others:
            raise BadAnswer(f"{name} is in the other team.")
        if name in self._chosen:
            raise BadAnswer(f"{name} is entered already.")
        self._enter(name)
        if name not in self._names:
            self._names.append(name)

    def _finish(self) -> None:
        self._done()
        self.close()


class SidesPicker(Screen):
    """The golfers of one of a cup's matches. On a full side, the first chosen makes way."""

    def __init__(
        self,
        cup: Cup,
        title: str,
        line_up: str,
        accept: Callable[[list[str]], object],
        sides: Sequence[Sequence[str]] = ((), ()),
    ) -> None:
        self._cup = cup
        self._title = title
        self._size = side_size(line_up)
        self._accept = accept
        self._sides = [list(side) for side in sides]
        self._pagers = Pager(), Pager()

    def build(self) -> Element:
        is_full = all(len(side) == self._size for side in self._sides)
        versus = " v ".join(" & ".join(side) for side in self._sides)
        wanted = f"Touch {'one' if self._size == 1 else 'two'} from each team"
        done = Button(
            "Done",
            self._finish if is_full else None,
            theme.PRIMARY,
            note=versus if is_full else wanted,
            likely=True,
            may_cut=True,
            span=60,
        )
        body = Column([Row([self._team(0), self._team(1)], gap=16), done])
        return self.page(self._title, body, practice=self._cup.terms.setup.practice)

    def _team(self, number: int) -> Element:
        team, side = self._cup.teams[number], self._sides[number]
        names = [_name_button(one, side, partial(self._add, side, one)) for one in team.golfers]
        title = Text(team.name, 24, theme.GOLD, font=theme.BOLD, may_cut=True, span=32)
        columns = 1 if len(names) <= 5 else 2
        listed = PagedList(names, self._pagers[number], columns=columns, row_height=54)
        return Column([title, listed])

    def _add(self, side: list[str], name: str) -> None:
        side[:] = [*side, name][-self._size :]

    def _finish(self) -> None:
        self._accept([name for side in self._sides for name in side])
        self.close()


def _name_button(name: str, chosen: list[str], choose: Action) -> Button:
    button = partial(Button, name, align="left", may_cut=True)
    if name not in chosen:
        return button(choose)
    return button(partial(chosen.remove, name), theme.CHOSEN, value=str(chosen.index(name) + 1))
