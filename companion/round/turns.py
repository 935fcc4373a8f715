"""What happens next. A round is a chain of short scripts, each chosen from the state alone."""

from collections.abc import Iterator

from companion.golf import facts
from companion.golf.facts import Fact, Spot
from companion.golf.prompts import Ask, Choose, Number, Option
from companion.golf.script import Script, choose
from companion.golf.setup import MOST_STROKES
from companion.round.state import State

PLAYER = "player"
"""The key of the prompt that opens every stroke."""
SCORE = "score"
OWED_SCORE = "owed score"
PICKED_UP = Option("picked-up", "Picked up")


def next_turn(state: State) -> Script[None] | None:
    """The script to run now, or None when the round is over."""
    if owed := state.owed:
        return _take_owed_score(state, *owed[0])
    balls = state.in_play
    if not balls:
        hole = _next_hole(state)
        return None if hole is None else _begin_hole(state, hole)
    if opponents_gave_up(state):
        return _give_hole(balls)
    if not state.card_checked:
        return _check_card(state)
    if any(state.uses[ball] == "guided" for ball in balls):
        if not state.is_set_up:
            return _set_up(state)
        if state.tee is None:
            return _prepare_hole(state)
    if state.up not in balls:
        return _pick_ball(state, balls)
    if state.uses[state.up] == "guided":
        return _play(state, state.up)
    return _take_score(state, state.up)


def _begin_hole(state: State, hole: int) -> Script[None]:
    order = state.order
    if state.card.holes_begun:
        order = state.format.honour(state.card, state.hole, order)
    playing = state.format.sides_playing(state.card, hole)
    yield facts.HoleBegun(hole, order)
    for ball in order:
        if state.setup.side_of(ball) not in playing:
            yield facts.Scored(hole, ball, None)


def _next_hole(state: State) -> int | None:
    if state.is_playing_out and not state.card.called_off:
        return next(iter(state.holes_left), None)
    return state.format.next_hole(state.card)


def opponents_gave_up(state: State) -> bool:
    return state.one_side_is_left(state.hole) and not state.is_playing_out


def _give_hole(balls: list[int]) -> Script[None]:
    for ball in balls:
        yield facts.ToPlay(ball)
        yield facts.HoleGiven()


def _check_card(state: State) -> Script[None]:
    scene = state.scene()
    par, index = scene.hole_card.par, scene.hole_card.index
    if par is None:
        par = yield from scene.course_number("par")
    if index is None:
        strokes_are_given = any(state.card.setup.allowances)
        index = yield from scene.course_number(
            "index", Ask.ONCE if strokes_are_given else Ask.NEVER
        )
    yield facts.HoleKnown(state.hole, par, index)


def _set_up(state: State) -> Script[None]:
    players = yield from state.game.set_up(state.scene())
    balls = state.setup.balls
    drawn = sorted(state.order, key=lambda ball: min(map(players.index, balls[ball])))
    # A round that began as score-only has already earned its honour.
    on_first_tee = len(state.card.holes_begun) == 1
    yield facts.SetUp(tuple(drawn) if on_first_tee else state.order)


def _prepare_hole(state: State) -> Script[None]:
    yield facts.TeeReady((yield from state.game.prepare_hole(state.scene())))


def _pick_ball(state: State, balls: list[int]) -> Script[None]:
    options = tuple(Option(str(ball), state.setup.ball_name(ball)) for ball in sorted(balls))
    likely = str(state.likely_next(balls))
    ball = yield from choose(Choose(PLAYER, "Who plays?", options, likely, assumed=True))
    yield facts.ToPlay(int(ball))


def _play(state: State, ball: int) -> Script[None]:
    turn = state.turn(ball)
    script = state.game.find_ball if turn.spot.lie is None else state.game.play_stroke
    spot: Spot | None = yield from script(turn)
    yield facts.HoledOut() if spot is None else facts.Rested(spot)


def _take_score(state: State, ball: int) -> Script[None]:
    text = f"{state.setup.ball_name(ball)}: how many strokes?"
    return _ask_strokes(state, SCORE, text, state.hole, ball)


def _take_owed_score(state: State, hole: int, ball: int) -> Script[None]:
    text = f"{state.setup.ball_name(ball)}: how many strokes on hole {hole}?"
    return _ask_strokes(state, OWED_SCORE, text, hole, ball)


def _ask_strokes(state: State, key: str, text: str, hole: int, ball: int) -> Script[None]:
    par = state.card.hole(hole).par
    strokes = yield Number(key, text, 1, MOST_STROKES, par, instead=(PICKED_UP,))
    yield facts.Scored(hole, ball, strokes if isinstance(strokes, int) else None)


def picking_up(balls: list[int]) -> Iterator[Fact]:
    for ball in balls:
        yield facts.ToPlay(ball)
        yield facts.PickedUp()
