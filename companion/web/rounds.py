"""The list of every round."""

from typing import NamedTuple

from flask import Blueprint, render_template

from companion.clubhouse.printing import event_played_for
from companion.clubhouse.round_list import StoredRound
from companion.games import find_game
from companion.scoring.presentation.lines import NO_RETURN
from companion.scoring.presentation.printout import spell_scoring
from companion.scoring.presentation.words import counted
from companion.scoring.summary import PICKED_UP
from companion.web.paging import page_of
from companion.web.visit import clubhouse

routes = Blueprint("rounds", __name__)


class ListedRound(NamedTuple):
    stored: StoredRound
    event: str
    about: str
    scores: list[tuple[str, str]]
    """Each ball's name and gross score."""


@routes.get("/rounds")
def every() -> str:
    rounds = clubhouse().round_list
    page = page_of([*(stored.id for stored in rounds.unfinished()), *rounds.finished_ids()])
    return render_template("rounds.html", page=page, rounds=list(map(listed_round, page.items)))


def listed_round(round_id: int) -> ListedRound:
    stored = clubhouse().round_list.get(round_id)
    setup, balls = stored.setup, stored.summary.balls
    played = max(sum(map(bool, ball.strokes)) for ball in balls)
    about = (
        find_game(setup.game).title,
        setup.course,
        spell_scoring(setup),
        counted(played, "hole") * (stored.finished and played != len(setup.holes)),
        "imported" * stored.imported,
    )
    scores = [
        (setup.ball_name(at), NO_RETURN if PICKED_UP in strokes else str(sum(strokes) or "–"))
        for at, strokes in enumerate(ball.strokes for ball in balls)
    ]
    event = event_played_for(clubhouse(), round_id)
    return ListedRound(stored, event, " · ".join(filter(None, about)), scores)
