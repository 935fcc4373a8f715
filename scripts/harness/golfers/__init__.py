"""Bots that play sensible golf on an imagined board, without regard to the app's defaults.

Each game has a module here, named like its package, with a class `Golfer`.
"""

import random
from importlib import import_module
from typing import Protocol

from companion.golf.prompts import Answer, Prompt
from companion.table.table import Table


class SensibleGolfer(Protocol):
    def next_ball(self, table: Table) -> int | None:
        """Who should play the stroke in hand, or None if the rules leave it open."""

    def wants(self, table: Table, prompt: Prompt) -> Answer:
        """The answer for the prompt or a standing choice. None accepts it, or throws the dice."""


def golfer_for(game: str, chance: random.Random) -> SensibleGolfer:
    module = import_module(f"{__name__}.{game.replace('-', '_')}")
    golfer: SensibleGolfer = module.Golfer(chance)
    return golfer
