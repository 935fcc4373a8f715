"""Forms of play: who won a hole, who leads, and when the round is over."""

from companion.golf.errors import BadAnswer
from companion.golf.setup import Setup
from companion.scoring.formats.base import TIES, Format, Outcome, Standing
from companion.scoring.formats.match import MatchPlay
from companion.scoring.formats.skins import Skins
from companion.scoring.formats.totals import Par, Stableford, StrokePlay

__all__ = ["FORMATS", "TIES", "Format", "Outcome", "Standing", "format_of"]

FORMATS: dict[str, Format] = {
    form.id: form for form in (StrokePlay(), MatchPlay(), Stableford(), Par(), Skins())
}


def format_of(setup: Setup) -> Format:
    if setup.format not in FORMATS:
        raise BadAnswer(f"There is no format “{setup.format}”. Choose from {', '.join(FORMATS)}.")
    return FORMATS[setup.format]
