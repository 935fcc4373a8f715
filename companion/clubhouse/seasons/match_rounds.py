"""The round behind a match: setting one up, checking one already played, and reading it."""

from msgspec import structs

from companion.clubhouse.handicaps import with_allowances
from companion.clubhouse.round_desk import RoundDesk
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key
from companion.golf.setup import Player, Setup
from companion.scoring.line_ups import LINE_UPS
from companion.scoring.presentation.words import counted, gross_or_net
from companion.scoring.seasons.matches import (
    ContestTerms,
    MatchLine,
    MatchResult,
    given,
    result_on,
)
from companion.store.contests import Settled


def setup_for(terms: ContestTerms, match: MatchLine) -> Setup:
    """The round gives out strokes as it begins, from the handicaps in the book that day."""
    players = tuple(Player(name) for side in match.sides for name in side.names)
    return LINE_UPS[match.line_up].applied_to(structs.replace(terms.setup, players=players))


def sides_in(played: Setup, terms: ContestTerms, match: MatchLine) -> tuple[int, int]:
    """Which of a round's sides are the match's two. Refused if the round cannot stand for it."""
    wanted = terms.setup
    if played.game != wanted.game:
        raise BadAnswer(f"That round is not of {find_game(wanted.game).title}.")
    if played.practice != wanted.practice:
        raise BadAnswer("A practice round stands for a practice match, and no other does.")
    sides = [{name_key(played.players[one].name) for one in side} for side in played.sides]
    first, second = (set(map(name_key, side.names)) for side in match.sides)
    if first not in sides or second not in sides:
        raise BadAnswer(f"That round was not played between the sides of {match.versus}.")
    if len(first) > 1 and played.shared_ball != LINE_UPS[match.line_up].shared_ball:
        raise BadAnswer(f"That round was not a {match.line_up}.")
    if len(played.holes) != len(wanted.holes):
        holes = counted(len(played.holes), "hole")
        raise BadAnswer(f"That round was over {holes}, and this match is over {len(wanted.holes)}.")
    if played.format == "match" and played.net != wanted.net:
        raise BadAnswer(
            f"That match was scored {gross_or_net(played.net)}, and this one is"
            f" {gross_or_net(wanted.net)}. Change that on its card first."
        )
    return sides.index(first), sides.index(second)


def result_of(club: RoundDesk, terms: ContestTerms, settled: Settled) -> MatchResult:
    """A match is read as its own card shows it. Any other round is scored as a match first."""
    if settled.round_id is None:
        return given(settled.given_to, settled.margin)
    card = club.card(settled.round_id)
    if card.setup.format != "match":
        card.setup = with_allowances(
            structs.replace(
                card.setup, format="match", net=terms.setup.net, allowances=(), ties="stand"
            )
        )
    finished = club.rounds.get(settled.round_id).finished
    result = result_on(card, (settled.first_side, settled.second_side), settled.round_id, finished)
    if card.setup.net != terms.setup.net:
        return result._replace(words=f"{result.words} ({gross_or_net(card.setup.net)})")
    return result
