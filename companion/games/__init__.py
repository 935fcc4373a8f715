"""The games. Each folder holds the rules of a stroke, and what its rulebook prints."""

from companion.games import asg_golf, challenge_golf, go_for_the_green, golfprofi, tee_to_green
from companion.games.game import Game
from companion.golf.errors import CompanionError

_IN_ORDER = (
    challenge_golf.GAME,
    go_for_the_green.GAME,
    asg_golf.GAME,
    golfprofi.GAME,
    tee_to_green.GAME,
)
GAMES = {game.id: game for game in _IN_ORDER}
HANDICAP_SYSTEMS = {game.handicap_system.id: game.handicap_system for game in GAMES.values()}


def find_game(game_id: str) -> Game:
    if game_id not in GAMES:
        raise CompanionError(f"There is no game “{game_id}”. The games are {', '.join(GAMES)}.")
    return GAMES[game_id]
