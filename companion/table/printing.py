"""Gathers a stored round's card and its entries in the handicap books."""

from companion.games import find_game
from companion.scoring.book import Entry
from companion.scoring.printout import Printout
from companion.table.clubhouse import Clubhouse


def printout_of(club: Clubhouse, round_id: int) -> Printout:
    """It holds a card of its own and no database, so another thread can export it."""
    card = club.card(round_id)
    game = find_game(card.setup.game)
    golfprofi = game.handicaps == "golfprofi"
    entries = {
        ball: entry
        for ball, players in enumerate(card.setup.balls)
        if (entry := club.handicaps.entry(round_id, players[0]))
    }
    tournaments = {ball: _counted(club, entry) for ball, entry in entries.items() if golfprofi}
    played_on = club.rounds.get(round_id).played_on
    return Printout(card, game.title, played_on, golfprofi, entries, tournaments)


def _counted(club: Clubhouse, last: Entry) -> int:
    entries = club.handicaps.book(last.card.game, last.card.player).entries
    position = [entry.card.round_id for entry in entries].index(last.card.round_id)
    return sum(entry.counts for entry in entries[: position + 1])
