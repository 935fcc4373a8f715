"""Who plays what, and how. A round keeps its set-up, so later edits never change its result."""

from decimal import Decimal
from typing import Literal

from msgspec import Struct

from companion.golf.errors import BadAnswer
from companion.golf.facts import Note
from companion.golf.names import is_legible

MOST_PLAYERS = 4
LONGEST_NAME = 24
MOST_STROKES = 99
HOLES = 18
ALL_HOLES = tuple(range(1, HOLES + 1))
FRONT_NINE, BACK_NINE = ALL_HOLES[:9], ALL_HOLES[9:]

Ties = Literal["stand", "countback", "sudden-death"]


class Player(Struct, frozen=True, omit_defaults=True):
    name: str
    handicap: Decimal | None = None
    """The exact handicap going into the round. A plus handicap is negative."""


class Hole(Struct, frozen=True, omit_defaults=True):
    par: int | None = None
    index: int | None = None
    length: int | None = None


class Setup(Struct, frozen=True, kw_only=True):
    game: str
    course: str
    players: tuple[Player, ...]
    format: str = "stroke"
    partners: tuple[tuple[int, ...], ...] = ()
    """The players on each side. Left empty, everyone plays alone."""
    shared_ball: bool = False
    holes: tuple[int, ...] = ALL_HOLES
    """In the order of play."""
    card: tuple[Hole, ...] = (Hole(),) * HOLES
    """The course's eighteen holes, as far as they were known on the first tee."""
    rating: Decimal | None = None
    """For all eighteen holes, or for a nine. Without one, par stands for it."""
    slope: int = 113
    net: bool = False
    allowances: tuple[int, ...] = ()
    """The playing handicap of each ball. Left empty, nobody gets a stroke."""
    ties: Ties = "stand"
    rules: dict[str, str] = {}
    notes: dict[str, Note] = {}
    """Conditions settled before the round, such as a tournament day's wind."""
    practice: bool = False
    score_only: bool = False
    read_myself: bool = False
    counts: bool = True
    """Whether the round is meant for the handicap book."""

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        return self.partners or tuple((player,) for player in range(len(self.players)))

    @property
    def balls(self) -> tuple[tuple[int, ...], ...]:
        """The players of each ball. A ball is a row on the card."""
        if self.shared_ball:
            return self.sides
        return tuple((player,) for player in range(len(self.players)))

    def balls_of(self, side: int) -> tuple[int, ...]:
        return (side,) if self.shared_ball else self.sides[side]

    def side_of(self, ball: int) -> int:
        return next(side for side in range(len(self.sides)) if ball in self.balls_of(side))

    def ball_name(self, ball: int) -> str:
        return self._names(self.balls[ball])

    def side_name(self, side: int) -> str:
        return self._names(self.sides[side])

    @property
    def holes_on_card(self) -> tuple[int, ...]:
        """The round's holes as the card prints them, whichever tee it starts on."""
        return tuple(sorted(self.holes))

    @property
    def after_the_turn(self) -> tuple[int, ...]:
        """The second nine of eighteen holes. A shorter round turns only on passing the 9th."""
        if len(self.holes) == HOLES:
            return self.holes[len(FRONT_NINE) :]
        return BACK_NINE if self.holes[0] in FRONT_NINE else ()

    def course_hole(self, hole: int) -> int:
        """The hole on the board: extra holes, numbered from 19, start the round's holes again."""
        return hole if hole <= HOLES else self.holes[(hole - HOLES - 1) % len(self.holes)]

    def check(self) -> None:
        if not 1 <= len(self.players) <= MOST_PLAYERS:
            raise BadAnswer(f"A round takes one to {MOST_PLAYERS} players.")
        for player in self.players:
            check_name(player.name)
        if len({player.name.casefold() for player in self.players}) < len(self.players):
            raise BadAnswer("Two players have the same name.")
        on_a_side = sorted(player for side in self.sides for player in side)
        if on_a_side != list(range(len(self.players))) or not all(self.sides):
            raise BadAnswer("Each player must be on exactly one side.")
        if not self.holes or sorted(set(self.holes) & set(ALL_HOLES)) != sorted(self.holes):
            raise BadAnswer(f"A round is played over holes 1 to {HOLES}, each at most once.")

    def _names(self, players: tuple[int, ...]) -> str:
        return " & ".join(self.players[player].name for player in players)


def eighteen_from(tee: int) -> tuple[int, ...]:
    """A shotgun start: on to the 18th, and then from the 1st."""
    return ALL_HOLES[tee - 1 :] + ALL_HOLES[: tee - 1]


def check_name(name: str, longest: int = LONGEST_NAME) -> None:
    if not name.strip():
        raise BadAnswer("A name cannot be empty.")
    if len(name) > longest:
        raise BadAnswer(f"A name can have at most {longest} letters.")
    if not is_legible(name):
        raise BadAnswer("A name cannot hold tabs, line breaks or hidden characters.")
