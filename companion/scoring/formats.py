"""Forms of play: who won a hole, who leads, and when the round is over."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import inf

from companion.golf.errors import BadAnswer
from companion.golf.setup import HOLES, Setup
from companion.scoring.card import Card, Finish, spell_to_par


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


def side_score(card: Card, side: int, hole: int) -> float:
    """A side's better ball, as a number to compare: picked up loses to anything."""

    def score(ball: int) -> float:
        played = card.score(ball, hole)
        if played.gross is None:
            return -inf if played.finish is Finish.GIVEN else inf
        received = card.strokes_received(ball, hole) if card.setup.net else 0
        return played.gross - (received or 0)

    return min(map(score, card.setup.balls_of(side)))


class Format(ABC):
    id: str
    title: str
    by_holes = False
    """Whether holes are won and lost, and so can be conceded."""

    def check(self, setup: Setup) -> None:  # noqa: B027 (most formats suit any sides)
        """Refuse sides that cannot play this format."""

    @abstractmethod
    def outcome(self, card: Card) -> Outcome: ...

    @abstractmethod
    def is_over(self, card: Card) -> bool: ...

    def next_hole(self, card: Card) -> int | None:
        if card.abandoned or self.is_over(card):
            return None
        extra_holes = range(HOLES + 1, HOLES + len(card.extra_holes) + 2)
        return next(
            hole for hole in (*card.setup.holes, *extra_holes) if not card.is_complete(hole)
        )

    def sides_playing(self, card: Card, hole: int) -> list[int]:
        """Everyone, except on a play-off hole."""
        return list(range(len(card.setup.sides)))

    def honour(self, card: Card, hole: int, order: tuple[int, ...]) -> tuple[int, ...]:
        """The order on the tee after a hole: lowest score first, and ties keep their order."""

        def score(ball: int) -> float:
            if self.by_holes:
                return side_score(card, card.setup.side_of(ball), hole)
            return card.score(ball, hole).gross or inf

        return tuple(sorted(order, key=score))


class StrokePlay(Format):
    id = "stroke"
    title = "Stroke play"

    def is_over(self, card: Card) -> bool:
        return all(map(card.is_complete, card.setup.holes))

    def outcome(self, card: Card) -> Outcome:
        holes = [hole for hole in card.setup.holes if card.is_complete(hole)]
        sides = range(len(card.setup.sides))
        totals = [sum(side_score(card, side, hole) for hole in holes) for side in sides]
        standings = tuple(
            Standing(
                side,
                card.setup.side_name(side),
                place=1 + sum(total < totals[side] for total in totals),
                figure=self._figure(card, side),
                detail="No return" if totals[side] == inf else f"{totals[side]:.0f} strokes",
            )
            for side in sorted(sides, key=totals.__getitem__)
        )
        leaders = [standing.name for standing in standings if standing.place == 1]
        if len(leaders) > 1:
            return Outcome(f"{' and '.join(leaders)} tie", standings)
        return Outcome(f"{leaders[0]} {'wins' if self.is_over(card) else 'leads'}", standings)

    def _figure(self, card: Card, side: int) -> str:
        ball = card.setup.balls_of(side)[0]
        to_par = card.to_par(ball)
        return str(card.total(ball)) if to_par is None else spell_to_par(to_par)


class MatchPlay(Format):
    id = "match"
    title = "Match play"
    by_holes = True

    def check(self, setup: Setup) -> None:
        if len(setup.sides) != 2:
            raise BadAnswer("A match is played between two sides.")

    def is_over(self, card: Card) -> bool:
        lead, holes_left = self._state(card)
        plays_on = card.setup.ties == "sudden-death" or holes_left > 0
        return bool(card.conceded_by) or abs(lead) > holes_left or not plays_on

    def outcome(self, card: Card) -> Outcome:
        lead, holes_left = self._state(card)
        leader = 1 - card.conceded_by[0] if card.conceded_by else int(lead < 0)
        name, margin = card.setup.side_name(leader), abs(lead)
        if card.conceded_by:
            headline = f"{name} wins: conceded"
        elif not margin:
            headline = "Match halved" if self.is_over(card) else "All square"
        elif margin > holes_left > 0:
            headline = f"{name} wins {margin} and {holes_left}"
        else:
            headline = f"{name} {'wins ' if self.is_over(card) else ''}{margin} up"
        level = not margin and not card.conceded_by
        figures = (f"{margin} up", f"{margin} down") if margin else ("AS", "AS")
        standings = (
            Standing(leader, name, 1, figures[0]),
            Standing(1 - leader, card.setup.side_name(1 - leader), 1 if level else 2, figures[1]),
        )
        return Outcome(headline, standings)

    def _state(self, card: Card) -> tuple[int, int]:
        """The first side's lead, and the regular holes still to play."""
        holes = filter(card.is_complete, (*card.setup.holes, *card.extra_holes))
        scores = [(side_score(card, 0, hole), side_score(card, 1, hole)) for hole in holes]
        lead = sum((ours < theirs) - (ours > theirs) for ours, theirs in scores)
        return lead, sum(not card.is_complete(hole) for hole in card.setup.holes)


FORMATS: dict[str, Format] = {form.id: form for form in (StrokePlay(), MatchPlay())}


def format_of(setup: Setup) -> Format:
    if setup.format not in FORMATS:
        raise BadAnswer(f"There is no format “{setup.format}”. Choose from {', '.join(FORMATS)}.")
    return FORMATS[setup.format]
