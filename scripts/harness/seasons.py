"""Short ways to hand in an evening's cards, and to play a contest's matches."""

from contextlib import closing
from datetime import date, timedelta
from decimal import Decimal

from msgspec import structs

from companion.clubhouse.rounds_exchange import apply_import
from companion.files.rounds.file import read_rounds
from companion.files.sheets.spreadsheet import read_sheets
from companion.golf.setup import FRONT_NINE
from companion.scoring.seasons.terms import SeasonTerms
from scripts.harness.tournaments import score

GAME = "challenge-golf"


def day(number):
    return date(2026, 3, 1) + timedelta(days=number - 1)


def new_season(club, awards=(10, 6, 4), name="League", game=GAME, **terms):
    awards = tuple(map(Decimal, awards))
    return club.seasons.create(SeasonTerms(name=name, game=game, awards=awards, **terms))


def row(name, strokes, on=1, handicap="", course="Home", par=4, game=GAME):
    """`strokes` is a list by hole, or a total for eighteen. Without a `par`, none is known."""
    if isinstance(strokes, int):
        strokes = [strokes // 18 + (hole < strokes % 18) for hole in range(18)]
    holes = [*strokes, *[""] * (18 - len(strokes))]
    known = (" ".join([str(par)] * 18), " ".join(map(str, range(1, 19)))) if par else ("", "")
    return ",".join(map(str, (day(on), game, course, name, handicap, *holes, *known)))


def rounds_file(*rows):
    holes = ",".join(map(str, range(1, 19)))
    return "\n".join([f"date,game,course,player,handicap,{holes},pars,indexes", *rows]).encode()


def hand_in(club, *rows):
    apply_import(club, read_rounds(read_sheets(rounds_file(*rows), "cards.csv"), "cards.csv", None))


def order_of_merit(club, season):
    lines = club.seasons.standings(season).lines
    return [f"{line.position} {line.name} {line.cells[-1]}" for line in lines]


def match_setup(club, game=GAME, **options):
    """Score-only over the front nine, unless the options say otherwise."""
    setup = club.tournaments.draft(game, options.get("practice", False))
    return structs.replace(setup, **{"score_only": True, "holes": FRONT_NINE} | options)


def play_match(club, contest, number, over_par):
    with closing(club.seasons.contests.play(contest, number)) as table:
        score(table, over_par)
        return table.id
