"""The rulebook's arithmetic, as pure functions. Distances are yards, and left is negative."""

from companion.games.asg_golf.grid import SQUARE

SOFT, NORMAL, HARD = "soft", "normal", "hard"
TEE, FAIRWAY, FRINGE, ROUGH, GREEN, TREES = "tee", "fairway", "fringe", "rough", "green", "trees"
SAND, YELLOW, ORANGE = TRAPS = ("sand", "yellow", "orange")

POOR_LIE_FROM = {"standard": 6, "pga": 5, "us-open": 4}
SHORT_FLIGHT = 65
GO_OR_LAG_FROM = 21
_HARD_ROLL = {FAIRWAY: 10, FRINGE: 10, GREEN: 5}
_LONGER_PUTT_FROM = {NORMAL: 6, HARD: 5}
_LINES_DROPPED = 4


def halved(yards: int, round_up: bool = True) -> int:
    """Half of a distance, kept on the grid."""
    squares, left_over = divmod(yards, 2 * SQUARE)
    return SQUARE * (squares + bool(left_over and round_up))


def drift_from_bad_lie(yards: int, flight: int, round_up: bool = True) -> int:
    """From a poor lie or a coloured trap, a short flight goes only half as far off line."""
    return halved(yards, round_up) if flight <= SHORT_FLIGHT else yards


def roll_on_landing(roll: int, ground: str, condition: str | None, round_up: bool = True) -> int:
    """The chart's roll after the course's condition, and then the ground that it lands on."""
    if ground in (*TRAPS, TREES):
        return 0
    if condition == SOFT and ground != GREEN:
        roll = halved(roll, round_up)
    if condition == HARD:
        roll += _HARD_ROLL.get(ground, 0)
    return roll_left(roll, 0, ground, round_up)


def roll_left(roll: int, rolled: int, ground: str, round_up: bool = True) -> int:
    """How much farther a ball goes when it meets new ground, `rolled` yards into its roll."""
    left = roll - rolled
    if ground in (YELLOW, ORANGE) or (ground == SAND and rolled > left):
        return 0
    slowed = {SAND: True, ROUGH: left > SQUARE, TREES: left >= SQUARE}.get(ground, False)
    return halved(left, round_up) if slowed else left


def is_long_putt(third_die: int, condition: str | None) -> bool:
    return condition in _LONGER_PUTT_FROM and third_die >= _LONGER_PUTT_FROM[condition]


def lengthened_putt(feet: int, first_two_dice: int, on_the_pin: bool) -> int:
    return 2 * feet if on_the_pin else feet + first_two_dice


def line_from_off_the_green(line: int, last_line: int) -> int:
    return line if line <= 2 else max(line, min(line + _LINES_DROPPED, last_line))
