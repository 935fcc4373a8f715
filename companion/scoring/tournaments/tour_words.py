"""What every front end says about the computer's golfers."""

from collections.abc import Collection

from companion.scoring.presentation.words import counted, listed, spell_holes
from companion.scoring.tournaments.averages import spell_average
from companion.scoring.tournaments.event import Event
from companion.scoring.tournaments.leaderboard import Leaderboard
from companion.scoring.tournaments.model import ASSUMED_PAR
from companion.scoring.tournaments.progress import Competitor, Progress

_MOST_NAMED = 4


def who_plays(progress: Progress, golfer: int) -> str:
    one = progress.field[golfer]
    whom, average = f"{one.golfer.name}{_from(progress, one)}", one.golfer.average
    if one.golfer.by_computer and average is not None:
        return f"The computer plays {whom}, on an average of {spell_average(average)}."
    return f"You play {whom}."


def race_in_brief(board: Leaderboard, names: Collection[str]) -> str:
    """Where some golfers stand, and who leads: "Ann T4 (-1). Bob Ray* leads on -3."."""
    placed = [line for line in board.lines if line.place and line.to_par is not None]
    own = [
        f"{one.name} {one.place_in_words} ({one.cells[0]})" for one in placed if one.name in names
    ]
    leaders = [line for line in placed if line.place == 1]
    if not own:
        return ""
    if any(line.name in names for line in leaders):
        return f"{', '.join(own)}."
    who = f"{leaders[0].marked_name} leads" if len(leaders) == 1 else f"{len(leaders)} lead"
    return f"{', '.join(own)}. {who} on {leaders[0].cells[0]}."


def why_stopped(progress: Progress) -> str:
    """What the computer is waiting for, if anything."""
    if not any(golfer.average for golfer in progress.event.golfers):
        return "Nobody has an average. A golfer with one in the field file is the computer's."
    if progress.days_on_course:
        return "A group is on the course, and the computer's golfers keep in step with it."
    if progress.waits_on_computer:
        return f"The computer has {day_in_a_sentence(progress)} to play."
    if not (names := [one.golfer.name for one in progress.due]):
        return ""
    who = listed(names) if len(names) <= _MOST_NAMED else counted(len(names), "golfer")
    return f"It waits for {who} to play {day_in_a_sentence(progress)}."


def day_in_a_sentence(progress: Progress) -> str:
    return "the play-off" if progress.day > progress.terms.rounds else f"round {progress.day}"


def assumed_pars(event: Event) -> str:
    """Nothing, unless the computer has played a hole whose par is still not known."""
    cards = (card for one in event.golfers for card in one.cards.values() if card.simulated)
    holes = event.terms.setup.holes
    unknown = {
        hole
        for card in cards
        for hole in holes
        if card.strokes[hole - 1] and card.course[hole - 1].par is None
    }
    if not unknown:
        return ""
    return (
        f"No par is known for {spell_holes(unknown)}, so the computer took it as {ASSUMED_PAR}."
        " When you give a par, its scores on that hole keep their distance from par."
    )


def _from(progress: Progress, one: Competitor) -> str:
    begun = max(one.golfer.cards, default=0)
    if not begun:
        return ""
    return f" from round {begun + 1}" if begun < progress.terms.rounds else " in any play-off"
