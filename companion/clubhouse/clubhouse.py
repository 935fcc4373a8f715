"""An owner's data, opened: the one door through which front ends reach it."""

import random
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import structs

from companion.clubhouse.digesting import Digester
from companion.clubhouse.photographs import Photographs
from companion.clubhouse.roster import Roster
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.round_list import RoundList
from companion.clubhouse.tournaments import Tournaments
from companion.golf.errors import CompanionError
from companion.golf.facts import HoleKnown
from companion.golf.setup import Hole
from companion.scoring.handicaps.played import PlayedCard
from companion.scoring.head_to_head import card_in_brief, results_for
from companion.scoring.statistics import Statistics, statistics_of
from companion.store.cards import Cards

if TYPE_CHECKING:
    from companion.clubhouse.performances import Performances
    from companion.clubhouse.seasons.seasons import Seasons

_DIGESTS_ON_CLOSING = 3


class Clubhouse(RoundDesk):
    """`database`, `rounds` and `players` are the store's, and are not for front ends."""

    def __init__(self, folder: Path | None = None, chance: random.Random | None = None) -> None:
        """`chance` throws the virtual dice."""
        super().__init__(folder, chance)
        self.round_list = RoundList(self.database)
        self.roster = Roster(self.database, self.handicaps)
        self.photographs = Photographs(self.database, self.book)
        self.tournaments = Tournaments(self)
        self.digester = Digester(self.database)
        self._is_open = True

    @cached_property
    def seasons(self) -> "Seasons":
        """Imported on first use, since the first screen does not need it."""
        from companion.clubhouse.seasons.seasons import Seasons

        return Seasons(self, self.tournaments)

    @cached_property
    def performances(self) -> "Performances":
        from companion.clubhouse.performances import Performances

        return Performances(self, self.seasons)

    def close(self) -> None:
        """Whoever has written stores results and digests. Failing to loses only speed."""
        was_open, self._is_open = self._is_open, False
        try:
            with suppress(CompanionError):
                if was_open and self.handicaps.revision[0]:
                    if self.tournaments.every():
                        self.seasons.keep_results()
                    self.digester.keep(_DIGESTS_ON_CLOSING)
        finally:
            super().close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def statistics(self, game_id: str, name: str, most: int = 5) -> Statistics:
        """With head to head by each round's own result. The lists of bests are cut to `most`."""
        return statistics_of(name, self.handicaps.cards(game_id), most, self._results_of)

    def _results_of(self, played: PlayedCard) -> dict[str, int]:
        stored = self.rounds.get(played.round_id)
        # The book has the pars and indexes that were given since.
        course = tuple(map(Hole, played.pars, played.indexes))
        card = card_in_brief(structs.replace(stored.setup, card=course), stored.summary)
        if card is None:
            card = self.rounds.card(stored.id)
            for hole in card.setup.holes:
                card.add(HoleKnown(hole, course[hole - 1].par, course[hole - 1].index))
        names = dict(Cards(self.database).seats(played.round_id))
        own = next(seat for seat, name in names.items() if name == played.player)
        results = results_for(card, own)
        return {name: results[seat] for seat, name in names.items() if seat in results}

    def remove_player(self, name: str) -> None:
        self.roster.remove(name)
