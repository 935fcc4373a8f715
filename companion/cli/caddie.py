"""The caddie's odds in the terminal."""

from collections.abc import Iterator
from fractions import Fraction

from companion.charts.kinds import signed, whole_number
from companion.charts.odds import percent
from companion.games.advice import Outcomes, Reaches, Spread
from companion.golf.errors import BadAnswer
from companion.table.caddie import (
    FARTHEST_MARK,
    Caddie,
    against,
    asides,
    closeness,
    lengths_of,
    spell_mark,
)
from companion.table.table import Table

_LONGEST_BAR = 30


def caddie_says(table: Table, distance: str = "") -> str:
    """The odds of the stroke in hand, against a typed distance or else a likely one."""
    mark = whole_number(distance[:20], -FARTHEST_MARK, FARTHEST_MARK)
    if distance and mark is None:
        raise BadAnswer(f"Give the caddie a whole number up to {FARTHEST_MARK}, or nothing.")
    caddie = Caddie(table)
    lines: list[str] = []
    for forecast in caddie.advice.forecasts:
        if isinstance(forecast, Outcomes):
            lines += _outcomes(forecast)
            continue
        mark = caddie.likely_mark(forecast) if mark is None else mark
        lines += _spread(forecast) if isinstance(forecast, Spread) else _reaches(forecast, mark)
        figures = (*against(forecast, mark), *asides(forecast.odds))
        said = (f"{label.lower()} {_exactly(chance)}" for label, chance in figures)
        lines.append(f"{spell_mark(forecast, mark)}: {', '.join(said)}")
    return "\n".join(filter(None, [*lines, *caddie.notes]))


def _spread(spread: Spread) -> Iterator[str]:
    yield f"{spread.title}, in yards" + (f" from {spread.target}" if spread.target else "")
    lengths = lengths_of(spread.odds)
    for along, chance in reversed(lengths.items()):
        bar = "#" * max(1, round(_LONGEST_BAR * chance / max(lengths.values())))
        yield f"{signed(along) if spread.target else along:>6} {percent(chance):>5} {bar}"
    lines = spread.odds.seen_as(lambda landing: None if landing.event else _side(landing.aside))
    shown = (
        line for line in spread.lanes or ("left", "straight", "right") if line in lines.chances
    )
    yield ", ".join(f"{line} {percent(lines.chances[line])}" for line in shown)


def _side(aside: int | str | None) -> str | None:
    if not isinstance(aside, int):
        return aside
    return "left" if aside < 0 else "right" if aside else "straight"


def _reaches(reaches: Reaches, squares: int) -> Iterator[str]:
    yield _row("", list(closeness(reaches.odds, squares)))
    for name, odds in reaches.dice.items():
        figures = closeness(odds, squares).values()
        label = f"> {name}" if name == reaches.chosen else f"  {name}"
        yield _row(label, ["?" if chance is None else percent(chance) for chance in figures])


def _outcomes(outcomes: Outcomes) -> Iterator[str]:
    yield _row(outcomes.title, list(outcomes.ways))
    for result, chances in outcomes.rows().items():
        yield _row(f"  {result}", [percent(chance) for chance in chances])


def _row(label: str, cells: list[str]) -> str:
    return (f"{label:<23}" + "".join(f"{cell:>11}" for cell in cells)).rstrip()


def _exactly(chance: Fraction) -> str:
    return f"{percent(chance)} ({chance})" if chance.denominator > 1 else percent(chance)
