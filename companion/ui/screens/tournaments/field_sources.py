"""Adding to a field that is being entered: from a list of golfers, one touch at a time."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from companion.clubhouse.tournaments import check_field
from companion.golf.names import name_key
from companion.golf.setup import Player
from companion.scoring.handicaps.rounding import spell_handicap
from companion.scoring.tournaments.averages import average_of, plays_by_computer, spell_average
from companion.ui.kit import Button, Element, PagedList, Pager, Screen, theme
from companion.ui.parts.cached import when_shown


class Entering(Screen):
    """Changes the list that it is given."""

    def __init__(self, field: list[Player], practice: bool) -> None:
        self._field = field
        self._practice = practice
        self._pager = Pager()

    def _places(self) -> dict[str, int]:
        return {name_key(golfer.name): place for place, golfer in enumerate(self._field)}

    def _add(self, golfers: Sequence[Player]) -> None:
        """Those who are already entered are passed over."""
        entered = self._places()
        new = [golfer for golfer in golfers if name_key(golfer.name) not in entered]
        check_field([*self._field, *new])
        self._field += new

    def _done(self) -> Button:
        return Button("Done", self.close, theme.PRIMARY, likely=bool(self._field), span=100)


class Picker(Entering):
    """One touch enters a golfer, and another takes them out."""

    def __init__(
        self, field: list[Player], practice: bool, title: str, golfers: Sequence[Player]
    ) -> None:
        super().__init__(field, practice)
        self._title = title
        self._golfers = golfers

    def build(self) -> Element:
        places = self._places()

        def line(golfer: Player) -> Element:
            button = partial(Button, golfer.name, note=about(golfer), align="left", may_cut=True)
            place = places.get(name_key(golfer.name))
            if place is None:
                return button(partial(self._add, [golfer]))
            return button(partial(self._field.pop, place), theme.CHOSEN, value=str(place + 1))

        lines = [when_shown(line, golfer) for golfer in self._golfers]
        everyone = partial(self._add, self._golfers)
        tools = [Button("Enter all", everyone, theme.QUIET, span=110, likely=True), self._done()]
        listed = PagedList(lines, self._pager, columns=3, row_height=54)
        return self.page(
            f"{self._title}: {len(self._field)} entered", listed, tools, self._practice
        )


def about(golfer: Player) -> str:
    """Who plays a golfer who has an average."""
    average = average_of(golfer)
    if plays_by_computer(golfer):
        return f"Computer, {'own rounds' if average is None else spell_average(average)}"
    return "" if average is None else "You play"


def handicap_shown(golfer: Player) -> str:
    return "" if golfer.handicap is None else spell_handicap(golfer.handicap)
