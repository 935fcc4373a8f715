"""One find, taken for one expected die: the face that it then shows, and how well it suits."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from hardware.vision.finds import Find
from hardware.vision.reading import ExpectedDie, Reason
from hardware.vision.taught.recogniser import UNKNOWN

_ABSENT = 5.0
_LEFT_OUT = 1.3
"""The cost of doing without an optional die."""
_PIPS_SLACK, _COLOUR_SLACK = 0.2, 0.25
"""A die passes for a colour that is this little farther off than its nearest."""
_WRONG_FACE = 0.01


@dataclass(frozen=True)
class AssignedDie:
    wanted: ExpectedDie
    find: Find | None
    taught: bool

    @cached_property
    def face(self) -> str:
        if self.find is None:
            return UNKNOWN
        verdict = self.find.verdicts.get(self.wanted.name or "")
        if verdict is not None and not self.is_counted:
            return _as_the_game_spells(verdict.face, self.wanted.faces)
        return (self.wanted.pips and self.find.likely_pips) or UNKNOWN

    @cached_property
    def is_counted(self) -> bool:
        """Whether its face comes from its pips. On a taught die, only plain pips count."""
        find = self.find
        return bool(
            find and self.wanted.pips and find.likely_pips and (find.pips or not self.taught)
        )

    @property
    def doubt(self) -> Reason | None:
        """Whether counted pips are clear is not judged here, since it holds for any pairing."""
        if self.find is None:
            return None
        if self.is_counted:
            return self._doubt_about_count(self.find)
        name = self.wanted.name or self.wanted.colour or "pip"
        die = name.replace("-", " ") + ("" if re.search(r"(die|d\d+)$", name) else " die")
        verdict = self.find.verdicts.get(self.wanted.name or "")
        if self.find.is_surely(self.wanted.name):
            text = f"The {die} shows {self.face}, which does not fit this throw."
            return None if self._can_show else Reason("face", text)
        if self.taught and verdict is None:
            return Reason("colour", f"That does not look like the {die}.")
        if verdict is not None and verdict.other_shape:
            return Reason("unclear", f"That may not be the {die}. It shows {self.face}.")
        if self.face != UNKNOWN:
            return Reason("unclear", f"The {die} may show {self.face}.")
        if self.taught or self.wanted.name:
            return Reason("untaught", f"This face of the {die} is new to the camera.")
        if not self.wanted.pips:
            return Reason("untaught", "This die has no pips to count. Enter its face.")
        return Reason("unclear", f"The {self.find.colour} die shows something other than pips.")

    @property
    def cost(self) -> float:
        if self.find is None:
            return _LEFT_OUT if self.wanted.optional else _ABSENT
        if self.is_counted:
            cost = 0.1 if self.find.pips else 0.6
            return cost + self._off_colour + _WRONG_FACE * (not self._can_show)
        verdict = self.find.verdicts.get(self.wanted.name or "")
        if verdict is not None and self.doubt is None:
            return 0.1 * min(verdict.misfit, 1)
        if verdict is not None:
            cost = 0.3 + 0.2 * min(verdict.misfit, 3)
        else:
            cost = 1.5 if self.taught else 0.7 + self._off_colour
        is_another = self.find.is_known or self.find.pips not in (None, "0")
        cube = self.find.sighting
        is_doubtful = not (self.find.is_plain or (cube and cube.is_certainly_a_die))
        return cost + 0.3 * is_another + 0.3 * is_doubtful

    @property
    def role(self) -> tuple[str | None, Find | None]:
        """Pairings with the same role may be swapped: pip dice differ only in colour."""
        return self.wanted.colour if self.is_counted else self.wanted.name, self.find

    @property
    def looks_right(self) -> bool:
        """Whether the find has the wanted die's colours, so that it could serve as an example."""
        if self.find is None:
            return False
        if self.wanted.name in self.find.verdicts:
            return True
        return self._off_colour < _COLOUR_SLACK and bool(self.wanted.colour or not self.taught)

    @property
    def has_pips(self) -> bool:
        """Whether it is, or may be, a pip die, of which there is nothing to learn."""
        if self.find is None or not self.wanted.pips:
            return False
        seen = self.find.sighting
        return self.is_counted or not (self.taught or (seen and seen.face == UNKNOWN))

    def _doubt_about_count(self, find: Find) -> Reason | None:
        if self._off_colour > _PIPS_SLACK:
            text = f"No {self.wanted.colour} die in the tray: that one looks {find.colour}."
            return Reason("colour", text)
        if self._can_show:
            return None
        shown = "a blank" if self.face == "0" else f"a {self.face}"
        text = f"The {find.colour} die shows {shown}, which does not fit this throw's dice."
        return Reason("face", text)

    @property
    def _can_show(self) -> bool:
        return not self.wanted.faces or self.face in self.wanted.faces

    @property
    def _off_colour(self) -> float:
        if self.find is None or not self.wanted.colour:
            return 0.0
        return self.find.colours[self.wanted.colour] - min(self.find.colours.values())


def _as_the_game_spells(taught: str, faces: Sequence[str]) -> str:
    """A folder cannot be called "1/2", so "1-2" stands for it."""

    def plain(face: str) -> str:
        return re.sub(r"[\W_]+", " ", face.casefold())

    if taught in faces:
        return taught
    return next((face for face in faces if plain(face) == plain(taught)), taught)
