"""How far a ball is from today's pin: exact while the app follows it over the grid."""

from companion.charts.book import ChartBook
from companion.charts.tables import COURSE, sheet_id
from companion.games.asg_golf import cells, day
from companion.games.asg_golf.grid import Point, point_of
from companion.games.asg_golf.lies import FEET, LABELS, PUTTED
from companion.games.asg_golf.sums import GREEN
from companion.games.game import Scene, Turn
from companion.games.position import Length, Position
from companion.golf.prompts import Cell


def position(turn: Turn, book: ChartBook) -> Position:
    return Position(LABELS.get(turn.spot.lie or "", ""), _to_go(turn, book))


def hole_length(scene: Scene, book: ChartBook) -> Length | None:
    pin = _pin(scene, book)
    yards = scene.hole_card.length or (pin and pin.along)
    return Length(yards) if yards else None


def _to_go(turn: Turn, book: ChartBook) -> Length | None:
    spot, pin = turn.spot, _pin(turn, book)
    if PUTTED in spot.memo:
        return Length(int(spot.memo[FEET]), "feet") if FEET in spot.memo else None
    if pin and (point := point_of(spot)):
        # A ball with no lie has yet to roll.
        yards = point.yards_to(pin) if spot.lie else spot.to_go
        return Length(yards, estimate=spot.lie is None) if yards else None
    if spot.lie == GREEN or not (spot.to_go and hole_length(turn, book)):
        return None
    return Length(spot.to_go, estimate=True)


def _pin(scene: Scene, book: ChartBook) -> Point | None:
    if day.PIN not in scene.notes:
        return None
    sheet = sheet_id(COURSE, scene.setup.course)
    value = book.get(Cell(sheet, f"pin-{scene.notes[day.PIN]}", str(scene.hole)))
    return cells.read_point(value.text) if value else None
