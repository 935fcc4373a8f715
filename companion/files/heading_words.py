"""The words with which people head their columns and rows. Every importer reads them here."""

import re
from functools import lru_cache
from unicodedata import combining, normalize

SPELLINGS = {
    "hole": "holes loch trou hoyo buca bahn",
    "par": "pars",
    "index": "indexes indices si stroke idx",
    "handicap": "handicaps hcp hcps hdcp hcap hndcp hdc hc hcpi vorgabe",
    "length": "lengths distance dist lange",
    "yards": "yard yds yd yardage",
    "metres": "meters meter metre m mtrs",
    "ladies": "lady women womens damen dames",
    "men": "mens herren gents",
    "player": "players golfer golfers competitor entrant member spieler joueur",
    "name": "names nom naam nombre",
    "first": "forename given christian vorname prenom",
    "last": "surname family nachname",
    "date": "datum",
    "game": "spiel",
    "course": "platz",
    "rating": "cr sss",
    "slope": "sr",
    "playing": "play ph ch",
    "total": "totals tot ttl sum subtotal average averages avg mean summe gesamt schnitt",
    "nine": "out in front back",
    "note": "notes comment comments remark remarks",
    "score": "scores gross net nett points pts stableford brutto netto",
}
"""Each term, with the other words that mean it."""

_FILLERS = "of the on s no nr num number played full exact current starting whs ega golf tee tees"
_PHRASES = {
    "handicap": ("hi", "handicap index", "player handicap"),
    "playing handicap": ("playing", "course handicap"),
    "index": ("hole handicap", "hole index"),
    "player": ("name", "player name"),
    "first": ("first name", "player first name"),
    "last": ("last name", "player last name"),
    "game": ("game name",),
    "course": ("course name",),
    "rating": ("course rating",),
    "slope": ("slope rating", "course slope"),
    "par": ("hole par",),
    "length": ("hole length",),
    "yards": ("length yards", "hole yards"),
    "metres": ("length metres", "hole metres"),
    "total": (
        "nine",
        "total nine",
        "total score",
        "score",
        "nine score",
        "total par",
        "total yards",
        "total metres",
    ),
}
_TERMS = {word: term for term, others in SPELLINGS.items() for word in (term, *others.split())}
_TERMS |= dict.fromkeys(_FILLERS.split(), "")
_MEANINGS = {frozenset((term,)): term for term in SPELLINGS} | {
    frozenset(phrase.split()): meaning
    for meaning, phrases in _PHRASES.items()
    for phrase in (meaning, *phrases)
}
_LONGEST = 60
_NUMBERING = re.compile(r"(?i)(no|nr|#|№)\.?")
_YEAR = re.compile("(19|20)[0-9]{2}")
_OF_A_TOTAL = {"9", "18", "grand"}


def meaning_of(heading: str, ignoring: tuple[str, ...] = ()) -> str | None:
    """One term for a whole heading: `H/C` and `Handicap Index` are both `handicap`."""
    terms = set(terms_in(heading)) - set(ignoring)
    if terms & {"total", "nine"}:
        terms -= _OF_A_TOTAL
    if terms & {"rating", "slope"}:
        terms -= {"hole", "nine", *_OF_A_TOTAL}
    if "handicap" in terms:
        terms = {term for term in terms if not _YEAR.fullmatch(term)}
    if "player" in terms and re.search(r"(?i)\b(no|nr|num|number)\b|#", heading):
        return None
    return _MEANINGS.get(frozenset(terms))


def is_total(heading: str) -> bool:
    """Whether it says so outright. "Gross" and "Back" head totals too, but may be names."""
    return "total" in terms_in(heading) and "total" in (
        meaning_of(heading),
        meaning_of(heading, ("handicap", "player")),
    )


def is_numbering(heading: str) -> bool:
    return bool(_NUMBERING.fullmatch(heading))


@lru_cache(maxsize=1024)
def terms_in(heading: str) -> tuple[str, ...]:
    """Its words, each as our own term where there is one."""
    if len(heading) > _LONGEST:
        return ()
    plain = "".join(letter for letter in normalize("NFKD", heading) if not combining(letter))
    # H/C, S.I. and H'cap are one word each.
    plain = re.sub(r"\b([a-z])[./'’-] ?(?=[a-z]\b|cap|cp)", r"\1", plain.casefold())
    words = re.findall(r"[0-9]+|[^\W\d_]+", plain)
    return tuple(term for word in words for term in _parted(word) if term)


def _parted(word: str) -> tuple[str, ...]:
    """A heading may have lost its space, as `PlayerName` has."""
    if word in _TERMS:
        return (_TERMS[word],)
    halves = ((word[:at], word[at:]) for at in range(3, len(word) - 2))
    known = (pair for pair in halves if all(half in _TERMS for half in pair))
    return tuple(_TERMS.get(half, half) for half in next(known, (word,)))
