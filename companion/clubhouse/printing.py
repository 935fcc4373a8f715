"""Gathers a stored round's card and its entries in the handicap books."""

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import find_game
from companion.scoring.handicaps.book import BookEntry
from companion.scoring.presentation.printout import Printout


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
    return Printout(card, game.title, played_on, own_cards, entries, tournaments)


def _counted(club: Clubhouse, last: BookEntry) -> int:
    entries = club.handicaps.book(last.card.game, last.card.player).entries
    position = [entry.card.round_id for entry in entries].index(last.card.round_id)
    return sum(entry.counts for entry in entries[: position + 1])
