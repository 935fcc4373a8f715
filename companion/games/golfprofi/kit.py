"""A player's bag as the players see it, before a round and during one."""

from dataclasses import replace
from decimal import Decimal

from companion.games.game import Turn
from companion.games.golfprofi import allowance, bag, dice
from companion.games.kit import Kit, Supply
from companion.golf.setup import Player

_CHIPS = "Chips"
_TEE_HOLES = {f"{club.label} holes": club for club in bag.TEE_DICE}


def kit_at(handicap: Decimal | None) -> Kit:
    held = allowance.bag_of(Player("", handicap))
    totals = {_CHIPS: held.chips} | {
        label: held.holes_with(club) for label, club in _TEE_HOLES.items()
    }
    return Kit(
        tuple(die for die in bag.dice_at(handicap) if die not in (dice.DIRECTION, dice.PUTTER)),
        tuple(Supply(label, total, total) for label, total in totals.items() if total),
    )


def kit_now(turn: Turn) -> Kit:
    def now(supply: Supply) -> Supply:
        if supply.label == _CHIPS:
            return replace(supply, left=allowance.chips_left(turn))
        club = _TEE_HOLES[supply.label]
        holes = tuple(sorted(allowance.holes_taken(turn, club)))
        return replace(supply, left=allowance.holes_left(turn, club), holes=holes)

    whole = kit_at(turn.who.handicap)
    return replace(whole, supplies=tuple(map(now, whole.supplies)))
