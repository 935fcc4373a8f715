"""Choosing a date or a time, and confirming today's when the clock may be wrong."""

from __future__ import annotations

import calendar
from collections.abc import Callable
from datetime import date, time, timedelta
from functools import partial

from companion.clubhouse.clubhouse import Clubhouse
from companion.ui.kit import Action, Button, Column, Element, Row, Sheet, Stage, Text, theme

_YEARS = range(1900, 2100)


def confirm_date(stage: Stage, club: Clubhouse, then: Action) -> None:
    """Go straight on, unless this is a Pi that has not had the time from a network."""

    def confirmed(today: date) -> None:
        club.clock.confirm(today)
        then()

    if club.clock.needs_confirming:
        title = "The clock is not set. What is today's date?"
        stage.open(DateSheet(title, club.clock.today(), confirmed))
    else:
        then()


class DateSheet(Sheet):
    def __init__(self, title: str, day: date, accept: Callable[[date], object]) -> None:
        self._title = title
        self._day = day
        self._accept = accept

    def build(self) -> Element:
        day = self._day
        wheels = [
            _wheel("day", str(day.day), self._add_days),
            _wheel("month", f"{day:%B}", self._add_months),
            _wheel("year", str(day.year), lambda years: self._add_months(12 * years)),
        ]
        words = f"{day:%A %-d %B %Y}"
        done = Button(
            words, self._finish, theme.PRIMARY, name="Done", size=26, likely=True, span=64
        )
        return self.sheet(self._title, Column([Row(wheels), done], gap=12), 260)

    def _add_days(self, days: int) -> None:
        self._day += timedelta(days=days)

    def _add_months(self, months: int) -> None:
        year, month = divmod(12 * self._day.year + self._day.month - 1 + months, 12)
        if year in _YEARS:
            last_day = calendar.monthrange(year, month + 1)[1]
            self._day = date(year, month + 1, min(self._day.day, last_day))

    def _finish(self) -> None:
        self.close()
        self._accept(self._day)


class TimeSheet(Sheet):
    def __init__(self, title: str, now: time, accept: Callable[[time], object]) -> None:
        self._title = title
        self._time = time(now.hour, now.minute)
        self._accept = accept

    def build(self) -> Element:
        wheels = [
            _wheel("hour", f"{self._time:%H}", lambda hours: self._add(hours=hours)),
            _wheel("ten minutes", f"{self._time:%M}"[0], lambda tens: self._add(minutes=10 * tens)),
            _wheel("minute", f"{self._time:%M}"[1], lambda minutes: self._add(minutes=minutes)),
        ]
        wheels[0].weight = 2
        wheels.insert(1, Text(":", 36, font=theme.BOLD, align="centre", span=24))
        words = f"Set the time to {self._time:%H:%M}"
        done = Button(
            words, self._finish, theme.PRIMARY, name="Done", size=26, likely=True, span=64
        )
        return self.sheet(self._title, Column([Row(wheels), done], gap=12), 260)

    def _add(self, hours: int = 0, minutes: int = 0) -> None:
        self._time = time((self._time.hour + hours) % 24, (self._time.minute + minutes) % 60)

    def _finish(self) -> None:
        self.close()
        self._accept(self._time)


def _wheel(unit: str, shown: str, turn: Callable[[int], None]) -> Element:
    return Column(
        [
            Button("▲", partial(turn, 1), name=f"Next {unit}", repeats=True),
            Text(shown, 36, font=theme.BOLD, align="centre"),
            Button("▼", partial(turn, -1), name=f"Previous {unit}", repeats=True),
        ]
    )
