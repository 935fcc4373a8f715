"""Settings, generated from the table of settings and from each game's house rules."""

from __future__ import annotations

from functools import partial
from pkgutil import resolve_name

from companion.clubhouse.folder import SETTINGS, Setting, Settings, SettingValue
from companion.games.game import Game
from companion.ui import screens
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Element,
    PagedList,
    Pager,
    Row,
    Screen,
    Text,
    chooser,
    theme,
)

_RULES_NOTE = "A round keeps the house rules that it began with."

JOBS = (
    ("Dice", "Calibrate the camera", "system.upkeep:calibrate"),
    ("Dice", "Teach special dice", "dice.taught_dice:open_dice"),
    ("Dice", "Export corrected misreads", "system.upkeep:export_misreads"),
    ("Caddie and caller", "Speaker and volume", "system.sound:open_sound"),
    ("Backups", "Save a backup to a USB stick", "system.upkeep:save_backup"),
    ("Backups", "Restore from a USB stick", "system.upkeep:restore_from_stick"),
    ("Backups", "Go back to an automatic backup", "system.upkeep:restore_automatic"),
    ("This machine", "Network, address and version", "network.overview:open_network"),
    ("This machine", "Date, time and zone", "network.clock:open_clock"),
    ("This machine", "Check the hardware", "system.hardware_check:check_hardware"),
    ("This machine", "Mend a round that will not play", "system.failure:mend_round"),
    ("This machine", "Save the log to a USB stick", "system.failure:save_log"),
    ("This machine", "Restart, to take up new settings", "system.power:restart"),
)
"""A section, a label, and a function under `screens` that takes the stage and the context."""


class SettingsScreen(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._settings = context.club.settings
        self._section = next(iter(SETTINGS.values())).section
        self._tab_pager, self._pager = Pager(), Pager()

    def build(self) -> Element:
        sections = self._sections()
        tabs = [
            Button(
                name,
                partial(self._show, name),
                theme.CHOSEN if name == self._section else theme.QUIET,
                align="left",
                likely=name == self._section,
            )
            for name in sections
        ]
        columns = [
            PagedList(tabs, self._tab_pager, row_height=52, span=240),
            PagedList(sections[self._section], self._pager, row_height=52),
        ]
        return self.page("Settings", Row(columns, gap=16))

    def _sections(self) -> dict[str, list[Element]]:
        """Each section's lines: its jobs, then its settings."""
        sections: dict[str, list[Element]] = {setting.section: [] for setting in SETTINGS.values()}
        for section, label, job in JOBS:
            sections.setdefault(section, []).append(_way_in(label, partial(self._do, job)))
        for setting in SETTINGS.values():
            sections.setdefault(setting.section, []).append(self._setting(setting))
        sections["House rules"] = [
            _way_in(game.title, partial(self.stage.open, HouseRules(self._settings, game)))
            for game in self._context.games
            if game.house_rules
        ]
        return {name: lines for name, lines in sections.items() if lines}

    def _do(self, job: str) -> None:
        resolve_name(f"{screens.__name__}.{job}")(self.stage, self._context)

    def _show(self, section: str) -> None:
        self._section, self._pager = section, Pager()

    def _setting(self, setting: Setting) -> Element:
        value, change = self._settings[setting.key], partial(self._change, setting)
        return chooser(self.stage, setting.label, setting.choices, value, change, setting.help)

    def _change(self, setting: Setting, value: SettingValue) -> None:
        changed = value != self._settings[setting.key]
        before = {key: self._settings[key] for key in SETTINGS if key != setting.key}
        self._settings.set(setting.key, value)
        news = [
            f"{other.label} had that, and now has {other.choices[self._settings[other.key]]}."
            for other in (SETTINGS[key] for key in before if self._settings[key] != before[key])
        ]
        if changed and setting.needs_restart:
            news.append("Saved. It takes effect at the next start.")
        if news:
            self.stage.toast(" ".join(news))


class HouseRules(Screen):
    def __init__(self, settings: Settings, game: Game) -> None:
        self._settings = settings
        self._game = game
        self._pager = Pager()

    def build(self) -> Element:
        game = self._game
        chosen = game.rules(self._settings.house_rules(game.id))
        lines = [
            chooser(
                self.stage,
                rule.label,
                {option.value: option.label for option in rule.choices},
                chosen[rule.key],
                partial(self._settings.set_house_rule, game.id, rule.key),
                rule.help,
            )
            for rule in game.house_rules
        ]
        note = Text(_RULES_NOTE, theme.SMALL, theme.MUTED, align="centre", span=30)
        return self.page(game.title, Column([PagedList(lines, self._pager, row_height=56), note]))


def _way_in(label: str, action: Action) -> Button:
    return Button(label, action, value="›", align="left")
