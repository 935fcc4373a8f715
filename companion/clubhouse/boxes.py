"""The boxes on the owner's shelf. A game that is not among them is hidden, and keeps its data."""

from collections.abc import Collection

from msgspec import structs

from companion.games import GAMES, find_game
from companion.games.game import Game
from companion.golf.errors import BadAnswer
from companion.store.boxes import FILE_NAME, SavedBoxes, holds_data, load_boxes, save_boxes
from companion.store.database import Database


class Boxes:
    """The file is read at each call, so the phone page follows the touchscreen."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._folder = database.folder

    @property
    def games(self) -> list[Game]:
        """Every game, until the owner has chosen."""
        chosen = self._saved.games
        return [game for game in GAMES.values() if game.id in chosen] or list(GAMES.values())

    @property
    def is_first_start(self) -> bool:
        """Data from before boxes were asked for means an owner who has upgraded."""
        if self._saved.games or self.is_unreadable:
            return False
        return not holds_data(self._database, practice_counts=not self._has_file)

    @property
    def is_unreadable(self) -> bool:
        return self._has_file and load_boxes(self._folder) is None

    @property
    def camera_checked(self) -> bool:
        return self._saved.camera_checked

    def choose(self, game_ids: Collection[str]) -> None:
        if not game_ids:
            raise BadAnswer("Choose at least one box.")
        chosen = tuple(find_game(game_id).id for game_id in game_ids)
        save_boxes(self._folder, structs.replace(self._saved, games=chosen))

    def put_off_the_question(self) -> None:
        """So that the demo's rounds are not taken for an earlier version's data."""
        save_boxes(self._folder, self._saved)

    def note_camera_checked(self) -> None:
        save_boxes(self._folder, structs.replace(self._saved, camera_checked=True))

    def owned_or_first(self, game_id: str | None) -> str:
        """The game for a screen to start on."""
        owned = [game.id for game in self.games]
        return next((each for each in owned if each == game_id), owned[0])

    @property
    def _saved(self) -> SavedBoxes:
        return load_boxes(self._folder) or SavedBoxes()

    @property
    def _has_file(self) -> bool:
        return (self._folder / FILE_NAME).exists()
