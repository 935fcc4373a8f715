"""How far a tournament has come: who is still in it, who has a card to play, and the places."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import groupby
from math import inf

from companion.golf.setup import HOLES
from companion.scoring.formats.by_total import Tally
from companion.scoring.formats.ties import Entrant
from companion.scoring.presentation.words import listed
from companion.scoring.summary import PICKED_UP, UNPLAYED
from companion.scoring.tournaments.cards import BriefCard, tally_of
from companion.scoring.tournaments.event import Event, Golfer, Terms


class Status(StrEnum):
    IN = "in"
    CUT = "cut"
    WITHDRAWN = "withdrawn"
    NO_RETURN = "no-return"


class Competitor:
    """A golfer with their cards added up."""

    def __init__(self, terms: Terms, golfer: Golfer) -> None:
        self.golfer = golfer
        form, holes = terms.format, terms.setup.holes
        self.tallies = {
            day: tally_of(form, holes, card)
            for day, card in golfer.cards.items()
            if day <= terms.rounds
        }
        self.returned = {
            day
            for day, tally in self.tallies.items()
            if tally.holes == len(holes) and not tally.no_return
        }
        self.status, self.last_day = self._how_far(terms.rounds)
        """`last_day` is the last whose card counts."""
        self.place: int | None = None
        self.working: tuple[str, ...] = ()

    def total(self, through: int) -> Tally:
        return sum((tally for day, tally in self.tallies.items() if day <= through), Tally())

    def has_returned(self, through: int) -> bool:
        return self.returned.issuperset(range(1, through + 1))

    def _how_far(self, rounds: int) -> tuple[Status, int]:
        withdrawn_on = self.golfer.withdrawn_on
        for day in range(1, rounds + 1):
            if day != withdrawn_on and self._has_no_return(day):
                return Status.NO_RETURN, day - 1
            if day == withdrawn_on or (withdrawn_on and day not in self.returned):
                return Status.WITHDRAWN, day - 1
        return Status.IN, rounds

    def _has_no_return(self, day: int) -> bool:
        if day in self.returned or day not in self.tallies:
            return False
        return self.tallies[day].no_return or self.golfer.cards[day].closed


class Progress:
    """Nothing here is stored, so a corrected or deleted card moves the cut and the result too."""

    def __init__(self, event: Event) -> None:
        self.event = event
        self.terms = event.terms
        self.field = [Competitor(event.terms, golfer) for golfer in event.golfers]
        self.cut_made = False
        self.waits_on_course = False
        """The cut or the result depends on an unknown par or index."""
        self.how_won = ""
        self.day = 0
        """The earliest day with golf still to play."""
        self.due: list[Competitor] = []
        """Those who have that day's card to play or to finish."""
        self._make_cut()
        self._find_day()
        self._place(self.with_status(Status.IN), self.terms.rounds)
        if not self.due and not self.waits_on_course:
            self._settle_ties()

    @property
    def finished(self) -> bool:
        return not self.due and not self.waits_on_course

    @property
    def leaders(self) -> list[Competitor]:
        return [one for one in self.field if one.place == 1]

    @property
    def takes_entries(self) -> bool:
        return not self.field or (self.day == 1 and not self.finished)

    @property
    def days_on_course(self) -> set[int]:
        """Those on which a person who has not withdrawn is in the middle of a round."""
        return {
            day
            for golfer in self.event.golfers
            for day, card in golfer.cards.items()
            if not (card.closed or card.simulated or golfer.withdrawn_on)
        }

    @property
    def waits_on_computer(self) -> bool:
        """The computer has cards of the day to play, and no person is out to set its pace."""
        if any(day >= self.day for day in self.days_on_course):
            return False
        return any(
            card.simulated if (card := one.golfer.cards.get(self.day)) else one.golfer.by_computer
            for one in self.due
        )

    def next_day(self, one: Competitor) -> int | None:
        """The round that a person can begin for this golfer, without waiting for absentees."""
        golfer, terms = one.golfer, self.terms
        if golfer.by_computer or one.status is not Status.IN:
            return None
        if one in self.due:
            return None if self.day in golfer.cards else self.day
        last = terms.rounds if self.cut_made else terms.last_open_day
        day = next((day for day in range(1, last + 1) if day not in one.returned), None)
        return None if day in golfer.cards else day

    def with_status(self, status: Status) -> list[Competitor]:
        return [one for one in self.field if one.status is status]

    def costs(self, competitors: Iterable[Competitor], through: int) -> dict[Competitor, float]:
        """Lower is better. Those who have no score yet, or an unknown one, are left out."""
        totals = {one: total for one in competitors if (total := one.total(through)).holes}
        known = {
            one: cost
            for one, total in totals.items()
            if (cost := self.terms.format.cost(total)) is not None
        }
        if len({totals[one].holes for one in known}) <= 1:
            return known
        to_par = {one: over for one in known if (over := totals[one].over_par) is not None}
        if len(to_par) == len(known):
            return dict(to_par)
        return {one: cost / totals[one].holes for one, cost in known.items()}

    def in_order(self, competitors: Iterable[Competitor], through: int) -> list[Competitor]:
        competitors = list(competitors)
        costs = self.costs(competitors, through)
        return sorted(competitors, key=lambda one: costs.get(one, inf))

    def _make_cut(self) -> None:
        cut = self.terms.cut
        if cut is None:
            return
        facing = [one for one in self.field if one.last_day >= cut.after]
        done = [one for one in facing if one.has_returned(cut.after)]
        # Once play has gone on, the cut stands while a deleted card is played again.
        gone_on = any(day > cut.after for one in self.field for day in one.tallies)
        if len(done) < len(facing) and not gone_on:
            return
        costs = self.costs(done, cut.after)
        if len(costs) < len(done):
            self.waits_on_course = True
            return
        self.cut_made = True
        for one, place in _places(costs).items():
            if place > cut.top:
                one.status, one.last_day = Status.CUT, cut.after

    def _find_day(self) -> None:
        playing = self.with_status(Status.IN)
        last = self.terms.rounds if self.cut_made else self.terms.last_open_day
        for day in range(1, last + 1):
            self.day, self.due = day, [one for one in playing if day not in one.returned]
            if self.due:
                return

    def _place(self, competitors: Sequence[Competitor], through: int) -> None:
        costs = self.costs(competitors, through)
        for one, place in _places(costs).items():
            one.place = place
        if not self.due and len(costs) < len(competitors):
            self.waits_on_course = True

    def _settle_ties(self) -> None:
        ties = self.terms.setup.ties
        if ties == "sudden-death" and len(self.leaders) > 1:
            self._play_off(self.leaders)
        elif ties == "countback":
            placed = sorted(self.with_status(Status.IN), key=_place_of)
            for tied in [list(sharing) for _, sharing in groupby(placed, _place_of)]:
                if len(tied) > 1:
                    self._count_back(tied)

    def _count_back(self, tied: Sequence[Competitor]) -> None:
        entrants = {self._entrant(one): one for one in tied}
        result = self.terms.format.countback(list(entrants))
        self.waits_on_course |= not result.known
        if tied[0].place == 1 and len(result.leaders) == 1:
            self.how_won = "on countback"
        for entrant, one in entrants.items():
            one.place, one.working = _place_of(one) + result.behind[entrant], result.working

    def _play_off(self, tied: Sequence[Competitor]) -> None:
        rounds = self.terms.rounds
        days = range(rounds + 1, max(day for one in tied for day in one.golfer.cards) + 1)
        entrants = {self._entrant(one, days): one for one in tied}
        result = self.terms.format.play_off(list(entrants), [HOLES + day - rounds for day in days])
        self.waits_on_course |= not result.known
        level, working = [entrants[entrant] for entrant in result.leaders], result.working
        present = [one for one in level if one.golfer.withdrawn_on is None]
        if present and len(present) < len(level):
            absent = [one.golfer.name for one in level if one not in present]
            level, working = present, (*working, f"{listed(absent)} withdrew from the play-off.")
        for one in tied:
            one.place, one.working = 1 if one in level else len(level) + 1, working
        if len(level) == 1:
            self.how_won = "the play-off"
        elif result.known and present:
            self.day = rounds + len(result.working) + 1
            self.due = [one for one in present if not self._on_play_off_hole(one, self.day)]

    def _on_play_off_hole(self, one: Competitor, day: int) -> int:
        """Whoever withdraws from a play-off hole, or abandons it, has picked up."""
        card = one.golfer.cards.get(day)
        strokes = card.strokes[self.terms.play_off_hole(day) - 1] if card else UNPLAYED
        gave_up = one.golfer.withdrawn_on or (card and card.closed)
        return PICKED_UP if strokes == UNPLAYED and gave_up else strokes

    def _entrant(self, one: Competitor, play_off_days: Iterable[int] = ()) -> Entrant:
        """A golfer on their last round's card, with any play-off holes added to it."""
        last, holes = one.golfer.cards[self.terms.rounds], self.terms.setup.holes
        strokes = (*last.strokes, *(self._on_play_off_hole(one, day) for day in play_off_days))
        return Entrant(BriefCard(one.golfer.name, holes, last.course, last.allowance, strokes), 0)


def _places(costs: dict[Competitor, float]) -> dict[Competitor, int]:
    ranked = sorted(costs.values())
    return {one: bisect_left(ranked, cost) + 1 for one, cost in costs.items()}


def _place_of(one: Competitor) -> int:
    return one.place or 0
