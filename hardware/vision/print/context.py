"""Settles, from the cells around it, what no one crop can: O or 0, or a faint decimal point."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence

from hardware.vision.print.cells import CellReading
from hardware.vision.print.looks import agreement
from hardware.vision.print.page import AS_FIGURES
from hardware.vision.print.spelling import summed

_LEAST_DECIMALS = 5
_MANY_LOOKS = 4
_MUDDLED, _OUTVOTING = 0.7, 0.95
_ALIKE = str.maketrans("copsuvwxzl", "COPSUVWXZI")
_DECIMAL = re.compile(r"(\d+)\.(\d+)")
_NUMBER = re.compile(r"[-+]?\d[\d.,]*")


def in_context(rows: list[list[CellReading]]) -> list[list[CellReading]]:
    texts = [[cell.looks[0][0][0] for cell in row] for row in rows]
    columns = [
        (_holds_figures(column), _decimal_form(column)) for column in zip(*texts, strict=True)
    ]
    usual = _usual_spellings(rows)
    return [
        [
            _pooled(_respelt(cell, figures and _holds_figures(said), form, usual))
            for cell, (figures, form) in zip(row, columns, strict=True)
        ]
        for row, said in zip(rows, texts, strict=True)
    ]


def _usual_spellings(rows: list[list[CellReading]]) -> dict[str, str]:
    """Of words that differ only in letters that look alike, the one most often read."""
    guesses: Counter[str] = Counter()
    for text, chance in (g for row in rows for cell in row for look in cell.looks for g in look):
        guesses.update({text: chance})
    ranked = reversed(guesses.most_common())
    return {text.translate(_ALIKE): text for text, _ in ranked if len(text) > 1}


def _pooled(cell: CellReading) -> CellReading:
    """Many looks outvote one that is muddled, unless it saw a sign that they did not."""
    if len(cell.looks) < _MANY_LOOKS:
        return cell
    weakest, *others = sorted(cell.looks, key=lambda look: look[0][1])
    (seen, chance), (agreed, _) = weakest[0], others[0][0]
    signed = seen[:1] in ("-", "+") and seen[:1] != agreed[:1]
    if chance < _MUDDLED and not signed and agreement(tuple(others)) > _OUTVOTING:
        return cell._replace(looks=tuple(others))
    return _sharpened(cell)


def _sharpened(cell: CellReading) -> CellReading:
    """The recogniser understates a spelling that comes first in every one of many crops."""
    firsts = {look[0][0].replace(" ", "") for look in cell.looks}
    if len(firsts) > 1:
        return cell
    looks = []
    for look in cell.looks:
        # Whatever is not listed counts as one rival, so a doubted cell stays in doubt.
        total = sum(p**2 for _, p in look) + (1 - sum(p for _, p in look)) ** 2
        looks.append(summed((text, p**2 / total) for text, p in look))
    return cell._replace(looks=tuple(looks))


def _holds_figures(texts: Sequence[str]) -> bool:
    return sum(any(map(str.isdigit, text)) for text in texts) >= sum(map(bool, texts)) / 3


def _decimal_form(texts: Sequence[str]) -> re.Pattern[str] | None:
    """If most of a column has so many figures each side of a point, a match for all of them."""
    matches = filter(None, map(_DECIMAL.fullmatch, texts))
    forms = Counter((len(match[1]), len(match[2])) for match in matches)
    for (before, after), count in forms.most_common(1):
        if count >= max(_LEAST_DECIMALS, len(texts) / 2):
            return re.compile(rf"(\d{{{before}}})[-.,:'°•* ]{{0,3}}(\d{{{after}}})")
    return None


def _respelt(
    cell: CellReading, among_figures: bool, form: re.Pattern[str] | None, usual: dict[str, str]
) -> CellReading:
    def respell(text: str) -> str:
        text = usual.get(text.translate(_ALIKE), text).strip("| ") or text
        figures = text.translate(AS_FIGURES)
        # A last letter may be a real one, as in 12o.
        lettered = len(text) > 1 and text[-1] in "oIl" and text[-2].isdigit()
        if among_figures and not lettered and _NUMBER.fullmatch(figures):
            text = figures
        match = form.fullmatch(text) if form else None
        return f"{match[1]}.{match[2]}" if match else text

    looks = (summed((respell(text), chance) for text, chance in look) for look in cell.looks)
    return cell._replace(looks=tuple(looks))
