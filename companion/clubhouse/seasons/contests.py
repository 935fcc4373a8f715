"""Running a knock-out or a cup: the draw, and playing, taking or giving each match."""

from contextlib import ExitStack, suppress

from companion.clubhouse.seasons import match_rounds
from companion.clubhouse.seasons.draws import Draws
from companion.golf.errors import BadAnswer
from companion.scoring.seasons.bracket import Bracket, bracket_of
from companion.scoring.seasons.cup import Cup, cup_of
from companion.scoring.seasons.matches import (
    HALVED,
    TO_PLAY,
    MatchLine,
    MatchResult,
    MatchState,
    Pairing,
    margins,
)
from companion.store.contests import Settled, StoredContest
from companion.store.rounds import StoredRound
from companion.table.table import Table

__all__ = ["Contests", "StoredContest"]

_ROUNDS_OFFERED_FROM = 500


class Contests(Draws):
    def every(self) -> list[StoredContest]:
        """The newest first. A cup is one whose terms have `teams`."""
        return self._stored.every()

    def get(self, contest: int) -> Bracket | Cup:
        terms, settled = self._stored.get(contest).terms, self._stored.settled(contest)
        golfers = self._contestants.of(contest)

        def result_of(number: int, pairing: Pairing) -> MatchResult:
            how = settled.get((number, pairing))
            return match_rounds.result_of(self._club, terms, how) if how else TO_PLAY

        if terms.teams:
            return cup_of(contest, terms, golfers, result_of)
        return bracket_of(contest, terms, [one.name for one in golfers], result_of, settled)

    def of_round(self, round_id: int) -> tuple[int, int] | None:
        """The contest and the number of the match that a round was played for."""
        return self._stored.of_round(round_id)

    def play(self, contest: int, number: int) -> Table:
        """Open a match's round, beginning it if need be. Close the table when done with it."""
        with ExitStack() as on_failure:
            with self._club.database.transaction():
                now, match = self._due(contest, number)
                if match.state is MatchState.DECIDED:
                    raise BadAnswer(f"Match {number} is over. {match.sentence}.")
                begun = match.round_id if match.state is MatchState.UNDER_WAY else None
                if begun:
                    return self._club.open_round(begun)
                table = self._club.new_round(match_rounds.setup_for(now.terms, match))
                on_failure.callback(table.close)
                self._settle(contest, number, match, Settled(table.id))
            on_failure.pop_all()
        return table

    def rounds_to_take(self, contest: int, number: int) -> list[StoredRound]:
        """The recent rounds that were played between a match's sides, the latest first."""
        now, match = self._due(contest, number)
        setup, players = now.terms.setup, sum(len(side.names) for side in match.sides)
        recent = self._stored.rounds_with(setup.game, setup.practice, players)
        fitting = []
        for stored in self._club.rounds.several(recent[:_ROUNDS_OFFERED_FROM]):
            with suppress(BadAnswer):
                match_rounds.sides_in(stored.setup, now.terms, match)
                if not _taken_for(now, match, stored.id):
                    fitting.append(stored)
        return sorted(fitting, key=lambda one: (one.played_on, one.id), reverse=True)

    def take_round(self, contest: int, number: int, round_id: int) -> None:
        """Let a round that was begun apart from the contest stand for a match."""
        with self._club.database.transaction():
            now, match = self._due(contest, number)
            _refuse_if_settled(match)
            sides = match_rounds.sides_in(self._club.rounds.get(round_id).setup, now.terms, match)
            if other := _taken_for(now, match, round_id):
                raise BadAnswer(f"That round already stands for match {other}.")
            how = Settled(round_id, *sides)
            result = match_rounds.result_of(self._club, now.terms, how)
            if result.state is MatchState.UNDECIDED:
                raise BadAnswer(f"That round gives no result: {result.words.lower()}.")
            halved = result.state is MatchState.DECIDED and result.winner is None
            if halved and isinstance(now, Bracket):
                raise BadAnswer("That match was halved, and a knock-out needs a winner.")
            self._settle(contest, number, match, how)

    def give(self, contest: int, number: int, side: int | None, margin: str = "") -> None:
        """A walkover for side 0 or 1, or a win by one of `margins`. In a cup, None halves it."""
        with self._club.database.transaction():
            now, match = self._due(contest, number)
            _refuse_if_settled(match)
            if side not in (0, 1) and (side is not None or isinstance(now, Bracket)):
                raise BadAnswer("Give the match to one of its two sides.")
            if margin and (side is None or margin not in margins(now.terms)):
                raise BadAnswer(f"This match cannot be won by “{margin}”. Try “3 and 2” or “1 up”.")
            how = Settled(given_to=HALVED if side is None else side, margin=margin)
            self._settle(contest, number, match, how)

    def clear(self, contest: int, number: int) -> None:
        """Leave a match to be played again. Its round is kept, as an ordinary one."""
        self.get(contest).match(number)
        self._stored.unsettle(contest, number)

    def delete(self, contest: int) -> None:
        """Its rounds are kept."""
        self._stored.delete(contest)

    def _due(self, contest: int, number: int) -> tuple[Bracket | Cup, MatchLine]:
        now = self.get(contest)
        match = now.match(number)
        if match.state is MatchState.WAITING:
            raise BadAnswer(f"Match {number} waits for an earlier one: {match.versus}.")
        return now, match

    def _settle(self, contest: int, number: int, match: MatchLine, how: Settled) -> None:
        first, second = (self._numbers(contest, side.names) for side in match.sides)
        self._stored.settle(contest, number, (first, second), how)


def _taken_for(contest: Bracket | Cup, match: MatchLine, round_id: int) -> int | None:
    """One card of three or four golfers can hold several singles, but each pair's only once."""
    sides = {frozenset(side.names) for side in match.sides}
    for other in contest.matches:
        if other.round_id == round_id and sides == {frozenset(one.names) for one in other.sides}:
            return other.number
    return None


def _refuse_if_settled(match: MatchLine) -> None:
    if match.state in (MatchState.DECIDED, MatchState.UNDER_WAY):
        raise BadAnswer(f"Match {match.number} has a result or a round already. Clear it first.")
