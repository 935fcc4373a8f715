"""The state of play between two turns: a fold over the facts."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec import structs

from companion.games.game import Game, Scene, Turn, TurnOrder
from companion.golf import facts
from companion.golf.facts import TEE, Fact, Note, Spot, Use
from companion.golf.setup import Setup
from companion.scoring.card import Card, Finish
from companion.scoring.formats import format_of


@dataclass
class _Board:
    """One hole as it stands on the board. It is kept, since a correction can send play back."""

    notes_before: dict[str, Note] = field(default_factory=dict)
    noted: dict[str, Note] = field(default_factory=dict)
    card_checked: bool = False
    tee: Spot | None = None
    spots: dict[int, Spot] = field(default_factory=dict)
    played_from: dict[int, Spot] = field(default_factory=dict)
    last_lies: dict[int, str] = field(default_factory=dict)
    uses: list[Use] = field(default_factory=list)
    """As they were when play left the hole."""


class State:
    def __init__(self, game: Game, setup: Setup, round_facts: Iterable[Fact] = ()) -> None:
        self.game = game
        self.setup = setup
        self.format = format_of(setup)
        self.card = Card(setup)
        self.notes: dict[str, Note] = dict(setup.notes)
        self.order = tuple(self.card.balls)
        self.first_order = self.order
        """On the first tee."""
        self.uses: list[Use] = ["score-only" if setup.score_only else "guided"] * len(self.order)
        self.is_set_up = False
        self._rules = game.rules(setup.rules)
        self._boards: dict[int, _Board] = {}
        self._reopened: set[tuple[int, int]] = set()
        self._board = _Board()
        self._move_to_hole()
        for fact in round_facts:
            self.add(fact)

    def _move_to_hole(self) -> None:
        self._board.uses = self.uses
        self._board = self._boards.setdefault(self.hole, _Board())
        self.up: int | None = None
        """The ball whose stroke, lie or score comes next, once that is settled."""
        self._last_up: int | None = None
        self._called: int | None = None
        self._was_called: int | None = None
        self.uses = ["guided" if use == "score-this-hole" else use for use in self.uses]
        for ball, use in enumerate(self._board.uses):
            if (use, self.uses[ball]) == ("score-this-hole", "guided"):
                self.uses[ball] = use

    @property
    def card_checked(self) -> bool:
        return self._board.card_checked

    @property
    def tee(self) -> Spot | None:
        return self._board.tee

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

    @property
    def owed(self) -> list[tuple[int, int]]:
        """Each earlier hole and ball that a correction has left without a score."""
        if self.card.called_off:
            return []
        return [
            (hole, ball)
            for hole, ball in sorted(self._reopened)
            if hole in self.card.holes_begun[:-1] and not self.card.score(ball, hole).finish
        ]

    @property
    def is_playing_out(self) -> bool:
        """Whether play goes on only for the card, with the match decided."""
        return self.card.playing_out and self.format.is_over(self.card)

    @property
    def holes_left(self) -> list[int]:
        return [hole for hole in self.setup.holes if hole not in self.card.holes_begun]

    def one_side_is_left(self, hole: int) -> bool:
        """Whether, in a match, all the others have given up this hole."""
        still_in = {
            self.setup.side_of(ball)
            for ball in self.card.balls
            if self.card.score(ball, hole).finish is not Finish.PICKED_UP
        }
        return self.format.by_holes and len(still_in) == 1

    def is_followed(self, ball: int) -> bool:
        """Whether the app has seen this ball leave the tee, and is still told where it goes."""
        return self.uses[ball] == "guided" and ball in self._board.spots

    def spot(self, ball: int) -> Spot:
        return self._board.spots.get(ball) or self.tee or Spot()

    def likely_next(self, balls: list[int]) -> int:
        if self._called in balls:
            return self._called
        if self.game.turn_order is TurnOrder.ONE_AT_A_TIME:
            return self._last_up if self._last_up in balls else balls[0]
        guided = [ball for ball in balls if self.uses[ball] == "guided"]
        on_the_tee = [ball for ball in guided if ball not in self._board.spots]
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
            before=self._board.played_from.get(ball, self.tee or Spot()),
            strokes=self.card.score(ball, self.hole).strokes,
            last_lie=self._board.last_lies.get(ball),
        )

    def add(self, fact: Fact) -> None:
        self.card.add(fact)
        match fact:
            case facts.Noted(key, value):
                self.notes[key] = self._board.noted[key] = value
            case facts.SetUp(order):
                self._line_up(order)
                self.is_set_up = True
                self._board.notes_before, self._board.noted = dict(self.notes), {}
            case facts.HoleBegun(_, order):
                self._line_up(order)
                self._move_to_hole()
                self._board.notes_before = dict(self.notes)
                self.notes |= self._board.noted
            case facts.HoleSetAside():
                self.notes = dict(self._board.notes_before)
                self._move_to_hole()
            case facts.Reordered(order):
                self.order = order
            case facts.Reopened(hole, ball):
                self._reopened.add((hole, ball))
            case facts.HoleKnown(hole) if hole == self.hole:
                self._board.card_checked = True
            case facts.TeeReady(spot):
                self._board.tee = spot
            case _:
                self._change_way_of_play(fact)
                self._follow_ball(fact)

    def _change_way_of_play(self, fact: Fact) -> None:
        match fact:
            case facts.UseChanged(ball, use):
                self.uses[ball] = use
            case facts.ReadingChanged(read_myself):
                self.setup = structs.replace(self.setup, read_myself=read_myself)

    def _line_up(self, order: tuple[int, ...]) -> None:
        self.order = order
        if len(self.card.holes_begun) == 1:
            self.first_order = order

    def _follow_ball(self, fact: Fact) -> None:
        match fact:
            case facts.CalledUp(ball):
                self.up, self._called = None, ball
            case facts.PickTakenBack():
                self.up, self._last_up, self._called = None, None, self._was_called
            case facts.ToPlay(ball):
                self._was_called = self._called
                self.up, self._last_up, self._called = ball, ball, None
            case facts.Stroke() if self.up is not None:
                self._board.played_from[self.up] = self.spot(self.up)
                self._board.last_lies.pop(self.up, None)
            case facts.Rested(spot) if self.up is not None:
                self._board.spots[self.up] = spot
                if spot.lie is not None:
                    self._board.last_lies[self.up] = spot.lie
                    self.up = None
            case facts.HoledOut() | facts.PickedUp() | facts.HoleGiven():
                self.up = None
            case facts.Scored(hole, ball) if (hole, ball) == (self.hole, self.up):
                self.up = None
