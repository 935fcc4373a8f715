"""One of the computer's cards, as far as it is on show. It cannot be corrected."""

from __future__ import annotations

from companion.scoring.formats import format_of
from companion.scoring.presentation.lines import nines, par_line
from companion.scoring.presentation.printout import strokes_line
from companion.scoring.tournaments.cards import full_card
from companion.scoring.tournaments.event import Golfer, Terms
from companion.ui.kit import Column, Element, Screen, Text, theme
from companion.ui.parts.card_grid import CardGrid, LineGroup


class SimulatedCardScreen(Screen):
    def __init__(self, terms: Terms, golfer: Golfer, day: int) -> None:
        self._title = f"{golfer.name}: {terms.day_title(day)}"
        self._card = full_card(terms, golfer, day)

    def build(self) -> Element:
        card = self._card
        bands = [LineGroup([strokes_line(card, 0)])]
        bands.append(LineGroup(format_of(card.setup).lines(card, 0)))
        grids = [CardGrid(card, nine, LineGroup([par_line(card)]), bands) for nine in nines(card)]
        about = f"Simulated by the computer, at {card.setup.course}"
        foot = Text(about, theme.BODY, theme.GOLD, may_cut=True, span=36)
        return self.page(self._title, Column([foot, *grids]), practice=card.setup.practice)
