"""What comes before teaching: whose dice, what their faces are, and where they are kept."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import partial

from companion.devices.readers import OwnersDice
from companion.games import faces
from companion.games.game import Game
from companion.golf.dice import Die
from companion.golf.errors import CompanionError
from companion.golf.prompts import Cell
from companion.ui.context import Context
from companion.ui.kit import Item, Menu, Stage
from companion.ui.screens.charts.fill_cells import FillCells
from companion.ui.screens.dice.rehearsal import is_rehearsal
from companion.ui.screens.dice.throwing import ThrowingScreen
from hardware.camera_worker import CameraWorker

_OPTIONAL = "This is optional: playing teaches the camera too. You may stop at any throw."


def taught_dice(context: Context) -> OwnersDice:
    return context.camera.taught_dice(None if is_rehearsal(context) else context.club.folder)


def camera_to_teach(context: Context) -> CameraWorker:
    if context.camera.tray is None:
        raise CompanionError("There is no camera to teach.")
    return context.camera.tray


def teach_a_bag(stage: Stage, context: Context, game: Game) -> None:
    """Only the dice that one player's handicap allows."""
    camera_to_teach(context)

    def item(name: str, handicap: Decimal | None) -> Item:
        dice = game.dice_at(handicap) if game.dice_at else game.special_dice
        teach = partial(teach_by_throwing, stage, context, game, dice)
        return Item(name, teach, f"{len(dice)} dice")

    club = context.club
    bags = [
        item(name, club.handicaps.current(game.id, name)) for name in club.roster.names(game.id)
    ]
    stage.open(Menu("Whose bag?", [*bags, item("A beginner", None)], _OPTIONAL))


def teach_by_throwing(
    stage: Stage, context: Context, game: Game | None, dice: Sequence[Die]
) -> None:
    def teach(listed: Sequence[Die]) -> None:
        stage.open(ThrowingScreen(context, taught_dice(context), listed))

    camera_to_teach(context)
    with_their_faces(stage, context, game, dice, teach)


def with_their_faces(
    stage: Stage,
    context: Context,
    game: Game | None,
    dice: Sequence[Die],
    then: Callable[[Sequence[Die]], object],
) -> None:
    """Asks for faces that the rulebook does not list, and goes on with the dice that have any."""

    def go_on() -> None:
        if listed := [one for die in dice if (one := as_listed(context, game, die)).faces]:
            then(listed)

    unlisted = [die for die in dice if not as_listed(context, game, die).faces]
    if not unlisted or (game and is_rehearsal(context)):
        go_on()
    elif game is None:
        raise CompanionError("Only the teach command knows this die's faces.")
    else:
        cells = [Cell(faces.TABLE, str(die.name), faces.COLUMN) for die in unlisted]
        stage.open(FillCells(context.club.book(game.id), cells, then=go_on))


def as_listed(context: Context, game: Game | None, die: Die) -> Die:
    """With the faces that the chart book gives it: in a rehearsal, those of the practice set."""
    if die.faces or game is None:
        return die
    return faces.as_in_the_book(die, context.club.book(game.id, is_rehearsal(context)))
