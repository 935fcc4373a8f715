"""A season's own screen: the order of merit, with the next event two touches away."""

from __future__ import annotations

from functools import partial

from msgspec import structs

from companion.files.seasons.reports import merit_section
from companion.golf.names import name_key
from companion.scoring.seasons.standings import Standings, StandingsLine
from companion.scoring.seasons.words import simulated_key
from companion.ui.context import Context
from companion.ui.kit import Button, Column, Dialogue, Element, Item, Menu, Row, theme
from companion.ui.parts.cached import Cached
from companion.ui.screens.seasons.events import EventList, add_button
from companion.ui.screens.seasons.golfer import GolfersSeason
from companion.ui.screens.seasons.new_contest import NewKnockOut
from companion.ui.screens.seasons.season_form import SeasonForm
from companion.ui.screens.seasons.season_page import SeasonPage
from companion.ui.screens.seasons.sheets import ask_first, ask_name, offer_export
from companion.ui.screens.seasons.table import ResultsTable, nothing_yet, pick_from, summary

_NO_EVENTS = (
    "Play as usual. Then add that evening's cards as an event,\n"
    "here or from the round's result. A tournament can be an event too."
)


class SeasonScreen(SeasonPage):
    def __init__(self, context: Context, season: int) -> None:
        standings = Cached(context.club, partial(context.club.seasons.standings, season))
        super().__init__(context, season, standings)

    def build(self) -> Element:
        now = self._standings()
        events = partial(self.stage.open, EventList(self._context, now.id, self._standings))
        tools = [
            Button("Events", events, theme.QUIET, span=92),
            Button("More", self._more, theme.QUIET, span=76),
        ]
        key = simulated_key(line.simulated for line in now.lines)
        under = now.notice or " · ".join(filter(None, (now.about, key)))
        add = add_button(self.stage, self._context, self._standings)
        foot = Row([summary(now.headline, under, now.closed), add], gap=12, span=60)
        return self.page(now.name, Column([self._table(now), foot]), tools, now.terms.practice)

    def _table(self, now: Standings) -> Element:
        if not now.lines:
            return nothing_yet("No event has a result yet." if now.events else _NO_EVENTS)
        return ResultsTable(
            merit_section(now),
            (52, None, 64, 56, 190 if now.terms.currency else 130),
            self._pager,
            leading=range(len(now.leaders)),
            pick=pick_from(self.stage, "Whose season?", lambda row: self._golfer(now.lines[row])),
        )

    def _golfer(self, line: StandingsLine) -> Item:
        screen = GolfersSeason(self._context, self._season, self._standings, line.name)
        return Item(line.label, partial(self.stage.open, screen), line.position)

    def _find(self) -> None:
        """Those whom only people have played come first."""
        lines = sorted(self._standings().lines, key=lambda one: (one.simulated, name_key(one.name)))
        self.stage.open(Menu("Whose season?", list(map(self._golfer, lines))))

    def _more(self) -> None:
        now, stage = self._standings(), self.stage
        terms = None if now.closed else partial(stage.open, SeasonForm(self._context, now))
        ending = Item("Close the season", self._ask_to_close, "And name its winner")
        if now.closed:
            ending = Item("Reopen", partial(self._seasons.reopen, now.id), "To take more events")
        items = [
            Item("Export", partial(offer_export, stage, self._context, now.name, now)),
            Item("Find a golfer", self._find if now.lines else None),
            Item("Terms", terms, "Points, best events, net"),
            Item("Rename", partial(ask_name, stage, self._rename, now.name)),
            Item("Knock-out", self._knock_out if now.lines[1:] else None, "Seeded by this order"),
            ending,
            Item("Delete", self._ask_to_delete),
        ]
        stage.open(Menu(now.name, items, f"{now.about}. {now.notice}"))

    def _rename(self, name: str) -> None:
        self._seasons.set_terms(self._season, structs.replace(self._standings().terms, name=name))

    def _knock_out(self) -> None:
        self.stage.open(NewKnockOut(self._context, self._standings()))

    def _ask_to_close(self) -> None:
        now = self._standings()
        honoured = "" if now.terms.practice else " The winner goes on the honours board."
        message = f"{now.headline}.{honoured} You can reopen it."
        close = partial(self._seasons.close, now.id)
        answers = [Item("Name the winner", close), Item("Not yet", self.stage.refresh)]
        self.stage.open(Dialogue("Is the season over?", message, answers))

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._seasons.delete(self._season)
            self.close()

        message = "Its standings go, and this cannot be undone. Its cards and tournaments are kept."
        ask_first(self.stage, f"Delete {self._standings().name}?", message, "Delete", delete)
