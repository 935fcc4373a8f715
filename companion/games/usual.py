"""A player's usual golfer or chart, which a set-up can name so that nobody is asked for it."""

from dataclasses import replace

from companion.games.game import Scene
from companion.golf.prompts import Choose


def usual_note(key: str) -> str:
    """The note that holds the usual answer to the question with this key."""
    return f"usual {key}"


def as_usual(question: Choose, scene: Scene) -> Choose:
    """Assume the usual answer if it is on offer. It can be changed like any other."""
    usual = scene.notes.get(usual_note(question.key))
    if usual not in [option.value for option in question.options]:
        return question
    return replace(question, default=str(usual), assumed=True, worked_out=True)
