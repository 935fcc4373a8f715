"""Worked cases from outside sources, when they lie beside the checkout."""

import json
from pathlib import Path

import pytest

from companion.golf.setup import ALL_HOLES, HOLES
from companion.scoring.formats import FORMATS
from companion.scoring.formats.match import match_between
from companion.scoring.formats.ties import Entrant
from companion.scoring.handicaps.allowances import allowances
from companion.scoring.handicaps.strokes import share_of, strokes_on
from tests.scoring.cards import card_of, course

CASES = Path(__file__).parents[3] / "shared" / "scoring-cases.json"
SIDES = {0: "A", 1: "B", None: None}


def stableford_hole(par, gross, received=0):
    card = card_of([gross], card=course((par,) * HOLES), net=True, allowances=(received * HOLES,))
    assert FORMATS["stableford"].tally(card, 0).score == card.points(0, 1)
    return card.points(0, 1)


def stableford_card(playing_handicap, par, si, gross):
    options = {"holes": ALL_HOLES[: len(par)], "net": True, "allowances": (playing_handicap,)}
    card = card_of(gross, card=course(par, si), **options)
    total = FORMATS["stableford"].tally(card, 0).score
    assert total == sum(card.points(0, hole) for hole in card.setup.holes)
    return total


def stroke_allocation(handicap, si):
    holes = ALL_HOLES[: len(si)]
    card = card_of([], card=course((4,) * len(si), si), holes=holes, allowances=(handicap,))
    return [card.strokes_received(0, hole) for hole in holes]


def strokes_on_hole(handicap, rank, holes=HOLES):
    return strokes_on(handicap, rank, holes)


def match_strokes(handicaps):
    return list(allowances(card_of(*[[]] * len(handicaps), format="match").setup, handicaps))


def playoff_strokes(handicap, holes):
    return share_of(handicap, holes)


def match_status(holes_won, total):
    rows = [[3 if won == side else 4 for won in holes_won] for side in "AB"]
    match = match_between(card_of(*rows, format="match", holes=ALL_HOLES[:total]), 0, 1)
    states = {"won": match.is_won, "tied": match.is_over, "dormie": match.is_dormie, "open": True}
    return {
        "state": next(state for state, holds in states.items() if holds),
        "side": SIDES[match.leader],
        "margin": abs(match.lead),
        "to_play": match.to_play,
    }


def counted_back(card):
    tie = FORMATS["stroke"].countback([Entrant(card, 0), Entrant(card, 1)])
    if len(tie.leaders) > 1:
        return {"winner": None, "on_last": None}, tie
    on_last = (9, 6, 3, 1)[len(tie.working) - 1]
    return {"winner": SIDES[tie.leaders[0].side], "on_last": on_last}, tie


def countback_gross(a, b):
    card = card_of(a, b, ties="countback")
    outcome = FORMATS["stroke"].outcome(card)
    if outcome.working:
        return counted_back(card)[0]
    return {"winner": SIDES[outcome.standings[0].side], "on_last": HOLES}


def countback_net(handicaps, last):
    """The cases give only sums, so each stretch of holes gets its odd strokes on its first."""
    rows = [[4] * HOLES, [4] * HOLES]
    for count in sorted(map(int, last)):
        for row, gross in zip(rows, last[str(count)], strict=True):
            row[-count] += gross - sum(row[-count:])
    result, tie = counted_back(card_of(*rows, net=True, allowances=tuple(handicaps)))
    nets = [int(part.split("= ")[1]) for part in tie.working[-1].rstrip(".").split(", ")]
    return result | {"net": nets}


@pytest.mark.skipif(not CASES.exists(), reason="the worked cases are not beside the checkout")
@pytest.mark.parametrize(
    "kind",
    [
        stableford_hole,
        stableford_card,
        stroke_allocation,
        strokes_on_hole,
        match_strokes,
        playoff_strokes,
        match_status,
        countback_gross,
        countback_net,
    ],
)
def test_worked_cases(kind):
    cases = [
        one for one in json.loads(CASES.read_text())["vectors"] if one["kind"] == kind.__name__
    ]
    assert cases
    ours = {case["id"]: kind(**case["input"]) for case in cases}
    assert ours == {case["id"]: case["recomputed"] for case in cases}
