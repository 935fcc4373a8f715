"""The sheets in a made-up box, as tables of print. Their values are the practice sets'."""

import random

from companion.charts.book import ChartBook
from companion.games import GAMES
from companion.games.asg_golf.charts import ROLLS
from companion.golf.prompts import Cell
from scripts.harness.sheets import as_jpeg, draw_sheet

_SECTIONS = {
    "woods": ("1-wood", "2-wood", "3-wood", "4-wood"),
    "long-irons": ("2-iron", "3-iron", "4-iron", "5-iron"),
    "short-irons": ("6-iron", "7-iron", "8-iron", "9-iron"),
}
_LIES = {"light-rough": "Light\nRough", "deep-rough": "Deep\nRough", "trap": "Fairway\nTrap"}
_APPROACHES = {"fairway": "FAIRWAY OR LIGHT ROUGH", "rough": "HEAVY ROUGH", "trap": "TRAP"}


def save(path, table, title="", **options):
    path.write_bytes(as_jpeg(draw_sheet([table], [title], **options)))
    return path


def mens_chart():
    """Go For The Green's whole chart for men, as a title and a table for each of its parts."""
    book = ChartBook(GAMES["go-for-the-green"].charts, None)

    def printed(cell):
        text = book.get(cell).text
        no_loss = cell.table == "men-lies" and text == "0"
        return "" if no_loss else text.replace("holed", "•")

    def table(columns):
        rolls = map(str, range(10, 40))
        rows = [[roll, *(printed(Cell(*row, roll)) for row in columns.values())] for roll in rolls]
        return [["# On\nDice", *columns], *rows]

    parts = {}
    for section, clubs in _SECTIONS.items():
        columns = {"#" + club.title().replace("-", "\n"): ("men-clubs", club) for club in clubs}
        columns |= {words: ("men-lies", f"{section}-{lie}") for lie, words in _LIES.items()}
        parts[f"MEN'S CHART: {section.replace('-', ' ').upper()}"] = table(columns)
    for lie, words in _APPROACHES.items():
        rows = book.table(table_id := f"men-approach-{lie}").rows
        columns = {f"{row.id}\nYards": (table_id, row.id) for row in rows}
        parts[f"MEN'S APPROACH FROM {words}"] = table(columns)
    rows = book.table("men-putting").rows
    parts["MEN'S PUTTING CHART"] = table({row.label: ("men-putting", row.id) for row in rows})
    return parts


def golfer_card(seed=0, headings="WIP"):
    """An ASG golfer's three columns, in two blocks side by side."""
    chance = random.Random(seed)
    rows = [[roll, *(str(chance.randint(1, 24)) for _ in headings)] for roll in ROLLS]
    body = [left + right for left, right in zip(rows[:18], rows[18:], strict=True)]
    return [["", *headings] * 2, *body]


def scorecard():
    """The front nine of a course."""
    lines = (
        "Hole 1 2 3 4 5 6 7 8 9",
        "Yards 380 420 165 505 445 150 365 540 340",
        "Par 4 4 3 5 4 3 4 5 4",
        "Handicap 7 3 15 11 1 17 9 5 13",
    )
    return [line.split() for line in lines]
