"""How ready each box is to be played without typing, in the owner's words."""

from dataclasses import dataclass

from companion.charts.tables import COURSE, PAR, sheet_id
from companion.clubhouse.round_desk import RoundDesk
from companion.files.data_files import has_calibration, taught_dice
from companion.games.game import Game
from companion.golf.prompts import Cell
from companion.golf.setup import ALL_HOLES, HOLES
from companion.store.boxes import given_cells, given_tally

NEARLY_ALL = 90
"""Per cent. The few cells beyond it are quicker asked for in play than looked for."""


@dataclass(frozen=True)
class Part:
    """The charts, the course or the dice of one box."""

    name: str
    state: str
    is_ready: bool

    def __str__(self) -> str:
        return f"{self.name}: {self.state}"


class Readiness:
    """Keep one: it goes through a game's cells only when their number has changed."""

    def __init__(self, club: RoundDesk, has_camera: bool) -> None:
        self._club = club
        self._has_camera = has_camera
        self._charts: dict[str, tuple[object, Part]] = {}

    def of(self, game: Game) -> list[Part]:
        return [part for part in (self.charts(game), self.course(game), self.dice(game)) if part]

    def charts(self, game: Game) -> Part | None:
        """None for a game whose dice are their own result."""
        if all(table.background for table in game.charts.tables):
            return None
        tally = given_tally(self._club.database, game.id)
        if game.id not in self._charts or self._charts[game.id][0] != tally:
            self._charts[game.id] = tally, self._count_charts(game)
        return self._charts[game.id][1]

    def course(self, game: Game) -> Part:
        known = HOLES - len(self.blank_pars(game))
        states = {0: "no pars yet", HOLES: "every par known"}
        return Part("Course", states.get(known, f"{known} of {HOLES} pars"), known == HOLES)

    def blank_pars(self, game: Game) -> list[Cell]:
        """On the course that a new round would be played on."""
        sheet = sheet_id(COURSE, self._club.draft(game.id).course)
        return self._club.book(game.id).blanks(Cell(sheet, PAR, str(hole)) for hole in ALL_HOLES)

    def dice(self, game: Game) -> Part:
        if not self._has_camera:
            return Part("Dice", "typed, with no camera", True)
        if not self.camera_was_checked:
            return Part("Dice", "camera not checked", False)
        in_a_first_bag = game.dice_at(None) if game.dice_at else game.special_dice
        wanted = {die.name for die in in_a_first_bag if not die.pips}
        taught = wanted & {path.stem for path in taught_dice(self._club.folder)}
        if taught == wanted:
            return Part("Dice", "read by the camera", True)
        return Part("Dice", f"{len(taught)} of {len(wanted)} taught", False)

    @property
    def camera_was_checked(self) -> bool:
        club = self._club
        return club.boxes.camera_checked or has_calibration(club.folder)

    def _count_charts(self, game: Game) -> Part:
        """An unsure cell counts, since its photograph is there to settle it."""
        charts = [one.id for one in game.charts.tables if not (one.background or one.family)]
        given = given_cells(self._club.database, game.id, charts)
        if not given:
            return Part("Charts", "not photographed yet", False)
        book = self._club.book(game.id)
        cells = book.ends.within(cell for chart in charts for cell in book.table(chart).cells())
        known = sum(cell in given or cell in game.charts.printed for cell in cells)
        if known == len(cells):
            return Part("Charts", "complete", True)
        share = max(1, 100 * known // len(cells))
        return Part("Charts", f"{share}% filled in", share >= NEARLY_ALL)
