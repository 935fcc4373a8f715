"""What a handicap unlocks, and which dice may be thrown from a lie. All pure functions."""

from dataclasses import dataclass
from decimal import Decimal

from companion.games.common import plural
from companion.games.game import Unlock
from companion.games.golfprofi import dice
from companion.games.golfprofi.dice import DRIVER, GREEN_D20, Club
from companion.golf.dice import Die
from companion.golf.facts import TEE
from companion.golf.setup import HOLES

BEGINNER = Decimal(54)
FAIRWAY, ROUGH, WOOD, BUNKER, GREEN = "fairway", "rough", "small-wood", "bunker", "green"
TEE_DICE = (DRIVER, GREEN_D20)
"""These two are earned hole by hole."""

_GREEN_DICE_FROM = {
    dice.GREEN_D8: Decimal(53),
    dice.GREEN_D4: Decimal(46),
    dice.GREEN_D6: Decimal(40),
    dice.GREEN_D10: Decimal(30),
    dice.GREEN_D12: Decimal("26.4"),
}
_CHIPS_FROM = tuple(map(Decimal, (52, 48, 44, 42, 38, 34, 32, 22, 21)))
_HOLES_FROM = {
    GREEN_D20: {9: Decimal(36)} | {holes: Decimal(30 - holes) for holes in range(10, HOLES + 1)},
    DRIVER: {holes: 12 - Decimal("0.5") * holes for holes in range(1, HOLES + 1)},
}
_SIDES_FROM_LIE = {
    TEE: (20, 12, 10, 8, 4),
    FAIRWAY: (20, 12, 10, 8, 4),
    ROUGH: (10, 8, 4),
    WOOD: (8,),
    BUNKER: (6,),
}


@dataclass(frozen=True)
class Shot:
    """A die that may be thrown, and whether the direction die goes with it."""

    club: Club
    with_direction: bool


@dataclass(frozen=True)
class Bag:
    handicap: Decimal

    @property
    def chips(self) -> int:
        return sum(self.handicap <= figure for figure in _CHIPS_FROM)

    def holes_with(self, tee_die: Club) -> int:
        earned = (
            holes for holes, figure in _HOLES_FROM[tee_die].items() if self.handicap <= figure
        )
        return max(earned, default=0)

    def holds(self, club: Club) -> bool:
        if club in TEE_DICE:
            return self.holes_with(club) > 0
        return club not in _GREEN_DICE_FROM or self.handicap <= _GREEN_DICE_FROM[club]

    def tee_dice(self, index: int | None) -> tuple[Club, ...]:
        """Those allowed on a hole: each goes to the easiest holes first."""
        from_easiest = HOLES if index is None else HOLES + 1 - index
        return tuple(club for club in TEE_DICE if from_easiest <= self.holes_with(club))


def allowed_shots(bag: Bag, lie: str, tee_dice: tuple[Club, ...] = ()) -> tuple[Shot, ...]:
    """Every distance die that may be thrown. `tee_dice` are those allowed on this hole's tee."""

    def allowed(club: Club) -> bool:
        if club.sides not in _SIDES_FROM_LIE.get(lie, ()):
            return False
        if lie == FAIRWAY and club.sides == 20:
            return club is not DRIVER and bag.holds(DRIVER)
        if lie == ROUGH and club is dice.WHITE_D4:
            return False
        return club in tee_dice if club in TEE_DICE else bag.holds(club)

    shots: list[Shot] = []
    for club in filter(allowed, dice.CLUBS):
        outclassed = any(better.club.sides == club.sides for better in shots)
        like_a_putt = lie == FAIRWAY and club.sides == 4
        shots.append(Shot(club, with_direction=not (outclassed or like_a_putt)))
    return tuple(shots)


def dice_at(handicap: Decimal | None) -> tuple[Die, ...]:
    """Every die that a player may come to throw."""
    bag = Bag(BEGINNER if handicap is None else handicap)
    tee_dice = tuple(filter(bag.holds, TEE_DICE))
    usable = {shot.club for lie in _SIDES_FROM_LIE for shot in allowed_shots(bag, lie, tee_dice)}
    return (dice.DIRECTION, dice.PUTTER, *(club.die for club in dice.CLUBS if club in usable))


def _unlocks() -> tuple[Unlock, ...]:
    found = [Unlock(figure, club.label) for club, figure in _GREEN_DICE_FROM.items()]
    for chips, figure in enumerate(_CHIPS_FROM, 1):
        found.append(Unlock(figure, plural(chips, "chip"), "chips"))
    for club, steps in _HOLES_FROM.items():
        for holes, figure in steps.items():
            where = "every hole" if holes == HOLES else plural(holes, "hole")
            found.append(Unlock(figure, f"{club.label} on {where}", club.name))
    found.append(Unlock(_HOLES_FROM[DRIVER][1], "White and green d20 on the fairway"))
    return tuple(sorted(found, key=lambda unlock: unlock.handicap, reverse=True))


UNLOCKS = _unlocks()
