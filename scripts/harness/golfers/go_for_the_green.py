"""Go For The Green on straight holes whose true lengths differ from the card's."""

import random
import re

from companion.games.go_for_the_green.cells import flight
from companion.golf.prompts import Answer, Cell, Choose, Distance, Prompt
from companion.table.table import Table
from scripts.harness.golfers.challenge_golf import GREEN_RADIUS, Position

DRIFT = {"M": -0.2, "L": -0.08, "A": 0, "R": 0.08, "P": 0.2}
"""Yards aside for each yard of flight."""
ZONE_RADII = {"0": 1, "1": 4, "2": 8, "3": GREEN_RADIUS}
HALF_WIDTHS = {"fairway": 17, "light-rough": 32}
TROUBLE = {"trap": 0.15, "trees": 0.06, "behind-trees": 0.04, "water": 0.04, "out": 0.01}
"""The chances for a ball that misses the fairway."""
APPROACH_WITHIN = {"men": 110, "women": 100}


class Golfer:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._lengths: dict[int, int] = {}
        self._positions: dict[tuple[int, int], Position] = {}
        self._charts: dict[str, str] = {}

    def next_ball(self, table: Table) -> int | None:
        return None

    def wants(self, table: Table, prompt: Prompt) -> Answer:
        if prompt.key.startswith("chart"):
            return self._charts.setdefault(prompt.key, self._chance.choice(list(APPROACH_WITHIN)))
        if not isinstance(prompt, Choose | Distance) or prompt.key == "player":
            return None
        position = self._position(table)
        if isinstance(prompt, Distance):
            [band] = prompt.bands
            if position.to_go > band.longest and prompt.instead:
                return prompt.instead[0].value
            return band.answer(min(band.marks, key=lambda yards: abs(yards - position.to_go)))
        if prompt.key == "club":
            return self._club(table, prompt, position.to_go)
        return self._lie(table) if prompt.key == "lie" else "light-rough"

    def _position(self, table: Table) -> Position:
        state = table.play.state
        if state.hole not in self._lengths:
            length = table.card.hole(state.hole).length
            self._lengths[state.hole] = length + self._chance.randint(-25, 25)
        return self._positions.get((state.hole, state.up), Position(self._lengths[state.hole]))

    def _club(self, table: Table, prompt: Choose, to_go: float) -> str:
        """The club whose whole column comes closest on average."""
        state = table.play.state
        chart = state.notes[f"chart {state.turn(state.up).player}"]
        if to_go <= APPROACH_WITHIN[chart]:
            return "approach"

        def miss(club: str) -> float:
            column = (Cell(f"{chart}-clubs", club, str(roll)) for roll in range(10, 40))
            return abs(sum(flight(table.book.get(cell).text)[0] for cell in column) / 30 - to_go)

        return min((club.value for club in prompt.options if club.value != "approach"), key=miss)

    def _lie(self, table: Table) -> str:
        yards, line = re.fullmatch(
            r"(\d+) yards, line (.)", table.view.results[0].headline
        ).groups()
        position = self._position(table).after(int(yards), round(int(yards) * DRIFT[line]))
        zones = (zone for zone, radius in ZONE_RADII.items() if position.to_go <= radius)
        ground = (lie for lie, width in HALF_WIDTHS.items() if abs(position.aside) <= width)
        lie = next(zones, None) or next(ground, "deep-rough")
        if "rough" in lie:
            [lie] = self._chance.choices([*TROUBLE, lie], [*TROUBLE.values(), 0.7])
        if lie != "out":
            self._positions[table.play.state.hole, table.play.state.up] = position
        return lie
