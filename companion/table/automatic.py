"""The answers that need no person: known chart cells, and defaults that a throw will accept."""

from companion.charts.book import ChartBook
from companion.golf.journal import Source
from companion.golf.prompts import Answer, Ask, LookUp, Names, Prompt, Throw


def automatic_answer(
    book: ChartBook, read_myself: bool, prompt: Prompt
) -> tuple[Answer, Source] | None:
    match prompt:
        case Throw():
            return None
        case Names(table):
            return book.names(table), Source.BOOK
        case LookUp(cell, ask):
            if value := book.get(cell):
                return value.text, Source(value.source)
            if ask is Ask.NEVER or book.practice:
                return None, Source.BOOK
            left_to_them = read_myself and ask is Ask.UNLESS_READING and book.guess(cell) is None
            if left_to_them or book.was_skipped(cell):
                return None, Source.SKIPPED
            return None
        case _:
            return (prompt.default, Source.ASSUMED) if prompt.assumed else None
