"""An owner's data, opened: the one door through which front ends reach it."""

import random
from pathlib import Path
from typing import Self

from companion.clubhouse.photographs import Photographs
from companion.clubhouse.roster import Roster
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.round_list import RoundList
from companion.clubhouse.tournaments import Tournaments


class Clubhouse(RoundDesk):
    """`database`, `rounds` and `players` are the store's, and are not for front ends."""

    def __init__(self, folder: Path | None = None, chance: random.Random | None = None) -> None:
        """`chance` throws the virtual dice."""
        super().__init__(folder, chance)
        self.round_list = RoundList(self.database)
        self.roster = Roster(self.database, self.handicaps)
        self.photographs = Photographs(self.database, self.book)
        self.tournaments = Tournaments(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def remove_player(self, name: str) -> None:
        self.roster.remove(name)
