"""The `teach` command. OpenCV starts only when it runs."""

from __future__ import annotations

import unicodedata
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import click

from companion.clubhouse.folder import data_folder

if TYPE_CHECKING:
    from hardware.vision.taught.example import Example
    from hardware.vision.taught.recogniser import Recogniser

_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp", ".gif", ".ppm")
_CROPS = "last-taught.png"
_LONGEST_FACE = 20
_LONGEST_SIDE = 1280
"""All the pictures are in memory at once, so larger ones are shrunk."""


@click.command()
@click.argument("die")
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--replace", is_flag=True, help="Forget what was known of this die.")
@click.option(
    "--crops",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Where to save the picture of what was cut out. By default, in the data folder.",
)
def teach(die: str, folder: Path, replace: bool, crops: Path | None = None) -> None:
    """Learn a die from FOLDER/<face>/*.jpg, the die alone in the tray."""
    from hardware.pictures import PictureError
    from hardware.vision.profile import ProfileError
    from hardware.vision.taught.shelf import FlawError, Shelf, die_name
    from hardware.vision.taught.storage import ShelfError

    shelf = Shelf(data_folder())
    try:
        name = die_name(die)
        pictures = _pictures(folder)
        known = None if replace else shelf.get(name)
        examples = _examples(pictures, known.recogniser if known else None)
        _refuse_copies(examples)
        _save_crops(list(examples.values()), crops or data_folder() / _CROPS)
        shelf.add(name, list(examples.values()), afresh=replace, only_if_sound=True)
        taught = shelf.get(name)
    except FlawError as error:
        advice = " These count with its earlier pictures: --replace starts afresh." if known else ""
        raise click.ClickException(f"{name} was not taught. {error}{advice}") from error
    except (PictureError, ProfileError, ShelfError) as error:
        raise click.ClickException(str(error)) from error
    assert taught is not None
    for path, example in examples.items():
        if example.id in taught.tuning.disputed:
            click.echo(f"{path} looks like another face or die, so it is set aside.", err=True)
    faces = sorted(taught.known_faces, key=lambda face: (len(face), face))
    used = len({example.id for example in examples.values()} - set(taught.tuning.disputed))
    counted = f"{used} picture{'s' * (used != 1)}"
    click.echo(f"Taught {name} from {counted}. Its faces: {', '.join(faces)}.")


def _refuse_copies(examples: dict[Path, Example]) -> None:
    """Of one picture filed under two faces, the shelf would silently keep the later."""
    firsts: dict[str, Path] = {}
    for path, example in examples.items():
        first = firsts.setdefault(example.id, path)
        if examples[first].face != example.face:
            raise click.ClickException(
                f"{first} and {path} are the same picture under two faces, so nothing was taught."
            )


def _save_crops(examples: list[Example], path: Path) -> None:
    from calibration.contact_sheet import contact_sheet
    from hardware.atomic import write_atomically

    try:
        write_atomically(path, contact_sheet(examples))
    except OSError as error:
        raise click.ClickException(f"Could not save {path}: {error.strerror}.") from error
    click.echo(f"See {path} for what was cut out of each picture.", err=True)


def _pictures(folder: Path) -> dict[Path, str]:
    """Each picture with its face. Of more than can be kept, an even sample."""
    from hardware.vision.taught.shelf import MOST_EXAMPLES, MOST_FACES, MOST_OF_A_FACE

    if not folder.is_dir():
        raise click.ClickException(f"{folder} is not a folder.")
    listed = {
        inner: [path for path in _visible(inner) if path.suffix.lower() in _SUFFIXES]
        for inner in _visible(folder)
        if inner.is_dir()
    }
    if not listed:
        raise click.ClickException(f"{folder} holds no faces: give each a folder, as in 6/a.jpg.")
    if len(listed) > MOST_FACES:
        raise click.ClickException(f"{folder} has {len(listed)} faces: the limit is {MOST_FACES}.")
    most = min(MOST_OF_A_FACE, MOST_EXAMPLES // len(listed))
    pictures: dict[Path, str] = {}
    for inner, paths in listed.items():
        face = unicodedata.normalize("NFC", inner.name).strip()
        if not paths:
            raise click.ClickException(f"{inner} holds no pictures (JPEG or PNG).")
        if not (0 < len(face) <= _LONGEST_FACE and face.isprintable()) or face == "?":
            raise click.ClickException(f"{inner}: name a face in up to {_LONGEST_FACE} letters.")
        if len(paths) > most:
            click.echo(f"{inner}: using {most} of its {len(paths)} pictures.", err=True)
            paths = [paths[at * len(paths) // most] for at in range(most)]
        pictures |= dict.fromkeys(paths, face)
    return pictures


def _visible(folder: Path) -> list[Path]:
    """Without what file managers leave behind."""
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__", "@")))


def _examples(pictures: dict[Path, str], known: Recogniser | None) -> dict[Path, Example]:
    from calibration.teaching import at_most, calibrated_tray, cut_out, shown
    from hardware.pictures import load_picture
    from hardware.vision.profile import Profile

    frames = [at_most(load_picture(path), _LONGEST_SIDE) for path in pictures]
    empty = calibrated_tray(frames, Profile.load(data_folder()))
    cutouts = dict(zip(pictures, cut_out(frames, empty, known), strict=True))
    examples = {path: shown(pictures[path], cutout) for path, cutout in cutouts.items() if cutout}
    found = Counter(example.face for example in examples.values())
    missed = [path for path in pictures if path not in examples]
    for path in missed:
        if not found[pictures[path]]:
            raise click.ClickException(f"No die was found in {path}, so nothing was taught.")
    for path in missed:
        click.echo(f"No die was found in {path}, so it is left out.", err=True)
    return examples
