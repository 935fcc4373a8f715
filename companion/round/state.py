"""The state of play between two turns: a fold over the facts."""

from collections.abc import Iterable

from companion.games.game import Game, Scene, Turn, TurnOrder
from companion.golf import facts
from companion.golf.facts import TEE, Fact, Note, Spot, Use
from companion.golf.setup import Setup
from companion.scoring.card import Card
from companion.scoring.formats import format_of


class State:
    def __init__(self, game: Game, setup: Setup, round_facts: Iterable[Fact] = ()) -> None:
        self.game = game
        self.setup = setup
        self.format = format_of(setup)
        self.card = Card(setup)
        self.notes: dict[str, Note] = dict(setup.notes)
        self.order = tuple(self.card.balls)
        self.uses: list[Use] = ["score-only" if setup.score_only else "guided"] * len(self.order)
        self.is_set_up = False
        self._rules = game.rules(setup.rules)
        self._begin_hole()
        for fact in round_facts:
            self.add(fact)

    def _begin_hole(self) -> None:
        self.card_checked = False
        self.tee: Spot | None = None
        self.up: int | None = None
        """The ball whose stroke, lie or score comes next, once that is settled."""
        self._last_up: int | None = None
        self._called: int | None = None
        self._spots: dict[int, Spot] = {}
        self._played_from: dict[int, Spot] = {}
        self._last_lies: dict[int, str] = {}
        self.uses = ["guided" if use == "score-this-hole" else use for use in self.uses]

    @property
    def hole(self) -> int:
        """The hole in play, or before any the first."""
        return self.card.holes_begun[-1] if self.card.holes_begun else self.setup.holes[0]

    @property
    def in_play(self) -> list[int]:
        """The balls still to finish this hole, in their order on the tee."""
        if not self.card.holes_begun or self.card.called_off:
            return []
        return [ball for ball in self.order if not self.card.score(ball, self.hole).finish]

    def spot(self, ball: int) -> Spot:
        return self._spots.get(ball) or self.tee or Spot()

    def likely_next(self, balls: list[int]) -> int:
        if self._called in balls:
            return self._called
        if self.game.turn_order is TurnOrder.ONE_AT_A_TIME:
            return self._last_up if self._last_up in balls else balls[0]
        guided = [ball for ball in balls if self.uses[ball] == "guided"]
        on_the_tee = [ball for ball in guided if ball not in self._spots]
        on_the_tee += [ball for ball in guided if self.spot(ball).lie == TEE]
        if on_the_tee:
            return on_the_tee[0]
        return max(guided, key=lambda ball: self.spot(ball).to_go or 0, default=balls[0])

    def player_of(self, ball: int) -> int:
        """Partners who share a ball take turns, and take the tee on alternate holes."""
        partners = self.setup.balls[ball]
        score = self.card.score(ball, self.hole)
        strokes_played = score.strokes - score.penalties
        if self.spot(ball).lie is None:
            strokes_played -= 1
        return partners[(len(self.card.holes_begun) - 1 + strokes_played) % len(partners)]

    def scene(self) -> Scene:
        hole = self.setup.course_hole(self.hole)
        return Scene(self.setup, self._rules, self.notes, hole, self.card.hole(hole))

    def turn(self, ball: int) -> Turn:
        return Turn(
            **vars(self.scene()),
            player=self.player_of(ball),
            spot=self.spot(ball),
            before=self._played_from.get(ball, self.tee or Spot()),
            strokes=self.card.score(ball, self.hole).strokes,
            last_lie=self._last_lies.get(ball),
        )

    def add(self, fact: Fact) -> None:
        self.card.add(fact)
        match fact:
            case facts.Noted(key, value):
                self.notes[key] = value
            case facts.SetUp(order):
                self.order, self.is_set_up = order, True
            case facts.HoleBegun(_, order):
                self.order = order
                self._begin_hole()
            case facts.HoleKnown(hole) if hole == self.hole:
                self.card_checked = True
            case facts.TeeReady(spot):
                self.tee = spot
            case facts.UseChanged(ball, use):
                self.uses[ball] = use
            case _:
                self._follow_ball(fact)

    def _follow_ball(self, fact: Fact) -> None:
        match fact:
            case facts.CalledUp(ball):
                self.up, self._called = None, ball
            case facts.ToPlay(ball):
                self.up, self._last_up, self._called = ball, ball, None
            case facts.Stroke() if self.up is not None:
                self._played_from[self.up] = self.spot(self.up)
                self._last_lies.pop(self.up, None)
            case facts.Rested(spot) if self.up is not None:
                self._spots[self.up] = spot
                if spot.lie is not None:
                    self._last_lies[self.up] = spot.lie
                    self.up = None
            case facts.HoledOut() | facts.PickedUp() | facts.HoleGiven():
                self.up = None
            case facts.Scored(hole, ball) if (hole, ball) == (self.hole, self.up):
                self.up = None
