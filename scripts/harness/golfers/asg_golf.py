"""ASG Golf on imagined holes: fairways that bend to the green, with traps, trees and water."""

import random
import re
from dataclasses import dataclass
from math import hypot

from companion.charts.kinds import spell_sideways
from companion.games.asg_golf import cells, clubs, sums
from companion.games.asg_golf.grid import Point, gap_name, on_grid
from companion.golf.prompts import Answer, Cell, Choose, Prompt
from companion.table.table import Table

GREEN_RADIUS, FAIRWAY_HALF_WIDTH, TREE_LINE = 14, 17, 33
BENDS_FROM = 230
SHORTER_WEDGES = {"pin": 0.75, "centre": 0.25}
LAGS_FROM = (25, 45)
"""Feet. Each putt draws its own limit from this range."""
STOPS_ON = ("fairway", "fringe", "green")


@dataclass(frozen=True)
class Hole:
    centre: Point
    pin: Point
    hazards: tuple[tuple[str, Point, int], ...]
    """Each with its middle and its radius."""

    def middle(self, along: int) -> int:
        bend = (along - BENDS_FROM) / max(1, self.centre.along - BENDS_FROM)
        return on_grid(round(self.centre.aside * min(1, max(0, bend))))

    def ground(self, point: Point) -> str:
        from_centre = hypot(point.along - self.centre.along, point.aside - self.centre.aside)
        if from_centre <= GREEN_RADIUS:
            return "green"
        for hazard, middle, radius in self.hazards:
            if point.yards_to(middle) <= radius:
                return hazard
        off_line = abs(point.aside - self.middle(point.along))
        if off_line > TREE_LINE:
            return "trees"
        if off_line > FAIRWAY_HALF_WIDTH or point.along > self.centre.along:
            return "rough"
        return "fringe" if from_centre <= GREEN_RADIUS + 5 else "fairway"


class Golfer:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance
        self._holes: dict[int, Hole] = {}
        self._points: dict[tuple[int, int], Point] = {}
        self._decided: dict[tuple[object, ...], Answer] = {}
        self._rolled = 0

    def next_ball(self, table: Table) -> int | None:
        state = table.play.state
        lies = {ball: state.spot(ball).lie for ball in state.in_play}
        if "tee" in lies.values() or set(lies.values()) == {"green"}:
            return None
        pin = self._hole(table).pin
        to_go = {ball: self._point(table, ball).yards_to(pin) for ball in lies}
        to_go |= {ball: state.spot(ball).to_go for ball in lies if lies[ball] == "green"}
        return None if to_go[state.up] == max(to_go.values()) else max(to_go, key=to_go.get)

    def wants(self, table: Table, prompt: Prompt) -> Answer:
        state = table.play.state
        if state.up is None or prompt.key == "player" or not hasattr(prompt, "default"):
            return None
        moment = (state.hole, state.up, state.card.score(state.up, state.hole).strokes, prompt.key)
        if moment not in self._decided:
            self._decided[moment] = self._decide(table, prompt)
        return self._decided[moment]

    def _hole(self, table: Table) -> Hole:
        state, chance = table.play.state, self._chance
        if state.hole not in self._holes:
            sheet = f"course:{state.setup.course}"
            centre, pin = (
                cells.read_point(table.book.get(Cell(sheet, row, str(state.hole))).text)
                for row in ("centre", f"pin-{state.notes['pin']}")
            )
            side = chance.choice((-1, 1))
            hazards = (
                ("sand", centre.moved(-10, 15 * side), 7),
                (chance.choice(sums.TRAPS), centre.moved(0, -20 * side), 6),
                (chance.choice(("sand", "sand", "water")), Point(275, 25 * side), 9),
            )
            self._holes[state.hole] = Hole(centre, pin, hazards)
        return self._holes[state.hole]

    def _point(self, table: Table, ball: int | None = None) -> Point:
        state = table.play.state
        return self._points.get((state.hole, state.up if ball is None else ball), Point(0))

    def _move(self, table: Table, point: Point) -> None:
        self._points[table.play.state.hole, table.play.state.up] = point

    def _decide(self, table: Table, prompt: Prompt) -> Answer:
        hole, point = self._hole(table), self._point(table)
        match prompt.key.split()[0]:
            case "club":
                return self._club(table, prompt)
            case "aim":
                return self._aim(table)
            case "landing" | "meets" | "after":
                return self._follow(table, prompt)
            case "lie":
                return self._pitched(table)
            case "pace":
                feet = re.match(r"\d+", table.view.results[0].headline)
                feet = table.play.state.spot(table.play.state.up).memo.get("feet") or feet[0]
                return "lag" if int(feet) >= self._chance.randint(*LAGS_FROM) else "go"
            case "gap":
                return gap_name(point.along - hole.pin.along, point.aside - hole.pin.aside)
            case "side" | "trees":
                return self._chance.choice([one.value for one in prompt.options if one.likely])
            case "drop":
                self._move(table, point.moved(-20))
                return "rough"
        return {"yardline": point.along, "line": spell_sideways(point.aside)}.get(prompt.key)

    def _average(self, table: Table, club: clubs.Club) -> int:
        state, book = table.play.state, table.book
        card = f"golfer:{state.notes[f'golfer {state.up}']}"
        line = book.get(Cell(card, "key", "wood" if club.column == "W" else "iron")).text
        lie = state.spot(state.up).lie
        ground = (
            "sand" if lie in sums.TRAPS else "rough" if lie.endswith(("rough", "trees")) else ""
        )
        ground = "tee" if club is clubs.DRIVER else ground or "fairway"
        parts = (book.get(Cell(club.id, f"{ground}-{part}", line)) for part in ("flight", "roll"))
        return sum(int(part.text) for part in parts)

    def _club(self, table: Table, prompt: Choose) -> str:
        """The shortest club that gets to the middle of the green, give or take a square."""
        hole, point = self._hole(table), self._point(table)
        offered = [option.value for option in prompt.options]
        if "putter" in offered and self._chance.random() < 0.5:
            return "putter"
        if abs(hole.pin.along - point.along) < self._average(table, clubs.SAND_WEDGE):
            return self._chance.choices(list(SHORTER_WEDGES), list(SHORTER_WEDGES.values()))[0]
        bag = [club for club in clubs.BAG if club.id in offered]
        enough = [c for c in bag if self._average(table, c) >= hole.centre.along - point.along - 5]
        return (enough[-1] if enough else bag[0]).id

    def _aim(self, table: Table) -> str:
        """At the pin with a short iron, the green's middle with a long one, else the fairway's."""
        hole, point = self._hole(table), self._point(table)
        to_go = hole.pin.along - point.along
        line = hole.pin.aside if to_go < 170 else hole.middle(point.along + min(to_go, 260))
        return spell_sideways(max(-60, min(60, line - point.aside)))

    def _follow(self, table: Table, prompt: Prompt) -> Answer:
        """Land the ball, and roll it a square at a time."""
        hole, key = self._hole(table), prompt.key.split()[0]
        if key == "landing":
            flight, _, yards, side = re.match(
                r"(\d+) \+ (\d+), (\d*) ?(\w+)", table.view.results[0].headline
            ).groups()
            aside = int(yards or 0) * (-1 if side == "left" else 1)
            self._move(table, self._point(table).moved(int(flight), aside))
        point = self._point(table)
        ground = hole.ground(point)
        if key == "after":
            return self._rolled
        words = prompt.text if key == "meets" else self._note(prompt, ground)
        roll = int(found[1]) if (found := re.search(r"olls (\d+)", words)) else 0
        for rolled in range(5, roll + 5, 5):
            met = hole.ground(point.moved(rolled))
            if met != ground and met not in STOPS_ON:
                break
        else:
            rolled, met = roll, hole.ground(point.moved(roll))
        if key == "landing" and met != ground:
            return f"{'fairway' if ground == 'fringe' else ground}-then"
        self._rolled = rolled
        self._move(table, point.moved(rolled))
        return met

    def _note(self, prompt: Choose, ground: str) -> str:
        return next(option.help for option in prompt.options if option.value == ground)

    def _pitched(self, table: Table) -> str:
        along, side, yards = re.search(
            r"at (\d+) ?([LR]?)(\d*)$", table.view.results[0].working
        ).groups()
        self._move(table, Point(int(along), int(yards or 0) * (-1 if side == "L" else 1)))
        ground = self._hole(table).ground(self._point(table))
        return "in-trees" if ground == "trees" else ground
