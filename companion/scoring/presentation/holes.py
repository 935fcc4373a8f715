"""A hole in brief: each score by its name, and what the hole did to the match or the lead."""

from dataclasses import dataclass
from enum import IntEnum

from companion.golf.setup import HOLES
from companion.scoring.card import Card, Finish
from companion.scoring.formats import format_of

_SCORE_NAMES = {
    -3: "albatross",
    -2: "eagle",
    -1: "birdie",
    0: "par",
    1: "bogey",
    2: "double bogey",
    3: "triple bogey",
}
_UNSCORED = {Finish.PICKED_UP: "picked up", Finish.GIVEN: "hole given", None: ""}


class Feat(IntEnum):
    """What deserves applause. Of two at once, the greater gets it."""

    BIRDIE = 1
    EAGLE = 2
    """Or an albatross."""
    ACE = 3
    UNLOCK = 4
    NEW_BEST = 5


@dataclass(frozen=True)
class HoleScore:
    ball: int
    name: str
    finish: Finish | None
    strokes: int | None
    """None unless the ball was holed."""
    over_par: int | None
    called: str
    """Such as "birdie" or "picked up". Empty while in play, and where the par is unknown."""
    net: str
    """Such as "net par", where handicap strokes change the score."""
    earned: str
    """What the format gives for it, such as "3 pts"."""

    @property
    def feat(self) -> Feat | None:
        if self.strokes == 1:
            return Feat.ACE
        if self.over_par is None or self.over_par >= 0:
            return None
        return Feat.BIRDIE if self.over_par == -1 else Feat.EAGLE

    @property
    def words(self) -> str:
        """Such as "bogey 5, net par"."""
        named = self.called
        if self.strokes and self.feat is not Feat.ACE:
            is_a_count = self.over_par is not None and self.over_par not in _SCORE_NAMES
            named = f"{self.strokes}, {named}" if is_a_count else f"{named} {self.strokes}"
        return ", ".join(filter(None, (named.strip(), self.net)))


@dataclass(frozen=True)
class HoleSummary:
    hole: int
    title: str
    scores: tuple[HoleScore, ...]
    """Of every ball that takes part in the hole, finished or not."""
    is_complete: bool
    verdict: str
    """Who won the hole, in a format where holes are won."""
    standing: str
    """The match or the lead as it stands."""

    @property
    def news(self) -> str:
        return ". ".join(filter(None, (self.verdict, self.standing)))

    @property
    def words(self) -> str:
        scores = "; ".join(
            f"{score.name} {', '.join(filter(None, (score.words, score.earned)))}"
            for score in self.scores
            if score.finish
        )
        return ". ".join(filter(None, (f"{self.title}: {scores}", self.news))) + "."


def score_name(over_par: int) -> str:
    return _SCORE_NAMES.get(over_par, f"{abs(over_par)} {'over' if over_par > 0 else 'under'}")


def hole_name(card: Card, hole: int) -> str:
    """A tournament sends each hole of its play-off out as a round that does not count."""
    setup, number = card.setup, card.setup.course_hole(hole)
    is_play_off = hole > HOLES or (len(setup.holes) == 1 and not setup.counts)
    return f"Play-off · hole {number}" if is_play_off else f"Hole {number}"


def hole_score(card: Card, ball: int, hole: int) -> HoleScore:
    score, par = card.score(ball, hole), card.hole(hole).par
    gross, net = score.gross, card.net(ball, hole) if card.setup.net else None
    over_par = None if gross is None or par is None else gross - par
    called = _UNSCORED.get(score.finish, "") if over_par is None else score_name(over_par)
    net_words = ""
    if net is not None and net != gross:
        is_named = par is not None and net - par in _SCORE_NAMES
        net_words = f"net {score_name(net - par) if par and is_named else net}"
    return HoleScore(
        ball,
        card.setup.ball_name(ball),
        score.finish,
        gross,
        over_par,
        "hole in one" if gross == 1 else called,
        net_words,
        format_of(card.setup).earned(card, ball, hole) if score.finish else "",
    )


def balls_on(card: Card, hole: int) -> list[int]:
    """Not those who are left out of a play-off, or who gave up their match before this hole."""
    form, setup = format_of(card.setup), card.setup
    return [ball for ball in card.balls if hole in form.holes_of(card, setup.side_of(ball))]


def standing_words(card: Card) -> str:
    """Empty until there is something to say."""
    if not (card.completed or card.called_off):
        return ""
    outcome = format_of(card.setup).outcome(card)
    is_net = card.setup.net and outcome.known and not card.called_off
    return f"{outcome.headline}, net" if is_net else outcome.headline


def hole_summary(card: Card, hole: int) -> HoleSummary:
    is_complete = card.is_complete(hole)
    return HoleSummary(
        hole,
        hole_name(card, hole),
        tuple(hole_score(card, ball, hole) for ball in balls_on(card, hole)),
        is_complete,
        format_of(card.setup).verdict(card, hole) if is_complete else "",
        standing_words(card),
    )
