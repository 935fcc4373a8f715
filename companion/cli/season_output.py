"""How the commands of seasons, knock-outs and cups find things by name, and show them."""

import json
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path

import click
import msgspec

from companion.clubhouse.clubhouse import Clubhouse
from companion.files import write_atomically
from companion.files.seasons.export import exported, report_of
from companion.files.seasons.report import Report, as_text
from companion.golf.errors import CompanionError
from companion.golf.names import is_legible, name_key
from companion.scoring.seasons.bracket import Bracket
from companion.scoring.seasons.cup import Cup
from companion.scoring.seasons.standings import Standings
from companion.scoring.seasons.words import some_of

name_argument = click.argument("name")
out_option = click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a .pdf, .csv or .xlsx file, or .txt for a forum.",
)


def find(kind: str, names: Mapping[int, str], which: str) -> int:
    """By its name, or else by its number."""
    by_name = [number for number, name in names.items() if name_key(name) == name_key(which)]
    if found := by_name or [number for number in names if str(number) == which.strip()]:
        return found[0]
    known = some_of([f"“{name}”" for name in names.values()], 5)
    hint = f" There {'is' if len(names) == 1 else 'are'} {known}." if names else ""
    raise CompanionError(
        f"There is no {kind} {f'“{which}”' if is_legible(which) else ascii(which)}.{hint}"
    )


def find_season(club: Clubhouse, which: str) -> int:
    return find("season", {one.id: one.terms.name for one in club.seasons.every()}, which)


def show(
    results: Standings | Bracket | Cup | Report,
    out: Path | None = None,
    as_json: bool = False,
    for_scripts: object = None,
) -> None:
    if out and as_json:
        raise click.UsageError("Give --out or --json, not both.")
    if out:
        write_atomically(out, exported(results, out.name))
        click.echo(f"Wrote {click.format_filename(out)}.")
    elif as_json:
        click.echo(json.dumps(msgspec.to_builtins(for_scripts, enc_hook=_as_number)))
    else:
        click.echo(as_text(report_of(results)))


def _as_number(value: Fraction) -> float:
    return int(value) if value.denominator == 1 else float(value)
