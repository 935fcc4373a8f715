"""From the landing to the lie: the roll over what only the board shows, and any penalty."""

from typing import NamedTuple

from msgspec import structs

from companion.games.asg_golf import day, effects, options, sums
from companion.games.asg_golf.grid import SQUARE, Point, memo_of, on_grid, point_of
from companion.games.asg_golf.grounds import (
    DROPS,
    FAIRWAY_BEHIND_TREES,
    GROUND_BEHIND_TREES,
    GROUND_LABELS,
    LANDINGS,
    LIES_HELP,
    OPEN_GROUND,
    PLAYABLE,
    ROLL_HELP,
    ROLLS_ON,
    TROUBLE,
    drops_after,
    offered,
)
from companion.games.asg_golf.grounds import LATERAL as LATERAL
from companion.games.asg_golf.grounds import OUT as OUT
from companion.games.asg_golf.grounds import UNPLAYABLE as UNPLAYABLE
from companion.games.asg_golf.grounds import WATER as WATER
from companion.games.asg_golf.lies import BEHIND_TREES, GAP, IN_TREES
from companion.games.asg_golf.sums import FAIRWAY, FRINGE, GREEN, ROUGH, TEE, TRAPS, TREES
from companion.games.common import AGAIN, off_line, working
from companion.games.game import Turn
from companion.games.reading import ON_PAPER
from companion.golf.facts import Note, Penalty, Said, Spot
from companion.golf.prompts import Choose, Number, Option
from companion.golf.script import Script, ask_number, choose

USUAL_LENGTHS = {3: 190, 4: 420, 5: 550}
"""Only for guessing who is away, on a hole whose length is blank."""

_STRUCK = "struck"
"""The memo that tells a ball just played from one that the players have moved by hand."""
_ON_THE_GREEN = 15
"""Yards from the pin within which the green is the likeliest lie."""
_HOLED = Option("holed", "In the hole", "Your chart holes it.", likely=False)
_WIDEST_LINE = 150


class Carry(NamedTuple):
    """A full shot's yards, from where it was played."""

    flight: int
    sideways: int
    roll: int


def unseen(turn: Turn, usual_yards: int) -> Spot:
    """A ball that the players move by their own charts."""
    to_go = max((turn.spot.to_go or 0) - usual_yards, _ON_THE_GREEN)
    return Spot(None, to_go, {_STRUCK: 1})


def in_the_air(turn: Turn, start: Point | None, carry: Carry) -> Script[Spot]:
    landed = start and start.moved(carry.flight, carry.sideways)
    guess = abs((turn.spot.to_go or 0) - carry.flight - carry.roll)
    to_go = yield from _to_go(turn, landed and landed.moved(carry.roll), guess)
    return Spot(None, to_go, {_STRUCK: 1, **carry._asdict(), **memo_of(landed)})


def pitched(turn: Turn, point: Point | None, gap: str | None) -> Script[Spot]:
    to_go = yield from _to_go(turn, point, SQUARE)
    return Spot(None, to_go, {_STRUCK: 1, **memo_of(point), **({GAP: gap} if gap else {})})


def find_ball(turn: Turn) -> Script[Spot | None]:
    memo, point = turn.spot.memo, point_of(turn.spot)
    if "flight" in memo:
        lie, point = yield from _land(turn, Carry(*(int(memo[part]) for part in Carry._fields)))
    else:
        lie = yield from _ask_lie(turn)
    if lie == _HOLED.value:
        yield Said(f"Holed in {turn.strokes}", ON_PAPER)
        return None
    if lie == TREES:
        lie = yield from _among_trees()
    if lie in TROUBLE:
        return (yield from _relief(turn, lie, point))
    if _STRUCK not in memo and lie != TEE:
        point = None if lie == GREEN else (yield from _ask_point(point or Point(0)))
    spot = yield from _placed(turn, lie, point)
    kept: dict[str, Note] = {GAP: memo[GAP]} if GAP in memo and _STRUCK in memo else {}
    return structs.replace(spot, memo=spot.memo | kept)


def on_the_tee(par: int | None, length: int | None) -> Spot:
    return Spot(TEE, length or USUAL_LENGTHS.get(par or 4, USUAL_LENGTHS[4]), memo_of(Point(0)))


def _likeliest(turn: Turn) -> str:
    return GREEN if (turn.spot.to_go or 0) <= _ON_THE_GREEN else FAIRWAY


def _ask_lie(turn: Turn) -> Script[str]:
    lies = offered((*PLAYABLE, *TROUBLE), (*OPEN_GROUND, WATER, OUT, BEHIND_TREES, IN_TREES))
    if turn.spot.memo.keys() == {_STRUCK}:
        lies += (_HOLED,)
    explanation = f"{ROLL_HELP}\n{LIES_HELP}"
    return choose(Choose("lie", "Where is it?", lies, _likeliest(turn), help=explanation))


def _land(turn: Turn, carry: Carry) -> Script[tuple[str, Point | None]]:
    """One touch settles a ball that stays on the ground where it lands."""
    landed = point_of(turn.spot)

    def roll_on(ground: str) -> int:
        ground = GROUND_BEHIND_TREES.get(ground, ground)
        if ground in TROUBLE:
            return 0
        return sums.roll_on_landing(
            carry.roll, ground, day.condition(turn), options.rounds_up(turn)
        )

    def with_its_roll(option: Option) -> Option:
        if option.value not in (FAIRWAY, ROUGH, GREEN, FRINGE, *GROUND_BEHIND_TREES):
            return option
        label = "Behind trees, in rough" if option.value == BEHIND_TREES else option.label
        yards = roll_on(option.value)
        words = f"rolls {yards}" + (f", to {landed.along + yards}" if landed else "")
        words = words if yards else "stops"
        if option.value == FAIRWAY_BEHIND_TREES:
            words = f"on fairway, {words}"
        return Option(option.value, label, words, option.likely)

    open_ground = (FAIRWAY, ROUGH, GREEN, FRINGE, *TRAPS)
    grounds = (*open_ground, TREES, *GROUND_BEHIND_TREES, *TROUBLE, *ROLLS_ON)
    choices = tuple(map(with_its_roll, offered(grounds, LANDINGS)))
    text = f"Lands at {landed}. On what?" if landed else "What does it land on?"
    explanation = f"“Then…” is for a ball that rolls on to other ground. {ROLL_HELP}"
    lie = yield from choose(Choose("landing", text, choices, _likeliest(turn), help=explanation))
    if first := ROLLS_ON.get(lie):
        lie, rolled = yield from _roll_out(turn, first, roll_on(first), landed)
    else:
        rolled = roll_on(lie)
        lie = BEHIND_TREES if lie in GROUND_BEHIND_TREES else lie

    point = landed and landed.moved(rolled)
    roll = f"roll {rolled}" + (f", the chart's {carry.roll}" if rolled != carry.roll else "")
    steps = (
        f"flight {carry.flight}",
        roll,
        GROUND_LABELS[lie].lower() + (f" at {point}" if point else ""),
    )
    yards = carry.flight + rolled
    yield Said(f"{yards} yards, {off_line(carry.sideways)}", working(*steps), yards)
    return lie, point


def _roll_out(turn: Turn, ground: str, roll: int, landed: Point | None) -> Script[tuple[str, int]]:
    """Follow a roll over each change of ground. Returns the lie, and the yards rolled."""
    rolled, left = 0, roll
    likely = (*OPEN_GROUND, WATER, OUT, BEHIND_TREES, TREES)
    grounds = offered((*TRAPS, BEHIND_TREES, *TROUBLE), likely)
    explanation = (
        "The first new rough, trap, trees or water that it meets, or else where it stops. "
        + ROLL_HELP
    )
    while left:
        end = f", to {landed.along + rolled + left}" if landed else ""
        text = f"It rolls {left}{' more' * bool(rolled)} yards{end}. Into what?"
        met = yield from choose(Choose(f"meets {rolled}", text, grounds, ground, help=explanation))
        if met == ground or met not in (ROUGH, TREES, *TRAPS):
            return met, rolled + left
        after = left
        if left > SQUARE:
            text = "How many yards had it rolled when it got there?"
            how_far = Number(f"after {rolled}", text, SQUARE, left, step=SQUARE, unit="yards")
            after = yield from ask_number(how_far)
        ground, whole_roll, rolled = met, rolled + left, rolled + after
        left = sums.roll_left(whole_roll, rolled, met, options.rounds_up(turn))
    return ground, rolled


def _among_trees() -> Script[str]:
    lies = offered((*TRAPS, UNPLAYABLE), (BEHIND_TREES, IN_TREES, ROUGH, FAIRWAY))
    explanation = f"{LIES_HELP} With a clear shot, give the ground at the grid point."
    return choose(
        Choose(
            "trees", "Among the trees, how does the ball lie?", lies, BEHIND_TREES, help=explanation
        )
    )


def _relief(turn: Turn, trouble: str, point: Point | None) -> Script[Spot]:
    yield Penalty(trouble)
    if trouble == OUT:
        return turn.before
    lies = (AGAIN, *drops_after(turn, trouble))
    text = "One penalty stroke. Play again, or drop where?"
    lie = yield from choose(Choose("drop", text, lies, help=DROPS[trouble]))
    if lie == AGAIN.value:
        return turn.before
    dropped = point and (yield from _ask_point(point))
    return (yield from _placed(turn, lie, dropped))


def _ask_point(near: Point) -> Script[Point | None]:
    unknown = Option("unknown", "Skip")
    likely = min(max(on_grid(near.along), 0), 900)
    along = yield Number(
        "yardline", "On which yardline is the ball?", 0, 900, likely, SQUARE, instead=(unknown,)
    )
    if not isinstance(along, int):
        return None
    text = "How far is the ball off the centreline?"
    aside = yield from effects.ask_sideways("line", text, near.aside, widest=_WIDEST_LINE)
    return Point(along, aside)


def _placed(turn: Turn, lie: str, point: Point | None) -> Script[Spot]:
    """A spot whose distance left agrees with its lie, so that the farthest ball plays first."""
    if lie == TEE:
        return on_the_tee(turn.hole_card.par, turn.hole_card.length)
    guess = turn.spot.to_go or 0
    guess = min(guess, 2 * SQUARE) if lie in (GREEN, FRINGE) else max(guess, _ON_THE_GREEN)
    return Spot(lie, (yield from _to_go(turn, point, guess)), memo_of(point))


def _to_go(turn: Turn, point: Point | None, guess: int) -> Script[int]:
    pin = point and (yield from day.pin(turn))
    return point.yards_to(pin) if point and pin else guess
