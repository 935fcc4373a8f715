"""What the headings of added rows say, however the owner or the printed sheet words them."""

import re
from unicodedata import normalize

from companion.charts.names import loosely

_SPAN = r"(?:from )?([0-9]+)(?: to| thru| through)? ([0-9]+)"
_OPEN_SPANS = {
    r"(?:under|less than|below) ([0-9]+)": (None, -1),
    r"(?:up to|within|to) ([0-9]+)": (None, 0),
    r"([0-9]+) (?:or|and) (?:less|under|fewer|shorter)": (None, 0),
    r"(?:over|more than|above) ([0-9]+)": (1, None),
    r"([0-9]+) (?:plus|up|(?:or|and) (?:more|over|up|longer))": (0, None),
    r"([0-9]+)": (0, 0),
}
"""What each wording adds to its number to give the two ends. None leaves that end open."""
_SIGNS = {"+": " plus ", "<": " under ", ">": " over ", "≤": " up to ", "&": " and "}

YARD_WORDS = ("yards", "yard", "yds", "yd", "y")
_CLUB_NAMES = {
    "driver": "1 wood",
    "pw": "pitching wedge",
    "p wedge": "pitching wedge",
    "sw": "sand wedge",
    "s wedge": "sand wedge",
}


def words_in(heading: str, without: tuple[str, ...] = ()) -> list[str]:
    spelt_out = "".join(_SIGNS.get(letter, letter) for letter in normalize("NFKC", heading))
    return [word for word in loosely(spelt_out).split() if word not in without]


def span_in(words: list[str], least: int, most: int) -> tuple[int, int] | None:
    """The ends of “4-6”, “4 to 6”, “under 4”, “46+” or “3”, kept between least and most."""
    text, ends = " ".join(words), None
    if both := re.fullmatch(_SPAN, text):
        ends = int(both[1]), int(both[2])
    for wording, (low, high) in _OPEN_SPANS.items():
        if one := re.fullmatch(wording, text):
            number = int(one[1])
            ends = least if low is None else number + low, most if high is None else number + high
    if ends is None:
        return None
    near, far = max(ends[0], least), min(ends[1], most)
    return (near, far) if near <= far else None


def club_in(heading: str) -> str:
    """One spelling for “Driver”, “No. 1 Wood” and “1W”. Any other name is a club too."""
    name = " ".join(words_in(heading, without=("no", "number")))
    if numbered := re.fullmatch(r"([0-9]+) (w|wood|i|iron)|(wood|iron) ([0-9]+)", name):
        is_wood = (numbered[2] or numbered[3]).startswith("w")
        return f"{numbered[1] or numbered[4]} {'wood' if is_wood else 'iron'}"
    return _CLUB_NAMES.get(name, name)
