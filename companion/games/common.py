"""Steps and wording that several rulebooks share."""

from collections.abc import Sequence
from itertools import groupby

from companion.games.game import DRAWN
from companion.golf.dice import Scheme
from companion.golf.facts import Penalty, Said
from companion.golf.prompts import Choose, Option
from companion.golf.script import Script, choose, roll
from companion.golf.setup import Setup

READ_IT = "Read your chart"
AGAIN = Option("again", "Play again", "From where the last stroke was played.")
OUT_OF_BOUNDS = Option("out", "Out of bounds", "It left the board. Add one, and play again.", False)


def throw_for_order(setup: Setup, scheme: Scheme, text: str) -> Script[tuple[int, ...]]:
    """The players from the highest roll down. Those who tie throw again. A draw needs no throw."""

    def rank(players: Sequence[int], again: bool) -> Script[tuple[int, ...]]:
        if len(players) == 1 or DRAWN in setup.notes:
            return tuple(players)
        rolls: dict[int, int] = {}
        for player in players:
            name = setup.players[player].name
            words = f"{name}: tied, throw again" if again else f"{name}: {text}"
            rolls[player] = int((yield from roll(f"order {player}", words, scheme)))
            so_far = [f"{setup.players[other].name} {rolls[other]}" for other in rolls]
            highest = [other for other in rolls if rolls[other] == max(rolls.values())]
            if len(rolls) == len(players) and len(highest) == 1:
                so_far.append(f"{setup.players[highest[0]].name} wins the throw")
            yield Said(f"{name} throws {rolls[player]}", working(*so_far))
        order: tuple[int, ...] = ()
        highest_first = sorted(players, key=rolls.__getitem__, reverse=True)
        for _, tied in groupby(highest_first, key=rolls.__getitem__):
            order += yield from rank(list(tied), again=True)
        return order

    return rank(range(len(setup.players)), again=False)


def take_relief(
    lie: str, troubles: Sequence[Option], drops: Sequence[Option]
) -> Script[str | None]:
    """The lie after any penalty for it, or None to play again. A trouble's help is its drop."""
    if lie == OUT_OF_BOUNDS.value:
        yield Penalty(lie)
        return None
    for trouble in troubles:
        if trouble.value == lie:
            yield Penalty(lie)
            text = "One penalty stroke. Play again, or drop where?"
            drop = yield from choose(Choose("drop", text, (AGAIN, *drops), help=trouble.help))
            return None if drop == AGAIN.value else drop
    return lie


def working(*steps: str) -> str:
    return " · ".join(step for step in steps if step)


def off_line(yards: int) -> str:
    """Yards to the side in words, counting left as negative."""
    return f"{abs(yards)} {'left' if yards < 0 else 'right'}" if yards else "straight"


def plural(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
