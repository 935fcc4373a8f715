from dataclasses import replace
from random import Random

import pytest

from companion.charts.sheet_guide import SheetGuide
from companion.files.photographs.place import place
from companion.games import GAMES, find_game
from companion.games.asg_golf.charts import ROLLS
from companion.golf.errors import CompanionError
from tests.files.photographs.pages import across, down, page, rows_in, turned

SHEETS = {
    "go-for-the-green": ("Women", "3 Wood", range(10, 40), lambda at: f"{150 + at}A"),
    "asg-golf": ("Sam Long", "W", ROLLS, lambda at: str(1 + at * 11 % 36)),
    "challenge-golf": ("Distance", "Recovery", range(2, 13), lambda at: f"-{20 - at}"),
}


def spoiled(rows, random):
    """One line lost, added or doubled, or its roll misread."""
    at = random.randrange(1, len(rows))
    value = rows[at][1]
    other_roll = random.choice(rows[1:])[0]
    faults = ([], [["", ""], rows[at]], [rows[at]] * 2, [["?", value]], [[f"{other_roll}?", value]])
    return [*rows[:at], *random.choice(faults), *rows[at + 1 :]]


@pytest.mark.parametrize("game", SHEETS)
def test_no_fault_in_the_rolls_puts_a_sure_value_under_another_roll(placed, game):
    title, heading, rolls, value_at = SHEETS[game]
    truth = {str(roll): value_at(at) for at, roll in enumerate(rolls)}
    random, sure = Random(0), 0
    for _ in range(60):
        rows = spoiled(spoiled(down("Dice", rolls, (heading, truth.values())), random), random)
        try:
            cells = placed(game, page(title, random.choice((rows, turned(rows))))).cells
        except CompanionError:
            continue
        assert [read for read in cells if read.sure and read.value != truth[read.cell.column]] == []
        sure += sum(read.sure for read in cells)
    assert sure > 0.75 * 60 * len(truth)


def test_any_page_is_placed_in_cells_that_exist_or_refused_in_words(clubhouse):
    random = Random(0)
    words = "Men|Woods|#1 Wood|Par|Hole|Index|W|P|Flight|Putting 2|Zone 9|0-25|4-6 ft|Trees|5x5||•|"
    words = (
        words + "Aiming|Wedge pin|Rough|Distance|Chip|Traps|Wind|Approach|²|230L|-5|4|9?"
    ).split("|")
    runs = (range(2, 13), range(10, 40), range(1, 19), ROLLS, range(5, 65, 5))
    for _ in range(80):
        lines = [random.choices(words, k=2) for _ in range(random.randint(1, 4))]
        table = random.choice((across, down))(random.choice(words), random.choice(runs), *lines)
        game = random.choice(list(GAMES.values()))
        book = clubhouse.book(game.id)
        named = random.choice([None, None, None, *random.choices(game.charts.tables, k=2)])
        sheet = page(" ".join(random.choices(words, k=2)), table)
        try:
            placing = place(game, book, sheet, {}, named and named.id)
            told = {each.key: random.choice(each.options).value for each in placing.questions}
            placing = place(game, book, sheet, told, named and named.id)
        except CompanionError:
            continue
        for read in placing.cells:
            assert not book.charts.table(read.cell.table).family
            assert read.value == (read.value and book.parse(read.cell, read.value))


def test_a_game_without_a_guide_is_placed_by_its_tables_own_names(clubhouse):
    game = replace(find_game("challenge-golf"), sheets=SheetGuide())
    sheet = page("CHIP SHOTS", across("Dice", range(2, 13), ("0-10 yards", 1)))
    assert rows_in(place(game, clubhouse.book(game.id), sheet)) == [("chips", "0-10")]
