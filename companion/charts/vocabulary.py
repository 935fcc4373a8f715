"""What a printed heading says, through its abbreviations, lost spaces and misread letters."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cache
from unicodedata import combining, normalize

Corners = tuple[tuple[float, float], tuple[float, float], tuple[float, float], tuple[float, float]]

_FILLERS = "a and chart charts column dice die for from in no of on or s shot shots the to with"
_LOOK_ALIKES = str.maketrans("01l|!5", "oiiiis")
_LEAST_LIKENESS = 0.75
_LONGEST_HEADING = 200


@dataclass(frozen=True)
class Heading:
    text: str = ""
    terms: tuple[str, ...] = ()
    """Its words, each as the vocabulary's own term where it has one, and its numbers."""
    sure: bool = True
    quads: tuple[Corners, ...] = ()

    def has(self, *terms: str) -> bool:
        """Whether it has any of these."""
        return any(term in self.terms for term in terms)

    @property
    def numbers(self) -> list[int]:
        return [int(term) for term in self.terms if term.isdecimal()]

    @property
    def band(self) -> tuple[int, int] | None:
        """The last range in it, such as 26-50."""
        found = re.findall(r"([0-9]+) ?(?:[-−–—~]+|to) ?([0-9]+)", self.text.lower())
        return (int(found[-1][0]), int(found[-1][1])) if found else None

    @property
    def is_faint(self) -> bool:
        """Whether too little was read for it to contradict what its place suggests."""
        return not self.sure or not any(len(term) > 1 for term in self.terms)

    def number_before(self, term: str) -> int | None:
        pairs = zip(self.terms, self.terms[1:], strict=False)
        return next((int(one) for one, other in pairs if other == term and one.isdecimal()), None)

    def number_after(self, term: str) -> int | None:
        pairs = zip(self.terms, self.terms[1:], strict=False)
        return next((int(other) for one, other in pairs if one == term and other.isdecimal()), None)


def joined(headings: Iterable[Heading]) -> Heading:
    parts = [heading for heading in headings if heading.text]
    return Heading(
        " ".join(part.text for part in parts),
        tuple(term for part in parts for term in part.terms),
        all(part.sure for part in parts),
        tuple(quad for part in parts for quad in part.quads),
    )


class Vocabulary:
    def __init__(self, **spellings: str) -> None:
        """Each term, with the other words that mean it."""
        self._meanings = dict.fromkeys(_FILLERS.split(), "")
        for term, others in spellings.items():
            self._meanings |= dict.fromkeys([term, *others.split()], term)
        self._misread = {folded(spelling): term for spelling, term in self._meanings.items()}
        self._terms_in = cache(self._find_terms)

    def terms(self, text: str) -> tuple[str, ...]:
        words = _words(re.sub(r"[A-Za-z01|]{4,}", self._unmixed, text[:_LONGEST_HEADING]))
        terms: list[str] = []
        while words:
            word, *words = words
            if words and word.isalpha() and self._meanings.get(word + words[0]):
                word += words.pop(0)
            terms += [str(int(word))] if word.isdecimal() else self._terms_in(word)
        return tuple(term for term in terms if term)

    def _unmixed(self, word: re.Match[str]) -> str:
        """A known word in which a figure was read for a letter, such as `Rol1`."""
        return self._misread.get(folded(word[0])) or word[0]

    def _find_terms(self, word: str) -> tuple[str, ...]:
        if word in self._meanings:
            return (self._meanings[word],)
        return self._run_together(folded(word)) or (_likeliest(word, self._meanings) or word,)

    def _run_together(self, word: str) -> tuple[str, ...]:
        """The terms in a word such as `lightrough`, if all of it is known."""
        for length in range(len(word), 0, -1):
            first, rest = word[:length], word[length:]
            if first in self._misread and (length > 1 or first == "s"):
                others = self._run_together(rest) if rest else ()
                if others or not rest:
                    return (self._misread[first], *others)
        return ()


def folded(text: str) -> str:
    """Text in which the letters that a reader confuses are all one."""
    return re.sub(r"[\W_]", "", _plain(text).translate(_LOOK_ALIKES)).replace("rn", "m")


def _plain(text: str) -> str:
    return "".join(letter for letter in normalize("NFKD", text.casefold()) if not combining(letter))


def _words(text: str) -> list[str]:
    text = re.sub(r"[•●⊙◉]", " dot ", _plain(text).replace("×", "x"))
    text = re.sub(r"\b[0-9](st|nd|rd|th)(?![a-z])|3rd", " ", text)
    text = re.sub(r"(?<=[a-z])0+(?=[a-z])", lambda zeros: "o" * len(zeros[0]), text)
    text = re.sub(r"[1|](?=ron)", "i", text)
    text = re.sub(r"(?<=[0-9])o(?![a-z])|(?<![a-z])o(?=[-–][0-9])", "0", text)
    if len(text.strip()) > 1:
        text = re.sub(r"(?<![a-z0-9/])[il|](?![a-z/])", "1", text)
    return re.findall(r"[0-9]{1,9}|[^\W\d_]+", text)


def _likeliest(word: str, meanings: Mapping[str, str]) -> str | None:
    """The one term that a misread word is most like."""
    likeness: dict[str, float] = {}
    for spelling, term in meanings.items():
        ratio = SequenceMatcher(None, folded(word), folded(spelling)).ratio()
        long_enough = len(spelling) >= 4 and abs(len(word) - len(spelling)) <= 1
        if term and long_enough and ratio >= _LEAST_LIKENESS:
            likeness[term] = max(ratio, likeness.get(term, 0))
    best = [term for term, ratio in likeness.items() if ratio == max(likeness.values())]
    return best[0] if len(best) == 1 else None
