"""The story of a finished round: the winner, its best moments, and what the handicaps did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.golf import facts
from companion.golf.facts import Fact
from companion.golf.setup import HOLES, Setup
from companion.scoring.card import Card
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.handicaps.played import NINE, PlayedCard
from companion.scoring.handicaps.rounding import spell_handicap
from companion.scoring.presentation.holes import Feat, hole_name, hole_score
from companion.scoring.presentation.words import counted, listed


class Highlight(NamedTuple):
    title: str
    who: str
    what: str
    feat: Feat | None = None

    @property
    def words(self) -> str:
        return f"{self.title}: {self.who}, {self.what}"


class HandicapNews(NamedTuple):
    name: str
    change: str
    """Such as "54.0 to 52.0", or "2 more rounds for a handicap"."""
    reasons: tuple[str, ...]
    """Whole sentences."""


@dataclass(frozen=True)
class Story:
    headline: str
    highlights: tuple[Highlight, ...]
    honours: tuple[Highlight, ...]
    """New bests, and what new handicaps unlock."""
    handicaps: tuple[HandicapNews, ...]
    not_counted: str
    """Why the round is in nobody's book, or not in everybody's."""


def best_hole(card: Card) -> Highlight | None:
    """The lowest against par. Of equals, an ace, then the harder hole, then the earlier."""
    scores = [
        ((score.over_par, score.strokes != 1, card.hole(hole).index or HOLES), hole, score)
        for hole in card.holes_begun
        for ball in card.balls
        if (score := hole_score(card, ball, hole)).over_par is not None
    ]
    if not scores:
        return None
    rank, hole, best = min(scores, key=lambda each: each[0])
    names = [score.name for other, on, score in scores if (other, on) == (rank, hole)]
    return Highlight("Best hole", listed(names), f"{best.called} on {_on(card, hole)}", best.feat)


def longest_drive(card: Card, round_facts: Iterable[Fact], unit: str) -> Highlight | None:
    """The longest tee shot whose length the app knew, and that was found with no penalty."""
    drives: dict[tuple[int, int], int] = {}
    lengths: dict[int, int] = {}
    so_far, ball = Card(card.setup), 0
    for fact in round_facts:
        so_far.add(fact)
        match fact:
            case facts.HoleBegun():
                lengths = {}
            case facts.ToPlay():
                ball = fact.ball
            case facts.Said(along=int(length)):
                lengths[ball] = length
            case facts.Rested(facts.Spot(lie=str())) | facts.HoledOut() if ball in lengths:
                hole, length = so_far.holes_begun[-1], lengths.pop(ball)
                if so_far.score(ball, hole).strokes == 1 and hole in card.holes_begun:
                    drives[hole, ball] = length
    if not drives:
        return None
    hole, ball = max(drives, key=drives.__getitem__)
    what = f"{drives[hole, ball]} {unit} on {_on(card, hole)}"
    return Highlight("Longest drive", card.setup.ball_name(ball), what)


def new_best(name: str, cards: Sequence[PlayedCard]) -> Highlight | None:
    """Whether the last of a player's cards beats all the others of its length. A first is none."""
    *earlier, latest = cards
    others = [_whole_score(card) for card in earlier if len(card.holes) == len(latest.holes)]
    score, old_best = _whole_score(latest), min(filter(None, others), default=None)
    if score is None or old_best is None or score >= old_best:
        return None
    title = "New best nine" if len(latest.holes) == NINE else "New best"
    return Highlight(title, name, f"{score}, beating {old_best}", Feat.NEW_BEST)


def handicap_change(entries: Sequence[BookEntry]) -> str:
    """What the last of a player's entries did, or how far off their first handicap is."""
    latest = entries[-1]
    before, after = spell_handicap(latest.before), spell_handicap(latest.after)
    if latest.after is None:
        wanted = latest.system.holes_until_handicap([one.card for one in entries if one.counts])
        rounds, nine = divmod(wanted, HOLES)
        parts = [counted(rounds, "more round") if rounds else "", "a nine" if nine else ""]
        return f"Handicap after {' and '.join(filter(None, parts)) if rounds else 'one more nine'}"
    if latest.before is None:
        return f"First handicap: {after}"
    return f"Handicap stays at {after}" if before == after else f"Handicap {before} to {after}"


def why_not_counted(setup: Setup) -> str:
    if setup.practice:
        return "This was a practice round, so it does not count for the handicap."
    if any(len(players) > 1 for players in setup.balls):
        return "A shared ball does not count for the handicap."
    return ""


def _whole_score(card: PlayedCard) -> int | None:
    return card.gross if card.is_whole and not card.cut_short else None


def _on(card: Card, hole: int) -> str:
    return hole_name(card, hole).lower().replace(" · ", " ")
