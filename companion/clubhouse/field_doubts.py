"""What to ask about a field before its tournament begins."""

from collections.abc import Sequence

from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.setup import Player, Setup
from companion.scoring.tournaments.averages import TourGolfer

_MOST_NAMED = 4


def unhandicapped(
    club: Clubhouse, setup: Setup, field: Sequence[Player], kind: str = "tournament"
) -> str | None:
    """Who would get no strokes in a net tournament, for want of a handicap here or in the book.

    An average stands in for one.
    """
    if not setup.net:
        return None
    names = [
        golfer.name
        for golfer in field
        if golfer.handicap is None
        and not isinstance(golfer, TourGolfer)
        and club.handicaps.current(setup.game, golfer.name) is None
    ]
    if not names:
        return None
    if len(names) == len(field):
        return f"This is a net {kind}, but nobody has a handicap, so nobody gets a stroke."
    more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    who = f"{', '.join(names[:_MOST_NAMED])}{more}"
    return f"This is a net {kind}, but there is no handicap for {who}, who will get no strokes."
