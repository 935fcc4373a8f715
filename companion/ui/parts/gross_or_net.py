"""The button that says whether a round is scored gross or net, and changes it."""

from __future__ import annotations

from functools import partial

from companion.clubhouse.clubhouse import Clubhouse
from companion.scoring.presentation.words import gross_or_net
from companion.table.table import Table
from companion.ui.kit import Button, Item, Menu, Stage, theme

_NOTES = {False: "Strokes as played", True: "Less handicap strokes"}
_HELP = "The strokes stay as they are. The result is worked out again, and can be changed back."


def scores_button(stage: Stage, club: Clubhouse, table: Table, span: float = 64) -> Button:
    now = table.card.setup.net

    def choose(net: bool) -> None:
        was_over = table.view.finished
        club.set_net(table, net)
        if was_over and not table.view.finished:
            stage.toast(f"Scored {gross_or_net(net)}, it is not decided: the round is open again.")

    items = [
        Item(gross_or_net(net).title(), partial(choose, net), note, net == now)
        for net, note in _NOTES.items()
    ]
    ask = partial(stage.open, Menu("Scores", items, _HELP))
    return Button(gross_or_net(now).title(), ask, theme.QUIET, name="Scores", size=20, span=span)
