"""Beginning a knock-out or a cup, and changing its draw and its terms."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import structs

from companion.charts.tables import COURSE
from companion.clubhouse.round_desk import RoundDesk
from companion.clubhouse.tournaments import check_field
from companion.games import find_game
from companion.golf.errors import BadAnswer
from companion.golf.names import name_key, tidy_name
from companion.golf.setup import Player, Setup, check_name
from companion.scoring.seasons.bracket import MOST_IN_A_KNOCK_OUT
from companion.scoring.seasons.cup import (
    MOST_IN_A_TEAM,
    MOST_MATCHES,
    SESSIONS,
    side_size,
    with_session,
)
from companion.scoring.seasons.matches import ContestTerms, Fixture, Pairing
from companion.scoring.tournaments.event import LONGEST_TITLE
from companion.store.contestants import Contestants
from companion.store.contests import StoredContests
from companion.store.seasons import StoredSeasons

Team = tuple[str, Sequence[str]]
"""Its name and its golfers."""


class Draws:
    """A `setup` gives the game, the course, the holes and the options of every match."""

    def __init__(self, club: RoundDesk) -> None:
        self._club = club
        self._stored = StoredContests(club.database)
        self._contestants = Contestants(club.database)

    def by_handicap(self, game_id: str, names: Sequence[str]) -> list[str]:
        """The lowest first. Those with none come last, in the order given."""
        return list(self._club.handicaps.ranked(game_id, names))

    def create_knock_out(
        self, name: str, setup: Setup, seeds: Sequence[str], season: int | None = None
    ) -> int:
        """The top seed comes first. The top seeds get any byes."""
        _check_seeds(seeds)
        terms = ContestTerms(name=name, setup=structs.replace(setup, ties="sudden-death"))
        return self._create(terms, [seeds], season)

    def create_cup(
        self,
        name: str,
        setup: Setup,
        teams: Sequence[Team],
        sessions: Sequence[str] | None = None,
        season: int | None = None,
    ) -> int:
        """By default it has a session of each line-up that the teams can fill."""
        if len(teams) != 2:
            raise BadAnswer("A cup is played between two teams.")
        for team, golfers in teams:
            check_name(team)
            if not 1 <= len(golfers) <= MOST_IN_A_TEAM:
                raise BadAnswer(f"A team has one to {MOST_IN_A_TEAM} golfers.")
        if name_key(teams[0][0]) == name_key(teams[1][0]):
            raise BadAnswer("The two teams have the same name.")
        if sessions is None:
            smaller = min(len(golfers) for _, golfers in teams)
            sessions = [line_up for line_up in SESSIONS if side_size(line_up) <= smaller]
        names = tuple(tidy_name(team) for team, _ in teams)
        terms = ContestTerms(name=name, setup=structs.replace(setup, ties="stand"), teams=names)
        with self._club.database.transaction():
            cup = self._create(terms, [golfers for _, golfers in teams], season)
            for line_up in sessions:
                self.add_session(cup, line_up)
        return cup

    def rename(self, contest: int, name: str) -> None:
        terms = self._stored.get(contest).terms
        self._stored.set_terms(contest, structs.replace(terms, name=self._title(name, contest)))

    def set_options(
        self, contest: int, course: str | None = None, score_only: bool | None = None
    ) -> None:
        """For the matches that have not begun."""
        with self._club.database.transaction():
            terms = self._stored.get(contest).terms
            setup = self._on_course(terms.setup, course or terms.setup.course)
            if score_only is not None:
                setup = structs.replace(setup, score_only=score_only)
            self._stored.set_terms(contest, structs.replace(terms, setup=setup))

    def reseed(self, knock_out: int, seeds: Sequence[str]) -> None:
        """Make the draw again, with the same golfers or with others."""
        _check_seeds(seeds)
        with self._club.database.transaction():
            if self._stored.get(knock_out).terms.teams:
                raise BadAnswer("A cup has no seeds.")
            if self._stored.settled(knock_out):
                raise BadAnswer("The draw is fixed once a match has begun or been given.")
            self._contestants.clear(knock_out)
            self._enter(knock_out, [seeds])

    def add_session(self, cup: int, line_up: str) -> None:
        """The teams are paired off in their order."""
        golfers = self._contestants.of(cup)
        teams = [[at for at, one in enumerate(golfers) if one.team == team] for team in (0, 1)]
        self._set_fixtures(cup, with_session(self._fixtures(cup), teams, line_up))

    def add_match(self, cup: int, line_up: str, names: Sequence[str]) -> int:
        """It joins the last session if that is of the same line-up. Returns its number."""
        fixtures = self._fixtures(cup)
        pairing, last = self._pairing(cup, line_up, names), fixtures[-1] if fixtures else None
        number, session = 1, 1
        if last:
            number, session = last.number + 1, last.session + (last.line_up != line_up)
        self._set_fixtures(cup, (*fixtures, Fixture(number, session, line_up, pairing)))
        return number

    def set_golfers(self, cup: int, number: int, names: Sequence[str]) -> None:
        """Name everyone in a match, of both teams.

        One who was down for another unplayed match of the session changes places.
        """
        with self._club.database.transaction():
            changed = self._unplayed(cup, number)
            pairing = self._pairing(cup, changed.line_up, names)
            swaps: dict[int, int] = {}
            for before, after in zip(changed.pairing, pairing, strict=True):
                coming = [golfer for golfer in after if golfer not in before]
                swaps |= zip(coming, [one for one in before if one not in after], strict=True)
            played = {number for number, _ in self._stored.settled(cup)}

            def revised(fixture: Fixture) -> Fixture:
                if fixture == changed:
                    return structs.replace(fixture, pairing=pairing)
                if fixture.session != changed.session or fixture.number in played:
                    return fixture
                return _swapped(fixture, swaps)

            self._set_fixtures(cup, map(revised, self._fixtures(cup)))

    def remove_match(self, cup: int, number: int) -> None:
        with self._club.database.transaction():
            removed = self._unplayed(cup, number)
            self._set_fixtures(cup, (one for one in self._fixtures(cup) if one != removed))

    def _create(
        self, terms: ContestTerms, teams: Sequence[Sequence[str]], season: int | None
    ) -> int:
        """The house rules are fixed now, for every match."""
        club, setup = self._club, terms.setup
        if season is not None:
            within = StoredSeasons(club.database).get(season).terms
            if within.game != setup.game:
                raise BadAnswer(f"{within.name} is played in {find_game(within.game).title}.")
        rules = find_game(setup.game).rules(club.settings.house_rules(setup.game) | setup.rules)
        setup = structs.replace(
            setup, format="match", rules=rules, players=(), partners=(), allowances=()
        )
        with club.database.transaction():
            name, setup = self._title(terms.name), self._on_course(setup, setup.course)
            terms = structs.replace(terms, name=name, setup=setup)
            contest = self._stored.create(terms, season, club.clock.today())
            self._enter(contest, teams)
        return contest

    def _title(self, name: str, contest: int | None = None) -> str:
        check_name(name, LONGEST_TITLE)
        for other in self._stored.every():
            if other.id != contest and name_key(other.terms.name) == name_key(name):
                raise BadAnswer(f"There is already a knock-out or a cup “{other.terms.name}”.")
        return tidy_name(name)

    def _on_course(self, setup: Setup, course: str) -> Setup:
        book = self._club.book(setup.game, setup.practice)
        return structs.replace(setup, course=book.add_name(COURSE, course))

    def _enter(self, contest: int, teams: Sequence[Sequence[str]]) -> None:
        check_field([Player(name) for names in teams for name in names])
        for team, names in enumerate(teams):
            for name in names:
                spelt = self._club.players.spelt(name) or tidy_name(name)
                self._contestants.enter(contest, spelt, team)

    def _numbers(self, contest: int, names: Sequence[str]) -> tuple[int, ...]:
        keys = [name_key(golfer.name) for golfer in self._contestants.of(contest)]
        for name in names:
            if name_key(name) not in keys:
                raise BadAnswer(f"{name} is in neither team.")
        return tuple(keys.index(name_key(name)) for name in names)

    def _pairing(self, cup: int, line_up: str, names: Sequence[str]) -> Pairing:
        golfers, numbers = self._contestants.of(cup), dict.fromkeys(self._numbers(cup, names))
        first, second = (tuple(at for at in numbers if golfers[at].team == team) for team in (0, 1))
        size = side_size(line_up)
        if not len(first) == len(second) == size:
            raise BadAnswer(f"A {line_up} takes {'one' if size == 1 else 'two'} from each team.")
        return first, second

    def _fixtures(self, cup: int) -> tuple[Fixture, ...]:
        terms = self._stored.get(cup).terms
        if not terms.teams:
            raise BadAnswer("A knock-out's matches follow from its seeds.")
        return terms.fixtures

    def _unplayed(self, cup: int, number: int) -> Fixture:
        if any(number == played for played, _ in self._stored.settled(cup)):
            raise BadAnswer(f"Match {number} has a result or a round already. Clear it first.")
        for fixture in self._fixtures(cup):
            if fixture.number == number:
                return fixture
        raise BadAnswer(f"The cup has no match {number}.")

    def _set_fixtures(self, cup: int, fixtures: Iterable[Fixture]) -> None:
        terms = structs.replace(self._stored.get(cup).terms, fixtures=tuple(fixtures))
        if len(terms.fixtures) > MOST_MATCHES:
            raise BadAnswer(f"A cup has {MOST_MATCHES} matches at most.")
        self._stored.set_terms(cup, terms)


def _check_seeds(seeds: Sequence[str]) -> None:
    if not 2 <= len(seeds) <= MOST_IN_A_KNOCK_OUT:
        raise BadAnswer(f"A knock-out takes 2 to {MOST_IN_A_KNOCK_OUT} golfers, not {len(seeds)}.")


def _swapped(fixture: Fixture, swaps: Mapping[int, int]) -> Fixture:
    """Unless that would make a golfer their own partner."""
    first, second = (tuple(swaps.get(one, one) for one in side) for side in fixture.pairing)
    if len({*first, *second}) < len(first + second):
        return fixture
    return structs.replace(fixture, pairing=(first, second))
