"""Random seasons against a check that shares no code with the app, and works by other means."""

import random
from decimal import Decimal
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from companion.golf.setup import Player
from scripts.harness.seasons import day, hand_in, new_season, row
from scripts.harness.tournaments import NAMES, begin

PAR = {"Home": 4, "Short": 3}


def badness(card, net, stableford):
    """None for no return. The harness gives hole n the stroke index n."""
    par, strokes = PAR[card["course"]], card["strokes"]
    received = [0] * 18
    for stroke in range(card["handicap"] if net else 0):
        received[stroke % 18] += 1
    if len(strokes) < 18 or ("X" in strokes and not stableford):
        return None
    over = [taken - received[hole] - par for hole, taken in enumerate(strokes) if taken != "X"]
    return -sum(2 - hole for hole in over if hole < 2) if stableford else sum(over)


def evening_scores(cards, best_card, **scoring):
    scores = {}
    for name in {card["name"] for card in cards}:
        whole = [card for card in cards if card["name"] == name and len(card["strokes"]) == 18]
        counting = [badness(card, **scoring) for card in (whole if best_card else whole[:1])]
        scores[name] = min((score for score in counting if score is not None), default=None)
    return scores


def winnings(scores, awards):
    """A share is the mean award over every finishing order that the scores allow."""
    placed = [name for name in scores if scores[name] is not None]
    orders = [
        order
        for order in permutations(placed)
        if all(scores[first] <= scores[second] for first, second in combinations(order, 2))
    ]
    won = dict.fromkeys(scores, Fraction(0))
    for order in orders:
        for name, award in zip(order, awards, strict=False):
            won[name] += Fraction(award) / len(orders)
    return won


def expected(events, awards, best):
    won = [winnings(scores, awards) for scores in events]
    own = {name: [one[name] for one in won if name in one] for event in won for name in event}
    totals = {
        name: max(map(sum, combinations(takings, min(best or 99, len(takings)))))
        for name, takings in own.items()
    }
    return {
        name: (1 + sum(other > total for other in totals.values()), total, len(own[name]))
        for name, total in totals.items()
    }


def random_card(chance, name):
    course = chance.choice(["Home", "Home", "Short"])
    strokes = [PAR[course]] * 18
    for hole in chance.sample(range(18), 2):
        strokes[hole] += chance.choice([-1, 0, 1, 3])
    if chance.random() < 0.1:
        strokes[chance.randrange(18)] = "X"
    if chance.random() < 0.1:
        strokes = strokes[: chance.choice([5, 14])]
    handicap = chance.choice([0, 1, 2, 20])
    return {"name": name, "course": course, "strokes": strokes, "handicap": handicap}


def play_evening(club, season, chance, names, on):
    cards = [random_card(chance, name) for name in names + chance.sample(names, 1)]
    chance.shuffle(cards)
    hand_in(club, *(row(**card, on=on, par=PAR[card["course"]]) for card in cards))
    club.seasons.add_evening(season, day(on))
    return cards


def play_tournament(club, season, chance, names):
    field = list(map(Player, names))
    tournament = begin(club, field, practice=False, holes=tuple(range(1, 19)), ties="stand")
    club.seasons.add_tournament(season, tournament)
    cards = {name: [chance.choice([4, 5]), chance.choice([4, 5]), *[4] * 16] for name in names}
    for golfer, strokes in enumerate(cards.values()):
        club.tournaments.hand_in(tournament, golfer, strokes)
    return {name: sum(strokes) for name, strokes in cards.items()}


@pytest.mark.parametrize("seed", range(40))
def test_the_standings_agree_with_brute_force(clubhouse, seed):
    chance = random.Random(seed)
    awards = [Decimal(chance.randint(1, 40)) / 2 for _ in range(chance.randint(1, 7))]
    awards.sort(reverse=True)
    best = chance.choice([None, 1, 2, 3])
    net, stableford, best_card = (chance.random() < 0.5 for _ in range(3))
    form = "stableford" if stableford else "stroke"
    season = new_season(clubhouse, awards, best=best, net=net, format=form, best_card=best_card)
    events = []
    for on in range(1, chance.randint(2, 7)):
        names = chance.sample(NAMES[:7], chance.randint(1, 6))
        if chance.random() < 0.2:
            events.append(play_tournament(clubhouse, season, chance, names))
        else:
            cards = play_evening(clubhouse, season, chance, names, on)
            events.append(evening_scores(cards, best_card, net=net, stableford=stableford))
    lines = clubhouse.seasons.standings(season).lines
    found = {line.name: (line.place, line.points, line.events) for line in lines}
    assert found == expected(events, awards, best)
    assert [line.place for line in lines] == sorted(line.place for line in lines)
