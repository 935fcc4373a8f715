"""Gathers what the owner must say about a picture, and gives back what they have said."""

from collections.abc import Mapping, Sequence

from companion.charts.book import LONGEST_SHEET_NAME
from companion.charts.sheet_guide import Choice
from companion.files.photographs.blocks import PrintedLine
from companion.files.photographs.placing import LEAVE_OUT, PlacingQuestion
from companion.golf.prompts import Option
from companion.golf.setup import check_name
from hardware.vision.print.page import Quad


class Questions:
    def __init__(self, told: Mapping[str, str]) -> None:
        self._told = told
        self._asked: dict[str, PlacingQuestion] = {}

    def ask(self, choice: Choice, quads: Sequence[Quad]) -> str | None:
        """The answer or the default. None if there is neither, or the answer is to leave it out."""
        options = (*choice.options, Option(LEAVE_OUT, "Leave it out"))
        told = " ".join(self._told.get(choice.key, "").split())
        answer = next(
            (
                option.value
                for spelling in ("value", "label")
                for option in options
                if getattr(option, spelling).casefold() == told.casefold()
            ),
            told if choice.takes_text else None,
        )
        if answer and all(answer != option.value for option in options):
            check_name(answer, LONGEST_SHEET_NAME)
        answer = answer or choice.default
        question = PlacingQuestion(
            choice.key,
            choice.text,
            options,
            tuple(quads),
            answer,
            choice.remembered,
            choice.takes_text,
        )
        self._asked.setdefault(choice.key, question)
        return None if answer == LEAVE_OUT else answer

    @property
    def asked(self) -> tuple[PlacingQuestion, ...]:
        return tuple(self._asked.values())


def quads_of(*lines: PrintedLine) -> list[Quad]:
    return [each.quad for line in lines for each in (*line.heading, *line.cells.values())]
