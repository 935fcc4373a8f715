"""A cup between two teams: its sessions of matches, and the score."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from operator import attrgetter

from companion.golf.errors import BadAnswer
from companion.scoring.seasons.matches import (
    Contest,
    ContestTerms,
    Fixture,
    MatchLine,
    MatchSide,
    MatchState,
    ResultOf,
    Stage,
    matches_in,
)

MOST_IN_A_TEAM = 16
MOST_MATCHES = 64
SESSIONS = {"foursome": "Foursomes", "four-ball": "Four-balls", "single": "Singles"}
"""The title of a session of each line-up."""


@dataclass(frozen=True)
class Team:
    name: str
    golfers: tuple[str, ...]
    points: Fraction
    figure: str
    """Such as "8½"."""


@dataclass(frozen=True)
class Cup(Contest):
    """Each match has the first team's side first."""

    teams: tuple[Team, Team]


def side_size(line_up: str) -> int:
    if line_up not in SESSIONS:
        raise BadAnswer(f"A cup has no “{line_up}”. Choose from {', '.join(SESSIONS)}.")
    return 1 if line_up == "single" else 2


def spell_halves(points: Fraction) -> str:
    whole = points.numerator // points.denominator
    return str(whole) if points == whole else f"{whole or ''}½"


def with_session(
    fixtures: Sequence[Fixture], teams: Sequence[Sequence[int]], line_up: str
) -> tuple[Fixture, ...]:
    """As many matches as the teams can fill. Those who have played most sit out."""
    size = side_size(line_up)
    matches = min(map(len, teams)) // size
    if not matches:
        raise BadAnswer(f"{SESSIONS[line_up]} need two golfers in each team.")
    played = [golfer for fixture in fixtures for side in fixture.pairing for golfer in side]
    first, second = (sorted(sorted(team, key=played.count)[: matches * size]) for team in teams)
    session = max((fixture.session for fixture in fixtures), default=0) + 1
    number = max((fixture.number for fixture in fixtures), default=0) + 1
    added = (
        Fixture(
            number + at // size,
            session,
            line_up,
            (tuple(first[at : at + size]), tuple(second[at : at + size])),
        )
        for at in range(0, matches * size, size)
    )
    return (*fixtures, *added)


def cup_of(
    contest: int, terms: ContestTerms, golfers: Sequence[tuple[str, int]], result_of: ResultOf
) -> Cup:
    """Each golfer is a name and a team, 0 or 1."""

    def side(numbers: tuple[int, ...]) -> MatchSide:
        names = tuple(golfers[number][0] for number in numbers)
        return MatchSide(names, " & ".join(names))

    def match(one: Fixture) -> MatchLine:
        sides = side(one.pairing[0]), side(one.pairing[1])
        result = result_of(one.number, one.pairing)
        return MatchLine(one.number, SESSIONS[one.line_up], one.line_up, sides, *result)

    by_session = groupby(terms.fixtures, attrgetter("session"))
    sessions = [tuple(map(match, fixtures)) for _, fixtures in by_session]
    stages = tuple(Stage(matches[0].title, matches) for matches in sessions)
    winners = [one.winner for one in matches_in(stages) if one.state is MatchState.DECIDED]

    def team(number: int) -> Team:
        points = winners.count(number) + Fraction(winners.count(None), 2)
        names = tuple(name for name, own in golfers if own == number)
        return Team(terms.teams[number], names, points, spell_halves(points))

    teams, total = (team(0), team(1)), len(terms.fixtures)
    ahead, behind = sorted(teams, key=attrgetter("points"), reverse=True)
    winner = ahead.name if 2 * ahead.points > total else None
    finished, score = 0 < len(winners) == total, f"{ahead.figure}–{behind.figure}"
    if not winners:
        headline = " v ".join(terms.teams)
    elif ahead.points == behind.points:
        headline = f"The cup is shared, {score}" if finished else f"Level at {score}"
    else:
        headline = f"{ahead.name} {'win' if winner else 'lead'} {score}"
    to_win = f"{spell_halves(Fraction(total + 1, 2))} of the {total} points will win."
    notes = (to_win,) if total > 1 and not (winner or finished) else ()
    return Cup(contest, terms, stages, headline, winner, finished, notes, teams)
