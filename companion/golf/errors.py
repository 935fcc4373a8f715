"""Errors that a person can act on. Every front end shows their text as it is."""

from pathlib import Path


class CompanionError(Exception):
    """Something could not be done, and nothing was changed."""


class BadAnswer(CompanionError):
    """An answer or an override that the rules do not allow now."""


class NotSaved(CompanionError):
    """A write failed, and nothing of it was kept."""


class Damaged(CompanionError):
    """A file cannot be read. It has been left as it was."""

    def __init__(self, message: str, path: Path | None = None) -> None:
        """`path` is given where the whole file is unusable, and not just one record in it."""
        super().__init__(message)
        self.path = path


class TooNew(CompanionError):
    """A file comes from a later version of the app. It has been left as it was."""


class InUse(CompanionError):
    """Another copy of the app has this open."""
