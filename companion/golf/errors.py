"""Errors that a person can act on. Every front end shows their text as it is."""


class CompanionError(Exception):
    """Something could not be done, and nothing was changed."""


class BadAnswer(CompanionError):
    """An answer or an override that the rules do not allow now."""
