"""Steps and wording for players who read the printed chart themselves."""

from companion.games.game import Turn
from companion.golf.dice import Faces, Scheme
from companion.golf.facts import Said
from companion.golf.prompts import RowRead, Throw
from companion.golf.script import Script

ON_PAPER = "read from your own chart"


def throw_to_read(
    key: str, text: str, scheme: Scheme, reads: RowRead, help: str = ""
) -> Script[Faces | None]:
    """None if the players finish the stroke on paper, and give the app no more of its dice."""
    answer = yield Throw(key, text, scheme, help=help, reads=reads)
    return answer if isinstance(answer, tuple) else None


def roll_to_read(
    key: str, text: str, scheme: Scheme, reads: RowRead, help: str = ""
) -> Script[str | None]:
    faces = yield from throw_to_read(key, text, scheme, reads, help)
    return None if faces is None else scheme.roll(faces)


def on_paper(turn: Turn) -> Said:
    return Said(f"Stroke {turn.strokes + 1} played", ON_PAPER)


def rolls(*rolled: str) -> str:
    """The headline for what the players look up."""
    return f"Roll {rolled[0]}" if len(rolled) == 1 else f"Rolls {' and '.join(rolled)}"
