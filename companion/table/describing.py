"""Describes a round's latest strokes for the view."""

from collections.abc import Iterator, Mapping, Sequence

from companion.charts.book import ChartBook
from companion.charts.tables import COURSE, INDEX, PAR, sheet_id
from companion.games.position import Position
from companion.golf.facts import HoleBegun, Said, SetUp, TeeReady, ToPlay
from companion.golf.journal import Entry, Source, facts_of
from companion.golf.prompts import (
    Answer,
    Ask,
    Cell,
    Choose,
    Distance,
    LookUp,
    Names,
    Number,
    Prompt,
    Throw,
)
from companion.round.driver import Round, override_in
from companion.round.state import State
from companion.round.turns import OWED_SCORE, PLAYER
from companion.scoring.presentation.holes import balls_on, hole_name, hole_score
from companion.table.sayings import spell_throw
from companion.table.view import BallView, Blank, Given, Pictures, Result

RESULTS_SHOWN = 2
DROPPED_NAMED = 3


def strokes_backwards(entries: Sequence[Entry]) -> Iterator[range]:
    """The positions of each stroke with its lie, or of each set-up step, the latest first."""
    end = len(entries)
    if entries and _closes_group(entries[-1]):
        yield range(end, end)
    for start in range(end - 1, -1, -1):
        if start == 0 or entries[start].key == PLAYER or _closes_group(entries[start - 1]):
            yield range(start, end)
            end = start


def _closes_group(entry: Entry) -> bool:
    if entry.override is not None:
        return entry.ends_turn
    return any(isinstance(fact, HoleBegun | SetUp | TeeReady) for fact in entry.facts)


def first_shown(entries: Sequence[Entry]) -> int:
    """The position of the oldest answer that the view's results reach back to."""
    with_results = (span for span in strokes_backwards(entries) if _said(entries, span))
    spans = [span for span, _ in zip(with_results, range(RESULTS_SHOWN), strict=False)]
    return spans[-1].start if spans else len(entries)


def _said(entries: Sequence[Entry], span: range) -> Said | None:
    said = [fact for fact in facts_of(entries[span.start : span.stop]) if isinstance(fact, Said)]
    return said[-1] if said else None


class Strokes:
    """The latest strokes of a round, with the answers in them that can be amended."""

    def __init__(self, play: Round, book: ChartBook, pictures: Mapping[int, Pictures]) -> None:
        self._play = play
        self._book = book
        self._pictures = pictures

    def standing(self) -> tuple[Given, ...]:
        entries = self._play.entries
        span = next(strokes_backwards(entries))
        if self._play.prompt is None or _said(entries, span):
            return ()
        choices = Choose | Distance | Number
        return tuple(given for given in self._given(span) if isinstance(given.prompt, choices))

    def results(self) -> tuple[Result, ...]:
        results: list[Result] = []
        state = self._play.state
        wanted, in_hand = awaited_lie(state), self._play.said
        for span in strokes_backwards(self._play.entries):
            hole = self._play.entries[span.start].hole if span else state.hole
            if len(results) >= RESULTS_SHOWN and (wanted is None or hole != state.hole):
                break
            said, in_hand = in_hand or _said(self._play.entries, span), None
            ball = self._ball(span)
            if said and (len(results) < RESULTS_SHOWN or ball == wanted):
                name = "" if ball is None else state.setup.ball_name(ball)
                given = self._given(span)
                results.append(
                    Result(name, said.headline, said.working, given, ball, hole, span.stop)
                )
                wanted = None if ball == wanted else wanted
        return tuple(results)

    def _ball(self, span: range) -> int | None:
        facts = facts_of(self._play.entries[span.start : span.stop])
        called = (fact.ball for fact in facts if isinstance(fact, ToPlay))
        return next(called, self._still_up(span.start))

    def _still_up(self, position: int) -> int | None:
        """An override can start a stroke again without calling its player up again."""
        for at in reversed(range(position)):
            for fact in reversed(self._play.entries[at].facts):
                if isinstance(fact, HoleBegun | SetUp | TeeReady):
                    return None
                if isinstance(fact, ToPlay):
                    return fact.ball if self._play.state.uses[fact.ball] == "guided" else None
        return None

    def _given(self, span: range) -> tuple[Given, ...]:
        given = []
        for position in span:
            entry, prompt = self._play.entries[position], self._play.prompts.get(position)
            if prompt is None or entry.source is Source.BOOK or self._is_background(prompt):
                continue
            label = prompt.describe(entry.answer)
            if isinstance(prompt, LookUp):
                label = self._book.describe(prompt.cell)
            pictures = self._pictures.get(position, ())
            given.append(Given(position, prompt, entry.answer, entry.source, label, pictures))
        return tuple(given)

    def _is_background(self, prompt: Prompt) -> bool:
        """Cells that no roll picked, such as a club's range, are not part of a result."""
        if isinstance(prompt, LookUp):
            table = self._book.charts.table(prompt.cell.table)
            return table.background or prompt.ask is Ask.NEVER
        return isinstance(prompt, Names)


def blank(book: ChartBook, cell: Cell) -> Blank:
    kind = book.charts.table(cell.table).kind_of(cell.row)
    return Blank(cell, book.question(cell), kind, tuple(book.rest_of_row(cell)), book.guess(cell))


def hole_title(state: State) -> str:
    name, par = hole_name(state.card, state.hole), state.card.hole(state.hole).par
    return f"{name} · par {par}" if par else name


def caption(state: State) -> str:
    if state.up not in state.in_play:
        return ""
    if state.uses[state.up] != "guided" or state.tee is None:
        return state.setup.ball_name(state.up)
    turn = state.turn(state.up)
    role = state.game.role(turn)
    name = f"{turn.who.name} ({role})" if role else turn.who.name
    if turn.spot.lie is None:
        return f"{name}, lying {turn.strokes}"
    return f"{name}, stroke {turn.strokes + 1}, {state.game.whereabouts(turn.spot)}"


def awaited_lie(state: State) -> int | None:
    """The ball whose lie is being asked for."""
    if state.up is None or not state.is_followed(state.up):
        return None
    return state.up if state.spot(state.up).lie is None else None


def balls(state: State, book: ChartBook | None = None) -> tuple[BallView, ...]:
    """Without the chart book, no ball has a position."""
    card, game = state.card, state.game
    figures = {place.side: place.figure for place in state.format.outcome(card).standings}
    playing = balls_on(card, state.hole)

    def view(ball: int) -> BallView:
        score, turn = card.score(ball, state.hole), state.turn(ball)
        guided = state.uses[ball] == "guided"
        placed = guided and state.tee and not score.finish
        return BallView(
            ball,
            state.setup.ball_name(ball),
            figures[state.setup.side_of(ball)],
            score.strokes,
            score.finish,
            state.uses[ball],
            received=(card.strokes_received(ball, state.hole) or 0) if card.setup.net else 0,
            score=hole_score(card, ball, state.hole) if score.finish else None,
            sits_out=ball not in playing,
            position=game.position(turn, book) if book and placed else Position(),
            kit=game.kit(turn) if game.kit and guided else None,
        )

    return tuple(map(view, card.balls))


def answer_words(prompt: Prompt, answer: Answer, source: Source) -> str:
    words = prompt.describe(answer)
    if isinstance(prompt, Throw) and isinstance(answer, tuple):
        return spell_throw(prompt.scheme, answer, source)
    return words


def step_label(state: State, prompt: Prompt, answer: Answer, source: Source) -> str:
    """What Undo calls an answer."""
    words = answer_words(prompt, answer, source)
    if isinstance(prompt, LookUp):
        table, row, column = prompt.cell
        if table.startswith(sheet_id(COURSE, "")) and row in (PAR, INDEX):
            return f"Hole {column}: {row} {'skipped' if answer is None else words}"
        if answer is None:
            return "Skipped" if state.game.charts.table(table).background else words
        return f"Chart cell: {words}"
    if state.owed and prompt.key == OWED_SCORE:
        hole, ball = state.owed[0]
        return f"{state.setup.ball_name(ball)}: {words} on hole {hole}"
    return words if state.up is None else f"{state.setup.ball_name(state.up)}: {words}"


def dropped(old: Round, positions: list[int]) -> str:
    """Tell the players what an amendment could not carry over."""

    def name(position: int) -> str:
        entry = old.entries[position]
        if entry.override is not None:
            return override_in(entry).label(old.state)
        return answer_words(old.prompts[position], entry.answer, entry.source)

    names = [name(position) for position in positions]
    more = f" and {len(names) - DROPPED_NAMED} more" if len(names) > DROPPED_NAMED else ""
    return f"Dropped: {', '.join(names[:DROPPED_NAMED])}{more}. Undo brings it back."
