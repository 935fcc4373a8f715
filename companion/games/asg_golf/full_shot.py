"""A full shot: the golfer's card, then the club's chart, giving flight, direction and roll."""

from typing import NamedTuple

from companion.charts.kinds import spell_sideways
from companion.games.asg_golf import cells, effects, golfers, landing, options, sums
from companion.games.asg_golf.cells import Drift
from companion.games.asg_golf.charts import POOR
from companion.games.asg_golf.clubs import CLUBS, DRIVER, Club
from companion.games.asg_golf.lies import Stance
from companion.games.common import READ_IT, off_line, working
from companion.games.game import Turn
from companion.games.reading import on_paper, throw_to_read
from companion.golf.dice import THREE_COLOUR
from companion.golf.facts import Said, Spot, Stroke
from companion.golf.script import Script, look_up


class Shot(NamedTuple):
    chart: str
    label: str
    club: Club
    """For a club of the owner's, the one whose rules it follows."""
    stance: Stance
    aim: int


class Strike(NamedTuple):
    """What a club's chart gives from one lie."""

    flight: int
    drift: Drift
    roll: int
    words: str


def portion_of(chart: str, stance: Stance) -> str:
    return sums.TEE if chart == DRIVER.id else stance.portion


def play(turn: Turn, shot: Shot, text: str) -> Script[Spot]:
    reads = golfers.column_read(turn, shot.club.column)
    faces = yield from throw_to_read("shot", text, THREE_COLOUR, reads)
    yield Stroke()
    if faces is None:
        yield on_paper(turn)
        return landing.unseen(turn, shot.club.usual_yards)
    tens, units, third_die = faces
    yield Said(f"Roll {tens}{units}, third die {third_die}", shot.label)
    result = yield from golfers.result(turn, shot.club.column, tens + units)
    steps = [shot.label, result.words]
    strike = None
    if result.line is not None:
        strike = yield from _strike(shot, str(result.line), third_die, options.rounds_up(turn))
    if strike is None:
        poor_lie = "poor lie" if shot.stance.ground == POOR else ""
        read = f"Line {result.line}" if result.line else f"Roll {tens}{units}"
        yield Said(
            f"{read}, third die {third_die}",
            working(*steps, poor_lie, READ_IT if result.line else ""),
        )
        return landing.unseen(turn, shot.club.usual_yards)
    return (yield from _fly(turn, shot, strike, [*steps, strike.words]))


def _strike(shot: Shot, line: str, third_die: str, round_up: bool) -> Script[Strike | None]:
    """None as soon as one cell is left to the player."""
    ground = shot.stance.ground
    bad_lie = [ground] if ground in (POOR, sums.YELLOW, sums.ORANGE) else []
    values = {}
    for part in ("flight", *bad_lie, third_die, "roll"):
        value = yield from look_up(
            shot.chart, f"{portion_of(shot.chart, shot.stance)}-{part}", line
        )
        if value is None:
            return None
        values[part] = value

    flight, drift = int(values["flight"]), cells.read_drift(values[third_die]) or Drift()
    words = f"{flight} {drift}" if drift.yards else str(flight)
    if values.get(ground, cells.NONE) != cells.NONE:
        figure = int(values[ground])
        is_a_loss = ground == POOR and figure <= 0
        flight = max(0, flight + figure) if is_a_loss else figure
        drift = drift._replace(yards=sums.drift_from_bad_lie(drift.yards, flight, round_up))
        words += f", {ground.replace('-', ' ')} {flight} {drift if drift.yards else ''}".rstrip()
    return Strike(flight, drift, int(values["roll"]), words)


def _fly(turn: Turn, shot: Shot, strike: Strike, steps: list[str]) -> Script[Spot]:
    yield Said(f"{strike.flight} + {strike.roll} so far", working(*steps))
    loss = yield from effects.aiming_loss(
        shot.chart if shot.chart in CLUBS else shot.label, shot.aim
    )
    if shot.aim:
        steps.append(f"aim {spell_sideways(shot.aim)}" + (f" loses {loss}" if loss else ""))
    hill, hill_words = yield from effects.hill(turn)
    blown, wind_words = yield from effects.wind(turn, shot.club.id)
    steps += [hill_words, wind_words]

    flight = max(0, strike.flight - loss + hill + blown.along)
    start, aside = shot.stance.point, shot.aim + blown.aside
    line = start and start.moved(flight, aside)
    yield Said(f"{flight} + {strike.roll}, {strike.drift}", working(*steps))
    aside += yield from effects.sideways(turn, strike.drift, shot.aim, line)
    yield Said(f"{flight} + {strike.roll}, {off_line(aside)}", working(*steps), flight, aside)
    return (yield from landing.in_the_air(turn, start, landing.Carry(flight, aside, strike.roll)))
