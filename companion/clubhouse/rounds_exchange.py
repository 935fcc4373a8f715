"""Rounds in and out of the book. An import is planned first, so that it can be shown and agreed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

from companion.charts.book import CourseRating
from companion.charts.tables import COURSE
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.import_plan import ImportPlan, fingerprint, match_rows
from companion.files.rounds.file import CardRow, RoundsFile, StartingHandicap
from companion.games import GAMES
from companion.golf import facts
from companion.golf.facts import Fact
from companion.golf.journal import Entry, Source, Step
from companion.golf.names import name_key
from companion.golf.setup import Hole, Player, Setup
from companion.scoring.handicaps.book import Book
from companion.scoring.handicaps.played import PlayedCard
from companion.scoring.summary import PICKED_UP, UNPLAYED
from companion.store.cards import Cards

_Course = tuple[str, tuple[Hole, ...], CourseRating]


def plan_import(club: Clubhouse, source: RoundsFile) -> ImportPlan:
    """What importing would add. Nothing is changed."""
    cards = Cards(club.database)
    kept = [card for game in GAMES for card in cards.of_game(game)]
    plan = match_rows(source, kept, cards.fingerprints())
    plan.starting = [
        each
        for each in source.starting
        if club.players.starting_handicap(each.player, each.game) != each.handicap
    ]
    names = [row.card.player for row in plan.new] + [each.player for each in plan.starting]
    spelt = {name_key(name): name for name in reversed(names)}
    plan.new_players = sorted(name for name in spelt.values() if not club.players.spelt(name))
    courses = {(row.card.game, row.card.course) for row in plan.new}
    book = cache(club.book)
    plan.new_courses = sorted(
        {course for game, course in courses if not book(game).known_name(COURSE, course)}
    )
    return plan


def apply_import(
    club: Clubhouse, source: RoundsFile, report: Callable[[float], object] = lambda _: None
) -> ImportPlan:
    """All or nothing. It plans afresh, since the book may have moved on since a plan was shown.

    `report` hears the share that is done, and can stop the import by raising.
    """

    book_of = cache(club.book)

    @cache
    def course_of(game: str, name: str) -> _Course:
        book = book_of(game)
        name = book.add_name(COURSE, name)
        return name, book.course_card(name), book.course_rating(name)

    with club.database.transaction():
        plan = plan_import(club, source)
        for game, player, handicap in plan.starting:
            club.players.set_starting_handicap(club.players.add(player), game, handicap)
        ids_in_use = club.rounds.uids()
        for game in {row.card.game for row in plan.new}:
            courses = (row.card.course for row in plan.new if row.card.game == game)
            club.book(game).add_sheets(COURSE, courses)
        for done, row in enumerate(plan.new):
            report(done / len(plan.new))
            uid = "" if row.card.id in ids_in_use else row.card.id
            _store(club, row, course_of(row.card.game, row.card.course), uid)
    return plan


def cards_to_export(club: Clubhouse) -> tuple[list[PlayedCard], list[StartingHandicap]]:
    """Every finished card but practice, with what an empty folder needs to give the same books."""
    cards: list[PlayedCard] = []
    without_rounds = []
    for game in GAMES:
        in_books: dict[str, PlayedCard] = {}
        for name in club.players.names(game):
            book = club.handicaps.book(game, name)
            in_books |= {card.id: card for card in _standing_alone(book)}
            if book.starting is not None and not book.entries:
                without_rounds.append(StartingHandicap(game, name, book.starting))
        cards += [in_books.get(card.id, card) for card in club.handicaps.cards(game)]
    return sorted(cards, key=lambda card: card.played_on), without_rounds


def _standing_alone(book: Book) -> Iterator[PlayedCard]:
    """The first card carries the starting handicap, and each its own only where that differs."""
    for number, entry in enumerate(book.entries):
        by_hand = entry.card.set_handicap
        yield replace(
            entry.card,
            set_handicap=book.starting if number == 0 and by_hand is None else by_hand,
            played_off=entry.played_off,
            follows_book=entry.played_off == entry.before,
        )


def _store(club: Clubhouse, row: CardRow, course: _Course, uid: str) -> None:
    card, (course_name, todays_holes, todays_rating) = row.card, course
    rating, slope = (card.rating, card.slope) if row.is_rated else todays_rating
    setup = Setup(
        game=card.game,
        course=course_name,
        players=(Player(club.players.spelt(card.player) or card.player, card.played_off),),
        shared_ball=card.shared_ball,
        holes=card.holes,
        card=tuple(
            Hole(par or today.par, index or today.index, today.length)
            for par, index, today in zip(card.pars, card.indexes, todays_holes, strict=True)
        ),
        rating=rating,
        slope=slope,
        score_only=True,
        counts=card.counts,
    )
    written = Entry(
        "import", card.holes[-1], Source.BOOK, facts=tuple(_facts(card)), ends_turn=True
    )
    round_id = club.rounds.create(setup, card.played_on, Step("", 0, (written,)), True, uid)
    club.rounds.note_progress(round_id, card.holes[-1], finished=True)
    Cards(club.database).note_import(round_id, card, None if uid else fingerprint(card))


def _facts(card: PlayedCard) -> Iterator[Fact]:
    """Every hole is begun, so that a blank one can be filled in on the card."""
    for hole in card.holes:
        strokes, putts = card.strokes[hole - 1], card.putts[hole - 1]
        yield facts.HoleBegun(hole, (0,))
        if putts is not None:
            yield from (facts.Stroke(putts, putt=True), facts.HoledOut())
        if strokes != UNPLAYED:
            yield facts.Scored(hole, 0, None if strokes == PICKED_UP else strokes)
    if not card.is_whole:
        yield facts.Abandoned()
