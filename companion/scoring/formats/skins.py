"""Skins: each hole is worth one to a side that wins it outright, and otherwise carries over."""

from dataclasses import dataclass, field

from companion.golf.errors import BadAnswer
from companion.golf.setup import HOLES, Setup
from companion.scoring.card import Card
from companion.scoring.formats.base import (
    Format,
    Outcome,
    Standing,
    does,
    in_order,
    level,
    lowest_on,
    places,
    strokes_in_play,
)
from companion.scoring.presentation.lines import CardLine, summed
from companion.scoring.presentation.words import counted, spell_holes


@dataclass
class _Pot:
    lowest: list[int]
    """The sides that tied the latest hole, who would play off for what is carried."""
    won: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The side and its skins, by hole."""
    carried: int = 0
    known: bool = True

    def skins_of(self, side: int) -> dict[int, int]:
        return {hole: skins for hole, (winner, skins) in self.won.items() if winner == side}


def _play_for_skins(card: Card, before: int | None = None) -> _Pot:
    pot, strokes = _Pot(list(card.sides)), strokes_in_play(card)
    for hole in card.every_hole:
        extra = hole > HOLES
        if hole == before or not card.is_complete(hole) or (extra and not pot.carried):
            break
        lowest = lowest_on(card, pot.lowest if extra else card.sides, hole, strokes)
        if lowest is None:
            pot.known = False
            break
        pot.lowest = lowest
        pot.carried += not extra
        if len(lowest) == 1:
            pot.won[hole], pot.carried = (lowest[0], pot.carried), 0
    return pot


class Skins(Format):
    id = "skins"
    title = "Skins"
    about = "Halved holes carry over"
    ties = ("stand", "sudden-death")

    def check(self, setup: Setup) -> None:
        if len(setup.sides) < 2:
            raise BadAnswer("Skins takes at least two sides.")
        super().check(setup)

    def is_over(self, card: Card) -> bool:
        if not all(map(card.is_complete, card.setup.holes)):
            return False
        pot = _play_for_skins(card)
        return not (card.setup.ties == "sudden-death" and pot.carried and pot.known)

    def sides_playing(self, card: Card, hole: int) -> list[int]:
        return _play_for_skins(card, before=hole).lowest if hole > HOLES else list(card.sides)

    def earned(self, card: Card, ball: int, hole: int) -> str:
        skins = _play_for_skins(card).skins_of(card.setup.side_of(ball)).get(hole)
        return counted(skins, "skin") if skins else ""

    def verdict(self, card: Card, hole: int) -> str:
        pot = _play_for_skins(card)
        return "Halved" if pot.known and hole not in pot.won else ""

    def lines(self, card: Card, side: int) -> list[CardLine]:
        won = summed("Skins", _play_for_skins(card).skins_of(side))
        # Skins won in a play-off belong to the round's total.
        whole = {card.setup.holes: card.every_hole}
        return [
            CardLine(won.label, won.cells, lambda part: won.total(whole.get(tuple(part), part)))
        ]

    def _as_it_stands(self, card: Card) -> Outcome:
        pot, over = _play_for_skins(card), self.is_over(card)
        if not pot.known:
            return self._not_known(card)
        skins = {side: sum(pot.skins_of(side).values()) for side in card.sides}
        placed = places({side: -count for side, count in skins.items()})
        standings = in_order(
            Standing(side, card.setup.side_name(side), placed[side], counted(skins[side], "skin"))
            for side in card.sides
        )
        leader = standings[0].side
        if standings[1].place == 1:
            headline = level(standings, over)
        else:
            verb = "win" if over else "lead"
            headline = f"{does(card.setup, leader, verb)} with {counted(skins[leader], 'skin')}"
        working = [
            f"{standing.name} won {spell_holes(holes)}."
            for standing in standings
            if (holes := pot.skins_of(standing.side))
        ]
        if pot.carried and over:
            working.append(f"{counted(pot.carried, 'skin')} went unclaimed.")
        elif pot.carried:
            headline += f", {pot.carried} carried"
        return Outcome(headline, standings, "\n".join(working))
