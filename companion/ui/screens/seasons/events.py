"""A season's events, the latest first, and adding one."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from operator import itemgetter

from companion.scoring.presentation.words import counted
from companion.scoring.seasons.standings import SeasonEvent, Standings
from companion.scoring.seasons.words import spell_day
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Item, Menu, PagedList, Row, Stage, theme
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.parts.dates import DateSheet
from companion.ui.screens.seasons.event import EventScreen
from companion.ui.screens.seasons.season_page import SeasonPage
from companion.ui.screens.seasons.table import nothing_yet

_NOTHING_TO_ADD = "There is nothing new to add. Finish a round or begin a tournament in this game."


class EventList(SeasonPage):
    def build(self) -> Element:
        now = self._standings()
        lines = [when_shown(self._line, event) for event in reversed(now.events)]
        listed = PagedList(lines, self._pager, row_height=62)
        add = add_button(self.stage, self._context, self._standings, span=None)
        body = [listed if lines else nothing_yet("No events yet."), add and Row([add], span=60)]
        return self.page(f"Events · {now.name}", Column(body), practice=now.terms.practice)

    def _line(self, event: SeasonEvent) -> Element:
        result = event.result
        screen = EventScreen(self._context, self._season, self._standings, event.id)
        kind = "Tournament" if event.terms.is_tournament else "Evening"
        return Button(
            result.title,
            partial(self.stage.open, screen),
            note=f"{kind} · {result.headline}",
            value=f"{event.played_on:%-d %b %Y}" * bool(event.terms.title),
            align="left",
            may_cut=True,
        )


def add_button(
    stage: Stage, context: Context, standings: Cached[Standings], span: float | None = 180
) -> Button | None:
    if standings().closed:
        return None
    offer = partial(_offer_events, stage, context, standings)
    return Button("Add an event", offer, theme.PRIMARY, size=24, likely=True, span=span)


def _offer_events(stage: Stage, context: Context, standings: Cached[Standings]) -> None:
    """The days with cards and the tournaments that are not in yet, the latest first."""
    seasons, now, today = context.club.seasons, standings(), context.club.clock.today()

    def add(how: Callable[[], int]) -> None:
        event = how()
        stage.open(EventScreen(context, now.id, standings, event))

    def add_day(day: date) -> None:
        add(partial(seasons.add_evening, now.id, day, ahead=True))

    offers = [
        (
            one.begun_on,
            Item(
                one.terms.name,
                partial(add, partial(seasons.add_tournament, now.id, one.id)),
                f"Tournament · {counted(one.golfers, 'golfer')}",
            ),
        )
        for one in seasons.tournaments_to_add(now.id)
    ]
    for day, golfers in seasons.days_to_add(now.id).items():
        when = "Today" if day == today else f"{day:%A}"
        about = f"{when} · {counted(golfers, 'golfer')}"
        offers.append((day, Item(spell_day(day), partial(add_day, day), about)))
    items = [item for _, item in sorted(offers, key=itemgetter(0), reverse=True)]
    if not now.terms.practice:
        dates = DateSheet("Its cards count as they come in", today, add_day)
        items.append(Item("Another day…", partial(stage.open, dates), "Still to be played"))
    stage.open(Menu("Add an event", items, _NOTHING_TO_ADD * (not offers)))
