"""Who beat whom in one round, by its own format, sides and handicap strokes."""

from companion.golf.facts import Scored
from companion.golf.setup import Setup
from companion.scoring.card import Card
from companion.scoring.formats import format_of
from companion.scoring.formats.match import MatchPlay, match_between
from companion.scoring.summary import PICKED_UP, Summary


def card_in_brief(setup: Setup, summary: Summary) -> Card | None:
    """A card made without reading the journal, or None if the strokes alone do not decide it."""
    if summary.abandoned or any(PICKED_UP in ball.strokes for ball in summary.balls):
        return None
    scores = (
        Scored(hole, number, strokes)
        for number, ball in enumerate(summary.balls)
        for hole in setup.holes
        if (strokes := ball.strokes[hole - 1])
    )
    card = Card(setup, scores)
    return card if format_of(setup).is_over(card) else None


def results_for(card: Card, player: int) -> dict[int, int]:
    """1, 0 or -1 against each opponent, by their place in the set-up. A partner is no opponent.

    A round that was abandoned, or that waits on a par or an index, has no results.
    """
    setup, form = card.setup, format_of(card.setup)
    outcome = form.outcome(card)
    if card.abandoned or not outcome.known:
        return {}
    we = next(side for side in card.sides if player in setup.sides[side])
    places = {standing.side: standing.place for standing in outcome.standings}

    def against(they: int) -> int:
        if isinstance(form, MatchPlay):
            # Each match of a three-ball stands alone, whatever the places.
            leader = match_between(card, we, they).leader
            return (leader == we) - (leader == they)
        return (places[we] < places[they]) - (places[we] > places[they])

    results = {they: against(they) for they in card.sides if they != we}
    return {opponent: results[they] for they in results for opponent in setup.sides[they]}
