"""One folder a game: how a stroke is played, beside the game's printed data."""

from companion.games import challenge_golf
from companion.games.game import Game
from companion.golf.errors import CompanionError

GAMES = {game.id: game for game in (challenge_golf.GAME,)}


def find_game(game_id: str) -> Game:
    if game_id not in GAMES:
        raise CompanionError(f"There is no game “{game_id}”. The games are {', '.join(GAMES)}.")
    return GAMES[game_id]
