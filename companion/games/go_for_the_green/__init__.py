"""Go For The Green."""

from companion.charts.book import ChartBook
from companion.games.common import throw_for_order
from companion.games.game import Game, Scene, TurnOrder
from companion.games.go_for_the_green import bag, caddie, dice, lies, sheets, strokes
from companion.games.go_for_the_green.charts import CHARTS, TRAP
from companion.games.position import Length
from companion.games.zones import GREEN
from companion.golf.dice import BLACK_DIE
from companion.golf.facts import TEE, Spot
from companion.golf.script import Script
from companion.scoring.trails import Grounds


def _set_up(scene: Scene) -> Script[tuple[int, ...]]:
    yield from bag.choose_charts(scene)
    scheme = yield from dice.take_out(scene)
    return (yield from throw_for_order(scene.setup, scheme, "throw for the order"))


def _prepare_hole(scene: Scene) -> Script[Spot]:
    yield from ()
    return Spot(TEE, scene.hole_card.length)


def _hole_length(scene: Scene, book: ChartBook) -> Length | None:
    length = scene.hole_card.length
    return Length(length, estimate=not book.practice) if length else None


GAME = Game(
    id="go-for-the-green",
    title="Go For The Green",
    charts=CHARTS,
    turn_order=TurnOrder.ONE_AT_A_TIME,
    set_up=_set_up,
    prepare_hole=_prepare_hole,
    play_stroke=strokes.play_stroke,
    find_ball=lies.find_ball,
    usual_dice=dice.in_use,
    conditions=lambda scene: "",
    role=lambda turn: "",
    whereabouts=lies.whereabouts,
    position=lies.position,
    hole_length=_hole_length,
    reads_blanks_first=True,
    house_rules=(dice.WHICH_DICE,),
    special_dice=BLACK_DIE.dice[:2],
    golfer_note="chart",
    golfers=lambda book: bag.PLAYERS_CHARTS,
    caddie=caddie.advise,
    grounds=Grounds(green=(GREEN,), fairway=(lies.FAIRWAY,), sand=(TRAP,)),
    sheets=sheets.GUIDE,
)
