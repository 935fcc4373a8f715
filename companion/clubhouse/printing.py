"""Gathers a stored round's card and its entries in the handicap books."""

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import find_game
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.presentation.printout import Printout
from companion.store.contests import StoredContests


def printout_of(club: Clubhouse, round_id: int) -> Printout:
    """It holds a card of its own and no database, so another thread can export it."""
    card = club.card(round_id)
    game = find_game(card.setup.game)
    own_cards = game.handicap_system.has_own_card
    entries = {
        ball: entry
        for ball, players in enumerate(card.setup.balls)
        if (entry := club.handicaps.entry(round_id, players[0]))
    }
    tournaments = {ball: _counted(club, entry) for ball, entry in entries.items() if own_cards}
    played_on = club.rounds.get(round_id).played_on
    event = event_played_for(club, round_id)
    return Printout(card, game.title, played_on, own_cards, entries, tournaments, event)


def event_played_for(club: Clubhouse, round_id: int) -> str:
    """Such as "The Open, round 2" or "Family Cup, match 3". Empty for an ordinary round."""
    if starts := club.tournaments.stored.starts_in(round_id):
        terms, day = club.tournaments.stored.get(starts[0].tournament).terms, starts[0].day
        is_plain = day == terms.rounds == 1
        return terms.name if is_plain else f"{terms.name}, {terms.day_title(day).lower()}"
    contests = StoredContests(club.database)
    if match := contests.of_round(round_id):
        return f"{contests.get(match[0]).terms.name}, match {match[1]}"
    return ""


def _counted(club: Clubhouse, last: BookEntry) -> int:
    entries = club.handicaps.book(last.card.game, last.card.player).entries
    position = [entry.card.round_id for entry in entries].index(last.card.round_id)
    return sum(entry.counts for entry in entries[: position + 1])
