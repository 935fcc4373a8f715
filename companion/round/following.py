"""What follows from a correction: a given hole, the end of a match or play-off, and the honour.

Facts are never rewritten. These further ones bring the round to where the right card leads.
"""

from copy import deepcopy

from companion.golf import facts
from companion.golf.facts import Fact
from companion.golf.setup import HOLES
from companion.round.state import State
from companion.scoring.card import Card, Finish


def consequences(state: State, mid_stroke: bool) -> list[Fact]:
    """Nothing, if the round already agrees with its card."""
    card = deepcopy(state.card)
    found: list[Fact] = list(_no_longer_given(state))
    for fact in found:
        card.add(fact)
    ended_by_hand = card.called_off and not (card.abandoned and state.format.is_over(card))
    if ended_by_hand:
        return found
    set_aside = [facts.HoleSetAside()] * _holes_too_many(state, card, mid_stroke)
    for fact in set_aside:
        card.add(fact)
    order = state.first_order
    for hole in card.holes_begun[:-1]:
        order = state.format.honour(card, hole, order)
    return [*found, *set_aside, *([facts.Reordered(order)] if order != state.order else [])]


def _no_longer_given(state: State) -> list[facts.Reopened]:
    card = state.card
    return [
        facts.Reopened(hole, ball)
        for hole in card.holes_begun
        for ball in card.balls
        if card.score(ball, hole).finish is Finish.GIVEN and not state.one_side_is_left(hole)
    ]


def _holes_too_many(state: State, card: Card, mid_stroke: bool) -> int:
    """How many of the latest holes would not have been begun. The round's finished holes stay."""
    begun = card.holes_begun
    for place, hole in enumerate(begun):
        if hole > HOLES and not _is_called_for(state, card, hole, begun[:place]):
            return len(begun) - place
    *earlier, latest = begun
    if not earlier or card.is_complete(latest):
        return 0
    if all(map(card.is_complete, earlier)):
        return int(state.format.is_over(card) and (latest > HOLES or not card.playing_out))
    # The balls of the hole just left can be played on, unless this one has taken their place.
    scores = [card.score(ball, latest) for ball in card.balls]
    is_under_way = mid_stroke or any(score.strokes or score.finish for score in scores)
    return int(not is_under_way and not card.is_complete(earlier[-1]))


def _is_called_for(state: State, card: Card, extra_hole: int, earlier: list[int]) -> bool:
    """Whether there is such a play-off hole, and between the very sides that began it."""
    if not all(map(card.is_complete, earlier)):
        return False
    began = {card.setup.side_of(ball) for ball in card.balls if not card.sits_out(ball, extra_hole)}
    return began == set(state.format.sides_playing(card, extra_hole))
