"""A season's terms: for a new one, or to change those of one that has begun."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import Any, TypeVar

from msgspec import structs

from companion.games import GAMES, find_game
from companion.golf.names import name_key
from companion.scoring.seasons.presets import POINTS, awards_in_brief, presets_for
from companion.scoring.seasons.standings import Standings
from companion.scoring.seasons.terms import MOST_EVENTS, SeasonTerms, read_awards
from companion.scoring.tournaments.event import FORMAT_IDS
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Grid,
    Item,
    Keyboard,
    Keypad,
    Menu,
    Screen,
    theme,
    whole_number,
)
from companion.ui.kit.sheets import items_for
from companion.ui.screens.seasons.sheets import ask_name

Value = TypeVar("Value")

_LONGEST_AWARDS = 120
_CURRENCIES = ("$", "£", "€")
_CARDS = {False: "The first counts", True: "The best counts"}
_ROUNDS = {False: "Real rounds", True: "Practice only"}
_AWARDS_HELP = "Golfers who tie share the awards of the places that they fill."
_SCORING_HELP = (
    "This is for evenings, as a tournament has its own. "
    "Net takes off the handicap that each card was played off."
)
_ROUNDS_HELP = "A practice season takes tournaments on the practice charts, and nothing else."


class SeasonForm(Screen):
    def __init__(
        self,
        context: Context,
        begun: Standings | None = None,
        then: Callable[[int], object] = lambda _season: None,
    ) -> None:
        self._context = context
        self._seasons = context.club.seasons
        self._begun = begun
        self._then = then
        self._terms = begun.terms if begun else self._usual_terms()

    def _usual_terms(self) -> SeasonTerms:
        club, games = self._context.club, self._context.games
        last = GAMES[club.tournaments.draft().game]
        game = last if last in games else games[0]
        return SeasonTerms(
            name=unused_name("Season", [one.terms.name for one in self._seasons.every()]),
            game=game.id,
            awards=POINTS[0].awards,
            net=game.plays_net,
            practice=self._context.demo,
        )

    def build(self) -> Element:
        terms, option = self._terms, self._option
        is_fixed = bool(self._begun and self._begun.events)
        games = {game.id: game.title for game in (*self._context.games, find_game(terms.game))}
        scoring = {
            (form, net): structs.replace(terms, format=form, net=net).scoring
            for form in FORMAT_IDS
            for net in (False, True)
        }
        tiles = [
            _tile(terms.name, "Name", partial(ask_name, self.stage, self._set_name)),
            option("Game", games, terms.game, self._set_game),
            self._currency(),
            self._awards(),
            option("Scoring", scoring, (terms.format, terms.net), self._set_scoring, _SCORING_HELP),
            self._counting(),
            option("Two cards in an evening", _CARDS, terms.best_card, self._setter("best_card")),
            option("Rounds", _ROUNDS, terms.practice, self._setter("practice"), _ROUNDS_HELP),
        ]
        if is_fixed:
            tiles[1].action = None
        if is_fixed or self._context.demo:
            tiles[-1].action = None
        words = "Save" if self._begun else "Start"
        done = Button(words, self._save, theme.PRIMARY, size=32, likely=True, span=68)
        title = "The season's terms" if self._begun else "New season"
        return self.page(title, Column([Grid(tiles, 2), done]), practice=terms.practice)

    def _menu(self, shown: str, label: str, items: Sequence[Item], help_text: str = "") -> Button:
        return _tile(shown, label, partial(self.stage.open, Menu(label, items, help_text)))

    def _option(
        self,
        label: str,
        choices: Mapping[Value, str],
        chosen: Value,
        choose: Callable[[Value], object],
        help_text: str = "",
    ) -> Button:
        return self._menu(choices[chosen], label, items_for(choices, chosen, choose), help_text)

    def _currency(self) -> Button:
        sign = self._terms.currency
        choices = {one: f"Prize money, {one}" for one in (*_CURRENCIES, sign) if one}
        keyboard = Keyboard("A currency, such as CHF", self._set_currency)
        items = items_for({"": "Points", **choices}, sign, self._set_currency)
        items.append(Item("Another currency…", partial(self.stage.open, keyboard)))
        return self._menu(choices.get(sign, "Points"), "Played for", items)

    def _awards(self) -> Button:
        terms = self._terms
        items = [
            Item(
                title,
                partial(self._change, awards=awards),
                awards_in_brief(structs.replace(terms, awards=awards)),
                awards == terms.awards,
            )
            for title, awards in presets_for(terms)
        ]
        title = "From first place, such as 10,6,4"
        pad = Keypad(title, self._type_awards, extra=[",", "."], longest=_LONGEST_AWARDS)
        items.append(Item("Type my own…", partial(self.stage.open, pad)))
        return self._menu(awards_in_brief(terms), "By place", items, _AWARDS_HELP)

    def _counting(self) -> Button:
        best, pad = self._terms.best, Keypad("How many of a golfer's events count?", self._set_best)
        items = [
            Item("All events", partial(self._change, best=None), chosen=best is None),
            Item("Only the best…", partial(self.stage.open, pad), chosen=best is not None),
        ]
        about = "With only the best, a golfer can miss an evening and still win."
        return self._menu(self._terms.counting, "Counting", items, about)

    def _change(self, **fields: Any) -> None:
        terms = structs.replace(self._terms, **fields)
        terms.check()
        self._terms = terms

    def _setter(self, field: str) -> Callable[[Any], None]:
        return lambda value: self._change(**{field: value})

    def _set_name(self, name: str) -> None:
        self._change(name=name)

    def _set_game(self, game: str) -> None:
        if GAMES[game].plays_net != GAMES[self._terms.game].plays_net:
            self._change(net=GAMES[game].plays_net)
        self._change(game=game)

    def _set_scoring(self, scoring: tuple[str, bool]) -> None:
        self._change(format=scoring[0], net=scoring[1])

    def _set_best(self, typed: str) -> None:
        self._change(best=whole_number(typed, 1, MOST_EVENTS))

    def _type_awards(self, typed: str) -> None:
        self._change(awards=read_awards(typed))

    def _set_currency(self, sign: str) -> None:
        """Awards that the owner typed are kept."""
        before = presets_for(self._terms)
        self._change(currency=sign)
        after = presets_for(self._terms)
        if after != before and any(one.awards == self._terms.awards for one in before):
            self._change(awards=after[0].awards)

    def _save(self) -> None:
        if self._begun:
            self._seasons.set_terms(season := self._begun.id, self._terms)
        else:
            season = self._seasons.create(self._terms)
        self.close()
        self._then(season)


def unused_name(kind: str, taken: Sequence[str]) -> str:
    """Such as "Season 2"."""
    keys = set(map(name_key, taken))
    return next(name for at in count(1) if name_key(name := f"{kind} {at}") not in keys)


def _tile(shown: str, label: str, action: Callable[[], object]) -> Button:
    return Button(shown, action, note=label, name=label, size=24, align="left", may_cut=True)
