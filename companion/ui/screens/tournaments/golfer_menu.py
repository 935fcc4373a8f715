"""The sheet for one golfer on the leaderboard: their cards, and who plays them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from companion.clubhouse.tournaments import Tournament
from companion.scoring.presentation.words import ordinal, spell_allowance
from companion.scoring.tournaments.draw import Group
from companion.scoring.tournaments.event import Golfer
from companion.scoring.tournaments.leaderboard import LeaderboardLine
from companion.scoring.tournaments.progress import Progress, Status
from companion.scoring.tournaments.tour_words import who_plays
from companion.ui.context import Context
from companion.ui.kit import Item, Menu, Stage
from companion.ui.screens.cards.past_rounds import open_card
from companion.ui.screens.tournaments.choosing import ask_average, change_hands
from companion.ui.screens.tournaments.sheets import ties_listing
from companion.ui.screens.tournaments.simulated_card import SimulatedCardScreen

_WHY_OUT = {
    Status.CUT: "Missed the cut.",
    Status.WITHDRAWN: "Withdrew.",
    Status.NO_RETURN: "No return: a hole has no score. Correct the card to put them back in.",
}


@dataclass
class GolferMenu:
    stage: Stage
    context: Context
    now: Tournament
    play: Callable[[Group], object]
    line: LeaderboardLine

    def open(self) -> None:
        progress = self.context.club.tournaments.progress(self.now.id)
        golfer = progress.event.golfers[self.line.golfer]
        items = [*self._rounds(progress, golfer), *self._changes(golfer)]
        about = [_standing(self.line)]
        if golfer.average and self._is_playing:
            about.append(who_plays(progress, golfer.number))
        self.stage.open(Menu(golfer.name, items, " ".join(about)))

    @property
    def _is_playing(self) -> bool:
        return self.line.status is Status.IN and not self.now.leaderboard.finished

    def _rounds(self, progress: Progress, golfer: Golfer) -> Iterator[Item]:
        terms, stage = self.now.terms, self.stage
        for day, card in golfer.cards.items():
            if card.simulated:
                show = partial(self._show_simulated, golfer, day)
                yield Item(terms.day_title(day), show, "Simulated card")
            else:
                show = partial(open_card, stage, self.context, card.round_id)
                yield Item(terms.day_title(day), show, "See the card")
        if next_day := progress.next_day(progress.field[golfer.number]):
            drawn = (
                group
                for group in self.now.to_begin
                if any(one.number == golfer.number for one in group.golfers)
            )
            group = next(drawn, Group(next_day, (golfer,)))
            yield Item("Play now", partial(self.play, group), terms.day_title(next_day))
        if self.line.working:
            working = ties_listing(self.line.working, terms.setup.practice)
            yield Item("The tie", partial(stage.open, working))

    def _changes(self, golfer: Golfer) -> Iterator[Item]:
        club, tournament = self.context.club, self.now.id
        if self._is_playing:
            change = partial(change_hands, self.stage, club, tournament, self.line)
            if golfer.by_computer:
                yield Item("Take over", change, "You play them")
                yield Item("Average", partial(ask_average, self.stage, club, tournament, self.line))
            else:
                yield Item(
                    "Hand back" if golfer.average else "Hand over", change, "To the computer"
                )
        if golfer.withdrawn_on:
            yield Item("Reinstate", partial(club.tournaments.reinstate, tournament, golfer.number))
        elif self._is_playing:
            yield Item("Withdraw", partial(club.tournaments.withdraw, tournament, golfer.number))
        if golfer.name in club.roster.professionals():
            yield Item("Add to players", partial(club.roster.add, golfer.name), "As one of yours")

    def _show_simulated(self, golfer: Golfer, day: int) -> None:
        self.stage.open(SimulatedCardScreen(self.now.terms, golfer, day))


def _standing(line: LeaderboardLine) -> str:
    tied = "Tied " if line.position.startswith("T") else ""
    place = f"{tied}{ordinal(line.place)}." if line.place else "No score yet."
    strokes = "" if line.allowance is None else f" Plays off {spell_allowance(line.allowance)}."
    return _WHY_OUT.get(line.status, place) + strokes
