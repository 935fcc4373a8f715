"""Which clubs and distances a lie allows, and which of them the player probably wants."""

from collections.abc import Callable
from dataclasses import replace

from companion.games.challenge_golf import lies
from companion.games.challenge_golf.golfers import BOOMER, BOOMER_LONGEST, golfer_of
from companion.games.challenge_golf.playchart import LONG_IRONS, RECOVERY, SHORT_IRONS, WOODS
from companion.games.game import Turn
from companion.golf.prompts import Ask, DistanceBand
from companion.golf.script import Script, look_up_number

_LABELS = {SHORT_IRONS: "Short iron", LONG_IRONS: "Long iron", WOODS: "Wood", RECOVERY: "Recovery"}
_SHORTEST_FIRST = (SHORT_IRONS, LONG_IRONS, WOODS)
_OPEN_RANGE = (10, 140)
"""The strip for a club whose range the player reads from the Playchart."""
_SHORTEST_SHOT = 5
"""Where a range that was typed as starting from 0 begins."""


def bands_for(turn: Turn) -> Script[tuple[DistanceBand, ...]]:
    limit = lies.ROUGH_LIMITS.get(str(turn.spot.lie))
    bands = []
    for club in _clubs_for(turn):
        band = yield from _band(turn, club)
        bands.append(replace(band, longest=min(band.longest, limit or band.longest)))
    allowed = tuple(band for band in bands if band.shortest <= band.longest)
    # A typed range may start beyond the rough's limit, and the ball must still be playable.
    return allowed or (replace(bands[0], shortest=bands[0].longest),)


def likeliest(
    bands: tuple[DistanceBand, ...], to_go: int | None, wind: Callable[[str], int]
) -> str:
    """The mark that finishes nearest the hole, or the longest if that is out of reach."""
    shots = [(band, yards) for band in bands for yards in band.marks]
    if to_go is not None:
        shots.sort(key=lambda shot: -abs(shot[1] + wind(shot[0].club) - to_go))
    band, yards = shots[-1]
    return band.answer(yards)


def _clubs_for(turn: Turn) -> tuple[str, ...]:
    if turn.spot.lie == lies.TREE:
        return (RECOVERY,)
    longest = turn.spot.memo.get(lies.LONGEST_CLUB)
    if longest in _SHORTEST_FIRST:
        return _SHORTEST_FIRST[: _SHORTEST_FIRST.index(longest) + 1]
    return _SHORTEST_FIRST


def _band(turn: Turn, club: str) -> Script[DistanceBand]:
    shortest = yield from look_up_number("ranges", club, "shortest", Ask.UNLESS_READING)
    ask = Ask.NEVER if shortest is None else Ask.UNLESS_READING
    longest = yield from look_up_number("ranges", club, "longest", ask)
    if club == WOODS and golfer_of(turn) is BOOMER:
        longest = BOOMER_LONGEST
    ends = (
        _OPEN_RANGE[0] if shortest is None else shortest or _SHORTEST_SHOT,
        longest or _OPEN_RANGE[1],
    )
    return DistanceBand(club, _LABELS[club], min(ends), max(ends))
