"""Cards made straight from scores."""

from decimal import Decimal

from companion.golf import facts
from companion.golf.setup import HOLES, Hole, Player, Setup
from companion.scoring.card import Card
from companion.scoring.formats import format_of
from scripts.harness.playing import NAMES

X = None
"""Picked up."""


def course(pars=(4,) * HOLES, indexes=range(1, HOLES + 1)):
    """Holes that are left out are unknown."""
    known = [Hole(par, index) for par, index in zip(pars, indexes, strict=True)]
    return (*known, *[Hole()] * (HOLES - len(known)))


def card_of(*rows, players=None, **options):
    """A row of strokes for each ball. They run on into extra holes, and may stop short."""
    options.setdefault("card", course())
    names = NAMES[: players or len(rows)]
    setup = Setup(
        game="any",
        course="Any",
        players=tuple(Player(name, Decimal(0)) for name in names),
        **options,
    )
    card = Card(setup)
    holes = [*setup.holes, *range(HOLES + 1, 3 * HOLES)]
    for number, hole in enumerate(holes[: max(map(len, rows))]):
        card.add(facts.HoleBegun(hole, tuple(card.balls)))
        for ball, row in enumerate(rows):
            if number < len(row):
                card.add(facts.Scored(hole, ball, row[number]))
    return card


def outcome_of(*rows, **options):
    card = card_of(*rows, **options)
    return format_of(card.setup).outcome(card)


def placed(outcome):
    return [(standing.place, standing.name, standing.figure) for standing in outcome.standings]
