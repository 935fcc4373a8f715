"""A game's records on one course: gross, net and Stableford, for rounds and for holes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from companion.files.seasons.reports import records_report
from companion.games import GAMES
from companion.scoring.seasons.records import KINDS, CourseRecords, HoleRecords, Record
from companion.scoring.seasons.words import some_of, spell_day
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Pager,
    Row,
    Screen,
    chooser,
    segmented,
    theme,
)
from companion.ui.parts.cached import Cached
from companion.ui.screens.seasons.sheets import offer_export
from companion.ui.screens.seasons.table import ResultsTable, nothing_yet, pick_from

_ROWS, _HOLDERS_NAMED = 9, 4
_NONE_YET = (
    "No card has been finished in this game yet.\n"
    "Practice, shared balls and the computer's scores hold no records."
)


class RecordsScreen(Screen):
    def __init__(self, context: Context) -> None:
        club, last = context.club, GAMES[context.club.tournaments.draft().game]
        self._context = context
        self._records: Cached[Callable[[str], Sequence[CourseRecords]]] = Cached(
            club, lambda: cache(club.seasons.records)
        )
        self._game = (last if last in context.games else context.games[0]).id
        self._course = ""
        self._by_hole = False
        self._pager = Pager()

    def build(self) -> Element:
        every = self._records()(self._game)
        games = {game.id: game.title for game in self._context.games}
        game = chooser(self.stage, "Game", games, self._game, partial(self._set, "_game"))
        if not every:
            return self.page("Records", Column([nothing_yet(_NONE_YET), Row([game], span=56)]))
        course = next((one for one in every if one.course == self._course), every[0])
        names = {one.course: one.course for one in every}
        courses = chooser(self.stage, "Course", names, course.course, partial(self._set, "_course"))
        tabs = {False: "Rounds", True: "Holes"}
        tools = [
            segmented(tabs, self._by_hole, partial(self._set, "_by_hole"), span=200),
            Button("Export", partial(self._export, every), theme.QUIET, span=92),
        ]
        body = Column([self._table(course), Row([game, courses], span=56)])
        return self.page("Records", body, tools)

    def _table(self, course: CourseRecords) -> Element:
        rounds, holes = records_report(self._game, [course]).sections
        spans: Sequence[int | None]
        if self._by_hole:
            section, spans = (
                replace(holes, rows=list(map(_hole_row, course.holes))),
                (40, 32, None, None, None),
            )
            details = [(f"Hole {one.hole}", one.records) for one in course.holes]
        else:
            section, spans = rounds, (90, 110, 90, None, 180)
            details = [
                (f"{record.kind}, {length.title}", (record,))
                for length in course.rounds
                for record in length.records
            ]

        def item(row: int) -> Item:
            title, records = details[row]
            in_full = Dialogue(f"{title} · {course.course}", "\n".join(map(_in_full, records)))
            return Item(title, partial(self.stage.open, in_full))

        if not section.rows:
            return nothing_yet("Nobody has finished eighteen holes or a nine here. See Holes.")
        pick = pick_from(self.stage, "Who holds it?", item)
        return ResultsTable(section, spans, self._pager, rows=_ROWS, pick=pick)

    def _set(self, field: str, value: object) -> None:
        setattr(self, field, value)
        self._pager.page = 0

    def _export(self, every: Sequence[CourseRecords]) -> None:
        title = f"{GAMES[self._game].title} records"
        offer_export(self.stage, self._context, title, records_report(self._game, every))


def _hole_row(hole: HoleRecords) -> tuple[str, ...]:
    """Holders are counted, since a list that was cut short would seem to name only the first."""
    held = {
        one.kind: f"{one.figure}  {f'{len(one.holders)} golfers' if one.holders[1:] else one.who}"
        for one in hole.records
    }
    return str(hole.hole), str(hole.par or ""), *(held.get(kind, "") for kind in KINDS)


def _in_full(record: Record) -> str:
    holders = [f"{one.name} ({spell_day(one.played_on)})" for one in record.holders]
    return f"{record.kind} {record.figure}: {some_of(holders, _HOLDERS_NAMED)}."
