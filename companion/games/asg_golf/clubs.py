"""The clubs, and which of them a lie allows."""

from dataclasses import dataclass

from companion.games.asg_golf.sums import TEE, TRAPS


@dataclass(frozen=True)
class Club:
    id: str
    """Also the id of its chart."""
    label: str
    column: str
    """The column that it reads on a golfer's card."""
    usual_yards: int
    """Only suggests a club while the golfer's averages are blank. No result depends on it."""

    @property
    def is_wood(self) -> bool:
        return self.id.endswith("wood")


BAG = (
    Club("1-wood", "1 Wood", "W", 280),
    Club("3-wood", "3 Wood", "W", 245),
    *(Club(f"{n}-iron", f"{n} Iron", "W" if n <= 4 else "I", 250 - 12 * n) for n in range(2, 10)),
    Club("pitching-wedge", "Wedge", "I", 125),
    Club("sand-wedge", "Sand Wedge", "I", 100),
)
"""From the longest down."""
CLUBS = {club.id: club for club in BAG}
DRIVER, SEVEN_IRON, SAND_WEDGE = CLUBS["1-wood"], CLUBS["7-iron"], CLUBS["sand-wedge"]


def allowed(ground: str, longest: Club = DRIVER) -> tuple[Club, ...]:
    """The driver is for the tee alone, and no wood leaves a trap."""
    return tuple(
        club
        for club in BAG[BAG.index(longest) :]
        if (club is not DRIVER or ground == TEE) and not (club.is_wood and ground in TRAPS)
    )
