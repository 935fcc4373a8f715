"""The owner's taught dice: one bounded file for each, in the data folder."""

from __future__ import annotations

import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from hardware.atomic import write_atomically
from hardware.vision.taught import storage
from hardware.vision.taught.example import Example
from hardware.vision.taught.recogniser import Recogniser
from hardware.vision.taught.storage import ShelfError
from hardware.vision.taught.tuning import Tuning, tune

FOLDER = "dice"
MOST_DICE = 60
MOST_FACES = 40
MOST_EXAMPLES = 120
MOST_OF_A_FACE = 12
LONGEST_NAME = 40


class FlawError(ShelfError):
    """The examples cannot be trusted, so they were not kept."""


@dataclass(frozen=True)
class TaughtDie:
    examples: tuple[Example, ...]
    """The oldest first."""
    tuning: Tuning
    sides: int = 0

    @cached_property
    def recogniser(self) -> Recogniser:
        return Recogniser(self.examples, self.tuning)

    @property
    def flaw(self) -> str | None:
        """Why it is never read, if its examples cannot be trusted. `flaw_of` asks beforehand."""
        return self.tuning.flaw

    @property
    def faces(self) -> Counter[str]:
        return Counter(example.face for example in self.examples)

    @property
    def known_faces(self) -> set[str]:
        """Without those whose every picture is set aside."""
        return {one.face for one in self.examples if one.id not in self.tuning.disputed}


def die_name(typed: str) -> str:
    """The one spelling of a die's name, which is also its file's."""
    name = " ".join(unicodedata.normalize("NFC", typed).lower().split())
    if not re.fullmatch(r"\w[\w .+()'-]*", name) or len(name) > LONGEST_NAME:
        raise ShelfError(
            f"{typed[:60]!r} cannot name a die: "
            f"use up to {LONGEST_NAME} letters, digits, spaces and hyphens."
        )
    return name


class Shelf:
    """Any thread may use it. Changes take a second or so, and reading never waits for one."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / FOLDER
        self._loaded: dict[str, tuple[tuple[int, int], TaughtDie]] = {}
        self._changing = threading.Lock()

    def names(self) -> list[str]:
        return sorted(path.stem for path in self._folder.glob("[!.]*.json"))

    def get(self, name: str) -> TaughtDie | None:
        """Follows the file, so that a die taught from the command line is known at once."""
        path = self._path(name)
        try:
            stamp = _stamp(path)
            loaded = self._loaded.get(name)
            if loaded is None or loaded[0] != stamp:
                examples, tuning, sides = storage.load(path)
                die = TaughtDie(examples, tuning or tune(examples, sides), sides)
                loaded = self._loaded[name] = (
                    stamp if tuning else self._renew(path, stamp, die),
                    die,
                )
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise ShelfError(f"Cannot open the taught die {path}: {error.strerror}.") from error
        return loaded[1]

    def recogniser(self, name: str) -> Recogniser | None:
        die = self.get(name)
        return die.recogniser if die else None

    def add(
        self,
        name: str,
        examples: Sequence[Example],
        sides: int = 0,
        afresh: bool = False,
        only_if_sound: bool = False,
    ) -> None:
        """An example replaces any with its id. Past the limits, the least useful ones go."""
        with self._changing:
            if not self._path(name).exists() and len(self.names()) >= MOST_DICE:
                raise ShelfError(f"{MOST_DICE} dice are taught, which is the limit. Forget one.")
            known = None if afresh else self.get(name)
            by_id = {
                example.id: example for example in (*(known.examples if known else ()), *examples)
            }
            if len({example.face for example in by_id.values()}) > MOST_FACES:
                raise ShelfError(f"A die can have at most {MOST_FACES} different faces.")
            kept = _within_limits(list(by_id.values()), known.tuning.disputed if known else ())
            self._save(name, kept, sides or (known.sides if known else 0), only_if_sound)

    def remove(self, name: str, unwanted: Callable[[Example], bool]) -> list[Example]:
        """Returns those that went."""
        with self._changing:
            known = self.get(name)
            gone = list(filter(unwanted, known.examples)) if known else []
            if known and gone:
                self._save(name, [each for each in known.examples if each not in gone], known.sides)
            return gone

    def forget(self, name: str) -> None:
        with self._changing:
            self._save(name, [], 0)

    def _save(
        self, name: str, examples: Sequence[Example], sides: int, only_if_sound: bool = False
    ) -> None:
        path = self._path(name)
        try:
            if examples:
                tuning = tune(examples, sides)
                if only_if_sound and tuning.flaw:
                    raise FlawError(tuning.flaw)
                write_atomically(path, storage.encode(examples, tuning, sides))
            else:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise ShelfError(f"Could not save the taught die {path}: {error.strerror}.") from error
        self._loaded.pop(name, None)

    def _renew(self, path: Path, stamp: tuple[int, int], die: TaughtDie) -> tuple[int, int]:
        """Saves a tuning that was worked out again, to spare the next start the wait."""
        if not self._changing.acquire(blocking=False):
            return stamp
        try:
            if _stamp(path) != stamp:
                return stamp
            write_atomically(path, storage.encode(die.examples, die.tuning, die.sides))
            return _stamp(path)
        except OSError:
            return stamp
        finally:
            self._changing.release()

    def _path(self, name: str) -> Path:
        return self._folder / f"{die_name(name)}.json"


def _stamp(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_mtime_ns, status.st_size


def _within_limits(examples: list[Example], disputed: Sequence[str]) -> list[Example]:
    """The fullest face gives way: its disputed examples, then the oldest from play."""
    while examples:
        face, count = Counter(example.face for example in examples).most_common(1)[0]
        if count <= MOST_OF_A_FACE and len(examples) <= MOST_EXAMPLES:
            break
        of_face = (example for example in examples if example.face == face)
        examples.remove(min(of_face, key=lambda each: (each.id not in disputed, each.shown)))
    return examples
