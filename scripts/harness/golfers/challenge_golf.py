"""Challenge Golf on straight holes whose true lengths differ from the card's by up to 25 yards."""

import random
import re
from dataclasses import dataclass
from math import atan2, cos, hypot, sin

from companion.games.challenge_golf import wind
from companion.golf.prompts import Answer, Choose, Distance, Prompt
from companion.table.table import Table

GREEN_RADIUS = 14
ZONE_RADII = {"0": 0.5, "1": 4, "2": 9, "3": GREEN_RADIUS}
GROUND_HALF_WIDTHS = {"fairway": 18, "rough-1": 28, "rough-2": 38}
TROUBLE = {"water": 0.04, "out": 0.02, "tree": 0.08, "behind-tree": 0.04, "trap": 0.12}
"""The chances for a ball that misses the fairway."""
SHOTS_AT_AN_ANGLE = 0.1


@dataclass(frozen=True)
class Position:
    """Yards short of the hole, and to the right of the line from the tee."""

    short: float
    aside: float = 0

    @property
    def to_go(self) -> float:
        return hypot(self.short, self.aside)

    def after(self, yards: int, right: int) -> "Position":
        aim = atan2(-self.aside, self.short)
        forward = yards * cos(aim) - right * sin(aim)
        return Position(self.short - forward, self.aside + yards * sin(aim) + right * cos(aim))


class Golfer:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._lengths: dict[int, int] = {}
        self._positions: dict[tuple[int, int], Position] = {}
        self._decided: dict[tuple[object, ...], Answer] = {}

    def next_ball(self, table: Table) -> int | None:
        state = table.play.state
        lies = {ball: str(state.spot(ball).lie) for ball in state.in_play}
        off_green = [ball for ball, lie in lies.items() if not lie.startswith("green:")]
        if not off_green or "tee" in lies.values():
            return None
        return max(off_green, key=lambda ball: self._position(table, ball).to_go)

    def wants(self, table: Table, prompt: Prompt) -> Answer:
        state = table.play.state
        if state.up is None or prompt.key == "player":
            return prompt.options[0].value if prompt.key.startswith("golfer") else None
        moment = (state.hole, state.up, state.card.score(state.up, state.hole).strokes, prompt.key)
        if isinstance(prompt, Distance):
            return self._shot(table, state.up, prompt)
        if isinstance(prompt, Choose) and moment not in self._decided:
            self._decided[moment] = self._choose(table, state.up, prompt)
        return self._decided.get(moment)

    def _position(self, table: Table, ball: int) -> Position:
        hole = table.play.state.hole
        if hole not in self._lengths:
            self._lengths[hole] = table.card.hole(hole).length + self._chance.randint(-25, 25)
        return self._positions.get((hole, ball), Position(self._lengths[hole]))

    def _shot(self, table: Table, ball: int, strip: Distance) -> str:
        standing = {given.prompt.key: given.answer for given in table.view.standing}
        scene, to_go = table.play.state.scene(), self._position(table, ball).to_go

        def miss(shot: tuple) -> float:
            band, yards = shot
            return abs(yards + wind.effect(scene, band.club, standing.get("bearing")).along - to_go)

        band, yards = min(((band, yards) for band in strip.bands for yards in band.marks), key=miss)
        return band.answer(yards)

    def _choose(self, table: Table, ball: int, prompt: Choose) -> Answer:
        if prompt.key == "lie":
            return self._lie(table, ball)
        if prompt.key == "drop":
            return self._ground(self._position(table, ball))
        if prompt.key == "bearing" and self._chance.random() > SHOTS_AT_AN_ANGLE:
            return None
        return self._chance.choice(prompt.options).value

    def _lie(self, table: Table, ball: int) -> str:
        result = re.fullmatch(r"(\d+) yards, (\d*) ?(\w+)", table.view.results[0].headline)
        right = int(result[2] or 0) * (-1 if result[3] == "left" else 1)
        position = self._position(table, ball).after(int(result[1]), right)
        lie = self._ground(position)
        if position.to_go > GREEN_RADIUS and abs(position.aside) > GROUND_HALF_WIDTHS["fairway"]:
            clear = 1 - sum(TROUBLE.values())
            [lie] = self._chance.choices([*TROUBLE, lie], [*TROUBLE.values(), clear])
        if lie == "trap" and position.to_go <= GREEN_RADIUS + 50:
            lie = "greenside-trap"
        if lie != "out":
            self._positions[table.play.state.hole, ball] = position
        return lie

    def _ground(self, position: Position) -> str:
        for zone, radius in ZONE_RADII.items():
            if position.to_go <= radius:
                return zone
        for band in ("0-10", "10-30", "30-50"):
            if position.to_go - GREEN_RADIUS <= int(band.split("-")[1]):
                return f"chip:{band}"
        widths = GROUND_HALF_WIDTHS.items()
        return next((lie for lie, width in widths if abs(position.aside) <= width), "rough-3")
