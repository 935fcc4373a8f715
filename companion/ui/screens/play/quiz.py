"""A game's licence quiz. It is for fun and for learning the rules, and no round waits for it."""

from __future__ import annotations

import random
from collections.abc import Hashable, Sequence
from functools import partial

from companion.games.game import Game, Question
from companion.ui.kit import Button, Column, Element, Panel, Row, Screen, Text, theme

QUESTIONS_ASKED = 10


class QuizScreen(Screen):
    """A missed question comes round again, so the licence is everyone's in the end."""

    def __init__(self, game: Game, chance: random.Random | None = None) -> None:
        self._game = game
        self._chance = chance or random.Random()
        self._begin()

    def question(self) -> Hashable:
        return self._answers_given, self._picked

    def build(self) -> Element:
        title = f"{self._game.title} licence"
        if not self._waiting:
            return self.page(title, self._licence())
        progress = f"{self._asked - len(self._waiting)} of {self._asked} right"
        count = Text(progress, theme.BODY, theme.MUTED, align="right", span=150)
        return self.page(title, self._asking(self._waiting[0]), [count])

    def _begin(self) -> None:
        self._asked = min(QUESTIONS_ASKED, len(self._game.quiz))
        self._waiting = self._chance.sample(self._game.quiz, self._asked)
        self._missed: set[Question] = set()
        self._answers_given = 0
        self._show_next()

    def _show_next(self) -> None:
        self._picked: str | None = None
        self._choices: Sequence[str] = ()
        if self._waiting:
            choices = (self._waiting[0].right, *self._waiting[0].wrong)
            self._choices = self._chance.sample(choices, len(choices))

    def _asking(self, question: Question) -> Element:
        text = Text(question.text, 32, theme.INK, font=theme.BOLD)
        board = Panel(text, fill=theme.CREAM, pad=(18, 6), span=104)
        choices = [self._choice(question, choice) for choice in self._choices]
        if self._picked is None:
            foot = Row([Text("Touch your answer.", theme.BODY, theme.MUTED)], span=64)
        else:
            right = self._picked == question.right
            verdict = "Right." if right else "Not quite. This one will come round again."
            go_on = Button("Next", self._go_on, theme.PRIMARY, size=26, span=180, likely=True)
            foot = Row([Text(verdict, 24, theme.GOLD, font=theme.BOLD), go_on], span=64)
        return Column([board, *choices, foot])

    def _choice(self, question: Question, choice: str) -> Element:
        if self._picked is None:
            pick = partial(self._pick, choice)
            return Button(choice, pick, size=26, align="left", likely=choice == self._choices[0])
        look = theme.CHOSEN if choice == question.right else theme.QUIET
        mark = "Right" if choice == question.right else "Wrong" if choice == self._picked else ""
        words = [
            Text(choice, 26, look.ink, font=theme.BOLD),
            Text(mark, theme.BODY, look.note, font=theme.BOLD, align="right", span=90),
        ]
        return Panel(Row(words), fill=look.fill, pad=(14, 1))

    def _pick(self, choice: str) -> None:
        self._picked = choice

    def _go_on(self) -> None:
        question = self._waiting.pop(0)
        if self._picked != question.right:
            self._missed.add(question)
            self._waiting.append(question)
        self._answers_given += 1
        self._show_next()

    def _licence(self) -> Element:
        first_time = f"{self._asked - len(self._missed)} of {self._asked} right first time"
        buttons = [
            Button("New questions", self._begin, size=26),
            Button("Done", self.close, theme.PRIMARY, size=26, likely=True),
        ]
        passed = Text("Licence passed", theme.RESULT, theme.GOLD, font=theme.SLAB, align="centre")
        score = Text(first_time, theme.LARGE, align="centre", span=120)
        return Column([passed, score, Row(buttons, span=72)])
