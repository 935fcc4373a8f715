"""The caddie's screen, the same for every game: it draws whatever forecasts it is given."""

from __future__ import annotations

from fractions import Fraction
from functools import partial

from companion.charts.odds import percent
from companion.games.advice import Forecast, Outcomes, Reaches, Spread
from companion.golf.prompts import Answer, Choose, Distance, Number
from companion.table.caddie import (
    FARTHEST_MARK,
    Caddie,
    LabelledChance,
    against,
    asides,
    spell_mark,
)
from companion.table.table import Table
from companion.table.view import Given
from companion.ui.context import Context
from companion.ui.kit import (
    Action,
    Button,
    Column,
    Element,
    Keypad,
    Panel,
    Row,
    Screen,
    Text,
    practice_badge,
    segmented,
    theme,
    top_bar,
    whole_number,
)
from companion.ui.kit.theme import Colour
from companion.ui.parts.answers import AnswerSheet, Pick
from companion.ui.parts.landing_map import LandingMap
from companion.ui.parts.odds_tables import ReachTable, outcome_table

_SIDE, _STEPPER = 216, 50
_CHOICES_SHOWN = 2
_YARDS_A_STEP = 5


class CaddieScreen(Screen):
    def __init__(self, context: Context, table: Table) -> None:
        self._context = context
        self._view = table.view
        self._caddie = Caddie(table)
        self._page = 0
        self._marks: dict[str, int] = {}
        """Kept from club to club, by what the distance is counted from."""

    def tick(self) -> None:
        """A throw ends the consultation. While another club is tried, it waits for that choice."""
        if not self._caddie.differs:
            self._context.camera.deliver_throws()
        if self._caddie.out_of_date:
            self.close()

    def build(self) -> Element:
        advice = self._caddie.advice
        if advice.forecasts:
            self._page = min(self._page, len(advice.forecasts) - 1)
            body = self._forecast(advice.forecasts[self._page])
        else:
            message = Text(advice.note, theme.LARGE, align="centre")
            body = Column([Panel(message, fill=theme.DEEP, pad=(60, 8)), self._steppers()])
        return Column([self._bar(), Panel(body, pad=(theme.MARGIN, theme.GAP))], gap=0)

    def _bar(self) -> Element:
        differs, forecasts = self._caddie.differs, self._caddie.advice.forecasts
        about = " · ".join(
            filter(None, [self._caddie.so_far or self._view.hole, self._view.conditions])
        )
        heading = [
            Text(self._view.caption, 20, font=theme.BOLD, weight=1.2, may_cut=True),
            Text(about, theme.SMALL, theme.MUTED, may_cut=True),
        ]
        pages = dict(enumerate(forecast.title for forecast in forecasts))
        parts = [
            Button("‹ Back", self.back, theme.QUIET, name="Back", span=84, likely=True),
            Column(heading, gap=0),
            practice_badge() if self._view.setup.practice else None,
            Button("Play this", self._play, theme.PRIMARY, span=100) if differs else None,
            segmented(pages, self._page, self._turn, 84 * len(pages)) if len(pages) > 1 else None,
        ]
        return top_bar(Row(parts, gap=8))

    def _forecast(self, forecast: Forecast) -> Element:
        notes = [Text(note, theme.SMALL, theme.MUTED, may_cut=True) for note in self._caddie.notes]
        small_print = Column(notes, gap=0, span=22 * len(notes)) if notes else None
        if isinstance(forecast, Outcomes):
            return Column([outcome_table(forecast), small_print, self._steppers()])
        mark = self._mark(forecast)
        picture = (
            LandingMap(forecast, mark)
            if isinstance(forecast, Spread)
            else ReachTable(forecast, mark)
        )
        steppers = self._steppers(self._mark_stepper(forecast, mark))
        return Column([Row([picture, _figures(forecast, mark)]), small_print, steppers])

    def _steppers(self, *others: Element) -> Element | None:
        steppers = [self._choice(given) for given in self._caddie.choices[-_CHOICES_SHOWN:]]
        return Row([*steppers, *others], span=_STEPPER) if steppers or others else None

    def _choice(self, given: Given) -> Element:
        prompt = given.prompt
        assert isinstance(prompt, Pick)
        try_out = partial(self._caddie.try_out, given.position)
        earlier, later = (
            None if answer is None else partial(try_out, answer)
            for answer in _neighbours(prompt, given.answer)
        )
        every = partial(self.stage.open, AnswerSheet(prompt, try_out, given.answer))
        return _stepper(prompt.text, given.label, every, earlier, later)

    def _mark(self, forecast: Spread | Reaches) -> int:
        origin = _origin(forecast)
        return self._marks.get(origin, self._caddie.likely_mark(forecast))

    def _mark_stepper(self, forecast: Spread | Reaches, mark: int) -> Element:
        in_squares, origin = isinstance(forecast, Reaches), _origin(forecast)
        step, least = 1 if in_squares else _YARDS_A_STEP, -FARTHEST_MARK if origin else 0
        about = "To go" if in_squares else "Distance"

        def move_to(distance: int) -> Action | None:
            allowed = least <= distance <= FARTHEST_MARK
            return partial(self._marks.__setitem__, origin, distance) if allowed else None

        def typed(text: str) -> None:
            self._marks[origin] = whole_number(text, least, FARTHEST_MARK)

        keypad = partial(self.stage.open, Keypad(about, typed, extra=["-"] if origin else []))
        words = spell_mark(forecast, mark)
        stepper = _stepper(about, words, keypad, move_to(mark - step), move_to(mark + step), "−+")
        stepper.span = _SIDE
        return stepper

    def _turn(self, page: int) -> None:
        self._page = page

    def _play(self) -> None:
        self.close()
        self._caddie.play_as_tried()


def _origin(forecast: Spread | Reaches) -> str:
    return forecast.target if isinstance(forecast, Spread) else ""


def _stepper(
    about: str, words: str, opens: Action, down: Action | None, up: Action | None, signs: str = "‹›"
) -> Row:
    step = partial(Button, size=theme.TITLE, span=theme.TOUCH + 2, repeats=True)
    middle = Button(words, opens, theme.QUIET, note=about, name=about, size=20, may_cut=True)
    before = step(signs[0], down, name=f"{about}: previous")
    return Row([before, middle, step(signs[1], up, name=f"{about}: next")], gap=2)


def _neighbours(prompt: Pick, answer: Answer) -> tuple[Answer, Answer]:
    """The answers on either side of this one, or None at an end."""
    answers: list[Answer]
    match prompt:
        case Choose():
            answers = [option.value for option in prompt.options]
        case Number():
            answers = [*range(prompt.lowest, prompt.highest + 1, prompt.step)]
        case Distance():
            answers = [
                band.answer(yards)
                for band in prompt.bands
                for yards in range(band.shortest, band.longest + 1)
                if yards in band.marks or band.answer(yards) == answer
            ]
            answers = [*(option.value for option in prompt.instead), *answers]
    if answer not in answers:
        return None, None
    padded = [None, *answers, None]
    return padded[padded.index(answer) - 1], padded[padded.index(answer) + 1]


def _figures(forecast: Spread | Reaches, mark: int) -> Element:
    """The two large figures, in the colours of their parts of the picture."""
    passing, short = against(forecast, mark)
    others = asides(forecast.odds)

    def large(figure: LabelledChance, fill: Colour) -> Element:
        label = f"{figure.label}, at least" if forecast.odds.unknown else figure.label
        write = partial(Text, colour=theme.INK, align="centre")
        lines = [
            write(label, theme.BODY, font=theme.BOLD, span=28),
            write(percent(figure.chance), 72, font=theme.BOLD),
            None if len(others) > 1 else write(_fraction(figure.chance), theme.SMALL, span=22),
        ]
        return Panel(Column(lines, gap=0), fill=fill, pad=(8, 6))

    panels = [large(passing, theme.GOLD), large(short, theme.CREAM)]
    for label, chance in others:
        figure = Text(percent(chance), 24, font=theme.BOLD, align="right", span=64)
        line = Row([Text(label, 20), figure], gap=0)
        panels.append(Panel(line, fill=theme.PANEL, pad=(10, 0), span=32))
    return Column(panels, span=_SIDE)


def _fraction(chance: Fraction) -> str:
    return f"{chance.numerator:,} in {chance.denominator:,}" if chance.denominator > 1 else ""
