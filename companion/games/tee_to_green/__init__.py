"""Tee to Green: two dice get the ball to the mat, and a finger gets it into the hole."""

from companion.games.game import Game, TurnOrder
from companion.games.tee_to_green import caddie, dice, hole
from companion.scoring.trails import Grounds

GAME = Game(
    id="tee-to-green",
    title="Tee to Green",
    charts=dice.CHARTS,
    turn_order=TurnOrder.ONE_AT_A_TIME,
    set_up=hole.set_up,
    prepare_hole=hole.prepare_hole,
    play_stroke=hole.play_stroke,
    find_ball=hole.find_ball,
    usual_dice=lambda scene: dice.in_use(scene.notes),
    conditions=lambda scene: "",
    role=lambda turn: "",
    whereabouts=lambda spot: f"from the {spot.lie}",
    near_green=lambda spot: spot.lie == hole.MAT,
    special_dice=(dice.APPROACH, dice.ACCURACY),
    caddie=caddie.advise,
    grounds=Grounds(green=(hole.MAT,)),
)
