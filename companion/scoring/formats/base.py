"""What every format has in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

from companion.golf.errors import BadAnswer
from companion.golf.setup import HOLES, Setup, Ties
from companion.scoring.card import Card, Finish
from companion.scoring.handicaps.strokes import strokes_on
from companion.scoring.presentation.lines import UNKNOWN, CardLine
from companion.scoring.presentation.words import listed, spell_holes

TIES: dict[Ties, str] = {"stand": "Stand", "countback": "Countback", "sudden-death": "Sudden death"}


@dataclass(frozen=True)
class Standing:
    side: int
    name: str
    place: int
    figure: str
    """Short enough to stand beside a name: "+3", "2 up"."""
    detail: str = ""


@dataclass(frozen=True)
class Outcome:
    headline: str
    standings: tuple[Standing, ...]
    """The leader first."""
    working: str = ""
    """A sentence to a line."""
    known: bool = True
    """False while it depends on an unknown par or index. The places then mean nothing."""


class Format(ABC):
    id: str
    title: str
    about: str
    """How it is won, in a few words."""
    ties: tuple[Ties, ...] = ("stand", "countback", "sudden-death")
    by_holes = False
    """Whether holes are won and lost, and so can be conceded."""
    needs_par = False

    def check(self, setup: Setup) -> None:
        """Refuse sides and options that do not go with this format."""
        if setup.ties not in self.ties:
            raise BadAnswer(f"{self.title} has no {TIES[setup.ties].lower()}.")

    @abstractmethod
    def is_over(self, card: Card) -> bool: ...

    @abstractmethod
    def lines(self, card: Card, side: int) -> list[CardLine]:
        """What the card shows under a side's strokes."""

    @abstractmethod
    def _as_it_stands(self, card: Card) -> Outcome: ...

    def outcome(self, card: Card) -> Outcome:
        outcome = self._as_it_stands(card)
        working = [outcome.working, *_handicap_notes(card)]
        if card.abandoned:
            if outcome.known and card.completed:
                working.insert(0, f"When play stopped: {outcome.headline}.")
            outcome = replace(outcome, headline="Round abandoned")
        return replace(outcome, working="\n".join(filter(None, working)))

    def next_hole(self, card: Card) -> int | None:
        if card.called_off or self.is_over(card):
            return None
        extra_holes = range(HOLES + 1, HOLES + len(card.extra_holes) + 2)
        return next(
            hole for hole in (*card.setup.holes, *extra_holes) if not card.is_complete(hole)
        )

    def sides_playing(self, card: Card, hole: int) -> list[int]:
        """Everyone, except on a play-off hole."""
        return list(card.sides)

    def holes_of(self, card: Card, side: int) -> list[int]:
        """The round's holes, and the play-off holes that this side took part in."""
        extra = [hole for hole in card.extra_holes if side in self.sides_playing(card, hole)]
        return [*card.setup.holes, *extra]

    def verdict(self, card: Card, hole: int) -> str:
        """Who won a finished hole, in a format where holes are won."""
        return ""

    def earned(self, card: Card, ball: int, hole: int) -> str:
        """What a ball's score on a hole is worth, in a format that gives it something."""
        return ""

    def honour(self, card: Card, hole: int, order: tuple[int, ...]) -> tuple[int, ...]:
        """The order on the tee after a hole: lowest score first, and ties keep their order."""
        return tuple(sorted(order, key=lambda ball: card.score(ball, hole).gross or inf))

    def _not_known(self, card: Card, figures: Sequence[str] = ()) -> Outcome:
        """Say which pars and indexes the result is waiting for."""
        holes = card.setup.holes
        begun = [hole for hole in holes if hole in card.holes_begun or card.is_complete(hole)]
        wanted = {}
        if self.needs_par:
            wanted["par"] = [hole for hole in begun if card.hole(hole).par is None]
        if any(strokes % len(holes) for strokes in strokes_in_play(card)) or not wanted:
            # Over nine holes, strokes fall by the order of all nine indexes.
            ranked = begun if len(holes) == HOLES else holes
            wanted["stroke index"] = [hole for hole in ranked if card.hole(hole).index is None]
        wanted = {what: holes for what, holes in wanted.items() if holes}
        missing = listed([f"the {what} of {spell_holes(holes)}" for what, holes in wanted.items()])
        standings = tuple(
            Standing(side, card.setup.side_name(side), 1, figures[side] if figures else UNKNOWN)
            for side in card.sides
        )
        working = f"The result depends on {missing}, which can be given on the card."
        return Outcome(f"Waiting for a {next(iter(wanted))}", standings, working, known=False)


def strokes_in_play(card: Card) -> tuple[int, ...]:
    """Each ball's allowance, or none in a gross round."""
    return tuple(card.allowance(ball) if card.setup.net else 0 for ball in card.balls)


def better_ball(card: Card, side: int, hole: int, rank: int, strokes: Sequence[int]) -> float:
    """A side's lowest net score if the hole has this rank. Picking up loses to any score."""
    best = inf
    for ball in card.setup.balls_of(side):
        score = card.score(ball, hole)
        if score.finish is Finish.GIVEN:
            return -inf
        if score.gross is not None:
            best = min(best, score.gross - strokes_on(strokes[ball], rank, len(card.setup.holes)))
    return best


def lowest_on(
    card: Card, sides: Sequence[int], hole: int, strokes: Sequence[int]
) -> list[int] | None:
    """The sides with the lowest score on a hole, or None if an unknown index would decide."""

    def lowest(rank: int) -> list[int]:
        scores = {side: better_ball(card, side, hole, rank, strokes) for side in sides}
        best = min(scores.values())
        return [side for side in sides if scores[side] == best]

    return card.whatever_the_index(hole, strokes, lowest)


def places(costs: Mapping[int, float]) -> dict[int, int]:
    """The lowest cost comes first, and equal ones share a place."""
    return {key: 1 + sum(other < cost for other in costs.values()) for key, cost in costs.items()}


def in_order(standings: Iterable[Standing]) -> tuple[Standing, ...]:
    return tuple(sorted(standings, key=lambda standing: standing.place))


def does(setup: Setup, side: int, verb: str) -> str:
    """Such as "Ann wins" or "Ann & Bob win"."""
    return f"{setup.side_name(side)} {verb}{'s' if len(setup.sides[side]) == 1 else ''}"


def level(standings: Sequence[Standing], over: bool) -> str:
    """The headline when several share first place."""
    leaders = [standing.name for standing in standings if standing.place == 1]
    if len(leaders) == len(standings) and (len(leaders) > 2 or not over):
        return "All tied" if over else "All level"
    return f"{listed(leaders)} {'tie' if over else 'share the lead'}"


def _handicap_notes(card: Card) -> list[str]:
    setup = card.setup
    if not setup.net:
        return []
    notes = []
    new = [
        setup.players[player].name
        for ball, partners in enumerate(setup.balls)
        for player in partners
        if setup.players[player].handicap is None and not card.allowance(ball)
    ]
    if new:
        notes.append(f"No handicap yet, so playing off scratch: {listed(new)}.")
    by_index: dict[int | None, list[int]] = {}
    for hole in setup.holes:
        by_index.setdefault(card.hole(hole).index, []).append(hole)
    for index, holes in by_index.items():
        if index and len(holes) > 1 and any(setup.allowances):
            notes.append(f"Stroke index {index} is on {spell_holes(holes)}: check the card.")
    return notes
