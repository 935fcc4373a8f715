"""The caddie at the table: the odds of the stroke in hand, or of another club. It only reads."""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from companion.charts.odds import Odds
from companion.games.advice import UNKNOWN, Advice, Landing, Reaches, Spread
from companion.games.foresight import Foresight
from companion.golf.journal import Source
from companion.golf.prompts import Answer, Cell, Throw
from companion.round.amend import amend
from companion.round.driver import Round, turn_start
from companion.round.turns import PLAYER
from companion.table.automatic import automatic_answer
from companion.table.describing import Strokes
from companion.table.table import Table
from companion.table.view import Given

FARTHEST_MARK = 999
_NOTHING = "The caddie gives odds when a stroke's dice are about to be thrown."
_WITHIN_SIGHT = 30
"""Yards beyond a shot's spread at which the hole is still the distance that matters."""


class LabelledChance(NamedTuple):
    label: str
    chance: Fraction


class Caddie:
    """One consultation. Choices tried here reach the round only through `play_as_tried`."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._token = table.token
        self._play = table.play
        self._automatic = partial(automatic_answer, table.book, self._play.state.setup.read_myself)
        self._tried: list[tuple[int, Answer]] = []
        self._standing = self._answers()
        self._blanks: list[Cell] = []
        self.advice = self._advise() if has_advice(table) else Advice(note=_NOTHING)

    @property
    def choices(self) -> list[Given]:
        """The stroke's club, aim and the like, as tried so far."""
        settled = (PLAYER, *self.advice.settled)
        return [given for given in self._standing_now() if given.prompt.key not in settled]

    @property
    def notes(self) -> list[str]:
        """The small print, then where the odds ran into blank cells."""
        places = []
        for table_id in dict.fromkeys(cell.table for cell in self._blanks):
            table = self._table.book.charts.table(table_id)
            row, *other_rows = {cell.row for cell in self._blanks if cell.table == table_id}
            places.append(table.title if other_rows else f"{table.title} · {table.row(row).label}")
        unsure = any(self._table.book.guess(cell) is not None for cell in self._blanks)
        blanks = (
            f"{'Blank or unsure' if unsure else 'Blank'} cells in {'; '.join(places)}."
            if places
            else ""
        )
        return [note for note in (self.advice.note, blanks) if note]

    @property
    def so_far(self) -> str:
        """What the stroke's earlier throws came to: "23 ft putt"."""
        return self._play.said.headline if self._play.said else ""

    @property
    def differs(self) -> bool:
        """Whether the odds are for other choices than those that stand."""
        return self._answers() != self._standing

    @property
    def out_of_date(self) -> bool:
        return self._token != self._table.token

    def try_out(self, position: int, answer: Answer) -> None:
        self._play = amend(self._play, position, answer, Source.PLAYER, self._automatic).round
        if self._tried and self._tried[-1][0] == position:
            self._tried.pop()
        self._tried.append((position, answer))
        self.advice = self._advise()

    def play_as_tried(self) -> None:
        if self.differs and not self.out_of_date:
            for position, answer in self._tried:
                self._table.amend(self._table.token, position, answer)

    def likely_mark(self, forecast: Spread | Reaches) -> int:
        """The hole if it is in play, and otherwise the middle of the spread."""
        state = self._play.state
        to_go = None if state.up is None else state.spot(state.up).to_go
        if isinstance(forecast, Reaches):
            return to_go or 1
        lengths = lengths_of(forecast.odds)
        if forecast.target or not lengths:
            return 0 if forecast.target else to_go or 0
        if to_go and min(lengths) <= to_go <= max(lengths) + _WITHIN_SIGHT:
            return 5 * round(to_go / 5)
        mean = sum(along * chance for along, chance in lengths.items()) / sum(lengths.values())
        return 5 * round(mean / 5)

    def _standing_now(self) -> tuple[Given, ...]:
        return Strokes(self._play, self._table.book, {}).standing()

    def _answers(self) -> list[Answer]:
        return [given.answer for given in self._standing_now()]

    def _advise(self) -> Advice:
        play, state = self._play, self._play.state
        self._blanks = []
        if not isinstance(play.prompt, Throw) or state.up is None or state.game.caddie is None:
            return Advice(note="With that choice, a question comes before the throw.")
        given = _stroke_so_far(play)
        foresight = Foresight(self._table.book, given, play.prompt.key, blanks=self._blanks)
        return state.game.caddie(state.turn(state.up), foresight)


def has_advice(table: Table) -> bool:
    state = table.play.state
    in_a_stroke = state.up in state.in_play and state.is_set_up and state.tee is not None
    return in_a_stroke and isinstance(table.prompt, Throw) and state.game.caddie is not None


def _stroke_so_far(play: Round) -> tuple[tuple[str, Answer], ...]:
    entries = play.entries[turn_start(play.entries, len(play.entries)) :]
    return tuple((entry.key, entry.answer) for entry in entries if entry.override is None)


def lengths_of(odds: Odds[Landing]) -> dict[int, Fraction]:
    """The chance of each length that belongs in a picture, from the shortest up."""
    lengths = odds.seen_as(lambda landing: None if landing.event else landing.along)
    return dict(sorted(lengths.chances.items()))


def against(forecast: Spread | Reaches, mark: int) -> tuple[LabelledChance, LabelledChance]:
    """A ball that lands on the mark has carried it."""
    return (
        LabelledChance(forecast.passing, forecast.odds.of(lambda landing: landing.along >= mark)),
        LabelledChance("Stays short", forecast.odds.of(lambda landing: landing.along < mark)),
    )


def asides(odds: Odds[Landing]) -> list[LabelledChance]:
    """What a picture cannot show: misses and holed shots, and all that is unknown."""
    events = odds.seen_as(lambda landing: landing.event or None)
    figures = [
        *(LabelledChance(event, chance) for event, chance in events.chances.items()),
        LabelledChance("Line unknown", odds.of(lambda landing: landing.aside is None)),
        LabelledChance(UNKNOWN, odds.unknown),
    ]
    return [figure for figure in figures if figure.chance]


def closeness(odds: Odds[Landing], squares: int) -> dict[str, Fraction | None]:
    """A die against the squares to go. None where the direction die's faces are unknown."""
    line_is_known = all(landing.aside is not None for landing in odds.chances)
    return {
        "Exact": odds.of(lambda landing: landing.along == squares),
        "±1": odds.of(lambda landing: abs(landing.along - squares) <= 1),
        "On line": odds.of(lambda landing: landing.aside == 0) if line_is_known else None,
    }


def spell_mark(forecast: Spread | Reaches, mark: int) -> str:
    if isinstance(forecast, Reaches):
        return f"{mark} square{'' if mark == 1 else 's'}"
    if not forecast.target:
        return f"{mark} yards"
    if not mark:
        return forecast.target.capitalize()
    return f"{abs(mark)} {'long' if mark > 0 else 'short'}"
