"""What the screens of one season share: its standings, worked out once for each change."""

from __future__ import annotations

from companion.scoring.seasons.standings import Standings
from companion.ui.context import Context
from companion.ui.kit import Pager, Screen
from companion.ui.parts.cached import Cached


class SeasonPage(Screen):
    def __init__(self, context: Context, season: int, standings: Cached[Standings]) -> None:
        self._context = context
        self._seasons = context.club.seasons
        self._season = season
        self._standings = standings
        self._pager = Pager()

    def reload(self) -> None:
        if self._is_gone():
            self.stage.go_home()

    def _is_gone(self) -> bool:
        return all(one.id != self._season for one in self._seasons.every())
