"""What a game gives the round driver, and what it is told in return."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from enum import Enum, auto

from companion.charts.book import ChartBook
from companion.charts.sheet_guide import SheetGuide
from companion.charts.tables import COURSE, Charts, sheet_id
from companion.games.advice import Advice
from companion.games.foresight import Foresight
from companion.games.kit import Kit
from companion.games.position import YARDS, Length, Position, lie_in_words
from companion.games.zones import GREEN
from companion.golf.dice import Die, Scheme
from companion.golf.facts import Note, Spot
from companion.golf.prompts import Ask, Option
from companion.golf.script import Script, look_up, look_up_number
from companion.golf.setup import Hole, Player, Setup, Ties
from companion.scoring.handicaps.house import HouseHandicap
from companion.scoring.handicaps.system import System
from companion.scoring.trails import Grounds

DAY = "day"
"""A tournament's note: which of its rounds this is, from 1."""
DRAWN = "order drawn"
"""A tournament's note: the players tee off as they are listed, and do not throw for it."""


@dataclass(frozen=True)
class HouseRule:
    """A close call in the rulebook, or one of its options. The first choice is the default."""

    key: str
    label: str
    choices: tuple[Option, ...]
    help: str = ""


@dataclass(frozen=True)
class Scene:
    """The round as the rules see it."""

    setup: Setup
    rules: Mapping[str, str]
    """Every house rule, with its default where the round has no choice of its own."""
    notes: Mapping[str, Note]
    """The latest value of everything that the game has `Noted`."""
    hole: int
    """The hole on the board, 1 to 18, also during extra holes."""
    hole_card: Hole

    def course_cell(self, row: str, ask: Ask = Ask.ONCE) -> Script[str | None]:
        return look_up(sheet_id(COURSE, self.setup.course), row, str(self.hole), ask)

    def course_number(self, row: str, ask: Ask = Ask.ONCE) -> Script[int | None]:
        return look_up_number(sheet_id(COURSE, self.setup.course), row, str(self.hole), ask)


@dataclass(frozen=True)
class Turn(Scene):
    """One ball about to be played, or about to be given its lie."""

    player: int
    spot: Spot
    before: Spot
    """Where the last stroke was played from."""
    strokes: int
    """Counted so far on this hole, with penalties."""
    last_lie: str | None = None
    """Where the ball was last said to lie, unless it has been struck since."""

    @property
    def who(self) -> Player:
        return self.setup.players[self.player]


@dataclass(frozen=True)
class Unlock:
    """Something that a player earns with a handicap at or below a figure."""

    handicap: Decimal
    label: str
    series: str = ""
    """Shared by steps that take each other's place, as three chips do of two."""


@dataclass(frozen=True)
class Question:
    text: str
    right: str
    wrong: tuple[str, ...]


class TurnOrder(Enum):
    FARTHEST_FIRST = auto()
    ONE_AT_A_TIME = auto()


_GREENS_ONLY = Grounds(green=(GREEN,))


def _plain_position(turn: Turn, book: ChartBook) -> Position:
    return Position(lie_in_words(turn.spot))


def _yards_on_the_card(scene: Scene, book: ChartBook) -> Length | None:
    return Length(scene.hole_card.length) if scene.hole_card.length else None


@dataclass(frozen=True)
class Game:
    """The scripts' facts count only once a script ends, so an override can cut any short."""

    id: str
    title: str
    charts: Charts
    turn_order: TurnOrder

    set_up: Callable[[Scene], Script[tuple[int, ...]]]
    """Settles the round's conditions, and returns the players in their order on the first tee."""
    prepare_hole: Callable[[Scene], Script[Spot]]
    """Returns the spot that every ball starts from."""
    play_stroke: Callable[[Turn], Script[Spot | None]]
    """Returns None when the ball is holed, and a spot with no lie to have `find_ball` ask."""
    find_ball: Callable[[Turn], Script[Spot | None]]
    """Asks where the ball lies and settles any penalty. Returns None when it is holed."""

    usual_dice: Callable[[Scene], Scheme]
    """What to expect in the tray while no throw is awaited."""
    conditions: Callable[[Scene], str]
    """A few words for the top of the screen, such as the wind."""
    role: Callable[[Turn], str]
    """A few words for beside the player's name, such as their golfer."""
    whereabouts: Callable[[Spot], str]
    """Words that follow the stroke's number: "from the tee"."""

    house_rules: tuple[HouseRule, ...] = ()
    offers_blanks_first: bool = False
    """Whether so few cells are missing that the owner is offered them before a first round."""
    reads_blanks_first: bool = False
    """Whether so many are missing that a first round leaves them to the players."""
    handicap_system: System = HouseHandicap
    ties: Ties = "stand"
    """How the rulebook settles a tie, and so a new round's default."""
    unlocks: tuple[Unlock, ...] = ()
    """From the highest handicap down."""
    quiz: tuple[Question, ...] = ()
    special_dice: tuple[Die, ...] = ()
    """The box's own dice, which the camera can be taught. `games.faces` may know their faces."""
    dice_at: Callable[[Decimal | None], tuple[Die, ...]] | None = None
    """Those of them that a player with a handicap, or with none yet, may use."""
    caddie: Callable[[Turn, Foresight], Advice] | None = None
    """The odds of the stroke in hand. It is asked only while a throw is awaited."""
    day_notes: Callable[[Mapping[str, str]], tuple[str, ...]] = lambda rules: ()
    """The notes that a tournament's groups share all day. The scripts ask for none that is set."""
    golfer_note: str | None = None
    """With a player's number after it, the note that a golfer keeps through a tournament."""
    golfers: Callable[[ChartBook], tuple[Option, ...]] | None = None
    """What that note can be, for choosing before the round. See `games.usual`."""
    golfer_help: str = ""
    golfer_cards: str | None = None
    """The family of charts whose sheets that note names, and from which a field can be entered."""
    sheets: SheetGuide = field(default_factory=SheetGuide)
    """Where the headings on a photograph of its charts belong."""
    near_green: Callable[[Spot], bool] = lambda spot: str(spot.lie).partition(":")[0] == GREEN
    """Whether a putt can be given from here. By default, only on the green."""
    plays_net: bool = False
    """Whether the rulebook's competitions are net, and so a new round's default on the screen."""
    position: Callable[[Turn, ChartBook], Position] = _plain_position
    """A ball's lie and its distance to go, for any ball on a hole whose tee is ready."""
    hole_length: Callable[[Scene, ChartBook], Length | None] = _yards_on_the_card
    shot_unit: str = YARDS
    """What a result's `along` is measured in."""
    kit_at: Callable[[Decimal | None], Kit] | None = None
    """What a handicap, or none yet, takes to the first tee. None if all players carry the same."""
    kit: Callable[[Turn], Kit] | None = None
    """The same during a round, with what is left of it."""
    grounds: Grounds = _GREENS_ONLY
    """What its lies mean to the statistics."""

    def rules(self, chosen: Mapping[str, str]) -> dict[str, str]:
        return {rule.key: chosen.get(rule.key, rule.choices[0].value) for rule in self.house_rules}
