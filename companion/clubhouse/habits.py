"""What each player took to the first tee last time: a golfer, a chart or a bag."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import structs

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import find_game
from companion.games.game import Turn
from companion.games.kit import Kit
from companion.games.usual import usual_note
from companion.golf.facts import Note, Noted, Spot
from companion.golf.journal import facts_of, timeline
from companion.golf.names import name_key
from companion.golf.prompts import Option
from companion.golf.setup import Player, Setup
from companion.store.rounds import StoredRound


class Habits:
    """For setting up one round. It reads the earlier rounds once, and stores nothing."""

    def __init__(self, club: Clubhouse) -> None:
        self._club = club
        self._chosen: dict[tuple[str, str], str | None] = {}
        self._recent = cache(club.rounds.recent)
        self._notes = cache(self._read_notes)

    def golfers(self, setup: Setup) -> Sequence[Option]:
        """The golfers or charts to choose from. None matters to a round that is only scored."""
        offer = find_game(setup.game).golfers
        if offer is None or setup.score_only:
            return ()
        return offer(self._club.book(setup.game, setup.practice))

    def golfer_of(self, setup: Setup, name: str) -> Option | None:
        """None leaves the choice to the first tee."""
        offered = {option.value: option for option in self.golfers(setup)}
        if (key := (setup.game, name_key(name))) in self._chosen:
            return offered.get(self._chosen[key] or "")
        note = find_game(setup.game).golfer_note
        seats = self._seats(setup.game, name) if offered else ()
        played = (self._notes(stored.id).get(f"{note} {seat}") for stored, seat in seats)
        return next((offered[str(value)] for value in played if value in offered), None)

    def choose(self, setup: Setup, name: str, golfer: str | None) -> None:
        self._chosen[setup.game, name_key(name)] = golfer

    def with_golfers(self, setup: Setup) -> Setup:
        note = find_game(setup.game).golfer_note
        usual: dict[str, Note] = {
            usual_note(f"{note} {seat}"): golfer.value
            for seat, player in enumerate(setup.players)
            if (golfer := self.golfer_of(setup, player.name))
        }
        return structs.replace(setup, notes=setup.notes | usual)

    def with_bag(self, setup: Setup, player: Player) -> Player:
        """A bag follows from a handicap. The book keeps a real one, but none typed for practice."""
        if not (setup.practice and find_game(setup.game).kit) or player.handicap is not None:
            return player
        if player.name in self._club.roster.names(setup.game):
            return player
        for stored, seat in self._seats(setup.game, player.name):
            if stored.setup.practice:
                return Player(player.name, stored.setup.players[seat].handicap)
        return player

    def kits(self, setup: Setup) -> list[Kit]:
        """Each player's, as it will be on the first tee. Empty where all carry the same."""
        game = find_game(setup.game)
        if game.kit is None:
            return []
        setup, hole = self._club.prepared(setup), setup.holes[0]
        scene = (setup, setup.rules, setup.notes, hole, setup.card[hole - 1])
        seats = range(len(setup.players))
        return [game.kit(Turn(*scene, seat, Spot(), Spot(), strokes=0)) for seat in seats]

    def _seats(self, game: str, name: str) -> Iterator[tuple[StoredRound, int]]:
        for stored in self._recent(game):
            for seat, player in enumerate(stored.setup.players):
                if name_key(player.name) == name_key(name):
                    yield stored, seat

    def _read_notes(self, round_id: int) -> dict[str, Note]:
        steps, standing = self._club.rounds.steps(round_id)
        facts = facts_of(timeline(steps[:standing]))
        return {fact.key: fact.value for fact in facts if isinstance(fact, Noted)}
