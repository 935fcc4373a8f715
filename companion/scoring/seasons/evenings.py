"""One day's cards as an event: which of them count, and the places that they earn."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from math import inf

from msgspec import Struct

from companion.golf.errors import BadAnswer
from companion.golf.names import name_key
from companion.golf.setup import HOLES, check_name
from companion.scoring.card import spell_to_par
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.handicaps.played import NINE, points_on
from companion.scoring.presentation.lines import NO_RETURN, UNKNOWN
from companion.scoring.presentation.words import counted, listed, spell_net
from companion.scoring.seasons.results import EventResult, Finisher
from companion.scoring.seasons.terms import SeasonTerms
from companion.scoring.seasons.words import some_of, spell_day, who_wins
from companion.scoring.tournaments.event import LONGEST_TITLE


class EventTerms(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Stored as JSON, so new fields need defaults. A tournament's hold only its title."""

    title: str = ""
    is_tournament: bool = False
    holes: int | None = None
    """9 or 18. None is whichever more golfers played."""
    course: str | None = None
    """None takes cards from every course."""
    set_aside: tuple[str, ...] = ()
    """The ids of cards that the owner has left out."""

    def check(self) -> None:
        if self.title:
            check_name(self.title, LONGEST_TITLE)
        if self.holes not in (None, NINE, HOLES):
            raise BadAnswer(f"An evening is played over {NINE} or {HOLES} holes.")


@dataclass(frozen=True)
class DaysCards:
    entries: Sequence[BookEntry] = ()
    """Each golfer's finished cards, in the order that they finished them."""
    still_playing: Sequence[str] = ()
    shared_a_ball: Sequence[str] = ()
    in_a_tournament: Sequence[str] = ()
    """Those whose cards count already, through one of the season's tournaments."""


def evening_result(
    season: SeasonTerms, terms: EventTerms, day: date, cards: DaysCards
) -> EventResult:
    return _Evening(season, terms, cards).result(terms.title or spell_day(day))


def _is_returned(entry: BookEntry) -> bool:
    return entry.card.is_whole and not entry.card.cut_short


def _names(entries: Iterable[BookEntry]) -> list[str]:
    return [entry.card.player for entry in entries]


class _Evening:
    def __init__(self, season: SeasonTerms, terms: EventTerms, cards: DaysCards) -> None:
        self._season, self._terms, self._cards = season, terms, cards
        self._stableford = season.format == "stableford"
        self._notes: list[str] = []
        self._holes = terms.holes or HOLES
        self._against_par = False

    def result(self, title: str) -> EventResult:
        by_golfer: dict[str, list[BookEntry]] = {}
        for entry in self._eligible():
            by_golfer.setdefault(entry.card.player, []).append(entry)
        candidates = list(map(self._candidates, by_golfer.values()))
        compared = [entry for own in candidates for entry in own if _is_returned(entry)]
        self._choose_measure(compared)
        waiting = [entry for entry in compared if self._lacks_course(entry)]
        chosen = [min(own, key=self._cost) for own in candidates]
        self._explain(by_golfer, chosen, waiting)
        finishers = self._placed(chosen, known=not waiting)
        headline = who_wins([one.name for one in finishers if one.place == 1])
        if waiting or not chosen:
            headline = "Waiting for a par or a stroke index" if waiting else "No cards yet"
        courses = sorted({entry.card.course for entry in chosen})
        about = (some_of(courses), self._season.scoring, counted(self._holes, "hole"))
        return EventResult(
            title=title,
            about=" · ".join(filter(None, about)),
            headline=headline,
            counts=bool(chosen) and not waiting,
            finishers=finishers,
            notes=tuple(self._notes),
            is_open=bool(self._cards.still_playing),
        )

    def _note(self, words: str, names: Sequence[str]) -> None:
        if names:
            self._notes.append(f"{words}: {some_of(list(dict.fromkeys(names)), 8)}.")

    def _without(
        self, entries: Sequence[BookEntry], unwanted: list[BookEntry], why: str
    ) -> list[BookEntry]:
        self._note(why, _names(unwanted))
        ids = {entry.card.id for entry in unwanted}
        return [entry for entry in entries if entry.card.id not in ids]

    def _eligible(self) -> list[BookEntry]:
        terms, cards = self._terms, self._cards
        self._note("Still playing, and not yet placed", cards.still_playing)
        self._note("Left out, as a shared ball", cards.shared_a_ball)
        self._note("Left out, as part of one of this season's tournaments", cards.in_a_tournament)
        aside = [entry for entry in cards.entries if entry.card.id in terms.set_aside]
        entries = self._without(cards.entries, aside, "Set aside by hand")
        if terms.course:
            course = name_key(terms.course)
            away = [entry for entry in entries if name_key(entry.card.course) != course]
            entries = self._without(entries, away, f"Left out, as not played on {terms.course}")
        returned = list(filter(_is_returned, entries))
        lengths = {(entry.card.player, len(entry.card.holes)) for entry in returned}
        golfers = Counter(holes for _, holes in lengths)
        self._holes = terms.holes or (NINE if golfers[NINE] > golfers[HOLES] else HOLES)
        others = [entry for entry in returned if len(entry.card.holes) != self._holes]
        return self._without(entries, others, f"Left out, as not over {self._holes} holes")

    def _candidates(self, own: list[BookEntry]) -> list[BookEntry]:
        """A card that was given up stands only if the golfer played no other."""
        returned = list(filter(_is_returned, own)) or own[:1]
        return returned if self._season.best_card else returned[:1]

    def _choose_measure(self, compared: Sequence[BookEntry]) -> None:
        played = {(name_key(one.card.course), one.card.holes) for one in compared}
        if len(played) < 2 or self._stableford:
            return
        pars = {one.card.par for one in compared}
        self._against_par = None not in pars and len(pars) > 1
        if None in pars:
            self._notes.append(
                "The cards are from different courses or nines, and a par is not known, so they"
                " are compared by strokes. Give the pars to compare them against par."
            )
        elif self._against_par:
            self._notes.append("The cards have different pars, so each is set against its own.")

    def _allowance(self, entry: BookEntry) -> int:
        return entry.allowance if self._season.net else 0

    def _lacks_course(self, entry: BookEntry) -> bool:
        """Strokes that fall evenly on the holes need no indexes."""
        card = entry.card
        if not self._stableford or card.knows_course:
            return False
        return card.par is None or bool(self._allowance(entry) % len(card.holes))

    def _cost(self, entry: BookEntry) -> float:
        """Lower is better, and no return is infinite."""
        card = entry.card
        if not _is_returned(entry):
            return inf
        if self._stableford:
            return -points_on(card, self._allowance(entry))
        if card.gross is None:
            return inf
        return card.gross - self._allowance(entry) - (card.par or 0) * self._against_par

    def _score(self, entry: BookEntry) -> str:
        cost, gross = self._cost(entry), entry.gross or 0
        if cost == inf:
            return ""
        if self._stableford:
            return UNKNOWN if self._lacks_course(entry) else counted(-int(cost), "pt")
        strokes = spell_net(gross, entry.allowance) if self._season.net else str(gross)
        return f"{strokes} ({spell_to_par(int(cost))})" if self._against_par else strokes

    def _explain(
        self,
        by_golfer: dict[str, list[BookEntry]],
        chosen: Sequence[BookEntry],
        waiting: Sequence[BookEntry],
    ) -> None:
        which = "best" if self._season.best_card else "first whole"
        several = [name for name, own in by_golfer.items() if len(own) > 1]
        self._note(f"More than one card, of which the {which} one counts", several)
        short = [entry for entry in chosen if not _is_returned(entry)]
        self._note("No return, as not every hole was played", _names(short))
        picked_up = [one for one in chosen if _is_returned(one) and self._cost(one) == inf]
        self._note("No return, after picking up", _names(picked_up))
        if self._season.net:
            new = [entry for entry in chosen if entry.played_off is None]
            self._note("No handicap yet, so playing off scratch", _names(new))
        if waiting:
            courses = listed(sorted({entry.card.course for entry in waiting}))
            self._notes.append(f"Stableford needs the pars and stroke indexes of {courses}.")

    def _placed(self, chosen: Sequence[BookEntry], known: bool) -> tuple[Finisher, ...]:
        costs = sorted((self._cost(entry), entry.card.player, entry) for entry in chosen)
        ranked = [cost for cost, _, _ in costs]
        finishers = []
        for cost, name, entry in costs:
            place = bisect_left(ranked, cost) + 1 if known and cost != inf else None
            position = f"{'T' * (ranked.count(cost) > 1)}{place}" if place else ""
            finishers.append(
                Finisher(
                    name,
                    place,
                    NO_RETURN if cost == inf else position,
                    self._score(entry),
                    card_id=entry.card.id,
                    round_id=entry.card.round_id,
                )
            )
        return tuple(finishers)
