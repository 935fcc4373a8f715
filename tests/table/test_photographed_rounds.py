import random

import pytest

from companion.games import GAMES
from companion.golf.journal import Source
from companion.golf.prompts import LookUp
from companion.golf.setup import FRONT_NINE
from scripts.harness.bots import Bot
from scripts.harness.playing import setup_for
from tests.photographed import keep


class Agreeable(Bot):
    def cell_value(self, blank):
        return blank.guess


@pytest.mark.parametrize("game", ["challenge-golf", "go-for-the-green", "asg-golf"])
def test_no_guess_is_played_unasked_and_none_is_asked_twice(clubhouse, game):
    rng, book = random.Random(1), clubhouse.book(game)
    sheet = GAMES[game].charts.practice
    for table in dict.fromkeys(cell.table for cell in sheet):
        cells = (cell for cell in sheet if cell.table == table)
        keep(clubhouse, {cell: sheet[cell] + rng.choice(("", "?")) for cell in cells}, game=game)
    unsure, course = set(book.unsure_cells()), clubhouse.draft(game, practice=True).course
    options = {"practice": False, "course": course, "holes": FRONT_NINE, "read_myself": True}
    bot = Agreeable(clubhouse, setup_for(clubhouse, game, 2, **options), rng)
    play = bot.finish().play
    used = {
        prompt.cell
        for position, prompt in play.prompts.items()
        if isinstance(prompt, LookUp) and play.entries[position].source is Source.OWNER
    }
    asked = [cell for cell in bot.cells_asked if cell in unsure]
    assert len(asked) == len(set(asked)) > 10
    assert used & unsure == set(asked) == unsure - set(book.unsure_cells())
