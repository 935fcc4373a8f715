"""The buttons that answer a choice, a distance or a number, on the play screen or on a sheet."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

from companion.golf.errors import BadAnswer
from companion.golf.prompts import Answer, Choose, Distance, Number, Option
from companion.ui.kit import (
    Button,
    Column,
    Element,
    Grid,
    Group,
    Item,
    Keypad,
    Menu,
    Row,
    Sheet,
    Shortlist,
    Space,
    Stage,
    Text,
    theme,
    whole_number,
)
from companion.ui.parts.strip import Strip

Pick: TypeAlias = Choose | Distance | Number
MOST_NUMBERS = 22
_SHORT_HELP = 44
_LONG_WORD = 10


@dataclass
class Answers:
    stage: Stage
    prompt: Pick
    give: Callable[[Answer], object]
    given: Answer = None
    """The answer that stands, if there is one."""
    focus: bool = True
    """Whether the focus should start here."""
    extra: Sequence[Item] = ()
    """More things to list under "More"."""
    one_row: bool = False
    dial: bool = False
    """Whether previous and next change the answer that stands, without OK."""
    has_more: bool = True
    """False where another set of answers lists this one's `unlisted` under its own "More"."""

    @property
    def _likeliest(self) -> Answer:
        return self.prompt.default if self.given is None else self.given

    def element(self) -> Element:
        start = self.prompt.describe(self.given) if self.dial else ""
        options = self.prompt.options if isinstance(self.prompt, Choose) else ()
        trouble = [option.label for option in options if option.trouble]
        answers = Group(self._laid_out(), "Trouble", only=trouble)
        shortlist = [option.label for option in options if option.shortlisted]
        return Group(Shortlist(answers, shortlist), self.prompt.text, start=start)

    def _laid_out(self) -> Element:
        match self.prompt:
            case Choose():
                return self._choices(self.prompt)
            case Distance():
                return self._strip(self.prompt)
            case Number():
                return self._numbers(self.prompt)

    def unlisted(self) -> list[Item]:
        """What a choice has no button for."""
        assert isinstance(self.prompt, Choose)
        return [*self._items(self._split(self.prompt.options)[1]), *self.extra]

    def _split(self, options: Sequence[Option]) -> tuple[list[Option], list[Option]]:
        shown = [each for each in options if each.likely or each.value == self._likeliest]
        return shown, [each for each in options if each not in shown]

    def _choices(self, prompt: Choose) -> Element:
        shown, hidden = self._split(prompt.options)
        last = [self._more(hidden)] if self.has_more and (hidden or self.extra) else []
        count = max(len(shown) + len(last), prompt.places)
        one_row = self.one_row or bool(prompt.places)
        brief = all(len(option.help) < _SHORT_HELP / 2 for option in shown)
        explained = not one_row and (count <= 4 or (count <= 10 and brief))
        buttons = [self._button(option, explained) for option in shown]
        if buttons and self._likeliest is None:
            buttons[0].likely = self.focus
        most_in_a_row = count if one_row else 4 if count <= 8 else 6 if count <= 12 else 9
        columns = _columns(count, most_in_a_row)
        # "More" is always in the last corner.
        gaps = [Space()] * (-(len(buttons) + len(last)) % columns)
        return Grid([*buttons, *gaps, *last], columns)

    def _strip(self, prompt: Distance) -> Element:
        shown, hidden = self._split(prompt.instead)
        others = [self._button(option) for option in shown]
        for button in others:
            button.span, button.size = 96, 20
        strip = Strip(prompt.bands, self._likeliest, self.give, others, self.focus, self.dial)
        keypad = Keypad("Intended yards", partial(self._exact_yards, prompt))
        exact = Item("Exact yards", partial(self.stage.open, keypad) if prompt.bands else None)
        more = self._more(hidden, exact)
        more.span, more.size = 54, 20
        return Row([strip, more])

    def _exact_yards(self, prompt: Distance, text: str) -> None:
        least = min(band.shortest for band in prompt.bands)
        yards = whole_number(text, least, max(band.longest for band in prompt.bands))
        clubs = [band for band in prompt.bands if band.shortest <= yards <= band.longest]
        if not clubs:
            raise BadAnswer(f"No club plays {yards} yards from here.")
        if len(clubs) == 1:
            self.give(clubs[0].answer(yards))
        else:
            items = [Item(band.label, partial(self.give, band.answer(yards))) for band in clubs]
            self.stage.open(Menu(f"Which club for {yards} yards?", items))

    def _numbers(self, prompt: Number) -> Element:
        numbers = range(prompt.lowest, prompt.highest + 1, prompt.step)
        room = (MOST_NUMBERS if not prompt.instead else 14) - len(prompt.instead)
        if len(numbers) > room:
            room -= 1
            centre = self._likeliest if isinstance(self._likeliest, int) else prompt.lowest
            first = (centre - prompt.lowest) // prompt.step - room // 2
            first = max(0, min(first, len(numbers) - room))
            numbers = numbers[first : first + room]
        buttons = [
            self._button(Option(str(number), str(number)), answer=number) for number in numbers
        ]
        if buttons and self._likeliest is None:
            buttons[0].likely = self.focus
        if len(numbers) <= prompt.highest - prompt.lowest:
            read = partial(whole_number, least=prompt.lowest, most=prompt.highest)
            sign = ["-"] if prompt.lowest < 0 else []
            keypad = Keypad(prompt.text, lambda text: self.give(read(text)), extra=sign)
            buttons.append(Button("Other", partial(self.stage.open, keypad), theme.QUIET))
        buttons += [self._button(option) for option in prompt.instead]
        return Grid(buttons, _columns(len(buttons), most_in_a_row=7 if prompt.instead else 11))

    def _button(self, option: Option, explained: bool = False, answer: Answer = None) -> Button:
        answer = option.value if answer is None else answer
        likeliest = answer == self._likeliest
        unwrappable = any(len(word) > _LONG_WORD for word in option.label.split())
        return Button(
            option.label,
            partial(self.give, answer),
            theme.PRIMARY if likeliest else theme.NORMAL,
            note=option.note or (option.help if explained else ""),
            size=26,
            likely=likeliest and self.focus,
            mark=self.dial,
            may_cut=unwrappable or (explained and len(option.help) > _SHORT_HELP),
        )

    def _items(self, options: Sequence[Option]) -> list[Item]:
        few = len(options) <= 6
        return [
            Item(each.label, partial(self.give, each.value), each.help if few else "")
            for each in options
        ]

    def _more(self, options: Sequence[Option], *others: Item) -> Button:
        items = [*self._items(options), *others, *self.extra]
        if len(items) == len(self.extra) == 1:
            return Button(items[0].text, items[0].action, theme.QUIET)
        menu = Menu(self.prompt.text, items)
        return Button("More", partial(self.stage.open, menu), theme.QUIET, size=26)


def _columns(buttons: int, most_in_a_row: int) -> int:
    return math.ceil(buttons / math.ceil(buttons / most_in_a_row))


def fits_one_row(prompt: object) -> bool:
    """Whether it is a choice with few enough likely options, leaving a place for "More"."""
    if not isinstance(prompt, Choose):
        return False
    if prompt.places:
        return True
    likely = sum(option.likely or option.value == prompt.default for option in prompt.options)
    return likely + (likely < len(prompt.options) or bool(prompt.extends)) <= 8


def help_for(prompt: Pick) -> str:
    """A prompt's help, then that of each of its options."""
    options = prompt.options if isinstance(prompt, Choose) else prompt.instead
    labels: dict[str, list[str]] = {}
    for option in options:
        labels.setdefault(option.help, []).append(option.label)
    lines = [f"{', '.join(named)}: {words}" for words, named in labels.items() if words]
    return "\n".join(filter(None, [prompt.help, *lines]))


class AnswerSheet(Sheet):
    """Asks one question by itself, or changes the answer that it was given."""

    def __init__(
        self,
        prompt: Pick,
        give: Callable[[Answer], object],
        given: Answer = None,
        extra: Sequence[Item] = (),
    ) -> None:
        self._extra = extra
        self._prompt = prompt
        self._give = give
        self._given = given

    def build(self) -> Element:
        extra = [replace(item, action=partial(self._leave_for, item)) for item in self._extra]
        answers = Answers(
            self.stage, self._prompt, self._answered, self._given, extra=extra
        ).element()
        words = self._prompt.help
        explanation = (
            Text(words, theme.SMALL, theme.MUTED, may_cut=True, span=66) if words else None
        )
        height = 134 if isinstance(self._prompt, Distance) else 170
        return self.sheet(
            self._prompt.text, Column([explanation, answers]), height + 72 * bool(words)
        )

    def _answered(self, answer: Answer) -> None:
        self._give(answer)
        self.close()

    def _leave_for(self, item: Item) -> None:
        self.close()
        if item.action:
            item.action()
