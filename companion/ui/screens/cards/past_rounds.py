"""Finished rounds, the latest first: each one's card, date, and place in the book."""

from __future__ import annotations

from bisect import bisect_left
from datetime import date
from functools import partial

from companion.clubhouse.round_events import Billing, billing_of
from companion.clubhouse.round_list import StoredRound
from companion.games import find_game
from companion.games.common import plural
from companion.golf.setup import HOLES
from companion.scoring.formats import format_of
from companion.scoring.presentation.words import gross_or_net
from companion.scoring.summary import PICKED_UP
from companion.ui.context import Context
from companion.ui.kit import (
    Button,
    Dialogue,
    Element,
    Item,
    PagedList,
    Pager,
    Screen,
    Stage,
    Text,
    theme,
)
from companion.ui.parts.cached import Cached, when_shown
from companion.ui.parts.dates import DateSheet
from companion.ui.screens.cards.scorecard import Scorecard

_ROWS = 6


class PastRounds(Screen):
    def __init__(self, context: Context) -> None:
        self._context = context
        self._pager = Pager()
        self._ids = Cached(context.club, context.club.round_list.finished_ids)
        self._billings: Cached[dict[int, Billing]] = Cached(context.club, dict)

    def build(self) -> Element:
        lines = [when_shown(self._line, round_id) for round_id in self._ids()]
        empty = Text("No round has been finished yet.", 24, theme.MUTED, align="centre")
        find = Button("Go to a date", self._ask_date, span=150) if len(lines) > _ROWS else None
        listed = PagedList(lines, self._pager, row_height=62)
        return self.page("Past rounds", listed if lines else empty, [find])

    def _line(self, round_id: int) -> Element:
        stored = self._context.club.round_list.get(round_id)
        billing = self._billing(stored)
        return Button(
            " · ".join(filter(None, (billing.result, _scores(stored)))),
            partial(self._offer, stored),
            name=_scores(stored),
            note=_where(stored, billing),
            value=f"{stored.played_on:%-d %b %Y}",
            align="left",
            likely=round_id == self._ids()[0],
            may_cut=True,
        )

    def _billing(self, stored: StoredRound) -> Billing:
        """A result is read from the round's journal, so only for the lines on show."""
        known = self._billings()
        if stored.id not in known:
            known[stored.id] = billing_of(self._context.club, stored)
        return known[stored.id]

    def _offer(self, stored: StoredRound) -> None:
        title, billing = f"{stored.played_on:%A %-d %B %Y}", self._billing(stored)
        lines = (billing.result, _scores(stored), _where(stored, billing))
        message = "\n".join(filter(None, lines))
        answers = round_answers(self.stage, self._context, stored.id)
        self.stage.open(Dialogue(title, message, answers))

    def _ask_date(self) -> None:
        rounds, ids = self._context.club.round_list, self._ids()

        def turn_to(day: date) -> None:
            place = bisect_left(ids, True, key=lambda each: rounds.get(each).played_on <= day)
            self._pager.page = min(place, len(ids) - 1) // _ROWS

        first_shown = ids[min(self._pager.page * _ROWS, len(ids) - 1)]
        self.stage.open(DateSheet("Go to a date", rounds.get(first_shown).played_on, turn_to))


def open_card(stage: Stage, context: Context, round_id: int) -> None:
    stage.open(_PastCard(context, context.club.open_round(round_id)))


def round_answers(stage: Stage, context: Context, round_id: int) -> list[Item]:
    """What can be done with a finished round."""
    club = context.club
    stored = club.round_list.get(round_id)
    setup = stored.setup
    dating = DateSheet("Played on", stored.played_on, partial(club.correct_date, round_id))
    deleting = Dialogue(
        "Delete this round?",
        f"{_scores(stored)}\nIt leaves every player's book. It cannot be undone.",
        [Item("Keep it", stage.refresh), Item("Delete", partial(club.delete_round, round_id))],
    )
    answers = [
        Item("Card", partial(open_card, stage, context, round_id), note="See and correct"),
        Item("Change the date", partial(stage.open, dating)),
        Item("Delete", partial(stage.open, deleting)),
    ]
    if not (setup.practice or setup.shared_ball or _is_play_off(stored)):
        toggle = partial(club.set_counts, round_id, not setup.counts)
        words = "Do not count it" if setup.counts else "Count it"
        answers.insert(2, Item(words, toggle, note="For the handicap"))
    return answers


class _PastCard(Scorecard):
    """A card that owns its table."""

    def closed(self) -> None:
        self._table.close()


def _scores(stored: StoredRound) -> str:
    """Net totals where they are what decided the round, and otherwise the strokes as played."""
    setup, balls = stored.setup, stored.summary.balls
    whole = all(ball.strokes[hole - 1] for ball in balls for hole in setup.holes)
    net = setup.net and setup.format == "stroke" and whole and bool(setup.allowances)

    def total(ball: int) -> str:
        strokes = balls[ball].strokes
        if PICKED_UP in strokes:
            return "no return"
        return str(sum(strokes) - setup.allowances[ball] if net else sum(strokes) or "–")

    totals = (f"{setup.ball_name(ball)} {total(ball)}" for ball in range(len(balls)))
    return f"{gross_or_net(net).title()}: {' · '.join(totals)}"


def _is_play_off(stored: StoredRound) -> bool:
    return len(stored.setup.holes) == 1


def _where(stored: StoredRound, billing: Billing) -> str:
    setup = stored.setup
    played = max(sum(map(bool, ball.strokes)) for ball in stored.summary.balls)
    parts = [
        *billing.events,
        format_of(setup).title + f", {gross_or_net(setup.net)}" * (setup.format != "stroke"),
        find_game(setup.game).title,
        setup.course,
        "play-off" if _is_play_off(stored) else plural(played, "hole") * (played != HOLES),
        "Practice" * setup.practice,
        "imported" * stored.imported,
    ]
    return " · ".join(dict.fromkeys(filter(None, parts)))
