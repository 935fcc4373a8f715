"""One stroke: which dice to pick up, and then either their values or simply the lie."""

from dataclasses import replace

from companion.games.game import Scene, Turn
from companion.games.golfprofi import allowance, dice, flight, guesses, lies
from companion.games.golfprofi.bag import GREEN, Shot
from companion.golf.dice import Scheme
from companion.golf.facts import Said, Spot, Stroke
from companion.golf.prompts import Choose, Option, Throw
from companion.golf.script import Script, choose

_AS_AIMED = "as-aimed"
_LINE = Choose(
    "line",
    "Line",
    (Option(_AS_AIMED, "As aimed"), Option("pull", "Pull"), Option("push", "Push")),
    _AS_AIMED,
    assumed=True,
    help="Before you throw, you may aim along a diagonal: a pull to the left, a push to the right. "
    "L and R then count from that line.",
)
_SHOT_HELP = (
    "Any die listed may be thrown; “alone” is without the direction die. The logo keeps the line, "
    f"L and R go diagonally, and 2L counts only from a bunker or small wood. {lies.LANDING}"
)
_PUTT_HELP = (
    "Move by either number or by their sum, and land exactly. Next to the hole is a tap-in, which "
    "adds one stroke. The ball may turn once, straight to diagonal or back, if it then taps in."
)
_DICE_ON_SHOW = 7


def play_stroke(turn: Turn) -> Script[Spot | None]:
    return _putt(turn) if turn.spot.lie == GREEN else _shot(turn)


def dice_for(shot: Shot, scene: Scene) -> Scheme:
    """A direction die whose faces are not in the chart book is left for the players to read."""
    die, direction = shot.club.die, dice.as_noted(dice.DIRECTION, scene)
    if shot.with_direction and direction.faces:
        return Scheme(f"{die.name}+direction", (die, direction))
    return Scheme(shot.club.name, (die,), ignored=(direction,))


def _shot(turn: Turn) -> Script[Spot | None]:
    line = yield from choose(_LINE)
    shot, to_go = yield from _pick_die(turn)
    lie = str(turn.spot.lie)
    ball = flight.unread(shot, lie, to_go)
    company = "+ direction" if shot.with_direction else "alone"
    text = f"Throw the {shot.club.label.lower()} {company}. Where is it?"
    answer = yield _or_the_lie(
        Throw("shot", text, dice_for(shot, turn), help=_SHOT_HELP), turn, ball
    )
    yield Stroke()
    yield from allowance.spend_hole(turn, shot.club)
    if not isinstance(answer, tuple):
        return (yield from _straight_to(str(answer), turn, ball))

    squares, face = int(answer[0]), answer[1] if len(answer) > 1 else None
    if not squares:
        yield Said("The ball stays", f"{shot.club.label.lower()} shows 0 · the stroke counts")
        return turn.spot
    ball = flight.thrown(shot, lie, to_go, squares, face, "" if line == _AS_AIMED else line)
    yield Said(flight.headline(ball), flight.as_thrown(ball), squares)
    return ball


def _or_the_lie(throw: Throw, turn: Turn, ball: Spot) -> Throw:
    instead, likeliest = lies.outcomes(turn, turn.spot, ball), lies.likeliest(turn.spot, ball)
    return replace(throw, instead=instead, likeliest=likeliest, places=lies.PLACES_IN_A_ROW)


def _pick_die(turn: Turn) -> Script[tuple[Shot, int]]:
    """The die, and the squares to go that choosing it suggests."""
    shots, to_go = allowance.shots_for(turn), turn.spot.to_go or 0
    best_first = sorted(shots, key=lambda shot: guesses.miss(shot, to_go))

    def option(shot: Shot) -> Option:
        club = shot.club
        label = club.label if shot.with_direction else f"{club.label} alone"
        return Option(club.name, label, f"{club.reach} squares", shot in best_first[:_DICE_ON_SHOW])

    likeliest = best_first[0].club
    prompt = Choose("die", "Die", tuple(map(option, shots)), likeliest.name, assumed=True)
    name = yield from choose(prompt)
    shot = next(shot for shot in shots if shot.club.name == name)
    return shot, guesses.before_shot(to_go, shot.club, likeliest)


def _putt(turn: Turn) -> Script[Spot | None]:
    putter = Scheme("putter", (dice.as_noted(dice.PUTTER, turn),))
    throw = Throw("putt", "Throw the putter. Where is it?", putter, help=_PUTT_HELP)
    answer = yield _or_the_lie(throw, turn, flight.putted())
    yield Stroke(putt=True)
    if not isinstance(answer, tuple):
        return (yield from _straight_to(str(answer), turn, flight.putted()))
    ball = flight.putted(f"putter shows {answer[0]}")
    yield Said(_putt_lengths(answer[0]), flight.as_thrown(ball))
    return ball


def _putt_lengths(face: str) -> str:
    lengths = dice.putt_lengths(face)
    if not lengths:
        return "Read the putter"
    *shorter, longest = map(str, lengths)
    return f"Putt {', '.join(shorter)} or {longest}" if shorter else f"Putt {longest}"


def _straight_to(outcome: str, turn: Turn, ball: Spot) -> Script[Spot | None]:
    played = replace(turn, spot=ball, before=turn.spot, strokes=turn.strokes + 1, last_lie=None)
    return lies.settle(played, outcome)
