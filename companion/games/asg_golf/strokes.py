"""Choosing the shot: the aim and the club, with the likeliest of each already standing."""

from functools import partial

from companion.charts.tables import sheet_id
from companion.games.asg_golf import cells, clubs, day, effects, full_shot, golfers, putting, wedges
from companion.games.asg_golf.charts import OWN_CLUB
from companion.games.asg_golf.clubs import CLUBS, SAND_WEDGE, Club
from companion.games.asg_golf.full_shot import Shot, portion_of
from companion.games.asg_golf.grid import Point
from companion.games.asg_golf.lies import Stance, take_stance
from companion.games.asg_golf.sums import FRINGE, GREEN, TEE
from companion.games.foresight import Play
from companion.games.game import Turn
from companion.golf.facts import Spot
from companion.golf.prompts import Ask, Choose, Option
from companion.golf.script import Script, choose, look_up, look_up_number, names

PUTTER = Option("putter", "Putter", "Read four lines lower.")
_CLUB_HELP = (
    "A golfer's average with a club is its line for their key number. From closer than the Sand "
    "Wedge's average, yardline to yardline, play a shorter wedge at the pin or at the centre. "
    "For a house rule, give the ball its lie again and skip the yardline."
)
_AIM_HELP = (
    "From the line that the ball is on. Aiming may cost flight; the roll is always straight."
)
_WITHIN_REACH = 240
"""From here in, the default aim is the pin's line."""
_BEYOND_ANY_SAND_WEDGE, _SHORTEST_PAR_FOUR, _DEEPEST_GREEN = 180, 240, 40
"""Generous bounds in yards, for while the golfer's average, the length or the pin is blank."""


def play_stroke(turn: Turn) -> Script[Spot | None]:
    stroke = yield from address(turn)
    return (yield from stroke())


def address(turn: Turn) -> Script[Play]:
    """Settle the lie, the aim and the club, and return the rest of the stroke."""
    if turn.spot.lie == GREEN:
        return partial(putting.putt, turn)
    stance = yield from take_stance(turn)
    pin = yield from day.pin(turn)
    measured = abs(pin.along - stance.point.along) if pin and stance.point else None
    to_go = (turn.spot.to_go or 0) if measured is None else measured
    sand_wedge = yield from _average(turn, SAND_WEDGE, stance)
    short = stance.ground == FRINGE or to_go < (sand_wedge or SAND_WEDGE.usual_yards)
    certain = stance.ground == FRINGE or (measured is not None and sand_wedge is not None)
    if _least_to_go(turn, stance, measured) >= (sand_wedge or _BEYOND_ANY_SAND_WEDGE) and not short:
        certain = True

    # The choice made last is the one laid out in full, and that should be the club.
    aim = None if short else (yield from _aim(stance, pin))
    choice = yield from _choose_club(turn, stance, to_go, short, certain)
    if choice == PUTTER.value:
        return partial(putting.putt, turn)
    text = "Throw" if measured is None else f"Pin {measured} yards along. Throw"
    if choice in wedges.TARGETS:
        return partial(wedges.play, turn, stance, choice, f"{text} two dice")
    if aim is None:
        aim = yield from _aim(stance, pin)
    if pin and stance.point and stance.point.along > pin.along:
        stance = stance._replace(point=None)  # It may be played back, or on round a bend.
    shot = yield from _shot(choice, stance, aim)
    return partial(full_shot.play, turn, shot, f"{text} three dice")


def _least_to_go(turn: Turn, stance: Stance, measured: int | None) -> int:
    """Without the pin's yardline, the hole's length or par still says how far it is at least."""
    if measured is not None or stance.point is None:
        return measured or 0
    length = turn.hole_card.length or _SHORTEST_PAR_FOUR * ((turn.hole_card.par or 0) > 3)
    return length - _DEEPEST_GREEN - stance.point.along


def _aim(stance: Stance, pin: Point | None) -> Script[int]:
    likely = 0
    if pin and stance.point and pin.along - stance.point.along <= _WITHIN_REACH:
        likely = pin.aside - stance.point.aside
    return effects.ask_sideways("aim", "Aim", likely, assumed=True, help=_AIM_HELP)


def _choose_club(turn: Turn, stance: Stance, to_go: int, short: bool, certain: bool) -> Script[str]:
    """When it is `certain` whether a shot is short, the other kind is not allowed."""
    bag = clubs.allowed(stance.ground, stance.longest)
    default = wedges.PIN if short else (yield from _nearest_club(turn, bag, stance, to_go)).id
    second_centre = yield from turn.course_cell(wedges.SECOND_CENTRE, Ask.NEVER)
    barred = yield from _own_clubs_barred(bag)
    # Adding a club answers this listing again, so no look-up may come between it and the choice.
    own = [name for name in (yield from names(OWN_CLUB)) if name not in barred]

    labels = {club.id: club.label for club in bag} | {name: name for name in own}
    may_swing, may_pitch = not (short and certain), short or not certain
    options = [Option(club, label) for club, label in labels.items() if may_swing]
    for target, label in wedges.TARGETS.items():
        if may_pitch and (
            target != wedges.SECOND_CENTRE or second_centre not in (None, cells.NONE)
        ):
            options.append(Option(target, label, "A shorter wedge", short or stance.ground != TEE))
    if stance.ground == FRINGE:
        options.append(PUTTER)
    extends = OWN_CLUB if may_swing else None
    question = Choose(
        "club",
        "Club",
        tuple(options),
        default,
        assumed=True,
        help=_CLUB_HELP,
        extends=extends,
        adds="a club",
        notes=partial(_averages, turn, bag, stance),
    )
    return (yield from choose(question))


def _own_clubs_barred(bag: tuple[Club, ...]) -> Script[list[str]]:
    barred = []
    for name in (yield from names(OWN_CLUB)):
        like = yield from look_up(sheet_id(OWN_CLUB, name), "like", "club", Ask.NEVER)
        if like and CLUBS[like] not in bag:
            barred.append(name)
    return barred


def _nearest_club(turn: Turn, bag: tuple[Club, ...], stance: Stance, to_go: int) -> Script[Club]:
    """The club whose average is nearest the distance left."""
    too_far: dict[Club, int] = {}
    for club in bag:
        too_far[club] = ((yield from _average(turn, club, stance)) or club.usual_yards) - to_go
        if too_far[club] <= 0:
            break
    return min(too_far, key=lambda club: abs(too_far[club]))


def _averages(turn: Turn, bag: tuple[Club, ...], stance: Stance) -> Script[dict[str, str]]:
    notes = {}
    for club in bag:
        if yards := (yield from _average(turn, club, stance)):
            notes[club.id] = f"{yards} yd"
    return notes


def _average(turn: Turn, club: Club, stance: Stance) -> Script[int | None]:
    """Flight and roll on the line of the golfer's key number."""
    line = yield from golfers.key_number(turn, club.column)
    if line is None:
        return None
    portion = portion_of(club.id, stance)
    flight = yield from look_up_number(club.id, f"{portion}-flight", line, Ask.NEVER)
    if flight is None:
        return None
    return flight + ((yield from look_up_number(club.id, f"{portion}-roll", line, Ask.NEVER)) or 0)


def _shot(choice: str, stance: Stance, aim: int) -> Script[Shot]:
    if choice in CLUBS:
        return Shot(choice, CLUBS[choice].label, CLUBS[choice], stance, aim)
    chart = sheet_id(OWN_CLUB, choice)
    like = yield from look_up(chart, "like", "club", Ask.ONCE)
    if like is None:
        kinds = (
            Option("4-iron", "W column", "Woods, and the 2, 3 and 4 irons."),
            Option("7-iron", "I column", "All other irons and wedges."),
        )
        like = yield from choose(
            Choose("column", f"Which column of the golfer's card is the {choice} read in?", kinds)
        )
    return Shot(chart, choice, CLUBS[like], stance, aim)
