"""A scorecard in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from companion.golf.setup import BACK_NINE, FRONT_NINE
from companion.scoring.card import Card, Finish
from companion.scoring.formats import Outcome

_MARKS = {None: "", Finish.PICKED_UP: "X", Finish.GIVEN: "-"}


def print_card(card: Card, outcome: Outcome) -> None:
    console = Console()
    parts = {"Out": FRONT_NINE, "In": BACK_NINE, "Play-off": tuple(card.extra_holes)}
    for title, holes in parts.items():
        played = [hole for hole in holes if hole in (*card.setup.holes, *card.extra_holes)]
        if played:
            console.print(_part(card, title, played))
    console.print(Text(outcome.headline, style="bold"))
    for standing in outcome.standings:
        console.print(
            Text(f"{standing.place}. {standing.name}  {standing.figure}  {standing.detail}")
        )
    if outcome.working:
        console.print(Text(outcome.working))


def _part(card: Card, title: str, holes: list[int]) -> Table:
    table = Table("Hole", box=box.SIMPLE_HEAD)
    for heading in (*(str(card.setup.course_hole(hole)) for hole in holes), title):
        table.add_column(heading, justify="right")
    pars = [card.hole(hole).par for hole in holes]
    total_par = str(sum(filter(None, pars))) if all(pars) else ""
    table.add_row("Par", *(str(par or "?") for par in pars), total_par, style="dim")
    for ball in card.balls:
        scores = (card.score(ball, hole) for hole in holes)
        cells = (_MARKS.get(score.finish, str(score.strokes)) for score in scores)
        table.add_row(Text(card.setup.ball_name(ball)), *cells, str(card.total(ball, holes)))
    return table
