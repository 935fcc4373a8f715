"""The rounds that a tournament's groups play: how each is set up, and a card handed in whole."""

from collections.abc import Sequence
from math import inf

from msgspec import structs

from companion.clubhouse.handicaps import with_allowances
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.tournament_notes import SharedNotes
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.facts import Fact, HoleBegun, Note, Scored
from companion.golf.journal import Entry, Source, Step
from companion.golf.names import name_key
from companion.golf.setup import MOST_STROKES, Player, Setup
from companion.round.overrides import PickUp
from companion.scoring.presentation.words import counted
from companion.scoring.tournaments.cards import strokes_received
from companion.scoring.tournaments.draw import Group
from companion.scoring.tournaments.event import Terms
from companion.store.rounds import StoredRound
from companion.store.tournaments import StoredTournaments
from companion.table.table import Table


def setup_for(club: RoundDesk, tournament: int, terms: Terms, group: Group) -> Setup:
    players = tuple(Player(golfer.name, golfer.handicap) for golfer in group.golfers)
    numbers = [golfer.number for golfer in group.golfers]
    notes = _own_cards(club, terms.setup, players)
    notes |= SharedNotes(club.database).for_group(tournament, group.day, numbers)
    setup = structs.replace(terms.setup_on(group.day), players=players, ties="stand", notes=notes)
    if group.day > terms.rounds:
        hole = terms.play_off_hole(group.day)
        last_cards = (golfer.cards[terms.rounds] for golfer in group.golfers)
        strokes = tuple(strokes_received(setup.holes, card, hole) or 0 for card in last_cards)
        return structs.replace(setup, holes=(hole,), allowances=strokes, counts=False)
    # A golfer who entered without a handicap gets no strokes, whatever the book says by now.
    on_the_course = structs.replace(club.prepared(setup), players=players, allowances=())
    return with_allowances(on_the_course)


def store_card(club: RoundDesk, setup: Setup, strokes: Sequence[int | None]) -> int:
    """One golfer's finished round, with None where they picked up. Returns its id."""
    if len(strokes) != len(setup.holes):
        raise BadAnswer(f"The card needs {counted(len(setup.holes), 'score')}, not {len(strokes)}.")
    facts: list[Fact] = []
    for hole, score in zip(setup.holes, strokes, strict=True):
        if score is not None and not 1 <= score <= MOST_STROKES:
            raise BadAnswer(f"Hole {hole}: a score is 1 to {MOST_STROKES} strokes, not {score}.")
        facts += [HoleBegun(hole, (0,)), Scored(hole, 0, score)]
    last = setup.holes[-1]
    written = Entry("import", last, Source.BOOK, facts=tuple(facts), ends_turn=True)
    setup = structs.replace(club.prepared(setup), players=setup.players, score_only=True)
    round_id = club.rounds.create(setup, club.clock.today(), Step("", 0, (written,)))
    club.rounds.note_progress(round_id, last, finished=True)
    return round_id


def pass_over_withdrawn(stored: StoredTournaments, table: Table) -> None:
    starts = stored.starts_in(table.id)
    entries = stored.entries(starts[0].tournament) if starts else []
    gone = {one.seat for one in starts if one.day >= (entries[one.golfer].withdrawn_on or inf)}
    while table.prompt and not table.view.redo:
        up = gone & {table.view.up} & set(table.play.state.in_play)
        if not up:
            return
        table.override(table.token, PickUp(up.pop()))


def has_a_stroke(club: RoundDesk, stored: StoredRound) -> bool:
    """The summary knows of none until a ball is holed."""
    card = club.card(stored.id)
    in_play = (card.score(ball, stored.hole).strokes for ball in card.balls)
    return any(in_play) or any(any(ball.strokes) for ball in stored.summary.balls)


def _own_cards(club: RoundDesk, setup: Setup, players: Sequence[Player]) -> dict[str, Note]:
    """A golfer who is named after a card plays that card."""
    game, book = find_game(setup.game), club.book(setup.game, setup.practice)
    if game.golfer_cards is None:
        return {}
    cards = {name_key(card): card for card in book.names(game.golfer_cards)}
    return {
        f"{game.golfer_note} {seat}": cards[key]
        for seat, player in enumerate(players)
        if (key := name_key(player.name)) in cards
    }
