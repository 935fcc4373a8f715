"""One stroke: a full shot, a chip, a shot from a trap by the green, or the putts."""

from functools import partial
from math import hypot
from typing import NamedTuple

from companion.charts.kinds import sideways_yards, signed
from companion.games import zones
from companion.games.challenge_golf import clubs, lies, wind
from companion.games.challenge_golf.golfers import BLADE, IRONSIDES, column_for, golfer_of
from companion.games.challenge_golf.playchart import (
    FAIRWAY_TRAP,
    GREENSIDE_TRAP,
    LONG_IRONS,
    MISS,
    SHORT_IRONS,
)
from companion.games.common import off_line, plural, working
from companion.games.foresight import Play
from companion.games.game import Turn
from companion.games.reading import on_paper, roll_to_read, rolls
from companion.golf.dice import SUM
from companion.golf.facts import TEE, Said, Spot, Stroke
from companion.golf.prompts import Cell, Choose, Distance, DistanceBand, Number, Option, RowRead
from companion.golf.script import Script, ask_number, choose, look_up, names, roll

_CHIP_FROM = 90
"""Chips are offered beside the strip once the guess at the distance left is under this."""
_AIMED_AT_GREEN = 40
"""An intended distance this close to the guess is taken as the truer figure."""


def play_stroke(turn: Turn) -> Script[Spot | None]:
    lie, _, detail = str(turn.spot.lie).partition(":")
    if lie == lies.GREEN:
        yield from _putt(turn, detail)
        return None
    if lie == lies.GREENSIDE:
        return (
            yield from _onto_green(turn, "traps", GREENSIDE_TRAP, "Throw to get out of the trap")
        )
    if lie == lies.CHIP:
        return (yield from _chip(turn, detail))
    shot = yield from address(turn)
    return (yield from shot())


class _Reading(NamedTuple):
    cell: Cell
    words: str
    """The roll, and any other column that the golfer reads for it."""
    value: str | None


def _consult(
    turn: Turn, table: str, row: str, rolled: str, full_shot: bool = False
) -> Script[_Reading]:
    cell = Cell(table, row, column_for(turn, rolled, full_shot))
    words = f"roll {rolled}" + (f", read as {cell.column}" if cell.column != rolled else "")
    return _Reading(cell, words, (yield from look_up(*cell)))


def address(turn: Turn) -> Script[Play]:
    """Settle the club and the distance, and return the rest of the stroke."""
    bands = yield from clubs.bands_for(turn)
    bearing = None if turn.spot.lie == lies.TREE else (yield from wind.bearing_for_shot(turn))
    to_go = turn.spot.to_go
    likeliest = clubs.likeliest(bands, to_go, lambda club: wind.effect(turn, club, bearing).along)
    may_chip = turn.spot.lie not in (TEE, lies.TREE, lies.TRAP) and (to_go or 0) < _CHIP_FROM
    strip = Distance("shot", "Club and distance", bands, likeliest, lies.CHIPS if may_chip else ())
    answer = yield strip
    if shot := strip.shot(answer):
        return partial(_fly, turn, *shot, bearing)
    return partial(_chip, turn, str(answer).partition(":")[2])


def _fly(turn: Turn, band: DistanceBand, intended: int, bearing: str | None) -> Script[Spot]:
    ironsides = band.club == LONG_IRONS and golfer_of(turn) is IRONSIDES
    row = SHORT_IRONS if ironsides else band.club
    blown = wind.effect(turn, band.club, bearing)
    chart = ("traps", FAIRWAY_TRAP) if turn.spot.lie == lies.TRAP else ("distance", row)
    expected = intended + blown.along

    first = yield from roll_to_read(chart[0], "Throw for distance", SUM, RowRead(*chart))
    yield Stroke()
    if first is None:
        yield on_paper(turn)
        return Spot(None, _guess_to_go(turn.spot, expected, expected, blown.across))
    yield Said(rolls(first), f"{intended} intended")
    distance = yield from _consult(turn, *chart, first, full_shot=True)
    change = distance.value
    yards = max(0, expected + int(change or 0)) if change != MISS else 0
    length = f"{yards} yards" if change else rolls(distance.cell.column)
    steps = [f"{intended} intended", f"{distance.words}: {change or 'read the distance'}"]
    if blown.along:
        steps.append(f"{'tail' if blown.along > 0 else 'head'} wind {signed(blown.along)}")
    yield Said(length, working(*steps))
    if change == MISS or (change is None and turn.spot.lie == lies.TRAP and (yield from _missed())):
        yield Said("Miss", f"{distance.words}: the ball stays in the trap")
        return turn.spot

    reads = RowRead("direction", row) if change else RowRead(*chart)
    second = yield from roll_to_read("direction", "Throw for direction", SUM, reads)
    if second is None:
        return Spot(None, _guess_to_go(turn.spot, expected, yards, blown.across))
    direction = yield from _consult(turn, "direction", row, second, full_shot=True)
    drift = direction.value
    aside = sideways_yards(drift or "0")
    steps.append(f"{direction.words}: {off_line(aside) if drift else 'read the direction'}")
    if blown.across:
        steps.append(f"cross wind {off_line(blown.across)}")
    aside += blown.across
    if change:
        line = off_line(aside) if drift else f"roll {direction.cell.column}"
        yield Said(f"{length}, {line}", working(*steps), yards, aside if drift else None)
    else:
        yield Said(rolls(distance.cell.column, direction.cell.column), working(*steps))
    return Spot(None, _guess_to_go(turn.spot, expected, yards, aside))


def _missed() -> Script[bool]:
    options = (Option("out", "Out of the trap"), Option(MISS, "Miss"))
    verdict = yield from choose(Choose("missed", "From the trap", options, "out", assumed=True))
    return verdict == MISS


def _guess_to_go(spot: Spot, expected: int, yards: int, aside: int) -> int | None:
    to_go = spot.to_go
    if to_go is None and spot.lie == TEE:
        return None
    if to_go is None or expected > to_go - _AIMED_AT_GREEN:
        to_go = expected
    return round(hypot(to_go - yards, aside))


def _chip(turn: Turn, band: str) -> Script[Spot]:
    return _onto_green(turn, "chips", band, "Throw for the chip")


def _onto_green(turn: Turn, table: str, row: str, text: str) -> Script[Spot]:
    thrown = yield from roll(table, text, SUM)
    yield Said(rolls(thrown))
    cell, rolled, zone = yield from _consult(turn, table, row, thrown)
    yield Stroke()
    if zone is None:
        chart = f"Chip Shots, {row} yards" if table == "chips" else "Traps, Next to Green"
        yield Said(rolls(cell.column), working(rolled, f"read {chart}"))
        green = lies.green_options((yield from names("putts")))
        options = (*green, Option(MISS, "Miss")) if table == "traps" else green
        text = f"Which zone does your Playchart give for roll {cell.column}?"
        zone = yield from choose(
            Choose("zone", text, options, extends="putts", adds="a zone", tells=cell)
        )
    if zone == MISS:
        yield Said("Miss", f"{rolled}: the ball stays in the trap")
        return turn.spot
    yield Said(lies.zone_label(zone), f"{rolled}: on the green")
    return lies.placed(zones.green_lie(zone))


def _putt(turn: Turn, zone: str) -> Script[None]:
    table = "putts-blade" if golfer_of(turn) is BLADE else "putts"
    row = yield from zones.row_for(table, zone)
    thrown = yield from roll(table, "Throw for the putts", SUM)
    yield Said(rolls(thrown), lies.zone_label(zone))
    cell, rolled, value = yield from _consult(turn, table, row, thrown)
    if value is None:
        chart = "The Blade's Putts" if golfer_of(turn) is BLADE else "Putts"
        yield Said(
            rolls(cell.column), working(rolled, f"read {chart}, {lies.zone_label(zone).lower()}")
        )
        text = f"How many putts does your Playchart give for roll {cell.column}?"
        count = Number("putt count", text, 0, 5, default=2, unit="putts", tells=cell)
        putts = yield from ask_number(count)
    else:
        putts = int(value)
    yield Stroke(putts, putt=True)
    headline = plural(putts, "putt") if putts else "It went in"
    steps = (lies.zone_label(zone), rolled, f"holed in {turn.strokes + putts}")
    yield Said(headline, working(*steps))
