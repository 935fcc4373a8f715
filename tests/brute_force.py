"""The odds of a stroke the slow way: every roll is played in a round, and its result is read."""

import re
from collections import Counter
from fractions import Fraction
from functools import partial
from itertools import product

from companion.games.advice import Landing
from companion.golf.facts import HoledOut, Said
from companion.golf.journal import facts_of
from companion.golf.prompts import Throw
from companion.round.amend import settle
from companion.table.automatic import automatic_answer


class Played:
    """A stroke played to its end, or to a question that only a player could answer."""

    def __init__(self, play, start):
        self.play = play
        facts = list(facts_of(play.entries[start:]))
        self.ended = any(entry.ends_turn for entry in play.entries[start:])
        self.holed = any(isinstance(fact, HoledOut) for fact in facts)
        self.headline = next((fact.headline for fact in facts if isinstance(fact, Said)), "")


def every_throw(book, play, start=None):
    """Each way in which the stroke in hand can go, with its chance."""
    start = len(play.entries) if start is None else start
    scheme = play.prompt.scheme
    throws = list(product(*(die.faces for die in scheme.dice)))
    ways = Counter(map(scheme.roll, throws))
    for roll, faces in {scheme.roll(faces): faces for faces in throws}.items():
        after, chance = play.rewound(len(play.entries)), Fraction(ways[roll], len(throws))
        after.answer(faces)
        settle(after, partial(automatic_answer, book, True))
        if after.prompt and after.prompt.key == "side":
            after.answer(after.prompt.default)
            settle(after, partial(automatic_answer, book, True))
        played = Played(after, start)
        if played.ended or not isinstance(after.prompt, Throw):
            yield played, chance
        else:
            yield from ((end, chance * share) for end, share in every_throw(book, after, start))


def tally(table, read):
    """What `read` makes of every throw. Whatever it cannot read is left out, as unknown."""
    chances = Counter()
    for played, chance in every_throw(table.book, table.play):
        if played.ended and (outcome := read(played)) is not None:
            chances[outcome] += chance
    return dict(chances)


def landing(played):
    """From the words on the screen, in any game that has yards."""
    words = played.headline
    if words in ("Miss", "Fluffed", "In the hole"):
        return Landing(0, event=words)
    length, _, line = words.partition(", ")
    if match := re.fullmatch(r"(\d+) (yards|long|short|\+ \d+)", length):
        along = int(match[1]) * (-1 if match[2] == "short" else 1)
    elif length in ("Pin high", "Level", "On the pin", "On the centre"):
        along = 0
    else:
        return None
    if match := re.fullmatch(r"(\d+) (left|right)", line):
        return Landing(along, int(match[1]) * (-1 if match[2] == "left" else 1))
    if line.startswith("roll "):
        return Landing(along, None)
    return Landing(along, {"": 0, "straight": 0}.get(line, line[-1:]))


def putts(table):
    """Follows every miss to the next putt."""
    chances, lying = Counter(), table.card.score(0, 1).strokes

    def holed_in(played):
        return played.play.state.card.score(0, 1).strokes - lying if played.holed else None

    for first, chance in every_throw(table.book, table.play):
        if first.holed:
            chances[{1: "Holed", 2: "Down in two"}[holed_in(first)]] += chance
        elif first.ended and not isinstance(first.play.prompt, Throw):
            chances["Missed, next unknown"] += chance
        elif first.ended:
            for second, share in every_throw(table.book, first.play):
                result = "Down in two" if holed_in(second) == 2 else "Three or more"
                chances[result if second.ended else "Missed, next unknown"] += chance * share
    return dict(chances)
