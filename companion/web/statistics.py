"""Statistics by player, hole and season, and the page on the dice."""

from typing import NamedTuple, Self

from flask import Blueprint, render_template, request

from companion.games import find_game
from companion.scoring.performance import Performance
from companion.scoring.presentation import dice as dice_words
from companion.scoring.presentation import performance, statistics
from companion.scoring.presentation.performance import DASH, Table, TableLine
from companion.scoring.presentation.statistics import Figure
from companion.web.visit import clubhouse

routes = Blueprint("statistics", __name__)


class _Measures(NamedTuple):
    gross: list[Figure]
    net: list[Figure]
    tables: list[Table]
    key: str

    @classmethod
    def of(cls, found: Performance) -> Self:
        tables = list(map(_narrowed, performance.tables(found)))
        gross, net = performance.figures(found), performance.net_figures(found)
        return cls(gross, net, tables, performance.key_to(found))


@routes.get("/statistics/<game_id>")
@routes.get("/statistics/<game_id>/<id:season>")
def everyone(game_id: str, season: int | None = None) -> str:
    game, performances = find_game(game_id), clubhouse().performances
    found = performances.everyone(game.id, season)
    return render_template(
        "compared.html",
        game=game,
        season=season,
        seasons=performances.seasons(game.id),
        found=_Measures.of(found),
    )


@routes.get("/players/<game_id>/statistics")
@routes.get("/players/<game_id>/statistics/<id:season>")
def player(game_id: str, season: int | None = None) -> str:
    club, game = clubhouse(), find_game(game_id)
    name = club.roster.require(request.args.get("name", ""))
    found = club.performances.player(game.id, name, season)
    by_season = club.performances.by_season(game.id, name)
    return render_template(
        "statistics.html",
        game=game,
        name=name,
        season=season,
        seasons={row.season: row.label for row in by_season.rows},
        found=_Measures.of(found),
        by_season=_Measures.of(by_season),
        lists={} if season else statistics.lists(club.statistics(game.id, name)),
    )


@routes.get("/dice")
def dice() -> str:
    club = clubhouse()
    reports = [(game, club.performances.dice(game.id)) for game in club.boxes.games]
    thrown = [(game, report) for game, report in reports if report.dice or report.luck]
    return render_template("dice.html", reports=thrown, words=dice_words)


def headline_figures(game_id: str, name: str) -> list[Figure]:
    """Those of a player's figures that are known, each once."""
    club = clubhouse()
    averages = statistics.averages(club.statistics(game_id, name))
    from_lies = performance.figures(club.performances.player(game_id, name))
    known = {one.label: one for one in (*averages, *from_lies) if one.value != DASH}
    return list(known.values())


def _narrowed(table: Table) -> Table:
    """Without the columns in which nothing is known."""
    label, *headings = table.headings
    kept = [at for at in range(len(headings)) if any(one.cells[at] != DASH for one in table.lines)]
    lines = (TableLine(one.label, tuple(one.cells[at] for at in kept)) for one in table.lines)
    return Table(table.title, (label, *(headings[at] for at in kept)), tuple(lines))
