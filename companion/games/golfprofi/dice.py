"""The thirteen distance dice as printed, the putter and the direction die."""

import re
from dataclasses import dataclass, replace

from companion.games import faces
from companion.games.game import Scene
from companion.golf.dice import Die
from companion.golf.facts import Noted
from companion.golf.script import Script


@dataclass(frozen=True)
class Club:
    """A distance die. Each face is a number of squares."""

    name: str
    label: str
    colour: str
    lengths: tuple[int, ...]

    @property
    def sides(self) -> int:
        return len(self.lengths)

    @property
    def mean(self) -> float:
        return sum(self.lengths) / self.sides

    @property
    def reach(self) -> str:
        return f"{min(self.lengths)}-{max(self.lengths)}"

    @property
    def die(self) -> Die:
        numerals = tuple(map(str, self.lengths))
        return Die(self.label, numerals, self.colour, name=self.name, pips=False)


def _club(colour: str, *lengths: int) -> Club:
    shape = f"d{len(lengths)}"
    return Club(f"{colour}-{shape}", f"{colour.capitalize()} {shape}", colour, lengths)


# fmt: off
DRIVER = Club("driver", "Driver", "blue", (
    15, 16, 17, 18, 18, 19, 19, 19, 19, 20, 20, 20, 20, 21, 21, 21, 22, 23, 24, 25))
GREEN_D20 = _club(
    "green", 10, 11, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15, 16, 16, 17, 17, 18, 18, 19)
# fmt: on
WHITE_D20 = _club("white", 6, 7, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 11, 12, 12, 13, 13, 14, 14, 15)
GREEN_D12 = _club("green", 8, 9, 10, 11, 11, 12, 12, 13, 13, 14, 15, 16)
WHITE_D12 = _club("white", 5, 6, 7, 7, 8, 8, 8, 9, 9, 10, 11, 12)
GREEN_D10 = _club("green", 5, 6, 7, 7, 8, 8, 9, 9, 10, 11)
WHITE_D10 = _club("white", 3, 4, 5, 5, 6, 6, 6, 7, 7, 8)
GREEN_D8 = _club("green", 1, 2, 3, 4, 5, 6, 7, 8)
WHITE_D8 = _club("white", 0, 1, 2, 3, 4, 4, 5, 5)
GREEN_D6 = _club("green", 4, 5, 6, 7, 8, 9)
WHITE_D6 = _club("white", 1, 2, 3, 4, 5, 6)
GREEN_D4 = _club("green", 3, 4, 5, 6)
WHITE_D4 = _club("white", 1, 2, 3, 4)

CLUBS = (
    DRIVER,
    *(GREEN_D20, WHITE_D20),
    *(GREEN_D12, WHITE_D12),
    *(GREEN_D10, WHITE_D10),
    *(GREEN_D8, WHITE_D8),
    *(GREEN_D6, WHITE_D6),
    *(GREEN_D4, WHITE_D4),
)
"""Of two dice with one shape, the better comes first."""

PUTTER = Die("Putter", (), "white", name="putter", pips=False)
DIRECTION = Die("Direction", (), name="direction", pips=False)

LOGO, LEFT, RIGHT, SHANK = DIRECTION_FACES = ("logo", "L", "R", "2L")


def putt_numbers(face: str) -> tuple[int, ...]:
    return tuple(int(number) for number in re.findall("[0-9]{1,2}", face)[:2])


def putt_lengths(face: str) -> tuple[int, ...]:
    """Either number, or their sum."""
    numbers = putt_numbers(face)
    return tuple(sorted({*numbers, sum(numbers)})) if numbers else ()


def _read_putter_face(text: str) -> str | None:
    pair = re.fullmatch(r"([0-9]{1,2})[/+-]([0-9]{1,2})", text)
    return "/".join(map(str, sorted(putt_numbers(text)))) if pair else None


_SPELLINGS = {face.lower(): face for face in DIRECTION_FACES} | {"aza": LOGO, "0": LOGO}

FACES = faces.faces_table(
    {
        DIRECTION: faces.face_list("logo, L, R, 2L", _SPELLINGS.get, DIRECTION_FACES),
        PUTTER: faces.face_list("1/2, 1/3", _read_putter_face, (*"1234567890", "/")),
    },
    "The rulebook does not list these two dice. Only the camera and virtual dice need them.",
)


def note_faces() -> Script[None]:
    """Look up the two dice that only the owner's box shows, for the hole about to be played."""
    for die in (DIRECTION, PUTTER):
        known = yield from faces.with_its_faces(die)
        yield Noted(_faces_note(die), " ".join(known.faces))


def as_noted(die: Die, scene: Scene) -> Die:
    return replace(die, faces=tuple(str(scene.notes.get(_faces_note(die), "")).split()))


def _faces_note(die: Die) -> str:
    return f"{die.name} faces"
