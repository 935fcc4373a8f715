"""The button on a round's result that counts its evening, or its tournament, in a season."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from companion.ui.context import Context
from companion.ui.kit import Button, Item, Menu, Stage

if TYPE_CHECKING:
    from companion.clubhouse.seasons.seasons import RoundInSeason


def season_button(stage: Stage, context: Context, round_id: int) -> Button | None:
    """None unless a season that could take the round is open."""
    seasons, open_season = context.club.seasons, context.open_season
    offers = seasons.open_to_round(round_id)
    if not offers or open_season is None:
        return None

    def choose(offer: RoundInSeason) -> None:
        if not offer.counts:
            seasons.add_round(offer.season, round_id)
        open_season(offer.season)
        if not offer.counts:
            stage.toast(f"{offer.event} now counts, and so will any card that is added to it.")

    items = [
        Item(one.name, partial(choose, one), "Standings" if one.counts else f"Add {one.event}")
        for one in offers
    ]
    words = "Standings" if all(one.counts for one in offers) else "Count it in"
    button = partial(Button, words, name="Season", size=24, may_cut=True, weight=1.3)
    if len(offers) == 1:
        return button(items[0].action, note=offers[0].name)
    return button(partial(stage.open, Menu("Which season?", items)), note="a season")
