"""Dice, and the schemes that turn the faces of one throw into a roll."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations, product

from companion.golf.errors import BadAnswer

Faces = tuple[str, ...]
"""What a throw shows, in the order of its scheme's dice."""

PIPS: Faces = ("1", "2", "3", "4", "5", "6")
ROLES = ("tens", "units", "direction")
"""The parts that players hand out among three ordinary dice, by colour."""


@dataclass(frozen=True)
class Die:
    label: str
    faces: Faces = PIPS
    """One entry for each physical face. Empty while only the owner's box knows them."""
    colour: str | None = None
    role: str | None = None
    """One of ROLES, for a die whose colour the players assign."""
    name: str | None = None
    """The name under which the camera can be taught this die."""
    pips: bool = True

    def can_show(self, face: str) -> bool:
        return face in self.faces if self.faces else bool(face)

    def looks_like(self, other: "Die") -> bool:
        return (self.label, self.colour, self.role) == (other.label, other.colour, other.role)


@dataclass(frozen=True)
class Scheme:
    name: str
    dice: tuple[Die, ...]
    combine: Callable[[Faces], str] = field(default=" ".join, compare=False, repr=False)
    ignored: tuple[Die, ...] = ()
    """Dice that may be thrown along with the rest, and do not count."""

    @property
    def faces_known(self) -> bool:
        return all(die.faces for die in self.dice)

    def choices(self, position: int) -> Faces:
        """The faces to offer for one die: nobody can tell it from a die that looks the same."""
        alike = (die for die in self.dice if die.looks_like(self.dice[position]))
        return tuple(dict.fromkeys(face for die in alike for face in die.faces))

    def check(self, faces: Faces) -> None:
        if len(faces) != len(self.dice):
            raise BadAnswer(f"This throw takes {len(self.dice)} dice, not {len(faces)}.")
        if not any(self._shows(dice, faces) for dice in permutations(self.dice)):
            raise BadAnswer(f"These dice cannot show {' and '.join(faces)}.")

    def roll(self, faces: Faces) -> str:
        self.check(faces)
        return self.combine(faces)

    def odds(self) -> dict[str, Fraction]:
        """The exact chance of each roll. Empty while a die's faces are unknown."""
        counts = Counter(map(self.combine, product(*(die.faces for die in self.dice))))
        return {roll: Fraction(count, counts.total()) for roll, count in counts.items()}

    def faces_for(self, roll: str) -> Faces | None:
        """Some faces that make a roll, for a player who gives the roll alone."""
        throws = product(*(dict.fromkeys(die.faces) for die in self.dice))
        return next((faces for faces in throws if self.combine(faces) == roll), None)

    def spell(self, faces: Faces) -> str:
        return ("+" if self.name == "sum" else "·").join(faces)

    def _shows(self, dice: tuple[Die, ...], faces: Faces) -> bool:
        return all(
            die.looks_like(place) and die.can_show(face)
            for die, place, face in zip(dice, self.dice, faces, strict=True)
        )


def _total(faces: Faces) -> str:
    return str(sum(map(int, faces)))


def _black_die(faces: Faces) -> str:
    black, first_white, second_white = map(int, faces)
    return str(10 * black + first_white + second_white)


# What the boxed dice show where ordinary ones show 1 to 6, which gives both sets the same odds.
_BOXED_FACES = (tuple("122333"), tuple("123450"), tuple("123400"))


def _black_die_from_ordinary(faces: Faces) -> str:
    boxed = zip(_BOXED_FACES, faces, strict=True)
    return _black_die(tuple(die[int(face) - 1] for die, face in boxed))


def _three_colour(faces: Faces) -> str:
    tens, units, direction = faces
    return f"{tens}{units}-{direction}"


_PIP_DIE = Die("Die")
_TENS, _UNITS, _DIRECTION = (Die(role.capitalize(), role=role) for role in ROLES)

SINGLE = Scheme("single", (_PIP_DIE,), _total)
SUM = Scheme("sum", (_PIP_DIE, _PIP_DIE), _total)
BLACK_DIE = Scheme(
    "black-die",
    (
        Die("Black", tuple("122333"), "black", name="black"),
        Die("White", tuple("012345"), "white", name="white"),
        Die("White", tuple("001234"), "white", name="white"),
    ),
    _black_die,
)
BLACK_DIE_ORDINARY = Scheme(
    "black-die-ordinary",
    (Die("First", role="tens"), Die("Second", role="units"), Die("Third", role="direction")),
    _black_die_from_ordinary,
)
THREE_COLOUR = Scheme("three-colour", (_TENS, _UNITS, _DIRECTION), _three_colour)
TWO_COLOUR = Scheme("two-colour", (_TENS, _UNITS), "".join, ignored=(_DIRECTION,))

SCHEMES = {
    scheme.name: scheme
    for scheme in (SINGLE, SUM, BLACK_DIE, BLACK_DIE_ORDINARY, THREE_COLOUR, TWO_COLOUR)
}
