"""ASG Golf."""

from companion.games.asg_golf import caddie, day, golfers, landing, lies, options, sheets, strokes
from companion.games.asg_golf.charts import CHARTS, GOLFER
from companion.games.asg_golf.position import hole_length, position
from companion.games.asg_golf.sums import FAIRWAY, FRINGE, GREEN, TRAPS
from companion.games.common import throw_for_order
from companion.games.game import Game, Scene, TurnOrder
from companion.golf.dice import THREE_COLOUR, TWO_COLOUR
from companion.golf.facts import Spot
from companion.golf.prompts import Ask
from companion.golf.script import Script
from companion.scoring.trails import Grounds


def _set_up(scene: Scene) -> Script[tuple[int, ...]]:
    order = yield from throw_for_order(scene.setup, TWO_COLOUR, "throw for the honour")
    yield from golfers.share_out(scene, order)
    return order


def _prepare_hole(scene: Scene) -> Script[Spot]:
    colour = yield from day.settle(scene)
    pin = yield from day.course_point(scene, f"pin-{colour}", Ask.UNLESS_READING)
    return landing.on_the_tee(scene.hole_card.par, pin.along if pin else scene.hole_card.length)


GAME = Game(
    id="asg-golf",
    title="ASG Golf",
    charts=CHARTS,
    turn_order=TurnOrder.FARTHEST_FIRST,
    set_up=_set_up,
    prepare_hole=_prepare_hole,
    play_stroke=strokes.play_stroke,
    find_ball=landing.find_ball,
    usual_dice=lambda scene: THREE_COLOUR,
    conditions=day.describe,
    role=golfers.card_name,
    whereabouts=lies.whereabouts,
    position=position,
    hole_length=hole_length,
    near_green=lambda spot: spot.lie in (GREEN, FRINGE),
    reads_blanks_first=True,
    house_rules=options.HOUSE_RULES,
    day_notes=day.shared_notes,
    golfer_note="golfer",
    golfers=golfers.cards_in,
    golfer_help="A card that is not listed can be photographed, or added on the first tee.",
    golfer_cards=GOLFER,
    caddie=caddie.advise,
    grounds=Grounds(
        green=(GREEN,),
        fairway=(FAIRWAY, FRINGE),
        unsaid=(lies.BEHIND_TREES,),
        sand=TRAPS,
        shots_roll_on=True,
    ),
    sheets=sheets.GUIDE,
)
