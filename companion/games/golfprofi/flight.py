"""A ball between its throw and its lie. Its memo holds as much of the throw as the app was told."""

from companion.games.common import plural, working
from companion.games.golfprofi import guesses
from companion.games.golfprofi.bag import BUNKER, WOOD, Shot
from companion.games.golfprofi.dice import LEFT, LOGO, RIGHT, SHANK
from companion.golf.facts import Note, Spot

_SQUARES, _FACE, _THROWN, _TO_GO = "squares", "direction", "thrown", "squares before"
_TURNS = "turns off line"
"""How many chips would straighten it: at most so many, while the direction die is unread."""

_WORDS = {LOGO: "on line", LEFT: "hook left", RIGHT: "slice right", SHANK: "shank 2L"}
_TURNS_OFF_LINE = {LOGO: 0, LEFT: 1, RIGHT: 1, SHANK: 2}


def unread(shot: Shot, lie: str, to_go: int) -> Spot:
    """A ball whose dice only the players have seen."""
    most_turns = (2 if lie in (BUNKER, WOOD) else 1) if shot.with_direction else 0
    return Spot(None, guesses.after_shot(to_go, shot.club.mean, 0), {_TURNS: most_turns})


def line_flown(shot: Shot, lie: str, face: str | None) -> str | None:
    """What the direction die's face counts as."""
    forgiven = face == SHANK and lie not in (BUNKER, WOOD)
    return LOGO if forgiven or not shot.with_direction else face


def thrown(shot: Shot, lie: str, to_go: int, squares: int, face: str | None, line: str) -> Spot:
    """`face` is the direction die's, if the app saw it. `line` is empty, "pull" or "push"."""
    shown, face = face, line_flown(shot, lie, face)
    if not shot.with_direction:
        turned = "no direction die"
    elif face != shown:
        turned = "2L is straight from here"
    else:
        turned = face or "read the direction die"
    steps = working(
        f"{shot.club.label.lower()} shows {squares}", line and f"aimed as a {line}", turned
    )
    memo = dict(unread(shot, lie, to_go).memo)
    memo |= {_SQUARES: squares, _TO_GO: to_go, _THROWN: steps}
    if face:
        memo |= {_FACE: face, _TURNS: _TURNS_OFF_LINE[face]}
    return _in_the_air(memo)


def putted(words: str = "") -> Spot:
    return Spot(None, 0, {_THROWN: words})


def may_be_off_line(ball: Spot) -> bool:
    return bool(ball.memo.get(_TURNS))


def straightened(ball: Spot) -> Spot:
    """The ball after one chip."""
    memo = ball.memo | {_TURNS: int(ball.memo[_TURNS]) - 1}
    if _SQUARES not in memo:
        return Spot(None, ball.to_go, memo)
    memo[_THROWN] = working(as_thrown(ball), "a chip")
    if _FACE in memo:
        memo[_FACE] = LEFT if memo[_FACE] == SHANK else LOGO
    return _in_the_air(memo)


def headline(ball: Spot) -> str:
    if _SQUARES not in ball.memo:
        return ""
    length = plural(int(ball.memo[_SQUARES]), "square")
    return f"{length}, {_WORDS[str(ball.memo[_FACE])]}" if _FACE in ball.memo else length


def as_thrown(ball: Spot) -> str:
    """The dice in words, or nothing if their values were not given."""
    return str(ball.memo.get(_THROWN, ""))


def _in_the_air(memo: dict[str, Note]) -> Spot:
    turns = int(memo[_TURNS]) if _FACE in memo else 0
    return Spot(None, guesses.after_shot(int(memo[_TO_GO]), int(memo[_SQUARES]), turns), memo)
