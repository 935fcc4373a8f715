"""What a player carries, in a game where that differs from one player to the next."""

from dataclasses import dataclass

from companion.golf.dice import Die


@dataclass(frozen=True)
class Supply:
    """Something that a player has so many of in a round, such as chips."""

    label: str
    total: int
    left: int
    holes: tuple[int, ...] = ()
    """For a die that is allowed on certain holes: which, as far as they are settled."""

    def __str__(self) -> str:
        amount = self.total if self.left == self.total else f"{self.left} of {self.total}"
        return f"{self.label}: {amount}"


@dataclass(frozen=True)
class Kit:
    dice: tuple[Die, ...]
    """The distance dice in the bag, the longest first. Each has its label, colour and faces."""
    supplies: tuple[Supply, ...] = ()
    """Only those of which the player has any."""
