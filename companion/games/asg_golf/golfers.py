"""Golfer cards: who plays which, and reading a roll on one."""

from dataclasses import replace
from typing import NamedTuple

from companion.charts.book import ChartBook
from companion.charts.tables import sheet_id
from companion.games.asg_golf import cells
from companion.games.asg_golf.charts import GOLFER
from companion.games.game import Scene, Turn
from companion.games.usual import as_usual
from companion.golf.facts import Noted
from companion.golf.prompts import Ask, Choose, Option, RowRead
from companion.golf.script import Script, choose, look_up, names

NO_CARD = Option("(no card)", "Read it myself", "You read your golfer's card.")
_KEYS = {"W": "wood", "I": "iron"}
_CARDS_SHOWN = 6


class CardResult(NamedTuple):
    """What a card gives for a roll."""

    line: int | None
    letters: str
    words: str


def cards_in(book: ChartBook) -> tuple[Option, ...]:
    """Nobody has a practice golfer's card on paper, to read for themselves."""
    cards = tuple(Option(card, card) for card in book.names(GOLFER))
    return cards if book.practice else (*cards, NO_CARD)


def share_out(scene: Scene, order: tuple[int, ...]) -> Script[None]:
    kept = {player: scene.notes.get(f"golfer {player}") for player in order}
    taken = [str(card) for card in kept.values() if card]
    for player in order:
        if kept[player]:
            yield from _learn_key_numbers(str(kept[player]))
            continue
        cards = yield from names(GOLFER)
        free = [card for card in cards if card not in taken]
        shown = cards if len(cards) <= _CARDS_SHOWN else free[:_CARDS_SHOWN]
        listed = (Option(card, card, likely=card in shown) for card in cards)
        question = Choose(
            f"golfer {player}",
            f"{scene.setup.players[player].name}: which golfer's card?",
            (*listed, replace(NO_CARD, likely=not scene.setup.practice)),
            next(iter(free), NO_CARD.value),
            extends=GOLFER,
            adds="a golfer",
        )
        card = yield from choose(as_usual(question, scene))
        taken.append(card)
        yield Noted(question.key, card)
        yield from _learn_key_numbers(card)


def _learn_key_numbers(card: str) -> Script[None]:
    for key in _KEYS.values():
        yield from _cell(card, "key", key, Ask.UNLESS_READING)


def card_name(turn: Turn) -> str:
    card = str(turn.notes[f"golfer {turn.player}"])
    return "" if card == NO_CARD.value else card


def column_read(turn: Turn, column: str) -> RowRead:
    card = card_name(turn)
    return RowRead(sheet_id(GOLFER, card) if card else None, column)


def result(turn: Turn, column: str, roll: str) -> Script[CardResult]:
    value = yield from _cell(card_name(turn), column, roll, Ask.UNLESS_READING)
    if value is None:
        return CardResult(None, "", f"read {roll} in your card's {column} column")
    return CardResult(*cells.line_and_letters(value), f"{column} {roll}: line {value}")


def key_number(turn: Turn, column: str, ask: Ask = Ask.NEVER) -> Script[str | None]:
    return _cell(card_name(turn), "key", _KEYS[column], ask)


def short_putt_rating(turn: Turn) -> Script[str | None]:
    return _cell(card_name(turn), "rating", "SP", Ask.UNLESS_READING)


def _cell(card: str, row: str, column: str, ask: Ask) -> Script[str | None]:
    if card in ("", NO_CARD.value):
        return None
    return (yield from look_up(sheet_id(GOLFER, card), row, column, ask))
