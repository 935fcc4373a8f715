"""Setting up a round, starting from the last one's players and options."""

from __future__ import annotations

from collections.abc import Container
from functools import cache, partial
from typing import Any

from msgspec import structs

from companion.clubhouse.habits import Habits
from companion.games import find_game
from companion.golf.setup import HOLES, Player, Setup
from companion.scoring.formats import FORMATS, TIES, format_of
from companion.scoring.line_ups import LineUp, line_up_of, line_ups_for, refitted
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Grid,
    Item,
    Menu,
    Row,
    segmented,
    theme,
)
from companion.ui.screens.cards.paper import PaperCards
from companion.ui.screens.charts.fill_cells import FillCells
from companion.ui.screens.play.quiz import QuizScreen
from companion.ui.screens.play.screen import PlayScreen
from companion.ui.screens.setup import partners
from companion.ui.screens.setup.entrants import ROW, Entrants
from companion.ui.screens.setup.form import SetupForm

_GUIDED, _SCORE_ONLY, _PAPER = _USES = "Guided", "Score only", "Paper card"
_NET_HELP = "In a net round, each player receives strokes by their handicap."
_TIES_HELP = {
    "stand": "A tie is shared.",
    "countback": "Countback compares the last 9, 6, 3 and 1 holes.",
    "sudden-death": "Sudden death goes on from the first hole until one is won.",
}


class NewRound(SetupForm):
    def __init__(
        self, context: Context, game_id: str | None = None, practice: bool = False
    ) -> None:
        """`practice` goes with a game that is given."""
        super().__init__(context, context.club.draft)
        self._habits = Habits(self._club)
        self._from_paper = False
        self._handicap_of = cache(self._club.handicaps.current)
        self._take_bags(self._setup.players)
        if game_id:
            self._redraft(game_id, practice)

    def build(self) -> Element:
        setup = self._setup
        use = _PAPER if self._from_paper else _SCORE_ONLY if setup.score_only else _GUIDED
        entrants = Entrants(
            self.stage, self._club, setup, self._handicap_of, self._set_players, self._habits
        )
        go = [
            segmented({each: each for each in _USES}, use, self._set_use, span=256),
            Button("Start", self._start, theme.PRIMARY, size=32, likely=True),
        ]
        left = Column([Column(entrants.rows()), Row(go, span=ROW)], span=404)
        options = Grid([*self._where(), *self._how(), *self._for_the_book()], 2, row_height=ROW)
        body = Row([left, options], gap=12)
        return self.page("New round", body, [self._swap_partners()], setup.practice)

    def _set_use(self, use: str) -> None:
        self._from_paper = use == _PAPER
        self._set("score_only", use != _GUIDED)

    def _swap_partners(self) -> Element | None:
        if not (items := partners.swaps(self._setup, self._take)):
            return None
        menu = Menu("Swap partners", items)
        return Button("Swap partners", partial(self.stage.open, menu), span=170)

    def _how(self) -> list[Element]:
        setup, form, chosen = self._setup, format_of(self._setup), line_up_of(self._setup)
        formats = [
            Item(one.title, partial(self._set, "format", one.id), one.about, one is form)
            for one in FORMATS.values()
        ]
        line_ups = [
            Item(one.title, partial(self._pair, one), one.about, one is chosen)
            for one in line_ups_for(setup)
        ]
        scores, ties = {False: "Gross", True: "Net"}, {way: TIES[way] for way in form.ties}
        options = [
            self._tile(form.title, "Format", formats),
            self._option("Scores", scores, setup.net, partial(self._set, "net"), _NET_HELP),
        ]
        if len(setup.players) > 1:
            options.append(self._tile(chosen.title, "Sides", line_ups))
        if len(setup.sides) > 1:
            about = " ".join(_TIES_HELP[way] for way in ties)
            options.append(
                self._option("Ties", ties, setup.ties, partial(self._set, "ties"), about)
            )
        return options

    def _for_the_book(self) -> list[Element]:
        setup, game = self._setup, find_game(self._setup.game)
        system = game.handicap_system
        can_count = not setup.practice and any(len(ball) == 1 for ball in setup.balls)
        options: list[Element] = []
        if can_count and (len(setup.holes) == HOLES or not system.needs_eighteen):
            words, about = system.counting_words, system.counting_help
            counts = partial(self._set, "counts")
            options.append(self._option("Handicap book", words, setup.counts, counts, about))
        if game.quiz:
            quiz = Button("Licence quiz", lambda: self.stage.open(QuizScreen(game)), theme.QUIET)
            options.append(quiz)
        return options

    def _pair(self, line_up: LineUp) -> None:
        items = partners.pairings(self._setup, line_up, self._take)
        if len(items) == 1:
            self._take(line_up.applied_to(self._setup))
        else:
            self.stage.open(Menu(f"{line_up.title}: who plays whom?", items))

    def _take(self, setup: Setup) -> None:
        self._setup = setup

    def _change(self, **fields: Any) -> None:
        """Then mend the sides and the way with ties, if they no longer suit."""
        setup = refitted(structs.replace(self._setup, **fields))
        if setup.ties not in format_of(setup).ties:
            setup = structs.replace(setup, ties=find_game(setup.game).ties)
        self._setup = setup

    def _set_players(self, players: tuple[Player, ...]) -> None:
        self._handicap_of.cache_clear()
        self._take_bags(players, seated={player.name for player in self._setup.players})

    def _take_bags(self, players: tuple[Player, ...], seated: Container[str] = ()) -> None:
        """Each newcomer brings their usual bag."""
        with_bag = partial(self._habits.with_bag, self._setup)
        self._change(players=tuple(one if one.name in seated else with_bag(one) for one in players))

    def _redraft(self, game: str, practice: bool) -> None:
        """Another game has its own way with ties, and its own handicaps. So has practice."""
        before, players = self._setup, self._setup.players
        if game != before.game:
            self._change(ties=self._club.draft(game, practice).ties)
        if game != before.game or (before.practice and not practice):
            players = tuple(Player(player.name) for player in players)
        super()._redraft(game, practice)
        self._take_bags(players)

    def _start(self) -> None:
        setup = self._setup
        setup.check()
        format_of(setup).check(setup)
        blanks = [] if setup.read_myself else self._club.blanks_to_offer(setup)
        if not blanks:
            self._tee_off()
            return
        sheet, rows = find_game(setup.game).charts.sheet_name, len({cell[:2] for cell in blanks})
        filling = FillCells(self._club.book(setup.game), blanks, then=self._tee_off)
        message = (
            f"The rulebook prints only part of the {sheet}: {len(blanks)} cells in {rows} rows are "
            "only in your box. Photograph it, or copy them in at about a touch each, and play "
            "never stops for one."
        )
        answers = [
            Item("Photograph it", self._photograph),
            Item("Copy them now", partial(self.stage.open, filling)),
            Item("Ask as we play", self._tee_off),
            Item("Read it myself", self._tee_off_reading),
        ]
        self.stage.open(Dialogue(f"Have your {sheet} to hand", message, answers))

    def _photograph(self) -> None:
        from companion.ui.screens.charts.photographs.start import photograph_charts

        photograph_charts(self.stage, self._context, self._setup.game)

    def _tee_off_reading(self) -> None:
        self._set("read_myself", True)
        self._tee_off()

    def _tee_off(self) -> None:
        self._once_dated(self._begin)

    def _begin(self) -> None:
        table = self._club.new_round(self._habits.with_golfers(self._setup))
        if self._from_paper:
            self.stage.replace(self, PaperCards(self._context, table, PlayScreen, is_new=True))
        else:
            self.stage.replace(self, PlayScreen(self._context, table))
