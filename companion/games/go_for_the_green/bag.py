"""Each player's chart, its clubs, and the club that is probably wanted."""

from statistics import median

from companion.games.game import Scene, Turn
from companion.games.go_for_the_green.cells import flight
from companion.games.go_for_the_green.charts import CLUBS, DRIVER
from companion.games.usual import as_usual
from companion.golf.facts import TEE, Noted
from companion.golf.prompts import Ask, Choose, Option
from companion.golf.script import Script, choose, look_up, names

PLAYERS_CHARTS = (
    Option("men", "Men's chart", "From the back of the tee."),
    Option("women", "Women's chart", "From the middle of the tee."),
)
_APPROACH_WITHIN = {"men": 110, "women": 100}
_LIKELIEST_ROLLS = ("33", "34", "35")
_LABELS = {club.id: club.label for club in CLUBS}
# Only a default comes of these, and only until the owner's column is known.
_GUESSED_YARDS = dict(zip(_LABELS, range(255, 111, -12), strict=True))
_ANOTHER_CLUB = 150
_BLANK_CLUB_MUST_GAIN = 15
"""Yards. A blank club may not be on the owner's chart at all."""


def choose_charts(scene: Scene) -> Script[None]:
    charts = {}
    for number, player in enumerate(scene.setup.players):
        question = Choose(f"chart {number}", f"{player.name}: which chart?", PLAYERS_CHARTS, "men")
        question = as_usual(question, scene)
        charts[number] = str(scene.notes.get(question.key) or (yield from choose(question)))
        yield Noted(f"chart {number}", charts[number])
    for chart in dict.fromkeys(charts.values()):
        for club in (yield from names(f"{chart}-clubs")):
            yield from _measure(chart, club)


def chart_of(turn: Turn) -> str:
    return str(turn.notes[f"chart {turn.player}"])


def approach_limit(turn: Turn) -> int:
    return _APPROACH_WITHIN[chart_of(turn)]


def label(club: str) -> str:
    return _LABELS.get(club, club)


def option(turn: Turn, club: str) -> Option:
    """With its usual yards, if the chart book has them."""
    yards = turn.notes.get(_yards_note(chart_of(turn), club))
    return Option(club, label(club), note=f"{yards} yd" if yards else "")


def clubs_for(turn: Turn) -> Script[tuple[str, ...]]:
    clubs = yield from names(f"{chart_of(turn)}-clubs")
    return tuple(club for club in clubs if club != DRIVER or turn.spot.lie == TEE)


def usual_yards(turn: Turn, club: str) -> int:
    return int(
        turn.notes.get(_yards_note(chart_of(turn), club), _GUESSED_YARDS.get(club, _ANOTHER_CLUB))
    )


def likeliest(turn: Turn, clubs: tuple[str, ...]) -> str:
    """The club that goes nearest the distance left, preferring one whose column is known."""
    if turn.spot.to_go is None and turn.spot.lie == TEE:
        return clubs[0]
    middling = usual_yards(turn, clubs[len(clubs) // 2])
    to_go = middling if turn.spot.to_go is None else turn.spot.to_go
    known = {
        club: usual_yards(turn, club)
        for club in (*_GUESSED_YARDS, *clubs)
        if _yards_note(chart_of(turn), club) in turn.notes
    }

    def miss(club: str) -> float:
        if club in known:
            return abs(known[club] - to_go)
        return abs(_judged_by(known, club) - to_go) + _BLANK_CLUB_MUST_GAIN

    return min(clubs, key=miss)


def _judged_by(known: dict[str, int], blank: str) -> float:
    """A blank club's yards: in step with the nearest known club, and never past a longer one."""
    guess = _GUESSED_YARDS.get(blank, _ANOTHER_CLUB)
    ordinary = {_GUESSED_YARDS[club]: known[club] for club in known if club in _GUESSED_YARDS}
    if not ordinary:
        return guess
    nearest = min(ordinary, key=lambda other: abs(other - guess))
    longer = [yards for other, yards in ordinary.items() if other > guess]
    return min([guess * ordinary[nearest] / nearest, *longer])


def _measure(chart: str, club: str) -> Script[None]:
    yards = []
    for roll in _LIKELIEST_ROLLS:
        if value := (yield from look_up(f"{chart}-clubs", club, roll, Ask.NEVER)):
            yards.append(flight(value)[0])
    if yards:
        yield Noted(_yards_note(chart, club), int(median(yards)))


def _yards_note(chart: str, club: str) -> str:
    return f"usual yards {chart} {club}"
