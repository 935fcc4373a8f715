"""GolfProfi."""

from companion.charts.book import ChartBook
from companion.charts.tables import Charts, course_table
from companion.games.common import throw_for_order
from companion.games.game import DRAWN, Game, Scene, TurnOrder
from companion.games.golfprofi import (
    allowance,
    bag,
    caddie,
    dice,
    guesses,
    kit,
    licence,
    lies,
    strokes,
)
from companion.games.golfprofi.handicap import MATCH_STROKES, ProfiHandicap
from companion.games.position import Length
from companion.golf.dice import Scheme
from companion.golf.facts import TEE, Spot
from companion.golf.prompts import Choose, Option
from companion.golf.script import Script, choose
from companion.scoring.trails import Grounds

_COURSE = course_table(
    unit="metres",
    par=74,
    note="The box's course is par 74, so the pars of holes 8 to 18 total 44. "
    "Holes 7 to 18 share the indexes 1, 3 to 10, 14, 16 and 17.",
)
_LOT = Scheme(dice.WHITE_D6.name, (dice.WHITE_D6.die,))
_DRAW = Choose(
    "draw",
    "Order on the first tee",
    (
        Option("throw", "By a throw", "The highest begins"),
        Option("listed", "As listed", "We have drawn lots"),
    ),
    "throw",
    assumed=True,
)
_COMMONEST_SHOT = bag.Shot(dice.WHITE_D12, with_direction=True)


def _set_up(scene: Scene) -> Script[tuple[int, ...]]:
    as_listed = tuple(range(len(scene.setup.players)))
    if len(as_listed) == 1 or DRAWN in scene.notes or (yield from choose(_DRAW)) == "listed":
        return as_listed
    return (yield from throw_for_order(scene.setup, _LOT, "throw the white d6 for the honour"))


def _prepare_hole(scene: Scene) -> Script[Spot]:
    yield from allowance.learn_index(scene)
    yield from dice.note_faces()
    return Spot(TEE, guesses.hole_length(scene.hole_card))


def _describe_hole(scene: Scene) -> str:
    card = scene.hole_card
    green = None if scene.setup.practice else f"green {'ABCDEF'[(scene.hole - 1) % 6]}"
    parts = (card.index and f"index {card.index}", green)
    return " · ".join(part for part in parts if part)


def _hole_length(scene: Scene, book: ChartBook) -> Length | None:
    return Length(scene.hole_card.length, "metres") if scene.hole_card.length else None


GAME = Game(
    id="golfprofi",
    title="GolfProfi",
    charts=Charts(__package__, (_COURSE, dice.FACES), sheet_name="box"),
    turn_order=TurnOrder.FARTHEST_FIRST,
    set_up=_set_up,
    prepare_hole=_prepare_hole,
    play_stroke=strokes.play_stroke,
    find_ball=lies.find_ball,
    usual_dice=lambda scene: strokes.dice_for(_COMMONEST_SHOT, scene),
    conditions=_describe_hole,
    role=allowance.role,
    whereabouts=lies.whereabouts,
    position=lies.position,
    hole_length=_hole_length,
    shot_unit="squares",
    kit_at=kit.kit_at,
    kit=kit.kit_now,
    house_rules=(allowance.TEE_HOLES, MATCH_STROKES),
    handicap_system=ProfiHandicap,
    ties="sudden-death",
    plays_net=True,
    unlocks=bag.UNLOCKS,
    quiz=licence.QUESTIONS,
    special_dice=(*(club.die for club in dice.CLUBS), dice.PUTTER, dice.DIRECTION),
    dice_at=bag.dice_at,
    caddie=caddie.advise,
    grounds=Grounds(green=(bag.GREEN,), fairway=(bag.FAIRWAY,), sand=(bag.BUNKER,)),
)
