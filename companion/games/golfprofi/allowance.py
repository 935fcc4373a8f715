"""What a player has left of their bag in this round: chips, and holes for the tee dice."""

from companion.games.common import plural
from companion.games.game import HouseRule, Scene, Turn
from companion.games.golfprofi.bag import BEGINNER, TEE_DICE, Bag, Shot, allowed_shots
from companion.games.golfprofi.dice import Club
from companion.golf.facts import TEE, HoleKnown, Noted
from companion.golf.prompts import Option
from companion.golf.script import Script
from companion.golf.setup import HOLES, Player

TEE_HOLES = HouseRule(
    "tee-dice",
    "Holes for the green d20 and driver",
    (Option("easiest", "The easiest, by index"), Option("free", "The player's choice")),
    "The rulebook gives a number of holes, and says that they are the easier ones.",
)


def bag_of(player: Player) -> Bag:
    return Bag(BEGINNER if player.handicap is None else player.handicap)


def chips_left(turn: Turn) -> int:
    return bag_of(turn.who).chips - int(turn.notes.get(_chips_note(turn), 0))


def spend_chip(turn: Turn) -> Noted:
    return Noted(_chips_note(turn), int(turn.notes.get(_chips_note(turn), 0)) + 1)


def learn_index(scene: Scene) -> Script[None]:
    """Ask for a missing stroke index if somebody's tee dice depend on it."""
    bags = map(bag_of, scene.setup.players)
    matters = any(0 < bag.holes_with(club) < HOLES for bag in bags for club in TEE_DICE)
    if matters and scene.hole_card.index is None and scene.rules[TEE_HOLES.key] == "easiest":
        yield HoleKnown(scene.hole, index=(yield from scene.course_number("index")))


def shots_for(turn: Turn) -> tuple[Shot, ...]:
    """The dice that this player may throw at this ball."""
    bag, lie = bag_of(turn.who), str(turn.spot.lie)
    settled = _tee_dice(turn)
    shots = allowed_shots(bag, lie, settled)
    # A die that is only on offer spares no other the direction die.
    on_offer = (Shot(club, with_direction=True) for club in holes_to_spend(turn))
    return tuple(sorted((*on_offer, *shots), key=lambda shot: -shot.club.sides))


def holes_to_spend(turn: Turn) -> dict[Club, int]:
    """The tee dice that would use up one of the player's holes now, with how many are left."""
    if turn.spot.lie != TEE or not _chooses_holes(turn):
        return {}
    bag = bag_of(turn.who)
    left = {club: bag.holes_with(club) - len(holes_taken(turn, club)) for club in TEE_DICE}
    return {
        club: holes for club, holes in left.items() if holes > 0 and club not in _tee_dice(turn)
    }


def holes_left(turn: Turn, club: Club) -> int:
    """The holes from this one on where a tee die may still be thrown."""
    ahead = set(turn.setup.holes[turn.setup.holes.index(turn.hole) :])
    taken, bag = holes_taken(turn, club), bag_of(turn.who)
    kept = (taken - _holes_used(turn, club)) & ahead
    return min(len(kept) + max(0, bag.holes_with(club) - len(taken)), len(ahead))


def spend_hole(turn: Turn, club: Club) -> Script[None]:
    if turn.spot.lie == TEE and club in TEE_DICE:
        holes = sorted(_holes_used(turn, club) | {turn.hole})
        yield Noted(_holes_note(turn, club), " ".join(map(str, holes)))


def role(turn: Turn) -> str:
    left = [plural(chips_left(turn), "chip")] if bag_of(turn.who).chips else []
    for club, holes in holes_to_spend(turn).items():
        left.append(f"{club.label.lower()} for {plural(holes, 'hole')}")
    return ", ".join(left)


def _chooses_holes(turn: Turn) -> bool:
    return turn.rules[TEE_HOLES.key] == "free" or turn.hole_card.index is None


def _tee_dice(turn: Turn) -> tuple[Club, ...]:
    bag = bag_of(turn.who)
    if not _chooses_holes(turn):
        return bag.tee_dice(turn.hole_card.index)
    everywhere = bag.tee_dice(None)
    return tuple(
        club for club in TEE_DICE if club in everywhere or turn.hole in _holes_used(turn, club)
    )


def holes_taken(turn: Turn, club: Club) -> set[int]:
    """Those used, and those that a known stroke index keeps for the die."""
    taken = _holes_used(turn, club)
    if turn.rules[TEE_HOLES.key] == "easiest":
        for number, hole in enumerate(turn.setup.card, 1):
            if hole.index and club in bag_of(turn.who).tee_dice(hole.index):
                taken.add(number)
    return taken


def _holes_used(turn: Turn, club: Club) -> set[int]:
    return set(map(int, str(turn.notes.get(_holes_note(turn, club), "")).split()))


def _holes_note(turn: Turn, club: Club) -> str:
    return f"{club.name} holes {turn.player}"


def _chips_note(turn: Turn) -> str:
    return f"chips used {turn.player}"
