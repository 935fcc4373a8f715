"""Short ways to set up a round and to play it, for tests that follow a rulebook."""

from companion.golf.prompts import Choose, Throw
from companion.golf.setup import Player, Setup

NAMES = ("Ann", "Bob", "Cy", "Di")


def setup_for(clubhouse, game="challenge-golf", players=1, practice=True, **options):
    return Setup(
        game=game,
        course=options.pop("course", None) or clubhouse.draft(game, practice).course,
        players=tuple(map(Player, NAMES[:players])) if isinstance(players, int) else players,
        practice=practice,
        **options,
    )


def play(table, *answers):
    """Answer in turn. A throw may be given as its roll, and a choice by its label."""
    for answer in answers:
        table.answer(table.token, _spelt(table.prompt, answer))
    return table.view


def change(table, key, answer):
    """Amend the latest answer on show that has this key."""
    view = table.view
    on_show = [*view.standing, *(given for result in view.results for given in result.given)]
    given = max((one for one in on_show if one.prompt.key == key), key=lambda one: one.position)
    table.amend(table.token, given.position, _spelt(given.prompt, answer))
    return table.view


def standing(table, key):
    return next(given for given in table.view.standing if given.prompt.key == key)


def _spelt(prompt, answer):
    if isinstance(prompt, Throw) and isinstance(answer, int):
        return prompt.scheme.faces_for(str(answer))
    if isinstance(prompt, Choose):
        return next((one.value for one in prompt.options if one.label == answer), answer)
    return answer
