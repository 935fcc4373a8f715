"""One event of a season: its places and awards, and which cards count."""

from __future__ import annotations

from functools import partial
from typing import Any

from msgspec import structs

from companion.charts.tables import COURSE
from companion.files.seasons.reports import event_report
from companion.golf.setup import HOLES
from companion.scoring.handicaps.played import NINE
from companion.scoring.seasons.results import Finisher
from companion.scoring.seasons.standings import SeasonEvent, Standings
from companion.scoring.seasons.words import marked
from companion.ui.context import Context
from companion.ui.kit import Action, Button, Column, Dialogue, Element, Item, Menu, Row, theme
from companion.ui.kit.sheets import items_for
from companion.ui.parts.cached import Cached
from companion.ui.screens.cards.past_rounds import open_card
from companion.ui.screens.seasons.season_page import SeasonPage
from companion.ui.screens.seasons.sheets import ask_first, ask_name, offer_export
from companion.ui.screens.seasons.table import ResultsTable, pick_from, summary
from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen

_HOLES = {None: "What most played", NINE: "9 holes", HOLES: "18 holes"}


class EventScreen(SeasonPage):
    def __init__(
        self, context: Context, season: int, standings: Cached[Standings], event: int
    ) -> None:
        super().__init__(context, season, standings)
        self._id = event

    @property
    def _event(self) -> SeasonEvent:
        return self._standings().event(self._id)

    def _is_gone(self) -> bool:
        return super()._is_gone() or all(one.id != self._id for one in self._standings().events)

    def build(self) -> Element:
        now, event = self._standings(), self._event
        result, report = event.result, event_report(now, event)
        table = ResultsTable(
            report.sections[0],
            (52, None, 170, 170 if now.terms.currency else 110),
            self._pager,
            leading=range(len(result.winners)),
            pick=None
            if event.terms.is_tournament
            else pick_from(self.stage, "Whose card?", self._row),
        )
        notes = partial(self.stage.open, Dialogue(result.title, "\n".join(report.notes)))
        foot = [
            summary(result.headline, next(iter(report.notes), result.about), result.counts),
            Button("Notes", notes, span=90) if result.notes else None,
            Button("Leaderboard", self._leaderboard, span=140) if event.tournament else None,
            Button("Done", self.close, theme.PRIMARY, likely=True, span=100),
        ]
        tools = [Button("More", self._more, theme.QUIET, span=76)]
        body = Column([table, Row(foot, span=60)])
        return self.page(result.title, body, tools, now.terms.practice)

    def _if_open(self, action: Action) -> Action | None:
        return None if self._standings().closed else action

    def _row(self, row: int) -> Item:
        one = self._event.result.finishers[row]
        return Item(marked(one.name, one.simulated), partial(self._offer_card, one), one.position)

    def _offer_card(self, one: Finisher) -> None:
        card = one.round_id and partial(open_card, self.stage, self._context, one.round_id)
        aside = partial(self._change, set_aside=(*self._event.terms.set_aside, one.card_id))
        items = [
            Item("Card", card or None, "See and correct"),
            Item("Set it aside", self._if_open(aside), "From this event only"),
        ]
        self.stage.open(Menu(one.name, items))

    def _leaderboard(self) -> None:
        if tournament := self._event.tournament:
            self.stage.open(LeaderboardScreen(self._context, tournament))

    def _more(self) -> None:
        now, event, stage = self._standings(), self._event, self.stage
        report = event_report(now, event)
        items = [Item("Export", partial(offer_export, stage, self._context, report.title, report))]
        if not event.terms.is_tournament:
            items += self._evening_items()
        items.append(Item("Remove", self._if_open(self._ask_to_remove), "From the season"))
        closed = f" {now.name} is closed." * now.closed
        stage.open(Menu(event.result.title, items, f"{event.result.about}.{closed}".lstrip(".")))

    def _evening_items(self) -> list[Item]:
        terms, stage, if_open = self._event.terms, self.stage, self._if_open
        names = self._context.club.book(self._standings().terms.game).names(COURSE)
        choices: dict[str | None, str] = {None: "Any course", **{name: name for name in names}}
        holes = items_for(_HOLES, terms.holes, lambda holes: self._change(holes=holes))
        courses = items_for(choices, terms.course, lambda course: self._change(course=course))
        rename = partial(ask_name, stage, lambda title: self._change(title=title), terms.title)
        put_back = if_open(partial(self._change, set_aside=())) if terms.set_aside else None
        return [
            Item("Rename", if_open(rename)),
            Item("Holes", if_open(partial(stage.open, Menu("Holes", holes))), _HOLES[terms.holes]),
            Item(
                "Course",
                if_open(partial(stage.open, Menu("Course", courses))),
                terms.course or choices[None],
            ),
            Item("Put cards back", put_back, "Those set aside"),
        ]

    def _change(self, **fields: Any) -> None:
        terms = structs.replace(self._event.terms, **fields)
        self._seasons.set_event_terms(self._season, self._id, terms)

    def _ask_to_remove(self) -> None:
        def remove() -> None:
            self._seasons.remove_event(self._season, self._id)
            self.close()

        message = "It stops counting in this season. Its cards are kept, and you can add it again."
        ask_first(self.stage, f"Remove {self._event.result.title}?", message, "Remove", remove)
