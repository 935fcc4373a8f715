"""Gathers a tournament's cards, played and simulated, as they stand."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from companion.clubhouse.round_desk import RoundDesk
from companion.golf.setup import HOLES, Hole
from companion.scoring.handicaps.played import filled_from
from companion.scoring.summary import Figures
from companion.scoring.tournaments.event import DayCard, Event, Golfer, Terms
from companion.scoring.tournaments.tour import SimulatedDay, cards_on_show, holes_reached
from companion.store.tournaments import StoredTournaments
from companion.store.tours import StoredTours

_Known = tuple[int, Figures, Figures]
"""A day, with the pars and the indexes on one of its cards."""
_Course = Callable[[int, Figures, Figures], tuple[Hole, ...]]
_Cards = dict[int, dict[int, DayCard]]
"""By day, and then by golfer."""


def event_of(club: RoundDesk, tournament: int) -> Event:
    stored, tours = StoredTournaments(club.database), StoredTours(club.database)
    terms, starts = stored.get(tournament).terms, stored.starts(tournament)
    rounds = {one.id: one for one in club.rounds.several({start.round_id for start in starts})}
    tour, simulated = tours.get(tournament), tours.days(tournament)
    known = {
        start.round_id: (start.day, summary.pars, summary.indexes)
        for start in starts
        for summary in [rounds[start.round_id].summary]
    }
    others = [(day, one.pars, one.indexes) for day, one in simulated.items()]
    course_of = _courses(club, terms, [*known.values(), *others])
    courses = {round_id: course_of(*figures) for round_id, figures in known.items()}
    played: _Cards = {}
    for _, golfer, day, round_id, seat in starts:
        one = rounds[round_id]
        allowance = one.setup.allowances[seat] if terms.setup.net else 0
        strokes = one.summary.balls[seat].strokes
        card = DayCard(round_id, seat, strokes, courses[round_id], allowance, one.finished)
        played.setdefault(day, {})[golfer] = card
    cards = _with_simulated(terms, played, simulated, course_of)
    golfers = (
        Golfer(
            *entry,
            {day: of_day[entry.number] for day, of_day in cards if entry.number in of_day},
            tour.averages.get(entry.number) if tour else None,
            tour is not None and entry.number in tour.by_computer,
        )
        for entry in stored.entries(tournament)
    )
    return Event(tournament, terms, tuple(golfers))


def _with_simulated(
    terms: Terms, played: _Cards, simulated: Mapping[int, SimulatedDay], course_of: _Course
) -> list[tuple[int, dict[int, DayCard]]]:
    """Only the latest day is held in step, so reopening an old card takes no score away."""
    cards = dict(played)
    for day, one in simulated.items():
        holes, by_people = terms.holes_on(day), played.get(day, {})
        is_held = one.in_step and day == max(simulated)
        shown = holes_reached(holes, by_people.values()) if is_held else len(holes)
        if shown:
            course = course_of(day, one.pars, one.indexes)
            cards[day] = cards_on_show(one, course, holes[shown:], terms.setup.net) | by_people
    return sorted(cards.items())


def _courses(club: RoundDesk, terms: Terms, known: Sequence[_Known]) -> _Course:
    """A card's own pars and indexes, with gaps filled from other cards or the course."""

    @cache
    def gathered(course: str) -> tuple[Figures, Figures]:
        today = club.book(terms.setup.game, terms.setup.practice).course_card(course)
        figures = [figures for day, *figures in known if terms.course_on(day) == course]
        figures.append([tuple(hole.par for hole in today), tuple(hole.index for hole in today)])
        all_pars: Figures = (None,) * HOLES
        all_indexes: Figures = (None,) * HOLES
        for pars, indexes in figures:
            all_pars, all_indexes = filled_from(all_pars, pars), filled_from(all_indexes, indexes)
        return all_pars, all_indexes

    @cache
    def completed(day: int, pars: Figures, indexes: Figures) -> tuple[Hole, ...]:
        if None in pars or None in indexes:
            all_pars, all_indexes = gathered(terms.course_on(day))
            pars, indexes = filled_from(pars, all_pars), filled_from(indexes, all_indexes)
        return tuple(map(Hole, pars, indexes))

    return completed
