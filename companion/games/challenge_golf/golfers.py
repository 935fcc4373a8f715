"""The four golfers, and who plays which."""

from companion.games.common import throw_for_order
from companion.games.game import HouseRule, Scene, Turn
from companion.games.usual import as_usual, usual_note
from companion.golf.dice import SUM
from companion.golf.facts import Noted
from companion.golf.prompts import Choose, Option
from companion.golf.script import Script, choose

SMOOTHY = Option("smoothy", "Old Smoothy", "Steady: a 2 or a 12 counts as a 7.")
IRONSIDES = Option("ironsides", "Ironsides", "Reads long irons on the short-iron rows.")
BOOMER = Option("boomer", "Boomer", "Hits woods up to 280 yards.")
BLADE = Option("blade", "The Blade", "Has a putt chart of his own.")
GOLFERS = {golfer.value: golfer for golfer in (SMOOTHY, IRONSIDES, BOOMER, BLADE)}

BOOMER_LONGEST = 280

SMOOTHY_ROLLS = HouseRule(
    "smoothy",
    "Old Smoothy's 2 and 12",
    (Option("full-shots", "Distance and direction"), Option("every-roll", "Every roll")),
    "The rulebook says both. On chips and putts a 7 is often the worse roll.",
)


def share_out(scene: Scene) -> Script[tuple[int, ...]]:
    """The highest roll chooses first, and has the honour. In a tournament, golfers are kept."""
    order = yield from throw_for_order(scene.setup, SUM, "throw for a golfer")
    kept = {player: scene.notes.get(f"golfer {player}") for player in order}
    free = {value: golfer for value, golfer in GOLFERS.items() if value not in kept.values()}
    usual = [scene.notes.get(usual_note(f"golfer {player}")) for player in order]
    for player in order:
        if kept[player]:
            continue
        golfer = next((value for value in free if value not in usual), next(iter(free)))
        if len(free) > 1:
            text = f"{scene.setup.players[player].name}: choose a golfer"
            question = Choose(f"golfer {player}", text, tuple(free.values()), golfer)
            golfer = yield from choose(as_usual(question, scene))
        del free[golfer]
        yield Noted(f"golfer {player}", golfer)
    return order


def golfer_of(turn: Turn) -> Option:
    return GOLFERS[str(turn.notes[f"golfer {turn.player}"])]


def column_for(turn: Turn, roll: str, full_shot: bool) -> str:
    steadied = full_shot or turn.rules[SMOOTHY_ROLLS.key] == "every-roll"
    return "7" if golfer_of(turn) is SMOOTHY and steadied and roll in ("2", "12") else roll
