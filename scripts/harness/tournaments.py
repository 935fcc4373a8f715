"""Short ways to begin a tournament and to hand in its cards."""

from contextlib import closing
from decimal import Decimal

from msgspec import structs

from companion.golf.setup import FRONT_NINE, Player
from companion.scoring.tournaments.averages import TourGolfer
from companion.scoring.tournaments.event import Terms

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def begin(
    club, field=6, game="challenge-golf", rounds=1, group_size=4, cut=None, seed=1, **options
):
    """Score-only over the practice course's front nine, unless the options say otherwise."""
    setup = club.tournaments.draft(game, options.get("practice", True))
    setup = structs.replace(setup, **{"score_only": True, "holes": FRONT_NINE} | options)
    terms = Terms(name="The Open", setup=setup, rounds=rounds, group_size=group_size, cut=cut)
    golfers = list(map(Player, NAMES[:field])) if isinstance(field, int) else field
    return club.tournaments.create(terms, golfers, seed)


def score(table, over_par, through=99):
    """Everyone makes par but for `over_par[name]`: a number for the first hole, or one by hole."""
    while table.prompt and table.play.state.hole <= through:
        state = table.play.state
        if table.view.blank:
            is_par = table.view.blank.cell.row == "par"
            table.answer(table.token, "4" if is_par else str(state.hole))
            continue
        given = over_par.get(state.setup.ball_name(state.up), {})
        by_hole = given if isinstance(given, dict) else {state.setup.holes[0]: given}
        over = by_hole.get(state.hole, 0)
        par = state.card.hole(state.hole).par
        table.answer(table.token, "picked-up" if over == "X" else par + over)


def play_day(club, tournament, **over_par):
    for group in club.tournaments.get(tournament).to_play:
        with closing(club.tournaments.play(tournament, group)) as table:
            score(table, over_par)


def send_out(club, tournament, place=0):
    return club.tournaments.play(tournament, club.tournaments.get(tournament).to_begin[place])


def positions(club, tournament):
    return [f"{one.position} {one.name}" for one in club.tournaments.leaderboard(tournament).lines]


def draw(club, tournament):
    return [group.names for group in club.tournaments.get(tournament).to_begin]


def professionals(count, average=72, step=0):
    """Golfers for the computer, each `step` worse than the one before."""
    averages = (Decimal(average) + Decimal(str(step)) * number for number in range(count))
    return [TourGolfer(f"Pro {n}", average=each) for n, each in enumerate(averages, start=1)]


def line_of(club, tournament, name):
    return next(
        line for line in club.tournaments.leaderboard(tournament).lines if line.name == name
    )
