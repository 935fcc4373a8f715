"""What is shown in place of Home when the owner's data cannot be opened."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.clubhouse.backups import GoodBackup, newest_good_backup, replace_damaged
from companion.clubhouse.folder import database_file
from companion.golf.errors import CompanionError, Damaged, NotSaved
from companion.ui.kit import Button, Column, Element, Panel, Row, Screen, Text, theme
from companion.ui.screens.system.upkeep import save_backup_of


class DamagedDataScreen(Screen):
    def __init__(
        self, folder: Path, trouble: CompanionError, start_again: Callable[[], object]
    ) -> None:
        self._folder = folder
        self._trouble = trouble
        self._start_again = start_again
        self._damaged = trouble.path if isinstance(trouble, Damaged) else None
        self._backup = self._damaged and newest_good_backup(
            folder, self._damaged.relative_to(folder).as_posix()
        )

    def back(self) -> None:
        """There is nothing behind this screen."""

    def build(self) -> Element:
        title = "A file is damaged" if self._damaged else "Your data cannot be opened"
        lines = [
            Text(title, 36, theme.GOLD, font=theme.SLAB, span=60),
            Text(str(self._trouble).replace(f"{self._folder}/", ""), may_cut=True),
            Text(self._promise(), colour=theme.MUTED, span=100),
            Row(self._buttons(), span=88),
        ]
        return Panel(Column(lines), pad=(32, 24))

    def _promise(self) -> str:
        if isinstance(self._trouble, NotSaved):
            return "Nothing has been changed. If the SD card is failing, save a backup now."
        if not self._damaged:
            return "Nothing has been changed."
        kept = "It will be set aside, not deleted. " if self._damaged.exists() else ""
        if not self._backup:
            return f"{kept}It has no good backup."
        if self._damaged == database_file(self._folder):
            return f"{kept}The backup lacks only what was played after it."
        return f"{kept}Your rounds are not affected."

    def _buttons(self) -> list[Button]:
        buttons = []
        if self._damaged and self._backup:
            use = partial(self._replace, self._damaged, self._backup)
            buttons.append(
                Button("Use the backup", use, note=f"{self._backup.made:%-d %B %Y, %H:%M}")
            )
        buttons.append(Button("Try again", self._start_again))
        if self._damaged:
            afresh = "With no rounds or charts" * (self._damaged == database_file(self._folder))
            without = partial(self._replace, self._damaged, None)
            buttons.append(Button("Go on without it", without, note=afresh))
        if isinstance(self._trouble, NotSaved):
            save = partial(save_backup_of, self.stage, self._folder)
            buttons.append(Button("Save a backup", save, note="To a USB stick"))
        buttons[0].look, buttons[0].likely = theme.PRIMARY, True
        return buttons

    def _replace(self, damaged: Path, backup: GoodBackup | None) -> None:
        place = replace_damaged(self._folder, damaged, backup)
        self._start_again()
        if (place / damaged.name).exists():
            self.stage.toast(f"The damaged file is in {place.relative_to(self._folder)}.")
