"""A name is the same whatever its capitals and spacing."""

import re
import unicodedata

_JOINERS = "[\u200c\u200d\u180e\U000e0020-\U000e007f]+"
"""Persian and Indian scripts are spelt with these, and so are flags and joined emoji."""
_JOINING = re.compile(rf"(?<=[^\s!-~]){_JOINERS}|(?<=\S){_JOINERS}(?=\S)")
_NEWEST_EMOJI = re.compile("[\U0001f300-\U0001faff]")


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """Stored with each player, so its recipe must not change."""
    return tidy_name(unicodedata.normalize("NFKC", name)).casefold().replace("’", "'")


def is_legible(name: str) -> bool:
    """Whether it holds nothing hidden. Any language's space is a space."""
    shown = _NEWEST_EMOJI.sub("", _JOINING.sub("", name))
    return all(letter.isprintable() or unicodedata.category(letter) == "Zs" for letter in shown)
