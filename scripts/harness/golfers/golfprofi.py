"""GolfProfi on an imagined board of hexagons, where holes differ from the card by up to 15%.

The golfers keep to the farthest ball, on the green too, and take the die that leaves them nearest.
Positions are complex numbers in squares, with the hole at 0 and the tee on the positive axis.

`python -m scripts.harness.golfers.golfprofi` compares the touches for three ways of playing.
"""

import cmath
import random
from contextlib import closing
from dataclasses import dataclass
from decimal import Decimal
from math import radians, sqrt
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from companion.clubhouse.clubhouse import Clubhouse
from companion.games.golfprofi import allowance, dice
from companion.games.golfprofi.bag import Shot
from companion.golf.prompts import Answer, Option, Prompt, Throw
from companion.golf.setup import Player, Setup
from companion.round.turns import PLAYER
from companion.table.table import Table

HANDICAPS = (None, Decimal(41), Decimal("24.3"), Decimal("8.5"))
GREEN_RADIUS, FAIRWAY_HALF_WIDTH, ROUGH_HALF_WIDTH, BOARD_HALF_WIDTH = 3, 3, 6, 10
HAZARDS = {"bunker": 0.2, "water": 0.08}
"""The chances for a ball that misses the fairway."""
TURNS = {"logo": 0, "L": 1, "R": -1, "2L": 2}
ROW_HEIGHT = sqrt(3) / 2


def squares_from_hole(position: complex) -> int:
    rows = abs(position.imag) / ROW_HEIGHT
    return round(max(rows, abs(position.real) + rows / 2))


def moved(position: complex, squares: int, turns: int) -> complex:
    """Along whichever of the twelve directions points nearest the hole, turned by the die."""
    direction = round(cmath.phase(-position) / radians(30)) + turns
    step = ROW_HEIGHT if direction % 2 else 1
    return position + cmath.rect(squares * step, radians(30) * direction)


@dataclass
class Plan:
    """A stroke once thrown: what is still to be told to the app."""

    chips: int
    lie: str
    drop: str = "again"


class Golfer:
    handicaps = HANDICAPS

    def __init__(self, chance: random.Random, gives_values: bool = False, names_die: bool = False):
        """With `gives_values` the app sees the dice. That, or `names_die`, corrects its die."""
        self._chance = chance
        self._gives_values = gives_values
        self._names_die = names_die or gives_values
        self._lengths: dict[int, float] = {}
        self._positions: dict[tuple[int, int], complex] = {}
        self._plan: Plan | None = None

    def next_ball(self, table: Table) -> int | None:
        state = table.play.state
        if any(state.spot(ball).lie == "tee" for ball in state.in_play):
            return None
        to_go = {ball: squares_from_hole(self._position(table, ball)) for ball in state.in_play}
        farthest = max(to_go, key=to_go.__getitem__)
        return None if to_go.get(state.up) == to_go[farthest] else farthest

    def wants(self, table: Table, prompt: Prompt) -> Answer:
        if prompt.key == "draw":
            return "listed"
        if prompt.key == "die" and self._names_die:
            return self._best_shot(table).club.name
        if prompt.key in ("shot", "putt") and not self._gives_values:
            self._plan = self._play(table, self._own_throw(table, prompt))
            return self._next_word()
        if prompt.key in ("shot", "putt"):
            self._plan = None
        elif prompt.key == "lie":
            self._plan = self._plan or self._play(table, self._throw_on_show(table))
            return self._next_word()
        elif prompt.key == "drop":
            return self._plan.drop
        return None

    def _next_word(self) -> str:
        self._plan.chips -= 1
        return "chip" if self._plan.chips >= 0 else self._plan.lie

    def _position(self, table: Table, ball: int) -> complex:
        hole = table.play.state.hole
        if hole not in self._lengths:
            metres = table.card.hole(hole).length or 350
            self._lengths[hole] = round(metres / 10 * self._chance.uniform(0.85, 1.15))
        return self._positions.get((hole, ball), complex(self._lengths[hole]))

    def _best_shot(self, table: Table) -> Shot:
        state = table.play.state
        position = self._position(table, state.up)

        def expected_to_go(shot: Shot) -> float:
            turns = (0, 0, 0, 0, 1, -1) if shot.with_direction else (0,)
            ends = (moved(position, length, turn) for length in shot.club.lengths for turn in turns)
            return mean(map(squares_from_hole, ends))

        return min(allowance.shots_for(state.turn(state.up)), key=expected_to_go)

    def _own_throw(self, table: Table, prompt: Throw) -> tuple[str, ...]:
        scene = table.play.state.scene()
        if prompt.key == "putt":
            return (self._chance.choice(dice.as_noted(dice.PUTTER, scene).faces or ("1/2",)),)
        shot = self._best_shot(table)
        faces = dice.as_noted(dice.DIRECTION, scene).faces or tuple(TURNS)
        face = self._chance.choice(faces) if shot.with_direction else "logo"
        return str(self._chance.choice(shot.club.lengths)), face

    def _throw_on_show(self, table: Table) -> tuple[str, ...]:
        given = table.view.results[0].given
        return next(one.answer for one in given if isinstance(one.prompt, Throw))

    def _play(self, table: Table, faces: tuple[str, ...]) -> Plan:
        state = table.play.state
        turn, start = state.turn(state.up), self._position(table, state.up)
        lie = turn.spot.lie or turn.before.lie
        if lie == "green":
            numbers = dice.putt_numbers(faces[0])
            to_go = squares_from_hole(start)
            left = min(abs(to_go - length) for length in (*numbers, sum(numbers)))
            self._positions[state.hole, state.up] = complex(left)
            return Plan(0, {0: "holed", 1: "tap-in"}.get(left, "green"))

        turns = TURNS[faces[1]] if len(faces) > 1 else 0
        if turns == 2 and lie not in ("bunker", "small-wood"):
            turns = 0
        end, chips = moved(start, int(faces[0]), turns), 0
        in_trouble = abs(end.imag) > FAIRWAY_HALF_WIDTH
        may_chip = any(option.value == "chip" for option in _options(table.prompt))
        if in_trouble and may_chip and 0 < abs(turns) <= allowance.chips_left(turn):
            end, chips = moved(start, int(faces[0]), 0), abs(turns)
        plan = Plan(chips, self._ground(end), "rough")
        if plan.lie != "out":
            self._positions[state.hole, state.up] = end
        return plan

    def _ground(self, position: complex) -> str:
        to_go, aside = squares_from_hole(position), abs(position.imag)
        if to_go <= GREEN_RADIUS:
            return {0: "holed", 1: "tap-in"}.get(to_go, "green")
        if aside <= FAIRWAY_HALF_WIDTH and position.real > -GREEN_RADIUS:
            return "fairway"
        if aside > BOARD_HALF_WIDTH:
            return "out"
        land = "rough" if aside <= ROUGH_HALF_WIDTH else "small-wood"
        chances = [*HAZARDS.values(), 1 - sum(HAZARDS.values())]
        return self._chance.choices([*HAZARDS, land], chances)[0]


def _touches_for_next_step(table: Table, golfer: Golfer) -> int:
    """Do what the golfer wants next. A throw is no touch, and a choice under More is two."""
    view = table.view
    for given in view.standing:
        if given.prompt.key == PLAYER:
            if (ball := golfer.next_ball(table)) is not None:
                table.pick_ball(view.token, ball)
                return 1
        elif (wanted := golfer.wants(table, given.prompt)) not in (None, given.answer):
            table.amend(view.token, given.position, wanted)
            return _touches_for(given.prompt, wanted)
    wanted = golfer.wants(table, view.prompt)
    if wanted is None:
        table.throw_virtually(view.token)
        return 0
    table.answer(view.token, wanted)
    return _touches_for(view.prompt, wanted)


def _touches_for(prompt: Prompt, answer: Answer) -> int:
    return 1 if any(one.likely for one in _options(prompt) if one.value == answer) else 2


def _options(prompt: Prompt) -> tuple[Option, ...]:
    return prompt.instead if isinstance(prompt, Throw) else prompt.options


def touches_a_stroke(club: Clubhouse, rounds: int, **habits: bool) -> float:
    """Counted at the table, with no window. A tap-in and a penalty count as no stroke."""
    players = tuple(Player(f"Player {place}", figure) for place, figure in enumerate(HANDICAPS))
    course = club.draft("golfprofi", True).course
    touches = strokes = 0
    for seed in range(rounds):
        golfer = Golfer(random.Random(seed), **habits)
        setup = Setup(game="golfprofi", course=course, players=players, practice=True)
        with closing(club.new_round(setup)) as table:
            while not table.view.finished:
                touches += _touches_for_next_step(table, golfer)
            strokes += sum(entry.key in ("shot", "putt") for entry in table.play.entries)
    return touches / strokes


def main() -> None:
    ways = {
        "the lie alone": {},
        "the lie, and the die when it is not the suggested one": {"names_die": True},
        "the lie and the die, with every throw read for them": {"gives_values": True},
    }
    with TemporaryDirectory() as folder, Clubhouse(Path(folder), random.Random(0)) as club:
        club.database.query("PRAGMA synchronous = OFF")
        for way, habits in ways.items():
            print(
                f"Players give {way}: {touches_a_stroke(club, 10, **habits):.2f} touches a stroke"
            )


if __name__ == "__main__":
    main()
