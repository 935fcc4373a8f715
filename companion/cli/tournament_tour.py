"""The `tournament` commands for the computer's golfers."""

import json
from collections.abc import Iterator

import click
import msgspec

from companion.cli.arguments import json_option
from companion.cli.tournament_choice import find_golfer, find_tournament, which_argument
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.cards.text import card_and_result
from companion.files.tournaments.leaderboard import as_text
from companion.scoring.tournaments.averages import read_average
from companion.scoring.tournaments.cards import full_card
from companion.scoring.tournaments.event import Golfer, Terms
from companion.scoring.tournaments.tour_words import assumed_pars, who_plays, why_stopped

seed_option = click.option(
    "--seed",
    type=click.IntRange(-(2**63), 2**63 - 1),
    metavar="N",
    help="The same seed gives the computer's golfers the same scores.",
)


@click.command()
@which_argument
@seed_option
@click.option("--rounds", type=click.IntRange(1), help="Stop after this many rounds.")
@json_option
def simulate(which: str | None, seed: int | None, rounds: int | None, as_json: bool) -> None:
    """Play the computer's golfers as far as the tournament can go without a person."""
    with Clubhouse() as club:
        number = find_tournament(club, which)
        played = club.tournaments.computer.simulate(number, rounds, seed)
        progress, board = club.tournaments.progress(number), club.tournaments.leaderboard(number)
    if doubt := assumed_pars(progress.event):
        click.echo(doubt, err=True)
    if as_json:
        click.echo(json.dumps(msgspec.to_builtins(board)))
        return
    nothing = "The computer had nothing to play. " * (not played)
    click.echo(f"{as_text(board)}\n\n{nothing}{why_stopped(progress)}".strip())


@click.command()
@click.argument("golfer")
@which_argument
@json_option
def cards(golfer: str, which: str | None, as_json: bool) -> None:
    """Print a golfer's cards, played and simulated."""
    with Clubhouse() as club:
        number = find_tournament(club, which)
        event = club.tournaments.event(number)
        one = event.golfers[find_golfer(club, number, golfer)]
    terms = event.terms
    if as_json:
        click.echo(json.dumps({"name": one.name, "cards": list(_as_rows(terms, one))}))
        return
    for day, brief in one.cards.items():
        card, how = full_card(terms, one, day), " (simulated by the computer)" * brief.simulated
        click.echo(f"{terms.day_title(day)}, at {card.setup.course}{how}\n")
        click.echo(f"{card_and_result(card, terms.format.outcome(card))}\n")
    if not one.cards:
        click.echo(f"{one.name} has no card yet.")


def _as_rows(terms: Terms, golfer: Golfer) -> Iterator[dict[str, object]]:
    for day, card in golfer.cards.items():
        holes = terms.holes_on(day)
        yield {
            "round": day,
            "course": terms.course_on(day),
            "simulated": card.simulated,
            "holes": holes,
            "pars": [card.course[hole - 1].par for hole in holes],
            "strokes": [max(card.strokes[hole - 1], 0) or None for hole in holes],
        }


@click.command("take-over")
@click.argument("golfer")
@which_argument
def take_over(golfer: str, which: str | None) -> None:
    """Play one of the computer's golfers yourself, from their next round."""
    with Clubhouse() as club:
        number = find_tournament(club, which)
        entry = find_golfer(club, number, golfer)
        club.tournaments.computer.take_over(number, entry)
        click.echo(who_plays(club.tournaments.progress(number), entry))


@click.command("hand-back")
@click.argument("golfer")
@which_argument
@click.option("--average", metavar="STROKES", help="For 18 holes. Default: their own, or learnt.")
def hand_back(golfer: str, which: str | None, average: str | None) -> None:
    """Let the computer play a golfer, from their next round."""
    with Clubhouse() as club:
        number = find_tournament(club, which)
        entry = find_golfer(club, number, golfer)
        given = None if average is None else read_average(average)
        club.tournaments.computer.hand_to_computer(number, entry, given)
        click.echo(who_plays(club.tournaments.progress(number), entry))
