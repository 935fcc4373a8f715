"""Touches for one bogey, for a player who reads the printed chart and has no camera.

    python -m benchmarks.reading

Each game starts from an empty data folder, in the real window under a virtual display.
"""

import tempfile
from contextlib import closing
from pathlib import Path

from companion.games import GAMES
from scripts.harness.bogeys import BOGEYS, touches_for_bogey
from scripts.harness.sitting import Sitting


def measure(game: str, every_die: bool, rounds: int) -> list[int]:
    with tempfile.TemporaryDirectory() as folder, closing(Sitting(Path(folder))) as sitting:
        return [touches_for_bogey(sitting, game, every_die) for _ in range(rounds)]


def main() -> None:
    for game in BOGEYS:
        (needed,) = measure(game, every_die=False, rounds=1)
        first, again = measure(game, every_die=True, rounds=2)
        print(
            f"{GAMES[game].title}: {needed} touches with only the dice that the app needs,"
            f" {first} with every die, and {again} with the same dice in the next round"
        )


if __name__ == "__main__":
    main()
