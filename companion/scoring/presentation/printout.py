"""Everything on a round's card, ready to be drawn, printed or exported."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from companion.golf.setup import ALL_HOLES, Setup
from companion.scoring.card import Card, spell_to_par
from companion.scoring.formats import Outcome, format_of
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.handicaps.rounding import spell_handicap
from companion.scoring.handicaps.strokes import share_of
from companion.scoring.line_ups import ALONE, line_up_of
from companion.scoring.presentation import lines
from companion.scoring.presentation.lines import CardLine
from companion.scoring.presentation.words import gross_or_net, name_holes, spell_allowance

POINTS_A_HOLE = 2


def course_lines(card: Card) -> list[CardLine]:
    """Length, par and index, without the first or last if the course has none."""
    par, index, length = lines.par_line(card), lines.index_line(card), lines.length_line(card)
    return [line for line in (length, par, index) if line is par or any(line.cells.values())]


def strokes_line(card: Card, ball: int) -> CardLine:
    holes = format_of(card.setup).holes_of(card, card.setup.side_of(ball))
    allowance = card.allowance(ball) if card.setup.net else 0
    return lines.score_line(card, ball, holes, card.setup.ball_name(ball), allowance)


def ball_lines(card: Card, ball: int) -> list[CardLine]:
    """A ball's strokes, then its putts and penalties if it has any."""
    counts = (lines.putts_line(card, ball), lines.penalties_line(card, ball))
    return [strokes_line(card, ball), *(line for line in counts if any(line.cells.values()))]


def player_lines(card: Card) -> list[CardLine]:
    """Each side's balls, then what the format makes of them."""
    listed = []
    for side in card.sides:
        for ball in card.setup.balls_of(side):
            listed += ball_lines(card, ball)
        listed += format_of(card.setup).lines(card, side)
    return listed


def with_strokes_received(card: Card, listed: list[CardLine]) -> list[CardLine]:
    """For where dots cannot be drawn."""
    spelt_out = []
    for line in listed:
        spelt_out.append(line)
        if line.ball is not None and line.allowance:
            spelt_out.append(lines.received_line(card, line.ball, "Received", line.allowance))
    return spelt_out


def spell_scoring(setup: Setup) -> str:
    """Such as "Match play, four-ball, net, front nine"."""
    line_up = line_up_of(setup)
    parts = (
        format_of(setup).title,
        None if line_up is ALONE else line_up.title.lower(),
        gross_or_net(setup.net),
        None if setup.holes == ALL_HOLES else name_holes(setup.holes),
        "practice" if setup.practice else None,
    )
    return ", ".join(filter(None, parts))


@dataclass(frozen=True)
class Printout:
    card: Card
    game: str
    """Its title."""
    played_on: date
    has_own_cards: bool = False
    """Whether each player also gets a card of their own, as the handicap system lays it out."""
    entries: Mapping[int, BookEntry] = field(default_factory=dict)
    """What the handicap book made of the round, by ball."""
    tournaments: Mapping[int, int] = field(default_factory=dict)
    """How many rounds have counted for each ball's player, up to this one."""
    event: str = ""
    """What it was played for, such as "The Open, round 2"."""

    @cached_property
    def outcome(self) -> Outcome:
        return format_of(self.card.setup).outcome(self.card)

    @property
    def day(self) -> str:
        return f"{self.played_on.day} {self.played_on:%B %Y}"

    @property
    def competition(self) -> str:
        return f"{self.event}: {self.scoring}" if self.event else self.scoring

    @property
    def scoring(self) -> str:
        return spell_scoring(self.card.setup)

    @property
    def own_cards(self) -> list[int]:
        """The balls that get a card of their own. A shared ball has no one handicap for it."""
        balls = self.card.setup.balls
        return [ball for ball in self.card.balls if self.has_own_cards and len(balls[ball]) == 1]

    @property
    def book_notes(self) -> list[str]:
        name = self.card.setup.ball_name
        return [f"{name(ball)}: {entry.explanation}" for ball, entry in self.entries.items()]

    def file_name(self, suffix: str) -> str:
        return f"{self.played_on} {self.game} card{suffix}"

    def handicap(self, ball: int) -> str:
        """Such as "Handicap 18.4, playing off 17", or nothing for a ball without one."""
        setup = self.card.setup
        handicaps = [setup.players[player].handicap for player in setup.balls[ball]]
        parts = []
        if any(handicap is not None for handicap in handicaps):
            parts.append(f"handicap {' & '.join(map(spell_handicap, handicaps))}")
        if setup.net:
            parts.append(f"playing off {spell_allowance(self.card.allowance(ball))}")
        return ", ".join(parts).capitalize()

    @property
    def own_course_columns(self) -> list[CardLine]:
        return [
            lines.length_line(self.card, "Dist. in m"),
            lines.par_line(self.card),
            lines.index_line(self.card, "Stroke Index"),
        ]

    def own_columns(self, ball: int) -> list[CardLine]:
        """The columns of a player's own card, which use the full handicap whatever the format."""
        card, allowance = self.card, self._full_allowance(ball)
        holes = format_of(card.setup).holes_of(card, card.setup.side_of(ball))
        score = lines.score_line(card, ball, holes, "Score", allowance)
        nett = lines.net_line(card, ball, holes, "Nett", allowance)
        return [
            lines.received_line(card, ball, "HC Stroke", allowance),
            score,
            lines.running("Sum Score", score, card.setup.holes),
            nett,
            lines.running("Sum Nett", nett, card.setup.holes),
            lines.points_line(card, ball, holes, "Stableford", allowance),
        ]

    def own_sums(self, ball: int) -> dict[str, str]:
        """The foot of a player's own card."""
        card, allowance, holes = self.card, self._full_allowance(ball), self.card.setup.holes
        par = lines.par_line(card).total(holes)
        score = lines.score_line(card, ball, holes, "", allowance)
        nett = lines.net_line(card, ball, holes, "", allowance)
        points = lines.points_line(card, ball, holes, "", allowance).total(holes)
        to_match = POINTS_A_HOLE * len(holes)
        difference, entry = "", self.entries.get(ball)
        if isinstance(points, int) and all(card.score(ball, hole).finish for hole in holes):
            difference = spell_to_par(points - to_match).replace("E", "0")
        return {
            f"Par {par} + HC {allowance}": str(par + allowance if isinstance(par, int) else par),
            "Sum": str(score.total(holes)),
            "Nett": f"{nett.total(holes)} ({nett.to_par})"
            if nett.to_par
            else str(nett.total(holes)),
            "Stableford": str(points),
            f"Difference to {to_match}": difference,
            "New Handicap": spell_handicap(entry.after) if entry else "",
        }

    def _full_allowance(self, ball: int) -> int:
        if ball in self.entries:
            return self.entries[ball].allowance
        setup = self.card.setup
        return share_of(setup.players[setup.balls[ball][0]].handicap or 0, len(setup.holes))
