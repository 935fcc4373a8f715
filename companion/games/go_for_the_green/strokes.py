"""One stroke: a club from the chart, an approach to an aiming point, or a putt."""

from itertools import pairwise
from math import hypot

from companion.games.common import working
from companion.games.game import Turn
from companion.games.go_for_the_green import bag, dice, lies
from companion.games.go_for_the_green.cells import FLUFFED, HOLED, LINES, VERY_SHORT, flight
from companion.games.go_for_the_green.charts import DEEP_ROUGH, POOR_LIES, TRAP
from companion.games.go_for_the_green.rows import yards_of
from companion.games.reading import on_paper, roll_to_read, rolls
from companion.games.zones import GREEN, row_for, zone_label
from companion.golf.facts import TEE, Said, Spot, Stroke
from companion.golf.prompts import Cell, Choose, Distance, DistanceBand, Option, RowRead
from companion.golf.script import Script, choose, look_up, names

APPROACH = Option(
    "approach", "Approach", "Also for a safety shot: it is played to an aiming point."
)
_A_CLUB = Option("club", "Use a club")
_APPROACH_COLUMN = {DEEP_ROUGH: "rough", lies.TREES: "rough", TRAP: "trap"}
# The indicator's offsets are not printed. These shares of a shot's length only set defaults.
_GUESSED_DRIFT = dict(zip(LINES, (0.16, 0.07, 0, 0.07, 0.16), strict=True))


def play_stroke(turn: Turn) -> Script[Spot | None]:
    lie, _, zone = str(turn.spot.lie).partition(":")
    if lie == GREEN:
        return (yield from _putt(turn, zone))
    if lie == lies.TREES:
        return (yield from _approach(turn))
    to_go = turn.spot.to_go
    if to_go is not None and to_go <= bag.approach_limit(turn):
        return (yield from _approach(turn, instead=(_A_CLUB,)))
    return (yield from _with_a_club(turn))


def _with_a_club(turn: Turn) -> Script[Spot]:
    club = yield from _choose_club(turn)
    if club == APPROACH.value:
        return (yield from _approach(turn, key="chosen aim"))
    return (yield from _full_shot(turn, club))


def _choose_club(turn: Turn) -> Script[str]:
    clubs = yield from bag.clubs_for(turn)
    options = (*(bag.option(turn, club) for club in clubs), APPROACH)
    table = f"{bag.chart_of(turn)}-clubs"
    likeliest = bag.likeliest(turn, clubs)
    return (
        yield from choose(
            Choose("club", "Club", options, likeliest, True, extends=table, adds="a club")
        )
    )


def _full_shot(turn: Turn, club: str) -> Script[Spot]:
    chart, lie = bag.chart_of(turn), str(turn.spot.lie)
    reminder = ""
    if lies.OVER_TREES in turn.spot.memo:
        clearance = yield from look_up(f"{chart}-trees", club, "yards")
        reminder = (
            f" if {clearance} yards from the trees" if clearance else " if it clears the trees"
        )
    steps = [bag.label(club)]
    scheme, reads = dice.in_use(turn), RowRead(f"{chart}-clubs", club)
    lost: str | None = "0"
    unread = []
    if lie in POOR_LIES:
        rolled = yield from roll_to_read("lie roll", f"Throw for the lie{reminder}", scheme, reads)
        if rolled is None:
            return (yield from _on_paper(turn, _after_club(turn, club)))
        yield Said(f"Lie roll {rolled}", working(*steps))
        lost = yield from lie_effect(turn, club, rolled)
        steps.append(f"lie roll {rolled}: {lost or f'read {POOR_LIES[lie]}'}")
        if lost == FLUFFED:
            return (yield from _fluff(turn, steps))
        if lost is None:
            unread.append(rolled)
        effect = f"Lie: {lost if lost != '0' else 'no loss'}" if lost else f"Lie roll {rolled}"
        yield Said(effect, working(*steps))

    rolled = yield from roll_to_read("shot", f"Throw for the shot{reminder}", scheme, reads)
    if rolled is None:
        return (yield from _on_paper(turn, _after_club(turn, club)))
    yield Said(rolls(*unread, rolled), working(*steps))
    value = yield from look_up(f"{chart}-clubs", club, rolled)
    steps.append(f"roll {rolled}: {value or 'read your chart'}")
    yards, line = flight(value) if value else (bag.usual_yards(turn, club), "A")
    yards = max(0, yards + int(lost or 0))
    yield Stroke()
    to_read = Said(rolls(*unread, rolled), working(*steps))
    yield _result(yards, line, steps) if value and lost else to_read
    return _after_club(turn, club, yards, line)


def _after_club(turn: Turn, club: str, yards: int | None = None, line: str = "A") -> Spot:
    to_go, usual = turn.spot.to_go, bag.usual_yards(turn, club)
    if to_go is None and turn.spot.lie != TEE:
        to_go = usual
    return _landing(to_go, usual if yards is None else yards, line)


def _on_paper(turn: Turn, guess: Spot) -> Script[Spot]:
    yield Stroke()
    yield on_paper(turn)
    return guess


def lie_effect(turn: Turn, club: str, rolled: str) -> Script[str | None]:
    chart = bag.chart_of(turn)
    section = yield from look_up(f"{chart}-sections", club, "section")
    if section and (
        lost := (yield from look_up(f"{chart}-lies", f"{section}-{turn.spot.lie}", rolled))
    ):
        return lost
    options = (Option("on", "Play on"), Option(FLUFFED, "(T): fluffed"))
    verdict = yield from choose(Choose("fluffed", "Lie roll", options, "on", assumed=True))
    return FLUFFED if verdict == FLUFFED else None


def _fluff(turn: Turn, steps: list[str]) -> Script[Spot]:
    yield Stroke()
    yield Said("Fluffed", working(*steps, "the stroke counts and the ball stays"))
    return turn.spot


def _approach(turn: Turn, instead: tuple[Option, ...] = (), key: str = "aim") -> Script[Spot]:
    reach = DistanceBand("aim", "Aiming point", 5, bag.approach_limit(turn))
    likeliest = min(reach.marks, key=lambda yards: abs(yards - (turn.spot.to_go or 0)))
    strip = Distance(key, "Aiming point", (reach,), reach.answer(likeliest), instead)
    if aimed := strip.shot((yield strip)):
        return (yield from _play_to(turn, aim=aimed[1]))
    return (yield from _with_a_club(turn))


def _play_to(turn: Turn, aim: int) -> Script[Spot]:
    table = f"{bag.chart_of(turn)}-approach-{_APPROACH_COLUMN.get(str(turn.spot.lie), 'fairway')}"
    to_go = turn.spot.to_go
    playing_safe = to_go is not None and (turn.spot.lie == lies.TREES or to_go > aim + 40)
    to_go = to_go if playing_safe else aim
    scheme = dice.in_use(turn)
    rolled = yield from roll_to_read("shot", "Throw for the approach", scheme, RowRead(table))
    if rolled is None:
        return (yield from _on_paper(turn, _landing(to_go, aim, "A")))
    yield Said(rolls(rolled), f"aimed at {aim}")
    band = yield from _band_for(turn, table, aim)
    value = (yield from look_up(table, band, rolled)) if band else None
    steps = [f"aimed at {aim}", f"roll {rolled}: {value or 'read Approach Shots'}"]
    if value == FLUFFED:
        return (yield from _fluff(turn, steps))
    change, line = flight(value or "0A")
    yards = max(0, aim + change)
    yield Stroke()
    yield _result(yards, line, steps) if value else Said(rolls(rolled), working(*steps))
    return _landing(to_go, yards, line)


def _band_for(turn: Turn, table: str, aim: int) -> Script[str | None]:
    """The row whose name, such as 0-25, covers the aiming point."""
    if band := _covering((yield from names(table)), aim):
        return band
    typed = yield from look_up("approach-columns", bag.chart_of(turn), "ends")
    ends = (-1, *map(int, typed.split(", "))) if typed else ()
    return _covering(tuple(f"{near + 1}-{far}" for near, far in pairwise(ends)), aim)


def _covering(bands: tuple[str, ...], aim: int) -> str | None:
    for band in bands:
        if (ends := yards_of(band)) and ends[0] <= aim <= ends[1]:
            return band
    return None


def _result(yards: int, line: str, steps: list[str]) -> Said:
    return Said(f"{yards} yards, line {line}", working(*steps, LINES[line]), yards, line)


def _landing(to_go: int | None, yards: int, line: str) -> Spot:
    if to_go is None:
        return Spot(None)
    return Spot(None, round(hypot(to_go - yards, yards * _GUESSED_DRIFT[line])))


def _putt(turn: Turn, zone: str) -> Script[Spot | None]:
    table = f"{bag.chart_of(turn)}-putting"
    reads = RowRead(table, zone)
    rolled = yield from roll_to_read("putt", "Throw for the putt", dice.in_use(turn), reads)
    steps = working(zone_label(zone), f"roll {rolled}" if rolled else "")
    cell = left = None
    if rolled:
        yield Said(rolls(rolled), f"read Putting, from {zone_label(zone)}")
        cell = Cell(table, (yield from row_for(table, zone)), rolled)
        left = yield from look_up(*cell)
    if left is None:
        options = (Option(HOLED, "Holed"), *lies.zone_options((yield from names(table))[::-1]))
        left = yield from choose(
            Choose(
                "putt result", "Where does your chart leave the putt?", options, HOLED, tells=cell
            )
        )
    yield Stroke(putt=True)
    if left == HOLED:
        yield Said(f"Holed in {turn.strokes + 1}", steps)
        return None
    place = zone_label(left).lower()
    yield Said("Very short putt left" if left == VERY_SHORT else f"Left in {place}", steps)
    return lies.on_green(left)
