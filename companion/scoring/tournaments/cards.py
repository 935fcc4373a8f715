"""Scores a golfer's brief card by the format's own rules, quickly enough for hundreds at once."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import structs

from companion.golf.facts import Fact, HoleBegun, Scored
from companion.golf.setup import ALL_HOLES, HOLES, Hole, Player, Setup
from companion.scoring.card import Card, Finish, Score, sum_if_known
from companion.scoring.formats.by_total import ByTotal, Tally
from companion.scoring.summary import PICKED_UP, UNPLAYED
from companion.scoring.tournaments.event import DayCard, Golfer, Terms


class BriefCard(Card):
    """One ball's card, read straight from its strokes: holes 1 to 18, then any play-off holes."""

    def __init__(
        self,
        name: str,
        holes: tuple[int, ...],
        course: tuple[Hole, ...],
        allowance: int,
        strokes: Sequence[int],
    ) -> None:
        if allowance % len(holes) == 0:
            course = _with_any_indexes(course)
        setup = Setup(
            game="",
            course="",
            players=(Player(name),),
            holes=holes,
            card=course,
            net=bool(allowance),
            allowances=(allowance,),
        )
        super().__init__(setup)
        self._strokes = strokes

    def score(self, ball: int, hole: int) -> Score:
        return _score(self._strokes[hole - 1] if hole <= len(self._strokes) else UNPLAYED)


def full_card(terms: Terms, golfer: Golfer, day: int) -> Card:
    """A golfer's card of a day, with no more than its strokes, to be shown like any other."""
    brief = golfer.cards[day]
    setup = structs.replace(
        terms.setup_on(day),
        players=(Player(golfer.name, golfer.handicap),),
        holes=terms.holes_on(day),
        card=brief.course,
        allowances=(brief.allowance,),
        ties="stand",
    )
    facts: list[Fact] = []
    for hole in setup.holes:
        if (strokes := brief.strokes[hole - 1]) != UNPLAYED:
            facts += [HoleBegun(hole, (0,)), Scored(hole, 0, max(strokes, 0) or None)]
    return Card(setup, facts)


def tally_of(form: ByTotal, holes: tuple[int, ...], card: DayCard) -> Tally:
    """Equal to the format's tally of the card. Like holes are scored only once for the field."""
    terms = _pars_and_strokes(holes, card.course, card.allowance)
    if terms is None:
        return _tally_without_indexes(form, holes, card)
    played = [
        _on_hole(form, strokes, par, received)
        for hole, par, received in terms
        if (strokes := card.strokes[hole - 1]) != UNPLAYED
    ]
    return Tally(
        len(played),
        sum_if_known([hole.score for hole in played]),
        sum_if_known([hole.over_par for hole in played]),
        any(hole.no_return for hole in played),
    )


def strokes_received(holes: tuple[int, ...], card: DayCard, hole: int) -> int | None:
    return BriefCard("", holes, card.course, card.allowance, ()).strokes_received(0, hole)


@lru_cache(maxsize=256)
def _pars_and_strokes(
    holes: tuple[int, ...], course: tuple[Hole, ...], allowance: int
) -> list[tuple[int, int | None, int]] | None:
    """Each hole with its par and its handicap strokes, or None if those wait on an index."""
    card, terms = BriefCard("", holes, course, allowance, ()), []
    for hole in holes:
        received = card.strokes_received(0, hole)
        if received is None:
            return None
        terms.append((hole, card.hole(hole).par, received))
    return terms


@cache
def _on_hole(form: ByTotal, strokes: int, par: int | None, received: int) -> Tally:
    return form.on_hole(BriefCard("", (1,), (Hole(par),) * HOLES, received, (strokes,)), 0, 1)


@lru_cache(maxsize=1024)
def _tally_without_indexes(form: ByTotal, holes: tuple[int, ...], card: DayCard) -> Tally:
    return form.tally(BriefCard("", holes, card.course, card.allowance, card.strokes), 0)


@lru_cache(maxsize=64)
def _with_any_indexes(course: tuple[Hole, ...]) -> tuple[Hole, ...]:
    """Where strokes fall evenly the indexes change nothing, and unknown ones are slow to try."""
    return tuple(Hole(hole.par, index) for hole, index in zip(course, ALL_HOLES, strict=True))


@cache
def _score(strokes: int) -> Score:
    if strokes == PICKED_UP:
        return Score(finish=Finish.PICKED_UP)
    return Score(strokes, putts=None, finish=Finish.HOLED if strokes else None)
