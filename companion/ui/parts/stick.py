"""Saves a file to a USB stick, or picks one from it. With no stick, a folder stands in."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from companion.files.exchange import Exchange, FilePlace, Found
from companion.files.sheets.spreadsheet import MOST_MEGABYTES
from companion.ui.context import Context
from companion.ui.kit import Dialogue, Item, Menu, Stage
from companion.ui.parts.waiting import in_background


def save_file(
    stage: Stage, context: Context, file_name: str, content: bytes | Callable[[], bytes]
) -> None:
    """A `content` function runs on another thread, so it must leave the database alone."""
    save_from_folder(stage, context.club.folder, file_name, content)


def save_from_folder(
    stage: Stage, folder: Path, file_name: str, content: bytes | Callable[[], bytes]
) -> None:
    """For when the data folder cannot be opened, and so there is no context."""
    exchange = Exchange(folder)

    def choose(places: list[FilePlace]) -> None:
        if len(places) == 1:
            save(places[0])
        else:
            items = [Item(_sentence(place.name), partial(save, place)) for place in places]
            stage.open(Menu("Save it where?", items))

    def save(place: FilePlace) -> None:
        def write() -> str:
            made = content if isinstance(content, bytes) else content()
            return exchange.save(place, file_name, made)

        in_background(stage, f"Saving {file_name}", write, partial(saved, place))

    def saved(place: FilePlace, name: str) -> None:
        if place.stick:
            stage.open(Dialogue("Saved", f"{name} is on {place.name}. You can take it out now."))
        else:
            message = f"There is no USB stick, so {name} is in this folder:\n{place.name}"
            again = partial(save_from_folder, stage, folder, file_name, content)
            answers = [Item("OK", stage.refresh), Item("I have put a stick in", again)]
            stage.open(Dialogue("Saved", message, answers))

    in_background(stage, "Looking for a USB stick", exchange.places, choose)


def pick_file(
    stage: Stage,
    context: Context,
    suffixes: Sequence[str],
    then: Callable[[str, bytes], object],
    most_megabytes: int = MOST_MEGABYTES,
) -> None:
    """`then` is given the file's name and its content, on the screen's thread."""
    exchange = Exchange(context.club.folder)

    def search() -> tuple[FilePlace, list[Found]]:
        places = exchange.places()
        return places[0], exchange.find(places, suffixes)

    def offer(result: tuple[FilePlace, list[Found]]) -> None:
        place, files = result
        where = f"on {place.name}" if place.stick else f"in {place.name}"
        no_stick = "" if place.stick else "There is no USB stick. "
        if files:
            items = [Item(file.path.name, partial(read, file), _about(file)) for file in files]
            stage.open(Menu("Which file?", items, f"{no_stick}These are {where}"))
        else:
            again = partial(pick_file, stage, context, suffixes, then, most_megabytes)
            message = f"{no_stick}No file ending in {' or '.join(suffixes)} is {where}"
            stage.open(Dialogue("No file found", message, [Item("Look again", again)]))

    def read(file: Found) -> None:
        name = file.path.name
        work = partial(exchange.read, file, most_megabytes)
        in_background(stage, f"Reading {name}", work, partial(then, name))

    in_background(stage, "Looking for a USB stick", search, offer)


def _about(file: Found) -> str:
    changed = f"{datetime.fromtimestamp(file.modified):%d %b %Y, %H:%M}"
    return f"{changed} · in {file.path.parent}" if file.path.parent.name else changed


def _sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
