"""Where rounds are drafted, started, resumed and corrected."""

import random
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from msgspec import structs

from companion.charts.book import ChartBook
from companion.charts.tables import COURSE
from companion.clubhouse.boxes import Boxes
from companion.clubhouse.handicaps import Handicaps, awaits_rating, with_allowances
from companion.clubhouse.tournament_notes import SharedNotes
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.journal import Step, facts_of, timeline
from companion.golf.prompts import Cell
from companion.golf.setup import Player, Setup
from companion.round.amend import settle
from companion.round.corrections import Rescore
from companion.round.driver import Round
from companion.scoring.card import Card
from companion.scoring.formats import format_of
from companion.scoring.handicaps.played import par_of
from companion.scoring.presentation.words import gross_or_net
from companion.store.cells import StoredCells
from companion.store.database import Database
from companion.store.folder import data_folder
from companion.store.photographs import StoredPhotographs
from companion.store.players import Players
from companion.store.rounds import RoundLock, Rounds, StoredRound
from companion.store.settings import Settings
from companion.store.tournaments import StoredTournaments
from companion.table.automatic import automatic_answer
from companion.table.learning import Learner
from companion.table.record import Record
from companion.table.table import Table
from hardware.clock import Clock

_NOBODY_YET = Player("Player 1")


class RoundDesk:
    """The part of the clubhouse that tournaments build on."""

    def __init__(self, folder: Path | None = None, chance: random.Random | None = None) -> None:
        """`chance` throws the virtual dice."""
        self.folder = folder or data_folder()
        self.settings = Settings(self.folder)
        self.database = Database(self.folder)
        self.boxes = Boxes(self.database)
        self.rounds = Rounds(self.database)
        self.players = Players(self.database)
        self.handicaps = Handicaps(self.database, self.book)
        self.clock = Clock()
        self.learner = Learner(self.folder)
        self._chance = chance
        self._shared_notes = SharedNotes(self.database)

    def close(self) -> None:
        self.learner.close()
        self.database.close()

    def book(self, game_id: str, practice: bool = False) -> ChartBook:
        charts = find_game(game_id).charts
        if practice:
            return ChartBook(charts, None)
        cells = StoredCells(self.database, game_id)
        return ChartBook(charts, cells, StoredPhotographs(self.database, game_id))

    def draft(self, game_id: str | None = None, practice: bool = False) -> Setup:
        """A set-up to start from: the last players and options, of this game if it has any."""
        latest = self.rounds.latest_outside_tournaments
        last = latest(None)
        game_id = game_id or self.boxes.owned_or_first(last.setup.game if last else None)
        last = latest(game_id) or last
        courses = self.book(game_id, practice).names(COURSE)
        setup = last.setup if last else Setup(game=game_id, course="", players=(_NOBODY_YET,))
        names = [player.name for player in setup.players]
        # Practice creates no players, so only after a real round is an unknown one a removed one.
        if last and not setup.practice and not all(map(self.players.spelt, names)):
            names = [name for name in names if self.players.spelt(name)]
            setup = structs.replace(setup, partners=(), shared_ball=False)
        if not last or last.setup.game != game_id:
            setup = structs.replace(setup, ties=find_game(game_id).ties)
        return structs.replace(
            setup,
            game=game_id,
            course=setup.course if setup.course in courses else next(iter(courses), "My course"),
            players=tuple(map(Player, names)) or (_NOBODY_YET,),
            practice=practice,
            read_myself=self._reads_blanks(game_id),
            allowances=(),
            rules={},
            notes={},
        )

    def has_photographed_charts(self, game_id: str) -> bool:
        return self._rounds_before_photographs(game_id) is not None

    def blanks_to_offer(self, setup: Setup) -> list[Cell]:
        """The cells worth taking before a game's first real round."""
        game = find_game(setup.game)
        guided = not (setup.practice or setup.score_only)
        begun = self.rounds.any_played(game.id) or self.has_photographed_charts(game.id)
        if begun or not (game.offers_blanks_first and guided):
            return []
        book = self.book(game.id)
        charts = (book.table(table.id) for table in game.charts.tables if not table.family)
        return book.blanks(cell for chart in charts for cell in chart.cells())

    def prepared(self, setup: Setup) -> Setup:
        """A set-up with the course, the house rules and the handicaps as they stand today.

        Handicaps and allowances that it already has are kept.
        """
        game, book = find_game(setup.game), self.book(setup.game, setup.practice)
        rating, slope = book.course_rating(setup.course)
        rules = game.rules(self.settings.house_rules(game.id) | setup.rules)
        card = book.course_card(setup.course)
        setup = structs.replace(setup, card=card, rating=rating, slope=slope, rules=rules)
        return self.handicaps.with_handicaps(setup)

    def new_round(self, setup: Setup, played_on: date | None = None) -> Table:
        game, book = find_game(setup.game), self.book(setup.game, setup.practice)
        setup.check()
        format_of(setup).check(setup)
        with self.database.transaction():
            course = book.add_name(COURSE, setup.course)
            setup = self.prepared(structs.replace(setup, course=course))
            setup.check()  # Two spellings may have turned out to be one player.
            play = Round(game, setup)
            settle(play, partial(automatic_answer, book, setup.read_myself))
            opening = Step("", 0, tuple(play.entries))
            round_id = self.rounds.create(setup, played_on or self.clock.today(), opening)
        return self.open_round(round_id)

    def open_round(self, round_id: int) -> Table:
        """Close the table when done with it, so that another process can have the round."""
        self._shared_notes.catch_up(round_id)
        stored = self.rounds.get(round_id)
        setup, correcting = self._setup_today(stored), partial(self.handicaps.correcting, round_id)
        if setup != stored.setup:
            self.rounds.set_setup(round_id, setup)
        book = self.book(setup.game, setup.practice)
        record = Record(self.database, round_id, find_game(setup.game), book, correcting)
        # A practice round's made-up faces are not those of the owner's dice.
        learner = None if record.play.state.setup.practice else self.learner
        return Table(record, self._chance, learner)

    def card(self, round_id: int) -> Card:
        """A round's card from its facts alone, with no replay, no lock and no writing."""
        steps, standing = self.rounds.steps(round_id)
        setup = self._setup_today(self.rounds.get(round_id))
        today = self.book(setup.game, setup.practice).course_card(setup.course)
        holes = (
            structs.replace(kept, par=kept.par or known.par, index=kept.index or known.index)
            for kept, known in zip(setup.card, today, strict=True)
        )
        # Whatever the round learnt for itself is among its facts, which overrule these.
        return Card(structs.replace(setup, card=tuple(holes)), facts_of(timeline(steps[:standing])))

    def correct_date(self, round_id: int, played_on: date) -> None:
        with self.handicaps.correcting(round_id):
            self.rounds.set_date(round_id, played_on)

    def set_counts(self, round_id: int, counts: bool) -> None:
        """Put a round in for the handicap, or take it out."""
        with self.handicaps.correcting(round_id):
            setup = self.rounds.get(round_id).setup
            self.rounds.set_setup(round_id, structs.replace(setup, counts=counts))

    def set_net(self, table: Table, net: bool) -> None:
        """Score a round gross or net, off the handicaps that it began with."""
        setup = self.rounds.get(table.id).setup
        if net == setup.net:
            return
        if StoredTournaments(self.database).starts_in(table.id):
            scored = gross_or_net(setup.net)
            raise BadAnswer(
                f"This round is in a tournament, which is scored {scored} for everyone."
                " Change that on its leaderboard."
            )
        allowances = with_allowances(structs.replace(setup, net=net)).allowances
        table.override(table.token, Rescore(net, allowances))

    def delete_round(self, round_id: int) -> None:
        with closing(RoundLock(self.database, round_id)), self.handicaps.correcting(round_id):
            self.rounds.delete(round_id)

    def _reads_blanks(self, game_id: str) -> bool:
        """As in the game's last real round, unless a chart has been photographed since."""
        last = next(iter(self.rounds.recent(game_id, 1, practice_too=False)), None)
        earlier = self._rounds_before_photographs(game_id)
        if last is None:
            return find_game(game_id).reads_blanks_first and earlier is None
        return last.setup.read_myself and last.id > (earlier or 0)

    def _rounds_before_photographs(self, game_id: str) -> int | None:
        """The id of the last round before a chart was photographed. None if none has been."""
        latest = StoredPhotographs(self.database, game_id).latest_rounds()
        # A scorecard or a golfer's card is one of a family, and leaves the charts as blank as ever.
        charts = (table.id for table in find_game(game_id).charts.tables if not table.family)
        return max((latest[chart] for chart in charts if chart in latest), default=None)

    def _setup_today(self, stored: StoredRound) -> Setup:
        """With what the book goes by: a rating given since, and an imported card's handicap."""
        setup = stored.setup
        if stored.finished and not setup.practice:
            par = par_of(stored.summary.pars, setup.holes)
            if awaits_rating(par, setup.rating, setup.slope):
                rating, slope = self.book(setup.game).course_rating(setup.course)
                setup = structs.replace(setup, rating=rating, slope=slope)
        if stored.imported and (entry := self.handicaps.entry(stored.id, 0)):
            player = Player(entry.card.player, entry.played_off)
            setup = with_allowances(structs.replace(setup, players=(player,), allowances=()))
        return setup
