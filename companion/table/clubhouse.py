"""An owner's data, opened: where front ends start rounds, resume them and reach the charts."""

import random
from datetime import date
from functools import partial
from pathlib import Path

from msgspec import structs

from companion.charts.book import ChartBook
from companion.charts.tables import COURSE
from companion.games import GAMES, find_game
from companion.golf.journal import Step, facts_of, timeline
from companion.golf.prompts import Cell
from companion.golf.setup import Player, Setup
from companion.round.amend import settle
from companion.round.driver import Round
from companion.scoring.card import Card
from companion.scoring.formats import format_of
from companion.store.cells import StoredCells
from companion.store.database import Database
from companion.store.folder import data_folder
from companion.store.rounds import Rounds
from companion.store.settings import Settings
from companion.table.automatic import automatic_answer
from companion.table.record import Record
from companion.table.table import Table


class Clubhouse:
    def __init__(self, folder: Path | None = None, chance: random.Random | None = None) -> None:
        """`chance` throws the virtual dice."""
        self.folder = folder or data_folder()
        self.settings = Settings(self.folder)
        self.database = Database(self.folder)
        self.rounds = Rounds(self.database)
        self._chance = chance

    def __enter__(self) -> "Clubhouse":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def book(self, game_id: str, practice: bool = False) -> ChartBook:
        charts = find_game(game_id).charts
        return ChartBook(charts, None if practice else StoredCells(self.database, game_id))

    def draft(self, game_id: str | None = None, practice: bool = False) -> Setup:
        """A set-up to start from: the last players and options, of this game if it has any."""
        last = self.rounds.latest(game_id) or self.rounds.latest()
        game_id = game_id or (last.setup.game if last else next(iter(GAMES)))
        courses = self.book(game_id, practice).names(COURSE)
        setup = (
            last.setup if last else Setup(game=game_id, course="", players=(Player("Player 1"),))
        )
        return structs.replace(
            setup,
            game=game_id,
            course=setup.course if setup.course in courses else next(iter(courses), "My course"),
            players=tuple(Player(player.name) for player in setup.players),
            practice=practice,
            allowances=(),
            rules={},
            notes={},
        )

    def blanks_to_offer(self, setup: Setup) -> list[Cell]:
        """The cells worth taking before a game's first real round."""
        game = find_game(setup.game)
        guided = not (setup.practice or setup.score_only)
        if not (game.offers_blanks_first and guided) or self.rounds.any_played(game.id):
            return []
        book = self.book(game.id)
        charts = (book.table(table.id) for table in game.charts.tables if not table.family)
        return book.blanks(cell for chart in charts for cell in chart.cells())

    def new_round(self, setup: Setup, played_on: date | None = None) -> Table:
        """Start a round, with the course's card and the house rules as they stand today."""
        game, book = find_game(setup.game), self.book(setup.game, setup.practice)
        setup.check()
        format_of(setup).check(setup)
        with self.database.transaction():
            course = book.add_name(COURSE, setup.course)
            rules = game.rules(self.settings.house_rules(game.id) | setup.rules)
            setup = structs.replace(
                setup, course=course, card=book.course_card(course), rules=rules
            )
            play = Round(game, setup)
            settle(play, partial(automatic_answer, book, setup.read_myself))
            opening = Step("", 0, tuple(play.entries))
            round_id = self.rounds.create(setup, played_on or date.today(), opening)
        return self.open_round(round_id)

    def open_round(self, round_id: int) -> Table:
        """Close the table when done with it, so that another process can have the round."""
        setup = self.rounds.get(round_id).setup
        book = self.book(setup.game, setup.practice)
        return Table(Record(self.database, round_id, find_game(setup.game), book), self._chance)

    def card(self, round_id: int) -> Card:
        """A round's card from its facts alone, with no replay and no lock."""
        steps, standing = self.rounds.steps(round_id)
        return Card(self.rounds.get(round_id).setup, facts_of(timeline(steps[:standing])))
