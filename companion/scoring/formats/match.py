"""Match play: two sides, or the three matches of a three-ball."""

from dataclasses import dataclass
from itertools import combinations

from companion.golf.errors import BadAnswer
from companion.golf.setup import HOLES, Setup
from companion.scoring.card import Card
from companion.scoring.formats.base import (
    Format,
    Outcome,
    Standing,
    does,
    in_order,
    level,
    lowest_on,
    places,
    strokes_in_play,
)
from companion.scoring.formats.totals import results_line
from companion.scoring.presentation.lines import CardLine
from companion.scoring.presentation.words import ordinal, spell_lead


@dataclass(frozen=True)
class Match:
    """One side against another, from the first one's point of view."""

    setup: Setup
    we: int
    they: int
    results: dict[int, int | None]
    """1, 0 or -1 for each hole up to the one that decided it. None waits on an index."""
    conceded_by: int | None = None

    @property
    def known(self) -> bool:
        return self.conceded_by is not None or None not in self.results.values()

    @property
    def lead(self) -> int:
        return sum(filter(None, self.results.values()))

    @property
    def to_play(self) -> int:
        return max(0, len(self.setup.holes) - len(self.results))

    @property
    def leader(self) -> int | None:
        if self.conceded_by is not None:
            return self.they if self.conceded_by == self.we else self.we
        return self.we if self.lead > 0 else self.they if self.lead else None

    @property
    def is_won(self) -> bool:
        return self.conceded_by is not None or (abs(self.lead) > self.to_play and self.known)

    @property
    def is_dormie(self) -> bool:
        return not self.is_won and abs(self.lead) == self.to_play > 0

    @property
    def is_over(self) -> bool:
        plays_on = self.setup.ties == "sudden-death" and self.known
        return self.is_won or not (self.to_play or plays_on)

    @property
    def words(self) -> str:
        margin, extra_holes = abs(self.lead), len(self.results) - len(self.setup.holes)
        if self.leader is None:
            return "Match halved" if self.is_over else "All square"
        if not self.is_won:
            dormie = ", dormie" if self.is_dormie else ""
            return f"{self.setup.side_name(self.leader)} {margin} up{dormie}"
        wins = does(self.setup, self.leader, "win")
        if self.conceded_by is not None:
            return f"{wins}: conceded"
        if extra_holes > 0:
            return f"{wins} on the {ordinal(extra_holes)} extra hole"
        return f"{wins} {margin} and {self.to_play}" if self.to_play else f"{wins} {margin} up"


def match_between(card: Card, we: int, they: int) -> Match:
    setup, strokes = card.setup, _strokes_between(card, we, they)
    conceded_by = next((side for side in card.conceded_by if side in (we, they)), None)
    conceded_on = None if conceded_by is None else card.conceded_on[conceded_by]
    results: dict[int, int | None] = {}
    for hole in card.every_hole:
        so_far = Match(setup, we, they, results)
        if so_far.is_over:
            return so_far
        if hole == conceded_on:
            break
        if card.is_complete(hole):
            lowest = lowest_on(card, (we, they), hole, strokes)
            results[hole] = None if lowest is None else (we in lowest) - (they in lowest)
    return Match(setup, we, they, results, conceded_by)


def _strokes_between(card: Card, we: int, they: int) -> tuple[int, ...]:
    """In each match of a three-ball, the lower of those two handicaps plays off zero."""
    strokes = strokes_in_play(card)
    if len(card.sides) == 2 or card.setup.rules.get("match-strokes") == "own":
        return strokes
    lowest = min(strokes[ball] for side in (we, they) for ball in card.setup.balls_of(side))
    return tuple(allowance - lowest for allowance in strokes)


def _matches(card: Card) -> list[Match]:
    return [match_between(card, we, they) for we, they in combinations(card.sides, 2)]


class MatchPlay(Format):
    id = "match"
    title = "Match play"
    about = "Most holes won"
    ties = ("stand", "sudden-death")
    by_holes = True

    def check(self, setup: Setup) -> None:
        three_ball = len(setup.sides) == len(setup.players) == 3
        if len(setup.sides) != 2 and not three_ball:
            raise BadAnswer("A match is played between two sides, or by three players alone.")
        super().check(setup)

    def is_over(self, card: Card) -> bool:
        return all(match.is_over for match in _matches(card))

    def sides_playing(self, card: Card, hole: int) -> list[int]:
        if hole <= HOLES:
            return [side for side in card.sides if side not in card.conceded_by]
        in_play = [match for match in _matches(card) if hole in match.results or not match.is_over]
        return sorted({side for match in in_play for side in (match.we, match.they)})

    def holes_of(self, card: Card, side: int) -> list[int]:
        holes = super().holes_of(card, side)
        last = card.conceded_on.get(side)
        return holes[: holes.index(last) + 1] if last in holes else holes

    def honour(self, card: Card, hole: int, order: tuple[int, ...]) -> tuple[int, ...]:
        """A side keeps the honour until it loses a hole."""
        beaten = dict.fromkeys(card.sides, 0)
        for match in _matches(card):
            if result := match.results.get(hole):
                beaten[match.they if result > 0 else match.we] += 1
        return tuple(sorted(order, key=lambda ball: beaten[card.setup.side_of(ball)]))

    def verdict(self, card: Card, hole: int) -> str:
        """A three-ball has one for each match, which would be too many to read."""
        result = match_between(card, 0, 1).results.get(hole) if len(card.sides) == 2 else None
        if result is None:
            return ""
        return f"{does(card.setup, 0 if result > 0 else 1, 'win')} the hole" if result else "Halved"

    def lines(self, card: Card, side: int) -> list[CardLine]:
        if len(card.sides) == 2:
            results = match_between(card, side, 1 - side).results
            return [results_line("They" if side else "We", results)]
        rival = (side + 1) % len(card.sides)
        results = match_between(card, side, rival).results
        return [results_line(f"v {card.setup.side_name(rival)}", results)]

    def _as_it_stands(self, card: Card) -> Outcome:
        matches = _matches(card)
        if not all(match.known for match in matches):
            return self._not_known(card)
        return _three_ball(card, matches) if len(matches) > 1 else _one_match(matches[0])


def _one_match(match: Match) -> Outcome:
    results = list(match.results.values())
    standings = []
    for side, sign in ((match.we, 1), (match.they, -1)):
        figure = spell_lead(sign * match.lead)
        if match.conceded_by is not None:
            figure = "Won" if side == match.leader else "Lost"
        place = 1 if match.leader in (None, side) else 2
        detail = f"Won {results.count(sign)}, halved {results.count(0)}"
        standings.append(Standing(side, match.setup.side_name(side), place, figure, detail))
    return Outcome(match.words, in_order(standings))


def _three_ball(card: Card, matches: list[Match]) -> Outcome:
    setup, over = card.setup, all(match.is_over for match in matches)
    own = {side: [one for one in matches if side in (one.we, one.they)] for side in card.sides}
    won = {side: sum(match.leader == side for match in own[side]) for side in own}
    halved = {side: sum(match.leader is None for match in own[side]) for side in own}
    placed = places({side: -2 * won[side] - halved[side] for side in own})
    standings = in_order(
        Standing(
            side,
            setup.side_name(side),
            placed[side],
            "/".join(_short_lead(match, side) for match in own[side]),
            f"Won {won[side]} of 2" if over else "",
        )
        for side in card.sides
    )
    leader = standings[0].side
    if standings[1].place == 1:
        headline = level(standings, over)
    else:
        headline = does(setup, leader, "win" if over else "lead")
        headline += " both matches" if won[leader] == 2 else ""
    working = (
        f"{setup.side_name(match.we)} v {setup.side_name(match.they)}: {match.words}."
        for match in matches
    )
    return Outcome(headline, standings, "\n".join(working))


def _short_lead(match: Match, side: int) -> str:
    if match.conceded_by is not None:
        return "W" if match.leader == side else "L"
    lead = match.lead if side == match.we else -match.lead
    return f"{lead:+d}" if lead else "AS"
