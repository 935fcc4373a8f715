"""Challenge Golf at Pebble Beach."""

from companion.games.challenge_golf import caddie, golfers, lies, sheets, strokes, wind
from companion.games.challenge_golf.playchart import PLAYCHART
from companion.games.game import Game, Scene, TurnOrder
from companion.golf.dice import SUM
from companion.golf.facts import TEE, Spot
from companion.golf.script import Script
from companion.scoring.trails import Grounds


def _set_up(scene: Scene) -> Script[tuple[int, ...]]:
    order = yield from golfers.share_out(scene)
    if wind.NOTE not in scene.notes:
        yield from wind.throw_for_wind()
    return order


def _prepare_hole(scene: Scene) -> Script[Spot]:
    yield from wind.prepare_hole(scene)
    return Spot(TEE, scene.hole_card.length)


GAME = Game(
    id="challenge-golf",
    title="Challenge Golf",
    charts=PLAYCHART,
    turn_order=TurnOrder.FARTHEST_FIRST,
    set_up=_set_up,
    prepare_hole=_prepare_hole,
    play_stroke=strokes.play_stroke,
    find_ball=lies.find_ball,
    usual_dice=lambda scene: SUM,
    conditions=wind.describe,
    role=lambda turn: golfers.golfer_of(turn).label,
    whereabouts=lies.whereabouts,
    position=lies.position,
    near_green=lies.near_green,
    house_rules=(wind.AT_THE_TURN, golfers.SMOOTHY_ROLLS),
    offers_blanks_first=True,
    day_notes=wind.shared_notes,
    golfer_note="golfer",
    golfers=lambda book: tuple(golfers.GOLFERS.values()),
    golfer_help="If two want the same golfer, the higher throw on the first tee has him.",
    caddie=caddie.advise,
    grounds=Grounds(
        green=(lies.GREEN,),
        fairway=(lies.FAIRWAY,),
        unsaid=(lies.CHIP,),
        sand=(lies.GREENSIDE,),
        sand_is_greenside=True,
    ),
    sheets=sheets.GUIDE,
)
