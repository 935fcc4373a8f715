"""The players of a new round: picking them, and the handicap, golfer or bag of each."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import partial

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.habits import Habits
from companion.clubhouse.handicaps import system_of
from companion.games import find_game
from companion.games.kit import Kit
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key
from companion.golf.setup import LONGEST_NAME, MOST_PLAYERS, Player, Setup, check_name
from companion.scoring.handicaps.rounding import read_handicap, spell_handicap
from companion.scoring.presentation.words import listed
from companion.ui.kit import (
    Action,
    Button,
    Element,
    Item,
    Keyboard,
    Keypad,
    Menu,
    Row,
    Stage,
    theme,
)
from companion.ui.screens.setup.bags import BagSheet, bag_in_brief

ROW = 76
_ON_THE_TEE = "Choose on the tee"


@dataclass
class Entrants:
    stage: Stage
    club: Clubhouse
    setup: Setup
    handicap_of: Callable[[str, str], Decimal | None]
    """By game and name, from the book."""
    change: Callable[[tuple[Player, ...]], object]
    habits: Habits | None = None

    def rows(self) -> list[Element]:
        count = len(self.setup.players)
        kits = self.habits.kits(self.setup) if self.habits else []
        rows = [self._row(place, kits[place] if kits else None) for place in range(count)]
        if count < MOST_PLAYERS:
            add = partial(self._pick, count)
            rows.append(Button("+ Add a player", add, theme.QUIET, name="Add a player", span=ROW))
        return rows

    def _row(self, place: int, kit: Kit | None) -> Element:
        players = self.setup.players
        name, others = players[place].name, players[:place] + players[place + 1 :]
        remove = partial(self.change, others) if others else None
        pick, partners = partial(self._pick, place), self._partners(place)
        parts = [
            Button(name, pick, theme.CHOSEN, note=partners, size=24, align="left", may_cut=True),
            self._bag(name, kit) if kit else self._golfer(name),
            self._handicap(place),
            Button("×", remove, theme.QUIET, name=f"Remove {name}", size=32, span=theme.TOUCH),
        ]
        return Row(parts, gap=4, span=ROW)

    def _bag(self, name: str, kit: Kit) -> Element:
        game = find_game(self.setup.game)
        return bag_in_brief(game, kit, name, partial(self.stage.open, BagSheet(game, name, kit)))

    def _golfer(self, name: str) -> Element | None:
        """Of two, a touch takes the other. Of more, it opens the list."""
        habits, setup, game = self.habits, self.setup, find_game(self.setup.game)
        if habits is None or not (golfers := habits.golfers(setup)):
            return None
        usual, choose = habits.golfer_of(setup, name), partial(habits.choose, setup, name)
        word = str(game.golfer_note)
        if usual and len(golfers) == 2 and not game.golfer_cards:
            change: Action = partial(choose, next(one.value for one in golfers if one != usual))
        else:
            items = [
                Item(one.label, partial(choose, one.value), one.help, one == usual)
                for one in golfers
            ]
            items.append(Item(_ON_THE_TEE, partial(choose, None), chosen=usual is None))
            change = partial(self.stage.open, Menu(f"{name}'s {word}", items, game.golfer_help))
        return Button(
            usual.label if usual else "Not chosen",
            change,
            theme.NORMAL if usual else theme.QUIET,
            note=word.capitalize(),
            name=f"{word.capitalize()} of {name}",
            size=20,
            may_cut=True,
            span=136,
        )

    def _partners(self, place: int) -> str:
        side = next(side for side in self.setup.sides if place in side)
        names = [self.setup.players[other].name for other in side if other != place]
        return f"with {listed(names)}" if names else ""

    def _pick(self, place: int) -> None:
        """Those who have played before are one touch away."""
        players = self.setup.players
        name = players[place].name if place < len(players) else ""
        typed = "" if name == f"Player {place + 1}" else name
        seated = {name_key(player.name) for player in players}
        known = [other for other in self.club.roster.names() if name_key(other) not in seated]
        seat = partial(self._seat, place)
        if not known:
            self.stage.open(Keyboard("Name", seat, typed, LONGEST_NAME))
            return
        new = partial(self.stage.open, Keyboard("Name", seat, longest=LONGEST_NAME))
        items = [Item("Someone new…", new), *(Item(one, partial(seat, one)) for one in known)]
        self.stage.open(Menu(f"Who plays instead of {typed}?" if typed else "Who plays?", items))

    def _seat(self, place: int, name: str, handicap: Decimal | None = None) -> None:
        check_name(name)
        before, after = self.setup.players[:place], self.setup.players[place + 1 :]
        if any(name_key(other.name) == name_key(name) for other in before + after):
            raise BadAnswer("Someone in this round has that name.")
        self.change((*before, Player(self.club.roster.spelt(name) or name, handicap), *after))

    def _handicap(self, place: int) -> Element | None:
        game, player = find_game(self.setup.game), self.setup.players[place]
        if not (self.setup.net or game.unlocks):
            return None
        handicap = player.handicap
        if handicap is None:
            handicap = self.handicap_of(game.id, player.name)
        ask = partial(self._ask_handicap, place)
        name = f"Handicap of {player.name}"
        return Button(spell_handicap(handicap), ask, note="hcp", name=name, span=56)

    def _ask_handicap(self, place: int) -> None:
        """Before a player's first round it starts their book. Later, the book has its own."""
        game, name = self.setup.game, self.setup.players[place].name
        allows_plus = system_of(game).allows_plus
        starts_book = not (self.setup.practice or self.club.handicaps.book(game, name).entries)

        def accept(typed: str) -> None:
            handicap = read_handicap(typed, allows_plus) if typed else None
            if starts_book:
                self.club.handicaps.set_starting(game, self.club.roster.add(name), typed)
            self._seat(place, name, None if starts_book else handicap)

        title = f"{name}: {'starting handicap' if starts_book else 'handicap for this round only'}"
        self.stage.open(Keypad(title, accept, extra=[".", "+"] if allows_plus else ["."]))
