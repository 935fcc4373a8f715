"""Stroke play, Stableford, and par or bogey."""

from collections.abc import Callable, Iterable, Sequence
from math import inf

from companion.scoring.card import Card, spell_to_par, stableford_points, sum_if_known
from companion.scoring.formats.base import better_ball, strokes_in_play
from companion.scoring.formats.by_total import ByTotal, Tally
from companion.scoring.formats.ties import Entrant, Mark
from companion.scoring.handicaps.strokes import share_of
from companion.scoring.presentation.lines import (
    NO_RETURN,
    UNKNOWN,
    CardLine,
    Figure,
    Holes,
    net_line,
    shown,
    with_to_par,
)
from companion.scoring.presentation.words import counted, spell_lead, spell_net

SIGNS = {1: "+", -1: "−", 0: "0", None: UNKNOWN}
"""A hole won, lost, halved, or not known."""


class StrokePlay(ByTotal):
    id = "stroke"
    title = "Stroke play"
    about = "Fewest strokes"
    highest_wins = False

    def on_hole(self, card: Card, side: int, hole: int) -> Tally:
        if all(card.score(ball, hole).gross is None for ball in card.setup.balls_of(side)):
            return Tally(1, no_return=True)
        net, par = _from_net(card, side, hole, int), card.hole(hole).par
        return Tally(1, net, None if net is None or par is None else net - par)

    def tally(self, card: Card, side: int, holes: Iterable[int] | None = None) -> Tally:
        holes = card.setup.holes if holes is None else tuple(holes)
        tally, ball = super().tally(card, side, holes), _only_ball(card, side)
        whole_round = holes == card.setup.holes and tally.holes == len(holes)
        if ball is None or tally.no_return or not whole_round:
            return tally
        # A whole round's net score needs no index.
        net = card.total(ball) - strokes_in_play(card)[ball]
        par = sum_if_known(card.hole(hole).par for hole in holes)
        return Tally(tally.holes, net, None if par is None else net - par)

    def figure(self, tally: Tally) -> str:
        if tally.no_return:
            return NO_RETURN
        return str(shown(tally.score)) if tally.over_par is None else spell_to_par(tally.over_par)

    def spell(self, score: int) -> str:
        return str(score)

    def lines(self, card: Card, side: int) -> list[CardLine]:
        ball, holes = _only_ball(card, side), self.holes_of(card, side)
        if ball is not None:
            net = net_line(card, ball, holes, "Net", card.allowance(ball))
            return [net] if card.setup.net else []

        def score(part: Holes) -> Figure:
            tally = self.tally(card, side, [hole for hole in part if hole in holes])
            return NO_RETURN if tally.no_return else shown(tally.score) if tally.holes else ""

        label = "Better net" if card.setup.net else "Better ball"
        return [with_to_par(card, CardLine(label, {hole: score([hole]) for hole in holes}, score))]

    def _detail(self, card: Card, side: int, tally: Tally) -> str:
        ball = _only_ball(card, side)
        if tally.no_return:
            return "No return"
        if not card.setup.net:
            return counted(tally.score or 0, "stroke")
        if ball is None or tally.holes < len(card.setup.holes):
            return f"{shown(tally.score)} net"
        return spell_net(card.total(ball), card.allowance(ball))

    def _countback_mark(self, entrant: Entrant, holes: Sequence[int]) -> Mark | None:
        """A net score takes off the holes' share of the handicap, wherever its strokes fell."""
        card, ball = entrant.card, _only_ball(*entrant)
        if ball is None or not card.setup.net or self.tally(*entrant, holes).no_return:
            return self._mark(entrant, holes)
        gross = card.total(ball, holes)
        share = share_of(card.allowance(ball), len(holes), len(card.setup.holes))
        return Mark(gross - share, spell_net(gross, share))


class Stableford(ByTotal):
    id = "stableford"
    title = "Stableford"
    about = "Most points: 2 for a par"
    needs_par = True

    def on_hole(self, card: Card, side: int, hole: int) -> Tally:
        points = _against_par(card, side, hole, stableford_points, picked_up=0)
        return Tally(1, points, None if points is None else 2 - points)

    def figure(self, tally: Tally) -> str:
        return UNKNOWN if tally.score is None else counted(tally.score, "pt")

    def spell(self, score: int) -> str:
        return counted(score, "point")

    def earned(self, card: Card, ball: int, hole: int) -> str:
        points = card.points(ball, hole, strokes_in_play(card)[ball])
        return "" if points is None else counted(points, "pt")

    def lines(self, card: Card, side: int) -> list[CardLine]:
        holes = card.finished_by(side, self.holes_of(card, side))

        def points(part: Holes) -> Figure:
            tally = self.tally(card, side, [hole for hole in part if hole in holes])
            return shown(tally.score) if tally.holes else ""

        return [CardLine("Points", {hole: points([hole]) for hole in holes}, points)]


class Par(ByTotal):
    id = "par"
    title = "Par/bogey"
    about = "A match against the course"
    needs_par = True

    def on_hole(self, card: Card, side: int, hole: int) -> Tally:
        won = _against_par(card, side, hole, lambda net, par: (net < par) - (net > par), -1)
        return Tally(1, won, None if won is None else -won)

    def figure(self, tally: Tally) -> str:
        return UNKNOWN if tally.score is None else spell_lead(tally.score)

    def spell(self, score: int) -> str:
        return spell_lead(score) if score else "all square"

    def earned(self, card: Card, ball: int, hole: int) -> str:
        side = card.setup.side_of(ball)
        result = self.on_hole(card, side, hole).score if card.finished_by(side, [hole]) else None
        return {1: "won", 0: "halved", -1: "lost", None: ""}[result]

    def lines(self, card: Card, side: int) -> list[CardLine]:
        holes = card.finished_by(side, self.holes_of(card, side))
        results = {hole: self.on_hole(card, side, hole).score for hole in holes}
        return [results_line("Against par", results)]


def results_line(label: str, results: dict[int, int | None]) -> CardLine:
    """Holes won, lost and halved, with the balance as its total."""

    def balance(holes: Holes) -> Figure:
        played = [results[hole] for hole in holes if hole in results]
        lead = sum_if_known(played)
        return "" if not played else UNKNOWN if lead is None else f"{lead:+d}" if lead else "AS"

    return CardLine(label, {hole: SIGNS[result] for hole, result in results.items()}, balance)


def _only_ball(card: Card, side: int) -> int | None:
    balls = card.setup.balls_of(side)
    return balls[0] if len(balls) == 1 else None


def _from_net(card: Card, side: int, hole: int, value: Callable[[float], int]) -> int | None:
    """A value of the side's better net score, unless an unknown index would change it."""
    strokes = strokes_in_play(card)
    return card.whatever_the_index(
        hole, strokes, lambda rank: value(better_ball(card, side, hole, rank, strokes))
    )


def _against_par(
    card: Card, side: int, hole: int, value: Callable[[int, int], int], picked_up: int
) -> int | None:
    par = card.hole(hole).par
    if better_ball(card, side, hole, 1, strokes_in_play(card)) == inf:
        return picked_up
    return None if par is None else _from_net(card, side, hole, lambda net: value(int(net), par))
