"""Each player's bag before the round: in brief beside their name, and whole on a sheet."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from companion.games.game import Game
from companion.games.kit import Kit, Supply
from companion.golf.setup import HOLES
from companion.scoring.presentation.words import spell_holes
from companion.ui.kit import (
    Action,
    Column,
    DieFace,
    Element,
    Grid,
    Panel,
    Row,
    Sheet,
    Space,
    Text,
    Touchable,
    theme,
)

_LINES_IN_BRIEF = 3
_HELP = "A bag follows from the handicap, and grows as that comes down."


def bag_in_brief(game: Game, kit: Kit, name: str, show: Action) -> Element:
    lines = [f"{len(kit.dice)} dice", *map(str, _every_supply(game, kit))]
    if len(lines) > _LINES_IN_BRIEF:
        lines[:2] = [" · ".join(lines[:2])]
    words = Column([Text(line, theme.SMALL, may_cut=True) for line in lines], gap=0)
    return Touchable(Panel(words, fill=theme.RAISED, pad=(7, 3)), f"Bag of {name}", show, span=164)


class BagSheet(Sheet):
    def __init__(self, game: Game, name: str, kit: Kit) -> None:
        self._name = name
        self._dice = kit.dice
        self._supplies = _every_supply(game, kit)

    def build(self) -> Element:
        dice = [
            Row(
                [DieFace(max(die.faces, key=int), die.colour, pips=False, span=40), Text(die.label)]
            )
            for die in self._dice
        ]
        rows = -(-len(dice) // 4)
        body = [
            Text("The dice, each showing its longest face", theme.SMALL, theme.MUTED, span=24),
            Grid(dice, 4, row_height=40, span=46 * rows),
            *(Text(_in_full(supply), may_cut=True, span=28) for supply in self._supplies),
            Space(),
            Text(_HELP, theme.SMALL, theme.MUTED, span=24),
        ]
        height = 46 * rows + 34 * len(self._supplies) + 70
        return self.sheet(f"{self._name}'s bag", Column(body), height)


def _every_supply(game: Game, kit: Kit) -> Sequence[Supply]:
    """With a nought for each that the player has still to earn."""
    if not (game.kit_at and game.unlocks):
        return kit.supplies
    held = {supply.label: replace(supply, total=supply.left) for supply in kit.supplies}
    best = game.kit_at(game.unlocks[-1].handicap)
    return [held.get(supply.label, Supply(supply.label, 0, 0)) for supply in best.supplies]


def _in_full(supply: Supply) -> str:
    if supply.total == HOLES:
        return f"{supply}, which is every hole"
    if not supply.holes:
        return str(supply)
    more = ", with the rest still open" * (len(supply.holes) < supply.total)
    return f"{supply} ({spell_holes(supply.holes)}{more})"
