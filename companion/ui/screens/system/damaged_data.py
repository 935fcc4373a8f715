"""What is shown in place of Home when the owner's data cannot be opened."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.clubhouse.backups import GoodBackup, newest_good_backup, replace_damaged
from companion.golf.errors import CompanionError, Damaged
from companion.ui.kit import Button, Column, Element, Panel, Row, Screen, Text, theme


class DamagedDataScreen(Screen):
    def __init__(
        self, folder: Path, trouble: CompanionError, start_again: Callable[[], object]
    ) -> None:
        self._folder = folder
        self._trouble = trouble
        self._start_again = start_again
        self._damaged = trouble.path if isinstance(trouble, Damaged) else None
        self._backup = self._damaged and newest_good_backup(folder, self._damaged.name)

    def back(self) -> None:
        """There is nothing behind this screen."""

    def build(self) -> Element:
        title = "A file is damaged" if self._damaged else "Your data cannot be opened"
        promise = "Nothing has been changed."
        if self._damaged:
            promise = "It will be set aside, not deleted."
            promise += (
                " Play since the backup will be missing." if self._backup else " It has no backup."
            )
        lines = [
            Text(title, 36, theme.GOLD, font=theme.SLAB, span=60),
            Text(str(self._trouble), may_cut=True),
            Text(promise, colour=theme.MUTED, span=60),
            Row(self._buttons(), span=88),
        ]
        return Panel(Column(lines), pad=(32, 24))

    def _buttons(self) -> list[Button]:
        buttons = []
        if self._damaged and self._backup:
            use = partial(self._replace, self._damaged, self._backup)
            buttons.append(
                Button("Use the backup", use, note=f"{self._backup.made:%-d %B %Y, %H:%M}")
            )
        buttons.append(Button("Try again", self._start_again))
        if self._damaged:
            buttons.append(Button("Go on without it", partial(self._replace, self._damaged, None)))
        buttons[0].look, buttons[0].likely = theme.PRIMARY, True
        return buttons

    def _replace(self, damaged: Path, backup: GoodBackup | None) -> None:
        place = replace_damaged(self._folder, damaged, backup)
        self._start_again()
        self.stage.toast(f"The damaged file is in {place.relative_to(self._folder)}.")
