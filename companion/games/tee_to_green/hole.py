"""One player's hole: the throw from the tee, then the flicks on the mat."""

from companion.games.common import plural, throw_for_order, working
from companion.games.game import Scene, Turn
from companion.games.tee_to_green import dice
from companion.golf.facts import TEE, Said, Spot, Stroke
from companion.golf.prompts import Choose, Number, Option
from companion.golf.script import Script, ask_number, choose, throw

MAT = "mat"
MOST_FLICKS = 30
ON_THE_MAT = (
    "Count every flick. One that leaves the mat counts too, with no penalty: put the token back "
    "where it left. A gimme, from under a finger's length away, is one more."
)
_GIMME = Option("gimme", "Gimme", "Under a finger's length away: push it in, for one stroke.")
_HANGING = Option("hanging", "Hanging", "It leans on the edge of the hole.")
_LIFTED = (Option("drops", "It drops"), Option("stays", "It stays: one more"))


def set_up(scene: Scene) -> Script[tuple[int, ...]]:
    scheme = yield from dice.take_out()
    # With one value on every face, the highest roll could never be settled.
    if len(set(scheme.dice[0].faces)) < 2:
        return tuple(range(len(scene.setup.players)))
    return (yield from throw_for_order(scene.setup, scheme, "throw for the order"))


def prepare_hole(scene: Scene) -> Script[Spot]:
    yield from ()
    return Spot(TEE)


def play_stroke(turn: Turn) -> Script[Spot | None]:
    if turn.spot.lie == TEE:
        return (yield from _tee_off(turn))
    flicks, extra = yield from _flicks()
    yield Stroke(flicks + bool(extra), putt=True)
    steps = (f"{turn.strokes} to the green", plural(flicks, "flick") if flicks else "", extra)
    yield Said(f"Holed in {turn.strokes + flicks + bool(extra)}", working(*steps))
    return None


def find_ball(turn: Turn) -> Script[Spot]:
    options = (Option(MAT, "On the mat"), Option(TEE, "On the tee"))
    return Spot((yield from choose(Choose("lie", "Where is it?", options, MAT))))


def _tee_off(turn: Turn) -> Script[Spot]:
    scheme = dice.in_use(turn.notes)
    if scheme.faces_known:
        face, *_ = yield from throw("tee", "Throw both dice", scheme)
        shots = int(face)
    else:
        text = "Throw both dice. What does the Approach die show?"
        shots = yield from ask_number(Number("shots", text, 1, dice.MOST_SHOTS, unit="shots"))
    yield Stroke(shots)
    # The icon is not named, since a throw typed as its roll says nothing of it.
    yield Said(
        f"On the green in {turn.strokes + shots}",
        "Put your token on the zone that the Accuracy die shows",
    )
    return Spot(MAT)


def _flicks() -> Script[tuple[int, str]]:
    """The flicks, and the name of the one stroke that followed them, if any did."""
    endings = (_GIMME, _HANGING)
    text = "How many flicks?"
    answer = yield Number(
        "flicks", text, 1, MOST_FLICKS, 2, unit="flicks", instead=endings, help=ON_THE_MAT
    )
    if isinstance(answer, int):
        return answer, ""
    fewest = 0 if answer == _GIMME.value else 1
    text = "How many flicks came before it?"
    before = Number("flicks before", text, fewest, MOST_FLICKS, 1, unit="flicks")
    flicks = yield from ask_number(before)
    if answer == _GIMME.value:
        return flicks, "a gimme"
    lifted = yield from choose(
        Choose("lifted", "Lift the mat gently. Does the token drop?", _LIFTED)
    )
    return flicks, "one for the hanging ball" if lifted == "stays" else ""
