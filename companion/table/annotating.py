"""Puts the chart book's figures on a choice's options, such as each club's average."""

from dataclasses import replace

from companion.charts.book import ChartBook
from companion.games.foresight import Foresight
from companion.golf.prompts import Choose, Prompt
from companion.table.view import View


def with_notes(view: View, book: ChartBook) -> View:
    """These look-ups decide nothing, so they stay out of the journal."""
    standing = (replace(given, prompt=_noted(given.prompt, book)) for given in view.standing)
    return replace(view, standing=tuple(standing))


def _noted(prompt: Prompt, book: ChartBook) -> Prompt:
    if not isinstance(prompt, Choose) or prompt.notes is None:
        return prompt
    notes = Foresight(book).read(prompt.notes())
    options = (replace(one, note=notes.get(one.value, one.note)) for one in prompt.options)
    return replace(prompt, options=tuple(options))
