"""The files that owners bring and take away: spreadsheets, cards and backups."""

from companion.store.atomic import write_atomically

__all__ = ["write_atomically"]
