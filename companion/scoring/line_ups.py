"""Who plays with whom, and with how many balls."""

from dataclasses import dataclass
from itertools import combinations

from msgspec import structs

from companion.golf.errors import BadAnswer
from companion.golf.setup import Setup
from companion.scoring.handicaps.strokes import HEAD_TO_HEAD

Sides = tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class LineUp:
    id: str
    title: str
    about: str
    shapes: tuple[tuple[int, ...], ...]
    """The sizes that its sides can have."""
    shared_ball: bool = False

    def pairings(self, players: int) -> list[Sides]:
        """Every way to split the players into these sides. The first takes them in order."""
        everyone = tuple(range(players))
        shape = next((shape for shape in self.shapes if sum(shape) == players), None)
        if shape is None:
            return []
        if max(shape) == 1:
            return [tuple((player,) for player in everyone)]
        if len(shape) == 1:
            return [(everyone,)]
        firsts = combinations(everyone, shape[0])
        return [
            (first, tuple(player for player in everyone if player not in first))
            for first in firsts
            if shape[0] != shape[1] or 0 in first
        ]

    def applied_to(self, setup: Setup, sides: Sides | None = None) -> Setup:
        pairings = self.pairings(len(setup.players))
        if not pairings:
            counts = " or ".join(str(sum(shape)) for shape in self.shapes)
            raise BadAnswer(f"A {self.title.lower()} takes {counts} players.")
        sides = sides or pairings[0]
        partners = () if len(sides) == len(setup.players) else sides
        return structs.replace(setup, partners=partners, shared_ball=self.shared_ball)


ALONE = LineUp("alone", "Each alone", "A ball each", ((1,), (1, 1), (1, 1, 1), (1, 1, 1, 1)))
_NAMED = (
    LineUp("single", "Single", "One against one", ((1, 1),)),
    LineUp("three-ball", "Three-ball", "Three matches at once", ((1, 1, 1),)),
    LineUp("four-ball", "Four-ball", "Partners count their better ball", ((2,), (2, 2))),
    LineUp("best-ball", "Best-ball", "One against the best of the others", ((1, 2), (1, 3))),
    LineUp("threesome", "Threesome", "One against two, who share a ball", ((1, 2),), True),
    LineUp("foursome", "Foursome", "Partners play one ball in turn", ((2,), (2, 2)), True),
)
LINE_UPS = {line_up.id: line_up for line_up in (ALONE, *_NAMED)}
ONLY_IN_A_MATCH = ("single", "three-ball")


def line_up_of(setup: Setup) -> LineUp:
    shape = tuple(sorted(map(len, setup.sides)))
    shared = setup.shared_ball and max(shape) > 1
    fitting = (
        line_up
        for line_up in _named_in(setup.format)
        if shape in line_up.shapes and line_up.shared_ball == shared
    )
    return next(fitting, ALONE)


def _named_in(format_id: str) -> list[LineUp]:
    """Playing alone has names of its own in a match."""
    if format_id == "match":
        return list(_NAMED)
    return [line_up for line_up in LINE_UPS.values() if line_up.id not in ONLY_IN_A_MATCH]


def line_ups_for(setup: Setup) -> list[LineUp]:
    """Those that suit its format and its number of players."""
    players = len(setup.players)
    fewest_sides = 2 if setup.format in HEAD_TO_HEAD else 1
    return [
        line_up
        for line_up in _named_in(setup.format)
        if any(sum(shape) == players and len(shape) >= fewest_sides for shape in line_up.shapes)
    ]


def refitted(setup: Setup) -> Setup:
    """After a change of players or format: the same sides if they still suit, else the plainest."""
    suitable = line_ups_for(setup)
    if sum(map(len, setup.sides)) == len(setup.players) and line_up_of(setup) in suitable:
        return setup
    return next(iter(suitable), ALONE).applied_to(setup)
