"""Turns the recogniser's chances for each slice of a line into likely spellings."""

from __future__ import annotations

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np

from hardware.vision.print.page import DASH, DOT, Guesses
from hardware.vision.print.shapes import Floats

_BEAM = 10
_LEAST_CHANCE = 0.002
_SAME = {
    **dict.fromkeys("‐‑‒–—―−─一", DASH),
    **dict.fromkeys("·・∙⋅", "."),
    **dict.fromkeys("•●", DOT),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”″", '"'),
    **dict.fromkeys("〇○", "O"),
    **dict.fromkeys("θΘ∅", "0"),  # A nought with a dot or a stroke in it.
    **{sign: sign for sign in "°½¼¾±"},
    "×": "x",
}
_LAST_LATIN = "ſ"


class Alphabet:
    """The Latin part of the recogniser's alphabet. The chance of any other sign is lost."""

    def __init__(self, signs: Sequence[str]) -> None:
        kept = {at: plain for at, sign in enumerate(signs) if (plain := _plain(sign)) is not None}
        self._signs = sorted(set(kept.values()))
        self._kept = np.array(sorted(kept, key=kept.__getitem__))
        self._firsts = np.searchsorted(sorted(kept.values()), self._signs)

    def guesses(self, slices: Floats) -> Guesses:
        """A CTC beam search. A path is its spelling so far, and the sign of its last slice."""
        paths = {("", ""): 1.0}
        for chances in np.add.reduceat(slices[:, self._kept], self._firsts, axis=1):
            longer: defaultdict[tuple[str, str], float] = defaultdict(float)
            for at in {int(chances.argmax()), *np.flatnonzero(chances > _LEAST_CHANCE)}:
                sign = self._signs[at]
                for (spelt, last), chance in paths.items():
                    longer[spelt if sign == last else spelt + sign, sign] += chance * chances[at]
            paths = dict(sorted(longer.items(), key=lambda path: -path[1])[: 2 * _BEAM])
        return summed((" ".join(spelt.split()), chance) for (spelt, _), chance in paths.items())


def summed(guesses: Iterable[tuple[str, float]]) -> Guesses:
    """Each spelling once, the likeliest first."""
    totals: defaultdict[str, float] = defaultdict(float)
    for spelling, chance in guesses:
        totals[spelling] += float(chance)
    ranked = sorted(totals.items(), key=lambda guess: -guess[1])[:_BEAM]
    likely = ranked[:1] + [guess for guess in ranked[1:] if guess[1] >= _LEAST_CHANCE]
    return tuple((spelling, round(min(chance, 1), 4)) for spelling, chance in likely)


def _plain(sign: str) -> str | None:
    if sign in _SAME:
        return _SAME[sign]
    plain = unicodedata.normalize("NFKC", sign)
    if plain.isascii() or (len(plain) == 1 and plain.isalpha() and plain <= _LAST_LATIN):
        return plain
    base = unicodedata.normalize("NFD", plain)[0]
    return base if base.isascii() and base.isalpha() else None
