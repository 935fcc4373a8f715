import math
import random
from collections import Counter

import pytest

from companion.games import GAMES
from companion.golf.dice import BLACK_DIE, SUM, THREE_COLOUR
from companion.golf.journal import Source
from companion.golf.prompts import Throw
from companion.round.throws import Thrown, count_throws, dice_of
from companion.scoring.dice import Counted, Verdict, chi_square_tail, fairness_of, luck_of
from companion.scoring.presentation.dice import fairness_figure, luck_figures
from companion.table.view import SeenThrow
from scripts.harness.real_rounds import (
    begin_real_round,
    copy_practice_charts,
    play_on,
    play_real_round,
    throwing_golfer,
)

GAME, PIPS = "challenge-golf", tuple("123456")


def die(*seen, name="Die"):
    return Counted(name, PIPS, (1,) * 6, seen)


def counted(scheme, faces, source):
    found = count_throws([Thrown(scheme, faces, source, 0)]).counted
    return {
        one.name: {o: n for o, n in zip(one.outcomes, one.seen, strict=True) if n} for one in found
    }


@pytest.mark.parametrize("freedom", [1, 2, 5, 10, 29])
@pytest.mark.parametrize("statistic", [0.5, 4, 11.07, 45])
def test_the_tail_agrees_with_the_area_under_the_density(statistic, freedom):
    def density(x):
        return x ** (freedom / 2 - 1) * math.exp(-x / 2) / 2 ** (freedom / 2)

    step = 0.01
    area = sum(density(statistic + step * (at + 0.5)) for at in range(12_000)) * step
    expected = area / math.gamma(freedom / 2)
    assert chi_square_tail(statistic, freedom) == pytest.approx(expected, rel=1e-4)


def test_a_typed_total_gives_no_faces_and_virtual_dice_give_nothing():
    assert counted(SUM, ("1", "6"), Source.PLAYER) == {"Totals": {"7": 1}}
    assert counted(SUM, ("1", "6"), Source.CAMERA)["Faces of both dice"] == {"1": 1, "6": 1}
    assert counted(SUM, ("1", "6"), Source.VIRTUAL) == {}
    assert counted(BLACK_DIE, ("2", "5", "0"), Source.PLAYER) == {"Totals": {"25": 1}}
    assert counted(THREE_COLOUR, ("2", "5", "1"), Source.PLAYER)["Units die"] == {"5": 1}


def test_the_odds_come_from_the_real_faces():
    found = count_throws([Thrown(BLACK_DIE, ("2", "0", "5"), Source.CAMERA, 0)]).counted
    ways = {one.name: one.ways for one in found}
    assert (ways["Black die"], ways["White dice"]) == ((1, 2, 3), (3, 2, 2, 2, 2, 1))


def test_few_throws_tell_nothing_however_odd():
    [found] = fairness_of([die(0, 0, 0, 0, 0, 59)])
    assert (found.p, fairness_figure(found).value) == (None, "Too few throws to tell")


def test_a_result_that_condemns_one_die_is_expected_among_ten():
    odd = die(35, 20, 20, 20, 15, 10)  # 17.5 on five degrees of freedom
    [alone] = fairness_of([odd])
    assert (alone.p, alone.verdict) == (pytest.approx(0.003643, abs=1e-6), Verdict.BEYOND_CHANCE)
    others = [die(*[20] * 6, name=str(number)) for number in range(9)]
    assert {one.verdict for one in fairness_of([odd, *others])} == {Verdict.WITHIN_CHANCE}


def test_fair_dice_are_seldom_blamed_and_a_loaded_one_usually_is():
    chance = random.Random(16)

    def alarms(weights, throws, times):
        def thrown(name, odds):
            seen = Counter(chance.choices(PIPS, odds, k=throws))
            return die(*(seen[face] for face in PIPS), name=name)

        pages = (fairness_of([thrown("A", weights), thrown("B", None)]) for _ in range(times))
        return sum(page[0].verdict is Verdict.BEYOND_CHANCE for page in pages) / times

    assert alarms(None, 120, 3000) < 0.016
    assert alarms((3, 3, 3, 3, 3, 5), 1000, 100) > 0.95


def test_luck_is_the_share_of_fair_rolls_beaten():
    throws = [Thrown(SUM, ("6", "5"), Source.VIRTUAL, 0), Thrown(SUM, ("3", "4"), Source.CAMERA, 1)]
    ann, bob = count_throws(throws * 30).heights
    high, even = luck_of({"Bob": [bob], "Ann": [ann]})
    assert (high.name, high.verdict) == ("Ann", Verdict.BEYOND_CHANCE)
    assert high.height == pytest.approx(34 / 36)
    assert (even.height, even.verdict) == (pytest.approx(0.5), Verdict.WITHIN_CHANCE)


def test_only_the_throws_that_stand_are_counted(clubhouse):
    chance, course = random.Random(1), copy_practice_charts(clubhouse, GAME)
    table = begin_real_round(clubhouse, GAME, course, holes=(1, 2))
    golfer, kept = throwing_golfer(GAME, chance), Counter()
    while table.prompt:
        if not isinstance(table.prompt, Throw):
            play_on(table, golfer, chance, Source.CAMERA)
            continue
        table.see(SeenThrow(SUM, ("6", "6")), table.throw_token)
        table.undo(table.token)
        faces = (chance.choice("2345"), chance.choice("2345"))
        table.see(SeenThrow(SUM, faces), table.throw_token)
        kept.update(faces)
    table.close()
    report = clubhouse.performances.dice(GAME)
    both = next(one for one in report.dice if one.name == "Faces of both dice")
    assert both.observed == tuple(kept[face] for face in PIPS)
    assert "too few to tell" in luck_figures(report)[0].note


def test_a_turn_that_no_longer_replays_costs_only_its_own_throws(clubhouse):
    course = copy_practice_charts(clubhouse, GAME)
    table = play_real_round(clubhouse, GAME, course, random.Random(1), holes=(1, 2))
    entries, setup = table.play.entries, table.card.setup
    shot = next(at for at, entry in enumerate(entries) if entry.key == "shot")
    without = entries[:shot] + entries[shot + 1 :]
    whole, rest = (dice_of(GAMES[GAME], setup, one).heights[0] for one in (entries, without))
    assert rest.throws == whole.throws - 2
