"""Tee to Green with an ordinary finger, which counts a gimme among its flicks."""

import random

from companion.golf.prompts import Answer, Prompt
from companion.table.table import Table

FLICKS = {1: 25, 2: 45, 3: 22, 4: 6, 5: 2}
"""Chances in a hundred."""


class Golfer:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance

    def next_ball(self, table: Table) -> int | None:
        return None

    def wants(self, table: Table, prompt: Prompt) -> Answer:
        if prompt.key != "flicks":
            return None
        return self._chance.choices(list(FLICKS), list(FLICKS.values()))[0]
