"""What can be wrong with a file that an owner hands over."""

from companion.golf.errors import CompanionError


class BadFile(CompanionError):
    """A file cannot be used, and nothing of it was taken."""
