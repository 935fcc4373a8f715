"""The `read` and `calibrate` commands. OpenCV starts only when one of them runs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion.clubhouse.folder import Settings, data_folder
from companion.devices.expected_dice import expected_dice, faces_read
from companion.devices.readers import OwnersDice
from companion.golf.dice import ROLES, SCHEMES, Scheme
from companion.golf.errors import CompanionError
from hardware.vision.reading import COLOURS, ExpectedDie, Reading

if TYPE_CHECKING:
    from hardware.vision.profile import Profile

MOST_DICE = 6


def _parse_roles(_: click.Context, __: click.Parameter, given: str | None) -> dict[str, str] | None:
    if given is None:
        return None
    colours = [colour.strip().lower().replace("gray", "grey") for colour in given.split(",")]
    for colour in colours:
        if colour not in COLOURS:
            raise click.BadParameter(f"'{colour}' is not one of {', '.join(COLOURS)}.")
    if len(colours) not in (2, 3) or len(set(colours)) < len(colours):
        raise click.BadParameter("give three different colours, such as red,white,blue.")
    return dict(zip(ROLES, colours, strict=False))


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--scheme", type=click.Choice(list(SCHEMES)), help="The dice to expect.")
@click.option(
    "--roles",
    metavar="TENS,UNITS,DIRECTION",
    callback=_parse_roles,
    help="The dice's colours. By default, those in the settings.",
)
@click.option("--die", "taught", metavar="NAME", multiple=True, help="A taught die to expect.")
@click.option("--json", "as_json", is_flag=True, help="One line of JSON a picture or throw.")
def read(
    files: tuple[str, ...],
    scheme: str | None,
    roles: dict[str, str] | None,
    taught: tuple[str, ...],
    as_json: bool,
) -> None:
    """Read the dice in pictures or videos."""
    from hardware.cameras import CameraError
    from hardware.pictures import PictureError

    chosen = SCHEMES[scheme] if scheme else None
    dice = OwnersDice(data_folder())
    expected = _with_taught(_expected(chosen, roles) if chosen else (), taught, dice)
    profile = _saved_profile()
    show = _as_json if as_json else _in_words
    failed = False
    for file in files:
        try:
            for frame, reading in _readings(Path(file), expected, profile, dice):
                click.echo(show(file, frame, reading, _roll(chosen, reading)))
                if reading.notice:
                    click.echo(f"{file}: {reading.notice.text}", err=True)
        except (PictureError, CameraError) as error:
            failed = True
            if as_json:
                click.echo(json.dumps({"file": file, "error": str(error)}))
            click.echo(f"Error: {error}", err=True)
    if failed:
        raise click.exceptions.Exit(1)


@click.command()
@click.option("--empty", metavar="PICTURE", required=True, help="The tray with nothing in it.")
@click.argument("samples", metavar="[SAMPLE]...", nargs=-1)
def calibrate(empty: str, samples: tuple[str, ...]) -> None:
    """Learn the tray, and the dice from a few ordinary throws."""
    from calibration import learning
    from hardware.pictures import PictureError, load_picture

    if len(samples) > learning.MOST_SAMPLES:
        raise click.UsageError(f"Give at most {learning.MOST_SAMPLES} throws; five are plenty.")
    try:
        frames = [load_picture(Path(file)) for file in (empty, *samples)]
        result = learning.calibrate(frames[0], frames[1:])
    except (PictureError, learning.CalibrationError) as error:
        raise click.ClickException(str(error)) from error
    try:
        result.profile.save(data_folder())
    except OSError as error:
        message = f"Could not save the calibration in {data_folder()}: {error.strerror}."
        raise click.ClickException(message) from error
    for file, reading in zip(samples, result.readings, strict=True):
        click.echo(_in_words(file, None, reading, None))
    for advice in result.advice:
        click.echo(advice.text)
    click.echo(f"Calibration saved. {result.verdict.value}")


def _expected(scheme: Scheme, roles: dict[str, str] | None) -> tuple[ExpectedDie, ...]:
    needed = {die.role for die in scheme.dice if die.role}
    if roles is None:
        try:
            roles = Settings(data_folder()).roles if needed else {}
        except CompanionError as error:
            raise click.ClickException(str(error)) from error
    if not needed <= roles.keys():
        raise click.UsageError(f"The scheme {scheme.name} needs three colours in --roles.")
    # Without a third colour, a direction die of any colour is ignored.
    return expected_dice(scheme, {"direction": ""} | roles)


def _with_taught(
    expected: tuple[ExpectedDie, ...], names: tuple[str, ...], dice: OwnersDice
) -> tuple[ExpectedDie, ...] | None:
    from hardware.vision.taught.shelf import die_name
    from hardware.vision.taught.storage import ShelfError

    if len(expected) + len(names) > MOST_DICE:
        raise click.UsageError(f"At most {MOST_DICE} dice can be expected in one throw.")
    try:
        taught = tuple(ExpectedDie((), name=die_name(name), pips=False) for name in names)
        for die in (*expected, *taught):
            if die.name and dice.shelf.get(die.name) is None and not die.pips:
                known = ", ".join(dice.shelf.names()) or "none"
                raise ShelfError(f"No die called '{die.name}' has been taught. Taught: {known}.")
    except ShelfError as error:
        raise click.ClickException(str(error)) from error
    return (*expected, *taught) or None


def _saved_profile() -> Profile | None:
    from hardware.vision.profile import Profile, ProfileError

    try:
        return Profile.load(data_folder())
    except ProfileError as error:
        raise click.ClickException(str(error)) from error


def _readings(
    path: Path, expected: tuple[ExpectedDie, ...] | None, profile: Profile | None, read: OwnersDice
) -> Iterator[tuple[int | None, Reading]]:
    from hardware.pictures import load_picture
    from hardware.vision.watcher.video import is_video, read_video

    if is_video(path):
        yield from read_video(path, expected, profile, read)
    else:
        yield None, read(load_picture(path), expected, profile)


def _roll(scheme: Scheme | None, reading: Reading) -> str | None:
    if scheme is None or not reading.sure:
        return None
    faces = faces_read(scheme, reading)
    return scheme.roll(faces) if faces else None


def _as_json(file: str, frame: int | None, reading: Reading, roll: str | None) -> str:
    line: dict[str, object] = {
        "file": file,
        "dice": [{"face": die.face, "colour": die.colour} for die in reading.dice],
        "sure": reading.sure,
        "reason": asdict(reading.reason) if reading.reason else None,
        "roll": roll,
    }
    if frame is not None:
        line["frame"] = frame
    if reading.notice:
        line["notice"] = asdict(reading.notice)
    return json.dumps(line)


def _in_words(file: str, frame: int | None, reading: Reading, roll: str | None) -> str:
    name = click.format_filename(file)
    where = name if frame is None else f"{name}, frame {frame}"
    dice = ", ".join(f"{die.colour} {die.face}" for die in reading.dice) or "no dice"
    if reading.reason:
        return f"{where}: {dice}. Unsure: {reading.reason.text}"
    return f"{where}: {dice}" + (f". Roll {roll}" if roll else "")
