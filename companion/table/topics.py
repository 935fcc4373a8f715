"""What can be looked up in a game without a round."""

from dataclasses import dataclass
from operator import itemgetter

from companion.charts.book import ChartBook
from companion.charts.tables import ChartTable
from companion.games.faces import as_in_the_book
from companion.games.game import Game, Scene
from companion.golf.dice import Scheme
from companion.golf.setup import Hole, Setup


@dataclass(frozen=True)
class TopicRow:
    """A chart's row, or a die that is its own result."""

    id: str
    label: str
    scheme: Scheme | None
    """None where the player picks the column, as when another chart gave it."""


@dataclass(frozen=True)
class Topic:
    title: str
    table: ChartTable | None
    """None for the dice of a game that has no charts."""
    entries: tuple[TopicRow, ...]


def topics(game: Game, book: ChartBook, house_rules: dict[str, str]) -> list[Topic]:
    setup = Setup(game=game.id, course="", players=(), practice=book.practice)
    usual = game.usual_dice(Scene(setup, game.rules(house_rules), {}, 1, Hole()))
    charts = [_chart(table, usual) for table in book.tables() if not table.background]
    return [chart for chart in charts if chart.entries] or [_dice(game, book)]


def _chart(table: ChartTable, usual: Scheme) -> Topic:
    # A house rule may have other dice stand in for the box's, at the same odds.
    scheme = usual if table.scheme and table.scheme.odds() == usual.odds() else table.scheme
    # On a chart that is thrown for, a row with other columns is one that no roll picks.
    entries = (
        TopicRow(row.id, row.label, scheme) for row in table.rows if not (scheme and row.columns)
    )
    return Topic(table.title, table, tuple(entries))


def _dice(game: Game, book: ChartBook) -> Topic:
    dice = (as_in_the_book(die, book) for die in game.special_dice)
    entries = (
        TopicRow(die.label, die.label, Scheme(str(die.name), (die,), itemgetter(0))) for die in dice
    )
    return Topic("Dice", None, tuple(entries))
