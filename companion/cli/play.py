"""`play`: a round in the terminal, by the same rules as on the touchscreen."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import Any

import click
from click.core import ParameterSource

from companion.charts.doubts import course_doubts
from companion.charts.tables import COURSE, sheet_id
from companion.cli.arguments import HOLES_PLAYED, game_argument, holes_option, practice_option
from companion.cli.book import confirm_date
from companion.cli.terminal import Terminal
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.handicaps import system_of
from companion.clubhouse.printing import printout_of
from companion.clubhouse.stories import story_of
from companion.files.cards.text import own_cards, told
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key
from companion.golf.setup import HOLES, Player, Setup, Ties, eighteen_from
from companion.scoring.formats import FORMATS, TIES, format_of
from companion.scoring.handicaps.rounding import read_handicap
from companion.scoring.line_ups import LINE_UPS, ONLY_IN_A_MATCH, refitted
from companion.table.table import Table


@click.command()
@game_argument
@click.option("--player", "players", multiple=True, metavar="NAME", help="Once for each player.")
@click.option("--course", metavar="NAME", help="Default: the last one played.")
@click.option("--format", "form", type=click.Choice(list(FORMATS)), help="Default: stroke.")
@click.option(
    "--line-up",
    type=click.Choice(list(LINE_UPS)),
    help="Sides are taken from the players in order, the smaller side first.",
)
@click.option("--net", is_flag=True, help="Give handicap strokes.")
@click.option(
    "--handicap",
    "handicaps",
    multiple=True,
    metavar="NAME=18.4",
    help="For this round only. Default: from the book.",
)
@click.option("--ties", type=click.Choice(list(TIES)), help="Default: as the rulebook says.")
@holes_option
@click.option(
    "--first-tee",
    type=click.IntRange(1, HOLES),
    metavar="HOLE",
    help="Start eighteen holes here, and go on from the 18th to the 1st.",
)
@click.option(
    "--counts/--no-counts",
    default=True,
    help="Whether it is for the handicap book: in GolfProfi, a tournament round.",
)
@click.option("--score-only", is_flag=True, help="Take each hole's strokes, and no dice.")
@click.option(
    "--read-myself", is_flag=True, help="Show the roll, and leave blank chart cells to you."
)
@click.option("--new", is_flag=True, help="Start a round even though one is unfinished.")
@practice_option
def play(game: str, players: tuple[str, ...], new: bool, practice: bool, **options: Any) -> None:
    """Play a round in the terminal. Without --player or --new, resumes an unfinished one."""
    with Clubhouse() as clubhouse:
        table = None if new or players else _resume(clubhouse, game, practice, options)
        if table is None:
            draft = clubhouse.draft(game, practice)
            setup = _set_up(draft, players or _ask_names(draft), **options)
            for doubt in clubhouse.settings.doubts():
                click.echo(doubt, err=True)
            if not practice:
                confirm_date(clubhouse)
            table = clubhouse.new_round(setup)
        with closing(table):
            Terminal(table, clubhouse).run()
            if table.view.finished:
                cards = own_cards(printout_of(clubhouse, table.id))
                click.echo("\n" + "\n\n".join([*cards, told(story_of(clubhouse, table))]))
            course = sheet_id(COURSE, table.view.setup.course)
        for doubt in course_doubts(clubhouse.book(game, practice), course):
            click.echo(doubt)


def _set_up(
    draft: Setup,
    names: Sequence[str],
    course: str | None,
    form: str | None,
    line_up: str | None,
    handicaps: Sequence[str],
    ties: Ties | None,
    holes: str,
    first_tee: int | None,
    **switches: Any,
) -> Setup:
    if line_up in ONLY_IN_A_MATCH and form not in (None, "match"):
        raise click.UsageError(f"A {line_up} is a match, so it cannot have --format {form}.")
    if first_tee and len(HOLES_PLAYED[holes]) < HOLES:
        raise click.UsageError(f"--first-tee is for eighteen holes, not for --holes {holes}.")
    setup = Setup(
        game=draft.game,
        course=course or draft.course,
        players=_players(draft.game, names, handicaps),
        format=form or ("match" if line_up in ONLY_IN_A_MATCH else "stroke"),
        holes=eighteen_from(first_tee) if first_tee else HOLES_PLAYED[holes],
        ties=ties or find_game(draft.game).ties,
        practice=draft.practice,
        **switches,
    )
    setup.check()
    setup = LINE_UPS[line_up].applied_to(setup) if line_up else refitted(setup)
    format_of(setup).check(setup)
    return setup


def _players(game: str, names: Sequence[str], handicaps: Sequence[str]) -> tuple[Player, ...]:
    given = {}
    for words in handicaps:
        name, _, figure = words.rpartition("=")
        if name_key(name) not in map(name_key, names):
            raise BadAnswer(f"--handicap {words} names none of the players. Write it as NAME=18.4.")
        given[name_key(name)] = read_handicap(figure, system_of(game).allows_plus)
    return tuple(Player(name.strip(), given.get(name_key(name))) for name in names)


def _resume(
    clubhouse: Clubhouse, game: str, practice: bool, options: Iterable[str]
) -> Table | None:
    for stored in clubhouse.round_list.unfinished():
        if (stored.setup.game, stored.setup.practice) == (game, practice):
            if any(map(_was_given, options)):
                raise click.UsageError(
                    f"The round of {stored.played_on} is unfinished. Resume it with no options,"
                    " or add --new to start another."
                )
            click.echo(f"Resuming the round of {stored.played_on}. --new starts another.")
            return clubhouse.open_round(stored.id)
    return None


def _was_given(option: str) -> bool:
    return click.get_current_context().get_parameter_source(option) is ParameterSource.COMMANDLINE


def _ask_names(draft: Setup) -> list[str]:
    last = ", ".join(player.name for player in draft.players)
    names: str = click.prompt("Players, with commas between", default=last)
    if names == last:  # One of these names may hold a comma itself.
        return [player.name for player in draft.players]
    return [name for name in names.split(",") if name.strip()]
