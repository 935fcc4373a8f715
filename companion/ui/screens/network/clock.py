"""The date, the time and the time zone."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from datetime import date, datetime, time
from functools import partial

from companion.ui.context import Context
from companion.ui.kit import Button, Column, Element, Item, Menu, Panel, Screen, Stage, Text, theme
from companion.ui.parts.dates import DateSheet, TimeSheet
from companion.ui.screens.network.calls import Watched, ask_system
from companion.ui.screens.network.countries import CountryPicker
from hardware import places, timedate

_SYNCHRONISED = "The network has set the clock. To set it yourself, turn network time off."
_WAITING = "The network has not set the clock. Without a battery, a Pi loses time while it is off."
_OFF = "Network time is off, so the clock will be wrong after this machine has been off."


def open_clock(stage: Stage, context: Context) -> None:
    stage.open(ClockScreen(context))


class ClockScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._calendar = context.club.clock
        self._watched = Watched(timedate.time_settings)
        self._shown_time = ""

    def tick(self) -> None:
        self._watched.tick(self.stage)
        if self._shown_time != (now := f"{datetime.now():%H:%M}"):
            self._shown_time = now
            self.stage.refresh()

    def question(self) -> Hashable:
        return self._watched.value is None

    def build(self) -> Element:
        settings = self._watched.value
        if isinstance(settings, timedate.TimeSettings):
            return self.page("Date and time", self._lines(settings))
        words = Text(str(settings or "One moment…"), 26, align="centre")
        return self.page("Date and time", Panel(words, pad=(110, 12)))

    def _lines(self, settings: timedate.TimeSettings) -> Element:
        today, now = self._calendar.today(), datetime.now().time()
        ask_date = partial(self.stage.open, DateSheet("Today's date", today, self._set_date))
        ask_time = partial(self.stage.open, TimeSheet("The time now", now, self._set_time))
        by_hand, automatic = not settings.is_synchronised, settings.uses_network
        switch = partial(self._change, partial(timedate.use_network_time, not automatic))
        line = partial(Button, align="left", span=68)
        note = _SYNCHRONISED if settings.is_synchronised else _WAITING if automatic else _OFF
        lines = [
            line(
                "Time zone",
                partial(self._ask_country, settings.zone),
                value=places.city_of(settings.zone),
                likely=True,
            ),
            line("Date", ask_date if by_hand else None, value=f"{today:%A %-d %B %Y}"),
            line("Time", ask_time if by_hand else None, value=f"{now:%H:%M}"),
            line("Network time", switch, value="On" if automatic else "Off"),
            Text(note, colour=theme.MUTED, align="centre"),
        ]
        return Column(lines)

    def _set_date(self, day: date) -> None:
        def confirm(_result: None) -> None:
            self._calendar.confirm(day)
            self._watched.renew()

        work = partial(timedate.set_time, datetime.combine(day, datetime.now().time()))
        ask_system(self.stage, "Setting the clock", work, confirm)

    def _set_time(self, now: time) -> None:
        self._change(partial(timedate.set_time, datetime.combine(self._calendar.today(), now)))

    def _ask_country(self, zone: str) -> None:
        picked = partial(self._ask_zone, zone)
        self.stage.open(CountryPicker("Which country's time?", places.country_of(zone), picked))

    def _ask_zone(self, present: str, country: str) -> None:
        zones = [zone for zone in places.zones() if zone.country == country]
        if len(zones) == 1:
            self._set_zone(zones[0].name)
            return
        items = [
            Item(
                places.city_of(zone.name),
                partial(self._set_zone, zone.name),
                zone.region,
                chosen=zone.name == present,
            )
            for zone in sorted(zones, key=lambda zone: " - " in zone.region)  # small areas last
        ]
        self.stage.open(Menu("Which city keeps your time?", items))

    def _set_zone(self, zone: str) -> None:
        self._change(partial(timedate.set_zone, zone))

    def _change(self, work: Callable[[], None]) -> None:
        ask_system(self.stage, "Setting the clock", work, self._watched.renew)
