"""Statistics from the lies in words, the same on the screen, on a phone and in the terminal."""

from decimal import Decimal
from typing import NamedTuple

from companion.golf.setup import HOLES
from companion.scoring.handicaps.rounding import half_up
from companion.scoring.performance import Performance, Ratio, Row, Tally
from companion.scoring.presentation.statistics import Figure
from companion.scoring.presentation.words import counted

DASH = "–"
_NO_LIES = "No lies were given"
_NO_HANDICAP = "Needs a handicap, pars and indexes"


class TableLine(NamedTuple):
    label: str
    cells: tuple[str, ...]


class Table(NamedTuple):
    title: str
    """The course, for a table of holes."""
    headings: tuple[str, ...]
    """The first stands over the labels."""
    lines: tuple[TableLine, ...]


def figures(performance: Performance) -> list[Figure]:
    """From the total. A figure that is not known is a dash, and its note says why."""
    tally, grounds = performance.total, performance.grounds
    lies = "" if tally.followed else _NO_LIES
    no_tee_shots = lies or "No tee shot known on a par 4 or 5"
    no_drives = lies or "No tee shot's length is known"
    no_sand = lies or "No bunker by a green yet"
    if not grounds.fairway:
        no_tee_shots = no_drives = "This game has no tee shot to follow"
    if not grounds.sand:
        no_sand = "This game has no bunker lies"
    drives = f"{performance.unit}, over {counted(tally.drives.count, 'drive')}"
    return [
        _share("Fairways hit", tally.fairways, no_tee_shots),
        _share("Greens in regulation", tally.greens, "Needs pars, and lies or putts"),
        _figure("Driving distance", _drive(tally), drives, no_drives),
        _share("Sand saves", tally.sand_saves, no_sand),
        _figure("Putts a hole", _mean(tally.putts, 2), _over(tally.putts), "No putts were counted"),
        _figure(
            "To par, per 18",
            _signed(tally.over_par, HOLES),
            f"gross, {_over(tally.over_par)}",
            "Needs pars, and a card holed out",
        ),
    ]


def net_figures(performance: Performance) -> list[Figure]:
    """With the full handicap that each round was played off."""
    tally = performance.total
    has_net = bool(tally.points.count)
    return [
        _figure(
            "Net to par, per 18",
            _signed(tally.net_over_par, HOLES),
            _over(tally.net_over_par),
            "Needs a card holed out" if has_net else _NO_HANDICAP,
        ),
        _figure("Points, per 18", _mean(tally.points, 1, HOLES), _over(tally.points), _NO_HANDICAP),
        _share("Net greens", tally.net_greens, "Needs lies or putts" if has_net else _NO_HANDICAP),
    ]


def tables(performance: Performance) -> list[Table]:
    """One for each course if the rows are holes, and otherwise one. None without rows."""
    of_holes = performance.by == "Hole"
    headings = (performance.by, "Played", "To par", "Net")
    more = ("Fairways", "Greens", "Drive", "Sand", "Putts")
    courses: dict[str, list[TableLine]] = {}
    for row in performance.rows:
        courses.setdefault(row.course, []).append(_line(row, 1 if of_holes else HOLES))
    return [Table(course, (*headings, *more), tuple(lines)) for course, lines in courses.items()]


def key_to(performance: Performance) -> str:
    """A line for under a table."""
    per = "" if performance.by == "Hole" else "To par and Net are per 18 holes. "
    drives = f"Drives are in {performance.unit}. " if performance.grounds.fairway else ""
    return f"{per}{drives}A dash is not known."


def _line(row: Row, holes: int) -> TableLine:
    tally = row.tally
    cells = (
        str(tally.rounds),
        _signed(tally.over_par, holes),
        _signed(tally.net_over_par, holes),
        _percent(tally.fairways),
        _percent(tally.greens),
        _drive(tally),
        _percent(tally.sand_saves),
        _mean(tally.putts, 2),
    )
    return TableLine(row.label, cells)


def _figure(label: str, value: str, note: str, why_not: str) -> Figure:
    return Figure(label, value, why_not if value == DASH else note)


def _share(label: str, ratio: Ratio, why_not: str) -> Figure:
    return _figure(label, _percent(ratio), f"{ratio.total:,} of {ratio.count:,}", why_not)


def _over(ratio: Ratio) -> str:
    return f"over {counted(ratio.count, 'hole')}"


def _mean(ratio: Ratio, places: int, times: int = 1) -> str:
    if not ratio.count:
        return DASH
    return f"{half_up(Decimal(times * ratio.total) / ratio.count, places) + 0}"


def _signed(ratio: Ratio, holes: int) -> str:
    mean = _mean(ratio, 2 if holes == 1 else 1, holes)
    return f"+{mean}" if ratio.total > 0 else mean


def _percent(ratio: Ratio) -> str:
    return f"{_mean(ratio, 0, 100)}%" if ratio.count else DASH


def _drive(tally: Tally) -> str:
    """Squares are few enough to want a decimal."""
    return _mean(tally.drives, 1 if (tally.drives.mean or 0) < 100 else 0)
