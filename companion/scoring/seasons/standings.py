"""The order of merit as a plain value, with all its wording, for any front end to draw."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cache
from math import lcm
from operator import itemgetter
from typing import NamedTuple

from companion.golf.names import name_key
from companion.scoring.presentation.words import counted
from companion.scoring.seasons.evenings import EventTerms
from companion.scoring.seasons.results import EventResult, Finisher
from companion.scoring.seasons.terms import SeasonTerms
from companion.scoring.seasons.words import marked, some_of, who_wins

_NOTHING = Fraction(0)


@dataclass(frozen=True)
class SeasonEvent:
    id: int
    played_on: date
    tournament: int | None
    """None for an evening, and for a tournament that has been deleted."""
    terms: EventTerms
    result: EventResult


class Earned(NamedTuple):
    """What one golfer took from one event."""

    event: int
    """Its place in the standings' `events`."""
    finisher: Finisher
    award: Fraction
    counts: bool
    """False outside the golfer's best events."""


@dataclass(frozen=True)
class StandingsLine:
    name: str
    place: int
    position: str
    """Such as "1" or "T4"."""
    points: Fraction
    """Or prize money."""
    events: int
    """How many they played in, with a place or without."""
    wins: int
    simulated: bool
    """Whether the computer played any of their events."""
    cells: tuple[str, ...]
    """The figures as they are printed, under the standings' `headings`."""
    earned: tuple[Earned, ...]

    @property
    def label(self) -> str:
        return marked(self.name, self.simulated)


@dataclass(frozen=True)
class Standings:
    id: int
    terms: SeasonTerms
    closed: bool
    about: str
    headline: str
    headings: tuple[str, ...]
    lines: tuple[StandingsLine, ...]
    events: tuple[SeasonEvent, ...]
    """By date. People know an event by its number here, from 1."""
    notice: str

    @property
    def name(self) -> str:
        return self.terms.name

    @property
    def leaders(self) -> list[StandingsLine]:
        return [line for line in self.lines if line.place == 1 and line.points]

    def event(self, event_id: int) -> SeasonEvent:
        return next(event for event in self.events if event.id == event_id)

    def seeded(self, names: Sequence[str]) -> list[str]:
        """By the order of merit. Those who are not in it come last, in the order given."""
        order = {name_key(line.name): at for at, line in enumerate(self.lines)}
        return sorted(names, key=lambda name: order.get(name_key(name), len(order)))

    def awards_in(self, event: SeasonEvent) -> list[str]:
        """What each of its finishers earns, as printed."""
        shares = shares_of(self.terms, event.result)
        awards = (shares.get(one.place or 0) for one in event.result.finishers)
        return [self.terms.spell(award) if award else "" for award in awards]


def shares_of(terms: SeasonTerms, result: EventResult) -> dict[int, Fraction]:
    """By place. Golfers who tie share the awards of the places that they fill."""
    sharing = Counter(one.place for one in result.finishers if result.counts)
    return {
        place: Fraction(sum(terms.awards[place - 1 : place - 1 + golfers])) / golfers
        for place, golfers in sharing.items()
        if place and place <= len(terms.awards)
    }


def standings_of(
    season: int, terms: SeasonTerms, closed: bool, events: Sequence[SeasonEvent]
) -> Standings:
    lines = _lines(terms, events)
    played = sum(event.result.counts for event in events)
    leaders = [line.label for line in lines if line.place == 1 and line.points]
    if not leaders:
        headline = "No results yet"
    elif closed:
        headline = who_wins(leaders)
    else:
        lead = "leads" if len(leaders) == 1 else "share the lead"
        headline = f"{some_of(leaders)} {lead} after {counted(played, 'event')}"
    has_evenings = not events or not all(event.terms.is_tournament for event in events)
    about = (terms.scoring * has_evenings, terms.counting, "Practice" * terms.practice)
    return Standings(
        id=season,
        terms=terms,
        closed=closed,
        about=" · ".join(filter(None, about)),
        headline=headline,
        headings=("Events", "Wins", terms.unit),
        lines=lines,
        events=tuple(events),
        notice=_notice(events),
    )


def _lines(terms: SeasonTerms, events: Sequence[SeasonEvent]) -> tuple[StandingsLine, ...]:
    shares = [shares_of(terms, event.result) for event in events]
    # Whole numbers of one small part add and sort exactly, and far quicker than fractions.
    parts = lcm(*(share.denominator for by_place in shares for share in by_place.values()))
    key_of = cache(name_key)
    played: dict[str, list[tuple[int, int, Finisher]]] = {}
    for number, event in enumerate(events):
        worth = {at: one.numerator * parts // one.denominator for at, one in shares[number].items()}
        for one in event.result.finishers if event.result.counts else ():
            entry = worth.get(one.place or 0, 0), number, one
            played.setdefault(key_of(one.name), []).append(entry)
    best = {
        key: sorted(own, key=itemgetter(0), reverse=True)[: terms.best]
        for key, own in played.items()
    }
    totals = {key: sum(map(itemgetter(0), own)) for key, own in best.items()}
    sharing, places = Counter(totals.values()), dict[int, int]()
    lines = []
    for at, key in enumerate(sorted(played, key=lambda key: (-totals[key], key)), start=1):
        place, points = places.setdefault(totals[key], at), Fraction(totals[key], parts)
        counting = set(map(itemgetter(1), best[key]))
        earned = tuple(
            Earned(number, one, shares[number].get(one.place or 0, _NOTHING), number in counting)
            for _, number, one in played[key]
        )
        wins = sum(one.finisher.place == 1 for one in earned)
        lines.append(
            StandingsLine(
                name=earned[-1].finisher.name,
                place=place,
                position=f"{'T' * (sharing[totals[key]] > 1)}{place}",
                points=points,
                events=len(earned),
                wins=wins,
                simulated=any(one.finisher.simulated for one in earned),
                cells=(str(len(earned)), str(wins or ""), terms.spell(points)),
                earned=earned,
            )
        )
    return tuple(lines)


def _notice(events: Sequence[SeasonEvent]) -> str:
    waiting = [event.result.title for event in events if not event.result.counts]
    in_play = [one.result.title for one in events if one.result.counts and one.result.is_open]
    sentences = (
        f"Not counted: {some_of(waiting)}." * bool(waiting),
        f"Cards are still to come in: {some_of(in_play)}." * bool(in_play),
    )
    return " ".join(filter(None, sentences))
