"""Where a stroke can finish, what that costs, and the chips that straighten it first."""

from dataclasses import replace

from companion.charts.book import ChartBook
from companion.games.common import AGAIN, plural, working
from companion.games.game import Turn
from companion.games.golfprofi import allowance, flight, guesses
from companion.games.golfprofi.bag import BUNKER, FAIRWAY, GREEN, ROUGH, WOOD
from companion.games.position import Length, Position, lie_in_words
from companion.golf.facts import TEE, Penalty, Said, Spot, Stroke
from companion.golf.prompts import Choose, Option
from companion.golf.script import Script, choose

HOLED, TAP_IN, CHIP = "holed", "tap-in", "chip"
WATER, OUT, UNPLAYABLE, WRONG_GREEN = "water", "out", "unplayable", "wrong-green"
BURIED = "unplayable-in-bunker"

_GROUND = (
    Option(FAIRWAY, "Fairway"),
    Option(ROUGH, "Rough"),
    Option(WOOD, "Small wood"),
    Option(BUNKER, "Bunker"),
    Option(GREEN, "Green"),
)
_IN = (Option(TAP_IN, "Tap-in"), Option(HOLED, "Holed"))
_TROUBLE = (
    Option(WATER, "Water"),
    Option(OUT, "Out of bounds"),
    Option(UNPLAYABLE, "Unplayable"),
    Option(BURIED, "Unplayable: bunker"),
    Option(WRONG_GREEN, "Wrong green"),
)
_OUTCOMES = {option.value: option for option in (*_GROUND, *_IN, *_TROUBLE, Option(TEE, "Tee"))}
_USE_CHIP = Option(CHIP, "Use a chip", shortlisted=True)

_OFF_LINE = (ROUGH, WOOD, BUNKER, WATER)
_ON_SHOW = (FAIRWAY, *_OFF_LINE, GREEN, TAP_IN, HOLED)
PLACES_IN_A_ROW = len(_ON_SHOW) + 2
"""With one for a chip and one for More, so that nothing moves as the ball nears the hole."""

_PLACES = {
    TEE: "on the tee",
    FAIRWAY: "on the fairway",
    ROUGH: "in the rough",
    WOOD: "in the small wood",
    BUNKER: "in a bunker",
    GREEN: "on the green",
}

LANDING = (
    "On a line, take either square. Next to the hole is a tap-in, which adds one stroke. A shot "
    "onto the green may turn once, straight to diagonal or back, if it then taps in."
)
_RELIEF = (
    "Place the ball, no nearer the hole, where it last crossed the edge, or anywhere back on the "
    "line from the flag through that point."
)
_IN_THE_BUNKER = "An unplayable ball may not be taken out of its bunker."


def outcomes(turn: Turn, played_from: Spot, ball: Spot) -> tuple[Option, ...]:
    """Everything that can become of a ball, with a button each for the usual ones."""
    others = (option for value, option in _OUTCOMES.items() if value not in _ON_SHOW)
    may_chip = (
        played_from.lie != GREEN and flight.may_be_off_line(ball) and allowance.chips_left(turn) > 0
    )
    return (
        *(replace(_OUTCOMES[value], trouble=value in _OFF_LINE) for value in _ON_SHOW),
        *([_USE_CHIP] if may_chip else []),
        *(replace(option, likely=False) for option in others),
    )


def likeliest(played_from: Spot, ball: Spot) -> str:
    if played_from.lie == GREEN:
        return TAP_IN
    return GREEN if ball.to_go is not None and ball.to_go <= guesses.NEAR else FAIRWAY


def find_ball(turn: Turn) -> Script[Spot | None]:
    options, default = outcomes(turn, turn.before, turn.spot), likeliest(turn.before, turn.spot)
    if not turn.strokes:
        options = tuple(option for option in options if option.value != HOLED)
    prompt = Choose("lie", "Where is it?", options, default, help=LANDING, places=PLACES_IN_A_ROW)
    return (yield from settle(turn, (yield from choose(prompt))))


def settle(turn: Turn, outcome: str) -> Script[Spot | None]:
    """Play out what became of the ball. `turn` is as it stands after the stroke."""
    if outcome == CHIP:
        return (yield from _use_chip(turn))
    if outcome == HOLED:
        yield Said(f"Holed in {turn.strokes}", working(flight.as_thrown(turn.spot), "in the hole"))
        return None
    if outcome == TAP_IN:
        yield Stroke(putt=True)
        steps = (flight.as_thrown(turn.spot), f"next to the hole in {turn.strokes}", "tap-in +1")
        yield Said(f"Holed in {turn.strokes + 1}", working(*steps))
        return None
    if outcome not in _PLACES:
        return (yield from _take_relief(turn, outcome))
    if not flight.as_thrown(turn.spot):
        yield Said(_PLACES[outcome].capitalize(), f"lying {turn.strokes}")
    return _placed(outcome, turn)


def whereabouts(spot: Spot) -> str:
    place = _PLACES[str(spot.lie)]
    return place if spot.lie == GREEN else f"from {place.partition(' ')[2]}"


def position(turn: Turn, book: ChartBook) -> Position:
    """The app does not see the squares, so it can only estimate."""
    spot = turn.spot
    if spot.lie == GREEN or not (spot.to_go and turn.hole_card.length):
        return Position(lie_in_words(spot))
    return Position(lie_in_words(spot), Length(spot.to_go, "squares", estimate=True))


def _placed(lie: str, turn: Turn) -> Spot:
    return Spot(lie, guesses.in_lie(lie, turn.spot.to_go or 0))


def _use_chip(turn: Turn) -> Script[Spot]:
    yield allowance.spend_chip(turn)
    ball = flight.straightened(turn.spot)
    left = f"{plural(allowance.chips_left(turn) - 1, 'chip')} left"
    advice = "L or R goes straight, and 2L becomes L"
    yield Said(
        flight.headline(ball) or "Chip used", working(flight.as_thrown(ball) or advice, left)
    )
    return ball


def _take_relief(turn: Turn, trouble: str) -> Script[Spot]:
    free = trouble == WRONG_GREEN
    if not free:
        yield Penalty(trouble)
    cost = "no penalty" if free else "one penalty stroke"
    lying = f"lying {turn.strokes + (not free)}"
    yield Said(_OUTCOMES[trouble].label, working(flight.as_thrown(turn.spot), cost, lying))
    if trouble == OUT:
        return turn.before
    if trouble == BURIED:
        return _placed(BUNKER, turn)
    lie = yield from choose(_drop(turn, trouble))
    return turn.before if lie == AGAIN.value else _placed(lie, turn)


def _drop(turn: Turn, trouble: str) -> Choose:
    if trouble == UNPLAYABLE and turn.last_lie == BUNKER:
        again = (AGAIN,) if turn.before.lie == BUNKER else ()
        options = (_OUTCOMES[BUNKER], *again)
        return Choose("drop", "Relief", options, BUNKER, assumed=True, help=_IN_THE_BUNKER)
    grounds = (one for one in _GROUND if one.value != GREEN or trouble == UNPLAYABLE)
    return Choose("drop", "Play again, or drop where?", (AGAIN, *grounds), help=_RELIEF)
