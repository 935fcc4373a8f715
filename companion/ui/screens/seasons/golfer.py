"""One golfer's season: what each event gave them, and which of those count."""

from __future__ import annotations

from functools import partial

from companion.files.seasons.report import Section
from companion.scoring.presentation.words import counted, ordinal
from companion.scoring.seasons.standings import Earned, Standings, StandingsLine
from companion.scoring.seasons.words import marked
from companion.ui.context import Context
from companion.ui.kit import Column, Element, Item, Row
from companion.ui.parts.cached import Cached
from companion.ui.screens.seasons.event import EventScreen
from companion.ui.screens.seasons.season_page import SeasonPage
from companion.ui.screens.seasons.table import ResultsTable, nothing_yet, pick_from, summary


class GolfersSeason(SeasonPage):
    def __init__(
        self, context: Context, season: int, standings: Cached[Standings], name: str
    ) -> None:
        super().__init__(context, season, standings)
        self._name = name

    def build(self) -> Element:
        now = self._standings()
        line = next((one for one in now.lines if one.name == self._name), None)
        if line is None:
            return self.page(self._name, nothing_yet("No card of theirs counts in this season."))
        rows = [_row(now, one) for one in line.earned]
        dropped = [at for at, one in enumerate(line.earned) if not one.counts]

        def event(row: int) -> Item:
            played = now.events[line.earned[row].event]
            screen = EventScreen(self._context, now.id, self._standings, played.id)
            return Item(played.result.title, partial(self.stage.open, screen))

        table = ResultsTable(
            Section("", ("Event", "Pos", "Score", now.terms.unit), rows, 1),
            (None, 56, 170, 180 if now.terms.currency else 120),
            self._pager,
            faded=dropped,
            pick=pick_from(self.stage, "Which event?", event),
        )
        under = (
            f"{now.terms.counting}: an award in brackets does not count" if dropped else now.about
        )
        foot = Row([summary(_standing(now, line), under, is_won=False)], span=60)
        return self.page(line.label, Column([table, foot]), practice=now.terms.practice)


def _row(now: Standings, earned: Earned) -> tuple[str, ...]:
    finisher, award = earned.finisher, now.terms.spell(earned.award)
    title = marked(now.events[earned.event].result.title, finisher.simulated)
    return title, finisher.position, finisher.score, award if earned.counts else f"({award})"


def _standing(now: Standings, line: StandingsLine) -> str:
    place = f"{'Tied ' * line.position.startswith('T')}{ordinal(line.place)}"
    total = now.terms.spell_total(line.points)
    return f"{place} in {now.name}, with {total} from {counted(line.events, 'event')}"
