"""Changing a player: a starting handicap, a new name, merging and removing."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.handicaps import system_of
from companion.games.common import plural
from companion.games.game import Game
from companion.golf.setup import LONGEST_NAME
from companion.scoring.handicaps.rounding import spell_handicap
from companion.ui.kit import Dialogue, Item, Keyboard, Keypad, Menu, Stage
from companion.ui.screens.play.quiz import QuizScreen


@dataclass
class PlayerMenu:
    stage: Stage
    club: Clubhouse
    game: Game
    name: str
    became: Callable[[str | None], object]
    """Told the player's new name, or None once they are removed."""

    def open(self) -> None:
        starting = self.club.roster.starting_handicap(self.name, self.game.id)
        has_others = len(self.club.roster.names()) > 1
        items = [
            Item("Starting handicap", self._ask_starting, f"Now {spell_handicap(starting)}"),
            Item("Rename", self._ask_name, "On every card"),
            Item("Merge", self._ask_who if has_others else None, "Two names for one person"),
            Item("Remove", self._ask_to_remove, "From every game's book"),
        ]
        if self.game.quiz:
            quiz = partial(self.stage.open, QuizScreen(self.game))
            items.append(Item("Licence quiz", quiz, "The rules, for beginners"))
        self.stage.open(Menu(self.name, items))

    def _ask_starting(self) -> None:
        keys = (".", "+") if system_of(self.game.id).allows_plus else (".",)
        accept = partial(self.club.handicaps.set_starting, self.game.id, self.name)
        title = "Handicap before the first round (empty for none)"
        self.stage.open(Keypad(title, accept, extra=keys, longest=len("+10.0")))

    def _ask_name(self) -> None:
        self.stage.open(Keyboard("New name", self._rename, self.name, LONGEST_NAME))

    def _rename(self, new_name: str) -> None:
        self.club.roster.rename(self.name, new_name)
        self.became(self.club.roster.require(new_name))

    def _ask_who(self) -> None:
        others = [other for other in self.club.roster.names() if other != self.name]
        items = [Item(other, partial(self._ask_to_merge, other)) for other in others]
        self.stage.open(Menu(f"{self.name} is the same person as", items))

    def _ask_to_merge(self, into: str) -> None:
        message = f"{into} takes {self.name}'s {self._rounds()}. It cannot be undone."
        answers = [Item("Keep both", self.stage.refresh), Item("Merge", partial(self._merge, into))]
        self.stage.open(Dialogue(f"Merge into {into}?", message, answers))

    def _merge(self, into: str) -> None:
        self.club.roster.merge(self.name, into)
        self.became(into)

    def _ask_to_remove(self) -> None:
        message = (
            f"{self.name} has {self._rounds()}. Their books go, with the rounds that they played "
            "alone. Other players' cards and books stay as they are. It cannot be undone."
        )
        answers = [Item("Keep", self.stage.refresh), Item("Remove", self._remove)]
        self.stage.open(Dialogue(f"Remove {self.name}?", message, answers))

    def _remove(self) -> None:
        self.club.remove_player(self.name)
        self.became(None)

    def _rounds(self) -> str:
        return plural(self.club.roster.count_rounds(self.name), "round")
