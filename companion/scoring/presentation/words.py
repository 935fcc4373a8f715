"""Small pieces of English for results."""

from collections.abc import Iterable, Sequence

from companion.golf.setup import BACK_NINE, FRONT_NINE, HOLES


def listed(words: Sequence[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if number % 100 in (11, 12, 13) else ending}"


def name_holes(holes: tuple[int, ...]) -> str:
    """Such as "back nine" or "from the 7th tee". Nothing for a choice of holes that has no name."""
    if len(holes) == HOLES:
        return f"all {HOLES}" if holes[0] == 1 else f"from the {ordinal(holes[0])} tee"
    return {FRONT_NINE: "front nine", BACK_NINE: "back nine"}.get(holes, "")


def spell_holes(holes: Iterable[int]) -> str:
    """Such as "hole 3" or "holes 3 and 7 to 18"."""
    runs: list[list[int]] = []
    for hole in sorted(holes):
        if runs and runs[-1][-1] == hole - 1:
            runs[-1].append(hole)
        else:
            runs.append([hole])
    parts: list[str] = []
    for run in runs:
        parts += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run)
    return f"{'hole' if sum(map(len, runs)) == 1 else 'holes'} {listed(parts)}"


def spell_lead(lead: int) -> str:
    return f"{abs(lead)} {'up' if lead > 0 else 'down'}" if lead else "AS"


def spell_allowance(handicap: int) -> str:
    """Golfers write a handicap better than scratch with a plus."""
    return f"+{-handicap}" if handicap < 0 else str(handicap)


def gross_or_net(net: bool) -> str:
    return "net" if net else "gross"


def spell_net(gross: int, strokes: int) -> str:
    return f"{gross} {'+' if strokes < 0 else '−'} {abs(strokes)} = {gross - strokes}"
