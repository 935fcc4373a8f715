"""What can be done with one match: play it, record its result, or change who plays."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from companion.clubhouse.round_list import StoredRound
from companion.clubhouse.seasons.contests import Contests
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.matches import MatchLine, MatchState, margins
from companion.scoring.seasons.words import spell_day
from companion.ui.context import Context
from companion.ui.kit import Action, Item, Menu, Stage
from companion.ui.parts.dates import confirm_date
from companion.ui.screens.cards.past_rounds import open_card
from companion.ui.screens.seasons.match_play import MatchPlay
from companion.ui.screens.seasons.picking import SidesPicker
from companion.ui.screens.seasons.sheets import ask_first


def way_back(contest: Bracket | Cup) -> str:
    return "To the cup" if isinstance(contest, Cup) else "To the bracket"


@dataclass
class MatchMenu:
    stage: Stage
    context: Context
    contest: Bracket | Cup
    match: MatchLine

    @property
    def _contests(self) -> Contests:
        return self.context.club.seasons.contests

    @property
    def _which(self) -> tuple[int, int]:
        return self.contest.id, self.match.number or 0

    @property
    def verb(self) -> str:
        return "Resume" if self.match.state is MatchState.UNDER_WAY else "Play"

    def play(self) -> None:
        def tee_off() -> None:
            table = self._contests.play(*self._which)
            self.stage.open(MatchPlay(self.context, table, way_back(self.contest)))

        if self.match.state is MatchState.UNDER_WAY or self.contest.terms.setup.practice:
            tee_off()
        else:
            confirm_date(self.stage, self.context.club, tee_off)

    def open(self) -> None:
        match, items = self.match, []
        if match.can_play:
            items.append(Item(self.verb, self.play))
        if match.round_id:
            card = partial(open_card, self.stage, self.context, match.round_id)
            items.append(Item("Card", card, "See and correct"))
        if match.state in (MatchState.TO_PLAY, MatchState.UNDECIDED):
            rounds = self._contests.rounds_to_take(*self._which)
            take = partial(self._offer_rounds, rounds) if rounds else None
            items.append(Item("Record a result", self._ask_winner, "Or a walkover"))
            items.append(Item("Use a round", take, "Already played"))
        if match.state is not MatchState.TO_PLAY:
            items.append(Item("Clear", self._ask_to_clear, "To play it again"))
        elif isinstance(self.contest, Cup):
            items.append(Item("Change the golfers", partial(self._pair, self.contest)))
            items.append(Item("Take it out", partial(self._contests.remove_match, *self._which)))
        self.stage.open(Menu(f"Match {match.number} · {match.title}", items, match.sentence))

    def _give(self, side: int | None, margin: str = "") -> Action:
        return partial(self._contests.give, *self._which, side, margin)

    def _ask_winner(self) -> None:
        sides = enumerate(self.match.sides)
        items = [Item(side.label, partial(self._ask_margin, at)) for at, side in sides]
        if isinstance(self.contest, Cup):
            items.append(Item("Halved", self._give(None)))
        self.stage.open(Menu("Who won?", items))

    def _ask_margin(self, side: int) -> None:
        items = [Item("Walkover", self._give(side))]
        items += [Item(one, self._give(side, one)) for one in margins(self.contest.terms)]
        self.stage.open(Menu(f"{self.match.sides[side].label} won by", items))

    def _offer_rounds(self, rounds: list[StoredRound]) -> None:
        items = [
            Item(
                spell_day(one.played_on),
                partial(self._contests.take_round, *self._which, one.id),
                f"{one.setup.course} · round {one.id}",
            )
            for one in rounds
        ]
        about = "Its card is scored as a match between these sides, hole by hole."
        self.stage.open(Menu("Which round stands for the match?", items, about))

    def _ask_to_clear(self) -> None:
        kept = " Its card is kept among the past rounds." * bool(self.match.round_id)
        later = " Any later match of its winner is set aside." * isinstance(self.contest, Bracket)
        message = f"{self.match.sentence}.\nThe match will be to play again.{kept}{later}"
        clear = partial(self._contests.clear, *self._which)
        ask_first(self.stage, f"Clear match {self.match.number}?", message, "Clear", clear)

    def _pair(self, cup: Cup) -> None:
        match, accept = self.match, partial(self._contests.set_golfers, *self._which)
        title, sides = f"Match {match.number} · {match.title}", [one.names for one in match.sides]
        self.stage.open(SidesPicker(cup, title, match.line_up, accept, sides))
