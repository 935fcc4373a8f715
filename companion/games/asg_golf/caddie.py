"""The odds of a full shot, a shorter wedge or a putt, with Go beside Lag."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cache
from math import ceil

from companion.charts.odds import gather
from companion.charts.tables import sheet_id
from companion.games.advice import Advice, Landing, Spread
from companion.games.asg_golf import day, effects, golfers, options, putting, strokes, sums, wedges
from companion.games.asg_golf.charts import OWN_CLUB
from companion.games.asg_golf.clubs import CLUBS
from companion.games.asg_golf.lies import FEET, SHORT_PUTT
from companion.games.foresight import Ending, Foresight, Play
from companion.games.game import Turn
from companion.games.holing import putting_odds
from companion.golf.prompts import Cell, LookUp

_THROW_FIRST = {
    "putt length": "Throw for the length of the putt first.",
    "poor lie": "Throw for the lie first. The club comes after it.",
    "trees": "Throw for the trees first. The club comes after it.",
}
_SIDES = "If you may choose a side, the pin's is assumed."
_NO_HILL = "No hill is counted."
_SETTLED = ("gap", "tree lie")


def advise(turn: Turn, foresight: Foresight) -> Advice:
    return replace(_advise(turn, foresight), settled=_SETTLED)


def _advise(turn: Turn, foresight: Foresight) -> Advice:
    addressed = foresight.settle(strokes.address(turn))
    if addressed is None or foresight.awaited in _THROW_FIRST:
        return Advice(note=_THROW_FIRST.get(foresight.awaited, ""))
    stroke, rest = addressed
    club = str(foresight.answer_to("club"))
    if foresight.awaited == "wedge":
        return _wedge(stroke, _by_card(turn, "I", rest), club)
    if foresight.awaited == "shot":
        return _full_shot(turn, stroke, _by_card(turn, _column(club, foresight), rest))
    return _putt(turn, _by_card(turn, "P", rest))


def _column(club: str, foresight: Foresight) -> str:
    """A club of the owner's reads the column of the one whose rules it follows."""
    if club not in CLUBS:
        like = foresight.answer_to(LookUp(Cell(sheet_id(OWN_CLUB, club), "like", "club")).key)
        club = str(like or foresight.answer_to("column"))
    return CLUBS[club].column


def _by_card(turn: Turn, column: str, foresight: Foresight) -> Foresight:
    """Rolls that give one result on the golfer's card are alike, if their third dice are."""

    @cache
    def on_card(roll: str) -> Hashable:
        result = foresight.read(golfers.result(turn, column, roll))
        return result.line, result.letters

    def alike(key: str, roll: str) -> Hashable:
        first_two, _, third_die = roll.partition("-")
        return roll if key == "short putt" else (on_card(first_two), third_die)

    return replace(foresight, alike=alike, free_choices=("side",))


def _full_shot(turn: Turn, shot: Play, foresight: Foresight) -> Advice:
    endings = foresight.endings(shot)
    lands = gather((ending.landing, chance) for ending, chance in endings)
    stops = gather((_after_roll(turn, ending), chance) for ending, chance in endings)
    hill_is_blank = any(effects.NO_HILL in ending.said.working for ending, _ in endings)
    note = f"“Stops” adds a fairway's roll. {_SIDES} {_NO_HILL if hill_is_blank else ''}"
    return Advice((Spread("Lands", lands), Spread("Stops", stops, passing="Reaches")), note.strip())


def _after_roll(turn: Turn, ending: Ending) -> Landing | None:
    if ending.spot is None or (landing := ending.landing) is None:
        return None
    roll = sums.roll_on_landing(
        int(ending.spot.memo["roll"]), sums.FAIRWAY, day.condition(turn), options.rounds_up(turn)
    )
    return landing._replace(along=landing.along + roll)


def _wedge(shot: Play, foresight: Foresight, target: str) -> Advice:
    def landing(ending: Ending) -> Landing | None:
        return Landing(0, event="In the hole") if ending.spot is None else ending.landing

    aimed_at = "the pin" if target == wedges.PIN else "the centre"
    stops = Spread("Stops", foresight.odds(shot, landing), target=aimed_at, passing="Reaches")
    return Advice((stops,), _SIDES)


def _putt(turn: Turn, foresight: Foresight) -> Advice:
    pace = foresight.answer_to("pace")
    if pace is None or foresight.awaited != "putt":
        return Advice(putting_odds(turn, putting.putt, {"": foresight}, _leaves))
    ways = {each.capitalize(): foresight.choosing("pace", each) for each in ("go", "lag")}
    return Advice(putting_odds(turn, putting.putt, ways, _leaves, str(pace).capitalize()))


def _leaves(ending: Ending) -> tuple[int, str]:
    if ending.spot is None:
        return 1, "Tap-in"
    if SHORT_PUTT in ending.spot.memo:
        return 2, "Short-putt throw"
    feet = int(ending.spot.memo[FEET])
    # Charts leave a dozen different lengths, which are easier to take in by fives.
    longest = min(5 * ceil(feet / 5), 25)
    return 2 + longest, f"{longest - 4} to {longest} ft" if longest < 25 else "Over 20 ft"
