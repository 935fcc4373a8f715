"""Everything that a front end shows of a round, as frozen values."""

from dataclasses import dataclass, field

from companion.charts.kinds import CellKind
from companion.games.kit import Kit
from companion.games.position import Position
from companion.golf.dice import Faces, Scheme
from companion.golf.facts import Use
from companion.golf.journal import Source
from companion.golf.prompts import Answer, Cell, Prompt
from companion.golf.setup import Setup
from companion.scoring.card import Finish
from companion.scoring.presentation.holes import HoleScore, HoleSummary
from hardware.vision.reading import Frame, Reading, SeenDie

Pictures = tuple["Frame | None", ...]
"""The camera's crop of each die, where there is one."""


@dataclass(frozen=True)
class Given:
    """An answer that can still be changed, by its position: see `Table.amend`."""

    position: int
    prompt: Prompt
    answer: Answer
    source: Source
    label: str
    """The answer in words. For a chart cell, the cell's name."""
    pictures: Pictures = field(default=(), compare=False)


@dataclass(frozen=True)
class Result:
    name: str
    """Whose stroke it was. Empty for the throws that set a round up."""
    headline: str
    working: str
    given: tuple[Given, ...]
    """The player, choices, throws, chart cells and lie behind it, in order."""
    ball: int | None = None
    hole: int = 0
    end: int = field(default=0, compare=False)
    """The position of the first answer that came after it."""


@dataclass(frozen=True)
class Board:
    """What belongs above the question. With nothing set, that is only the hole."""

    result: Result | None = None
    """One of the view's results. Under a summary, the stroke that ended the hole."""
    whose: str = ""
    """Set when the question has moved on from the result: "Ann’s last stroke"."""
    score: HoleScore | None = None
    """Set when the result's ball is holed."""
    summary: HoleSummary | None = None
    """The hole just finished, until the next throw. Failing a result, this hole so far."""


@dataclass(frozen=True)
class BallView:
    ball: int
    name: str
    figure: str
    """How its side stands: "+3", "2 up"."""
    strokes: int
    """On this hole."""
    finish: Finish | None
    use: Use
    received: int = 0
    """The handicap strokes on this hole, in a net round."""
    score: HoleScore | None = None
    """Set once the ball has finished the hole."""
    sits_out: bool = False
    position: Position = field(default_factory=Position)
    kit: Kit | None = None


@dataclass(frozen=True)
class Blank:
    """A chart cell to be typed."""

    cell: Cell
    title: str
    kind: CellKind
    rest_of_row: tuple[Cell, ...]
    guess: str | None = None
    """Set if a photograph left the cell unsure. Empty if nothing could be read."""


@dataclass(frozen=True)
class SeenThrow:
    """A throw from the camera, or one left over from an amended stroke."""

    scheme: Scheme
    faces: Faces | None
    """The best guess, if there is one for every die."""
    doubt: str | None = None
    """Why the reader is unsure."""
    pictures: Pictures = field(default=(), compare=False)
    frame: "Frame | None" = field(default=None, compare=False)
    source: Source = Source.CAMERA
    reading: Reading | None = field(default=None, compare=False)

    @property
    def dice(self) -> tuple[SeenDie | None, ...]:
        """What the camera took for each of the scheme's dice."""
        return self.reading.matched[: len(self.scheme.dice)] if self.reading else ()

    @property
    def sure_faces(self) -> tuple[str | None, ...]:
        """None for a die that is missing, or a special die that is in doubt."""
        return tuple(
            None if not die or die.doubted or die.face == "?" else die.face for die in self.dice
        )


@dataclass(frozen=True)
class Offer:
    """Throws that came early or were read with doubt, waiting for a touch."""

    text: str
    throws: tuple[SeenThrow, ...]
    usable: bool
    """Whether `Table.use_offer` can play them now."""


@dataclass(frozen=True)
class View:
    token: int
    """Hand this back with an answer. One that is out of date is dropped."""
    setup: Setup
    title: str
    hole: str
    """Such as "Hole 2 · par 5"."""
    conditions: str
    balls: tuple[BallView, ...]
    up: int | None
    caption: str
    """Such as "Ann (Boomer), stroke 1, from the tee"."""
    prompt: Prompt | None
    """None when the round is finished or stuck."""
    blank: Blank | None
    """Set when the prompt is a look-up."""
    standing: tuple[Given, ...]
    """The choices made or assumed so far for the stroke in hand, the player first."""
    results: tuple[Result, ...]
    """The latest result, perhaps of a half-thrown stroke, then the one before it.

    While a lie is asked for that had to wait, the stroke that it belongs to is among them.
    """
    later: int | None
    """While a lie is asked for: the ball that `Table.pick_ball` can play first."""
    offer: Offer | None
    undo: str | None
    redo: str | None
    notice: str
    finished: bool
    stuck: str | None
    """Why this hole cannot be replayed. `Table.restart_hole` gets past it."""
    can_play_out: bool = False
    """Whether a decided match has holes left, which the override `PlayOut` goes on to."""
    length: str = ""
    """Of the hole, if it is known: "380 yards"."""
    board: Board = Board()

    @property
    def names(self) -> list[str]:
        return [ball.name for ball in self.balls]
