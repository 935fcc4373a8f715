"""Small pieces of English for seasons."""

from collections.abc import Iterable, Sequence
from datetime import date

from companion.scoring.presentation.words import listed
from companion.scoring.tournaments.leaderboard import SIMULATED_MARK


def spell_day(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def some_of(names: Sequence[str], most: int = 3) -> str:
    """Such as "Ann and Bob", or "Ann, Bob, Cy and 4 more"."""
    if len(names) > most:
        return f"{', '.join(names[:most])} and {len(names) - most} more"
    return listed(names) if names else ""


def marked(name: str, simulated: bool) -> str:
    return f"{name} {SIMULATED_MARK}" if simulated else name


def simulated_key(simulated: Iterable[bool]) -> str:
    """What the mark means, if anyone has it."""
    return f"{SIMULATED_MARK} Simulated by the computer, in whole or in part." * any(simulated)


def who_wins(names: Sequence[str]) -> str:
    if not names:
        return "Nobody finished"
    return f"{some_of(names)} {'wins' if len(names) == 1 else 'tie'}"
