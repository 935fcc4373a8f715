"""A name is the same whatever its capitals and spacing."""

import unicodedata


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def name_key(name: str) -> str:
    """Stored with each player, so its recipe must not change."""
    return tidy_name(unicodedata.normalize("NFKC", name)).casefold().replace("’", "'")
