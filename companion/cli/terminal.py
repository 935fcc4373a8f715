"""Shows a round in the terminal, and carries out what is typed."""

import sys
from collections.abc import Callable

import click

from companion.cli.caddie import caddie_says
from companion.cli.cards import print_card
from companion.cli.questions import spell_given, spell_question
from companion.cli.typed import read_answer
from companion.clubhouse.clubhouse import Clubhouse
from companion.golf.errors import BadAnswer, CompanionError
from companion.golf.prompts import Choose, Prompt, Throw
from companion.round import overrides
from companion.round.corrections import ChangeReading
from companion.scoring.presentation.words import gross_or_net
from companion.table.sayings import newly_said, sayings
from companion.table.table import Table
from companion.table.view import Given, Result, View

HELP = """\
Type the dice (3 4) or their roll (7); Enter throws virtual dice, or takes the default.
At a blank cell, type its value, or press Enter to read it yourself.
At an unsure cell of a photograph, press Enter if the guess is right, or type the value.
  set N VALUE          change what is shown as [N], keeping the dice
  add NAME             add a row to the choice on show, where it takes one
  next NAME            have another player play; a lie can wait
  lie NAME             give a ball another lie
  strokes NAME N       set the strokes taken so far on this hole
  score NAME HOLE N    correct the card (X is picked up)
  give NAME            concede a putt, on or near the green
  pickup NAME
  concede NAME [match] concede the hole, or the match
  play out             finish the holes of a decided match, for the handicap
  caddie [DISTANCE]    the odds of this stroke, and of carrying a distance
  blanks read|ask      read blank cells from your own chart from now on, or be asked for them
  gross, net           score the round as played, or less handicap strokes
  guided NAME, score-only NAME
  undo, redo, card, help, abandon, quit (the round is always saved)"""

_PLAY_OUT = "Type play out to finish the holes for the handicap, or press Enter to stop."

_FOR_A_BALL: dict[str, Callable[[int], overrides.Override]] = {
    "lie": overrides.MoveBall,
    "give": overrides.GivePutt,
    "pickup": overrides.PickUp,
    "guided": lambda ball: overrides.ChangeUse(ball, "guided"),
    "score-only": lambda ball: overrides.ChangeUse(ball, "score-only"),
}


class Terminal:
    def __init__(self, table: Table, club: Clubhouse | None = None) -> None:
        """Only with the clubhouse can the round be changed between gross and net."""
        self._table = table
        self._club = club
        self._on_show: list[Given] = []
        self._last_heading = ""
        self._last_result: Result | None = None
        self._last_summary = ""
        self._said = sayings(table.play)

    def run(self) -> None:
        click.echo("Type help for the commands.")
        while not (view := self._table.view).finished or view.can_play_out:
            self._show(view)
            click.echo("> ", nl=False)
            line = sys.stdin.readline()
            leaving = not line or line.strip().lower() in ("quit", "exit")
            if view.finished and (leaving or not line.strip()):
                click.echo()
                break
            if leaving:
                click.echo("\nThe round is saved.")
                return
            try:
                self._carry_out(line.strip())
            except CompanionError as error:
                click.echo(str(error), err=True)
        self._show_result(self._table.view)
        self._show_summary(self._table.view)
        print_card(self._table.card, self._table.outcome)

    def _show(self, view: View) -> None:
        self._show_result(view)
        self._show_summary(view)
        practice = "Practice" if view.setup.practice else ""
        scores = "  ".join(f"{ball.name} {ball.figure}" for ball in view.balls)
        scores += f"  ({gross_or_net(view.setup.net)})"
        hole = " · ".join(filter(None, (view.hole, view.length)))
        heading = "   ".join(filter(None, (practice, hole, view.conditions, scores)))
        if heading != self._last_heading:
            click.secho(f"\n{heading}", bold=True)
        self._last_heading = heading
        latest = view.results[0].given if view.results else ()
        on_show = {given.position: given for given in (*latest, *view.standing)}
        self._on_show = list(on_show.values())
        numbered = (f"[{n}] {spell_given(given)}" for n, given in enumerate(self._on_show, start=1))
        click.secho("  ".join(numbered), dim=True, nl=bool(on_show))
        question = (
            f"{self._table.outcome.headline}. {_PLAY_OUT}"
            if view.finished
            else spell_question(view, self._table.shortcut)
        )
        caption = "" if question.startswith(f"{view.caption}:") else view.caption
        for line in (view.notice, caption, question):
            if line:
                click.echo(line)

    def _show_result(self, view: View) -> None:
        result = view.results[0] if view.results else None
        last, self._last_result = self._last_result, result
        said, self._said = self._said, sayings(self._table.play)
        if result is None:
            return
        differs = last is None or (last.name, last.working) != (result.name, result.working)
        # After a stroke is cut short the one before is on show again, and that is no news.
        if newly_said(said, self._said) or (
            differs and (self._table.replayed or said == self._said)
        ):
            name = f"{result.name}: " if result.name else ""
            click.echo(f"{click.style(name + result.headline, bold=True)}  ({result.working})")

    def _show_summary(self, view: View) -> None:
        summary = view.board.summary
        words = summary.words if summary and summary.is_complete else ""
        if words and words != self._last_summary:
            click.secho(words, bold=True)
        self._last_summary = words

    def _carry_out(self, line: str) -> None:
        table, token = self._table, self._table.token
        typed = line.split()
        match [word.lower() for word in typed[:1]] + typed[1:]:
            case ["help" | "?" | "card"] | ["caddie", *_]:
                self._tell(*line.split())
            case ["undo"]:
                table.undo(token)
            case ["redo"]:
                table.redo(token)
            case ["gross" | "net" as scoring] if self._club:
                self._club.set_net(table, scoring == "net")
            case ["again" | "scores" as choice] if table.view.stuck:
                table.restart_hole(token, score_only=choice == "scores")
            case ["set", number, *value]:
                given = self._given(number)
                table.amend(token, given.position, read_answer(given.prompt, " ".join(value)))
            case ["add", *name] if name:
                self._add(" ".join(name))
            case ["next", *name] if name:
                table.pick_ball(token, self._ball(name))
            case words if override := self._override(words):
                table.override(token, override)
            case _:
                self._answer(line)

    def _tell(self, about: str, *words: str) -> None:
        if about == "card":
            self._table.refresh()  # Another command may have given a par meanwhile.
            print_card(self._table.card, self._table.outcome)
        elif about == "caddie":
            click.echo(caddie_says(self._table, " ".join(words)))
        else:
            click.echo(HELP)

    def _override(self, words: list[str]) -> overrides.Override | None:
        side_of = self._table.card.setup.side_of
        match words:
            case ["abandon"]:
                return overrides.Abandon()
            case ["blanks", "read" | "ask" as way]:
                return ChangeReading(way == "read")
            case ["play", "out"] | ["play", "it", "out"]:
                return overrides.PlayOut()
            case ["strokes", *name, strokes] if name:
                return overrides.SetStrokes(self._ball(name), _number(strokes))
            case ["score", *name, hole, strokes] if name:
                score = None if strokes in ("x", "X") else _number(strokes)
                return overrides.CorrectScore(_number(hole), self._ball(name), score)
            case ["concede", *name, "match"] if name:
                return overrides.ConcedeMatch(side_of(self._ball(name)))
            case ["concede", *name] if name:
                return overrides.ConcedeHole(side_of(self._ball(name)))
            case [command, *name] if name and command in _FOR_A_BALL:
                return _FOR_A_BALL[command](self._ball(name))
        return None

    def _answer(self, line: str) -> None:
        table, prompt = self._table, self._table.prompt
        if prompt is None:
            raise BadAnswer(_PLAY_OUT if table.view.finished else "Type again or scores.")
        if isinstance(prompt, Throw) and not line:
            table.throw_virtually(table.token)
        elif table.shortcut and line[0].isalpha():
            table.answer(table.token, read_answer(table.shortcut, line))
        elif (blank := table.view.blank) and blank.guess:
            words = dict.fromkeys(("", "y", "yes"), blank.guess) | {"read": None}
            table.answer(table.token, words.get(line.lower(), line))
        else:
            table.answer(table.token, read_answer(prompt, line))

    def _add(self, name: str) -> None:
        standing = (given for given in self._table.view.standing if _extends(given.prompt))
        position = next((given.position for given in standing), None)
        now = _extends(self._table.prompt)
        self._table.add_option(self._table.token, name, None if now else position)

    def _given(self, number: str) -> Given:
        if not 1 <= _number(number) <= len(self._on_show):
            raise BadAnswer(f"Nothing is shown as [{number}].")
        return self._on_show[int(number) - 1]

    def _ball(self, words: list[str]) -> int:
        typed, balls = " ".join(words).casefold(), self._table.view.balls
        exact = [ball for ball in balls if ball.name.casefold() == typed]
        matching = exact or [ball for ball in balls if ball.name.casefold().startswith(typed)]
        if len(matching) != 1:
            raise BadAnswer(f"Name one of: {', '.join(ball.name for ball in balls)}.")
        return matching[0].ball


def _extends(prompt: Prompt | None) -> bool:
    return isinstance(prompt, Choose) and prompt.extends is not None


def _number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 6):
        raise BadAnswer(f"“{text[:20]}” is not a number.")
    return int(text)
