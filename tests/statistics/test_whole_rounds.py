"""Bots play whole rounds while a spectator, who reads no facts, keeps a count of their own."""

import random
import re
from collections import Counter, defaultdict
from decimal import Decimal

import pytest

from companion.games import GAMES
from companion.golf.journal import Source
from companion.golf.prompts import Throw
from companion.golf.setup import Player
from companion.scoring.performance import Ratio
from scripts.harness.bots import Bot
from scripts.harness.playing import setup_for
from scripts.harness.real_rounds import (
    begin_real_round,
    copy_practice_charts,
    play_on,
    throwing_golfer,
)

PLAYERS = (Player("Ann", Decimal(9)), Player("Bob", Decimal(22)), Player("Cy", Decimal(0)))
SAND = {
    "challenge-golf": {"greenside-trap"},
    "go-for-the-green": {"trap"},
    "asg-golf": {"sand", "yellow", "orange"},
    "golfprofi": {"bunker"},
    "tee-to-green": set(),
}


class Spectator:
    def __init__(self, table):
        self.table, self.game = table, table.card.setup.game
        self.lies = defaultdict(dict)
        """By ball and hole: for each count of strokes, the lie and the penalties so far."""
        self.lengths = {}
        self.throws = Counter()

    def act(self, action):
        table = self.table
        hole, ball, prompt = table.play.state.hole, table.play.state.up, table.prompt
        before = len(table.play.entries)
        action()
        answered = table.play.entries[before : before + 1]
        is_thrown = isinstance(prompt, Throw) and answered and answered[0].key == prompt.key
        if is_thrown and isinstance(answered[0].answer, tuple) and ball is not None:
            self.throws[ball] += prompt.scheme.roll(answered[0].answer)[0].isdecimal()
        if ball is None:
            return
        score = table.card.score(ball, hole)
        lie = "holed" if score.finish else table.play.state.spot(ball).lie
        if lie and score.strokes:
            self.lies[ball, hole].setdefault(score.strokes, (lie.split(":")[0], score.penalties))
        result = next(
            (one for one in table.view.results if (one.ball, one.hole) == (ball, hole)), 0
        )
        length = result and re.match(r"(\d+) (yards|squares?),", result.headline)
        if length and score.strokes == 1:
            self.lengths[ball, hole] = int(length[1])

    def count(self, ball):
        card, found = self.table.card, defaultdict(list)
        for hole in card.setup.holes:
            lies, score, par = self.lies[ball, hole], card.score(ball, hole), card.hole(hole).par
            first = min(lies)
            lie, penalties = lies[first]
            if par > 3 and self.game != "tee-to-green":
                if penalties or lie not in ("chip", "behind-trees"):
                    hit = lie in ("fairway", "fringe", "green", "holed") and not penalties
                    found["fairways"].append(hit)
                if not penalties and lie != "tee":
                    found["drives"].append(self.lengths[ball, hole])
            on = [at for at, (lie, _) in lies.items() if lie in ("green", "mat")]
            reached = min(on, default=score.strokes - score.putts)
            received = card.strokes_received(ball, hole)
            found["greens"].append(reached <= par - 2)
            found["net_greens"].append(reached - received <= par - 2)
            due = 0 if self.game == "challenge-golf" else par - 2
            sand = [at for at, (lie, _) in lies.items() if lie in SAND[self.game] and at >= due]
            found["sand_saves"] += [score.strokes <= at + 2 for at in sand[:1]]
            found["putts"].append(score.putts)
            found["over_par"].append(score.strokes - par)
            found["net_over_par"].append(card.net(ball, hole) - par)
            found["points"].append(card.points(ball, hole))
        return {name: Ratio(sum(figures), len(figures)) for name, figures in found.items()}


@pytest.mark.parametrize("game", GAMES)
def test_the_figures_agree_with_a_spectators(clubhouse, game):
    chance, course = random.Random(1), copy_practice_charts(clubhouse, game)
    allowances = tuple(int(player.handicap) for player in PLAYERS)
    table = begin_real_round(
        clubhouse, game, course, players=PLAYERS, net=True, allowances=allowances
    )
    golfer, spectator = throwing_golfer(game, chance), Spectator(table)
    while table.prompt:
        spectator.act(lambda: play_on(table, golfer, chance, Source.CAMERA))
    table.close()

    rows = clubhouse.performances.everyone(game).rows
    assert [row.label for row in rows] == ["Ann", "Bob", "Cy"]
    for ball, row in enumerate(rows):
        expected = {"fairways": Ratio(), "drives": Ratio()} | spectator.count(ball)
        assert {name: getattr(row.tally, name) for name in expected} == expected
    luck = {one.name: one.throws for one in clubhouse.performances.dice(game).luck}
    assert luck == {PLAYERS[ball].name: times for ball, times in spectator.throws.items()}


@pytest.mark.parametrize("game", GAMES)
def test_a_round_of_mischief_reads_the_same_from_its_digest(clubhouse, game):
    setup = setup_for(clubhouse, game, 2, False, holes=(1, 2, 3, 4, 5), format="match")
    Bot(clubhouse, setup, random.Random(3), mischief=0.15).finish()

    def everything():
        return clubhouse.performances.player(game, "Ann"), clubhouse.performances.dice(game)

    revision, from_the_journal = clubhouse.handicaps.revision, everything()
    assert clubhouse.handicaps.revision == revision
    assert (clubhouse.digester.keep(5), clubhouse.digester.keep(5)) == (1, 0)
    assert everything() == from_the_journal
    assert from_the_journal[0].total.followed
