"""What happened in a round. Cards, handicaps and the state of play are folds over these.

Facts are stored under their tags and field names, so neither may change. A fact that names
no hole or ball is about the latest `HoleBegun` and `ToPlay`.
"""

from typing import Literal

from msgspec import Struct

TEE = "tee"

Note = str | int


class Spot(Struct, frozen=True, omit_defaults=True):
    """Where a ball lies, as far as the app knows."""

    lie: str | None = TEE
    """The game's word for it, or None until a player has said."""
    to_go: int | None = None
    """A guess at the distance left, in the game's unit. It only sets defaults."""
    memo: dict[str, Note] = {}
    """Whatever else the game needs for the next stroke."""


class _Fact(Struct, frozen=True, omit_defaults=True, tag_field="fact"):
    pass


class Noted(_Fact, frozen=True, tag="noted"):
    """Something the game keeps between strokes: the wind, a player's golfer, the chips left."""

    key: str
    value: Note


class SetUp(_Fact, frozen=True, tag="set-up"):
    order: tuple[int, ...]


class HoleBegun(_Fact, frozen=True, tag="hole-begun"):
    hole: int
    order: tuple[int, ...]


class HoleKnown(_Fact, frozen=True, tag="hole-known"):
    hole: int
    par: int | None = None
    index: int | None = None


class TeeReady(_Fact, frozen=True, tag="tee-ready"):
    spot: Spot


class CalledUp(_Fact, frozen=True, tag="called-up"):
    """The players want this ball played next."""

    ball: int


class ToPlay(_Fact, frozen=True, tag="to-play"):
    ball: int


class Stroke(_Fact, frozen=True, tag="stroke"):
    count: int = 1
    putt: bool = False


class Penalty(_Fact, frozen=True, tag="penalty"):
    reason: str
    count: int = 1


class StrokesSet(_Fact, frozen=True, tag="strokes-set"):
    strokes: int


class Rested(_Fact, frozen=True, tag="rested"):
    spot: Spot


class HoledOut(_Fact, frozen=True, tag="holed-out"):
    pass


class PickedUp(_Fact, frozen=True, tag="picked-up"):
    pass


class HoleGiven(_Fact, frozen=True, tag="hole-given"):
    """The ball need not be finished, because every opponent has given up the hole."""


class Scored(_Fact, frozen=True, tag="scored"):
    """A score written straight on the card, over anything before it. None is picked up."""

    hole: int
    ball: int
    strokes: int | None
    putts: int | None = None
    penalties: int | None = None
    """Without these, the hole keeps its own if they fit within the strokes."""


Use = Literal["guided", "score-only", "score-this-hole"]


class UseChanged(_Fact, frozen=True, tag="use-changed"):
    ball: int
    use: Use


class MatchConceded(_Fact, frozen=True, tag="match-conceded"):
    side: int


class Abandoned(_Fact, frozen=True, tag="abandoned"):
    pass


class Reopened(_Fact, frozen=True, tag="reopened"):
    """A hole that was given to this ball has to be finished after all."""

    hole: int
    ball: int


class HoleSetAside(_Fact, frozen=True, tag="hole-set-aside"):
    """The latest hole was begun too soon, or for nothing. Begun again, it is as it was left."""


class Reordered(_Fact, frozen=True, tag="reordered"):
    """The order on this hole's tee, by the card as it now stands."""

    order: tuple[int, ...]


class PickTakenBack(_Fact, frozen=True, tag="pick-taken-back"):
    """The ball that was up has not been played, and who plays is settled afresh."""


class PlayingOut(_Fact, frozen=True, tag="playing-out"):
    """Whether the round's holes are played to the last, though the match is decided."""

    wanted: bool


class Rescored(_Fact, frozen=True, tag="rescored"):
    """The whole round is scored net where it was gross, or gross where it was net."""

    net: bool
    allowances: tuple[int, ...]


class ReadingChanged(_Fact, frozen=True, tag="reading-changed"):
    """From here on the players read blank cells from their own charts, or are asked for them."""

    read_myself: bool


class Said(_Fact, frozen=True, tag="said"):
    """A result in the player's words. Replay does not compare it, so wording may change."""

    headline: str
    working: str = ""
    along: int | None = None
    """The shot's yards as a number, where the charts gave them."""
    aside: int | str | None = None
    """Its yards off line with left negative, or the name of its line."""


Fact = (
    Noted
    | SetUp
    | HoleBegun
    | HoleKnown
    | TeeReady
    | CalledUp
    | ToPlay
    | Stroke
    | Penalty
    | StrokesSet
    | Rested
    | HoledOut
    | PickedUp
    | HoleGiven
    | Scored
    | UseChanged
    | MatchConceded
    | Abandoned
    | Reopened
    | HoleSetAside
    | Reordered
    | PickTakenBack
    | PlayingOut
    | Rescored
    | ReadingChanged
    | Said
)
