"""What is shown after an unexpected failure, and the ways past a round that keeps failing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from companion.clubhouse import stuck_rounds
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.folder import read_log
from companion.clubhouse.round_list import StoredRound
from companion.golf.errors import CompanionError
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Element,
    Item,
    Menu,
    Panel,
    Row,
    Screen,
    Stage,
    Text,
    theme,
)
from companion.ui.parts.stick import save_file


class FailureScreen(Screen):
    """It covers Home and reads no data to be drawn, since either may be what failed."""

    def __init__(self, context: Context, failure: Exception) -> None:
        self._context = context
        self._failure = failure

    def build(self) -> Element:
        stage, context = self.stage, self._context
        buttons = [
            Button("OK", self.close, theme.PRIMARY, note="Resume from Home", likely=True),
            Button("It keeps happening", partial(mend_round, stage, context), note="Mend a round"),
            Button("Save the log", partial(save_log, stage, context), note="To a USB stick"),
        ]
        lines = [
            Text("Something went wrong", 36, theme.GOLD, font=theme.SLAB, span=60),
            Text("Nothing that was played is lost. The log has the details.", span=60),
            Text(f"{self._failure!r:.300}", theme.SMALL, theme.MUTED, may_cut=True),
            Row(buttons, span=88),
        ]
        return Panel(Column(lines), pad=(32, 24))


def save_log(stage: Stage, context: Context) -> None:
    save_file(stage, context, "golf-companion-log.txt", partial(read_log, context.club.folder))


def mend_round(stage: Stage, context: Context) -> None:
    rounds = context.club.round_list.unfinished()
    if not rounds:
        raise CompanionError("No round is unfinished.")
    items = [
        Item(
            ", ".join(player.name for player in stored.setup.players),
            partial(_offer_ways_past, stage, context.club, stored),
            f"{stored.played_on:%-d %B %Y}, hole {stored.hole}",
        )
        for stored in rounds
    ]
    stage.open(Menu("Which round will not play?", items))


def _offer_ways_past(stage: Stage, club: Clubhouse, stored: StoredRound) -> None:
    def mend(way: Callable[[Clubhouse, int], None]) -> None:
        way(club, stored.id)
        stage.go_home()

    def ask_to_delete() -> None:
        delete = Item("Delete", partial(mend, Clubhouse.delete_round))
        message = "Its card goes too. Only a backup can bring it back."
        stage.open(Dialogue("Delete the round?", message, [Item("Keep it", stage.refresh), delete]))

    items = [
        Item(
            "Go on with scores only",
            partial(mend, stuck_rounds.score_only_from_the_tee),
            f"From the tee of hole {stored.hole}",
        ),
        Item("End it here", partial(mend, stuck_rounds.abandon), "Keeps the card so far"),
        Item("Delete it", ask_to_delete, "If nothing else works"),
    ]
    stage.open(Menu("Get past the failure", items))
