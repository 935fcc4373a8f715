"""What a scorecard's figures say about one another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.files.photographs.placing import ReadCell
from companion.files.photographs.scorecard_rows import CardLine

NINE = 9
_WHOLE_SETS = (range(1, 19), range(1, 19, 2), range(2, 19, 2))
_MOST_VOUCHED_FOR = 0.25


def wrong_totals(line: CardLine, what: str) -> Iterator[str]:
    """Printed totals are sometimes wrong themselves, so they only warn."""
    holes = list(line.figures)
    for start in range(0, len(holes) - NINE + 1, NINE):
        nine = holes[start : start + NINE]
        figures = [line.figures[hole] for hole in nine]
        total = sum(int(figure.value or 0) for figure in figures)
        near = [sure for printed, sure in line.totals.items() if abs(printed - total) < total / 5]
        if near and all(near) and total not in line.totals and all(each.sure for each in figures):
            yield (
                f"The {what} of holes {nine[0]} to {nine[-1]} add up to {total}, "
                "which is not the card's total."
            )


def checked_indexes(indexes: Sequence[ReadCell], anchored: bool) -> list[ReadCell]:
    """Each index is used once. So a repeat is doubted, and a whole set vouches for its few guesses.

    A nine takes the odd indexes or the even ones, which is all that checks it when it is alone.
    """
    numbers = sorted(int(read.value or 0) for read in indexes)
    few_guesses = sum(not read.sure for read in indexes) <= _MOST_VOUCHED_FOR * len(indexes)
    if anchored and few_guesses and any(numbers == list(whole) for whole in _WHOLE_SETS):
        return [replace(read, sure=True) for read in indexes]
    clear = [int(read.value) for read in indexes if read.sure]

    def is_doubted(index: int) -> bool:
        odd_one_out = len(indexes) <= NINE and sum(each % 2 == index % 2 for each in clear) == 1
        return odd_one_out or clear.count(index) > 1

    return [replace(read, sure=read.sure and not is_doubted(int(read.value))) for read in indexes]


def repeated_indexes(indexes: Sequence[ReadCell]) -> list[str]:
    times = Counter(read.value for read in indexes if read.sure)
    repeated = ", ".join(index for index, count in times.items() if count > 1)
    return [f"More than one hole has stroke index {repeated}."] if repeated else []
