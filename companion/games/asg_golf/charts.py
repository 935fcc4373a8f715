"""The tables: golfer cards, club charts, the short game, the options and the course."""

from companion.charts.kinds import SIDEWAYS, change, count, one_of, or_word
from companion.charts.tables import Charts, Row, Table, course_table
from companion.games.asg_golf import cells
from companion.games.asg_golf.clubs import BAG, CLUBS, DRIVER, Club
from companion.games.asg_golf.sums import FAIRWAY, ORANGE, ROUGH, SAND, TEE, YELLOW
from companion.golf.dice import PIPS, SINGLE, SUM, TWO_COLOUR

ROLLS = tuple(tens + units for tens in PIPS for units in PIPS)
LINES = tuple(str(line) for line in range(1, cells.MOST_LINES + 1))
VALUE = "value"
"""The only column of a row that holds one figure."""

GOLFER, OWN_CLUB, WIND = "golfer", "club", "wind"
PINS = ("red", "white", "blue", "yellow")
COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")
WIDEST_AIM = 60
PUTT_BANDS = tuple(str(band) for band in range(1, 25))
PUTTING_CHARTS = tuple("12345")
SHORTER_WEDGE = "shorter-wedge"
POOR = "poor-lie"
SHORT_PUTT_DICE = {"one die": SINGLE, "two dice": SUM, "tens and units": TWO_COLOUR}

_CLUB = one_of(*CLUBS, aliases={club.label.lower(): club.id for club in BAG})
_TOTAL = count("a total", -20, 99, range(1, 19))
_COLOURED_BOX = or_word(cells.FLIGHT, cells.NONE)


def _portion(ground: str) -> tuple[Row, ...]:
    """The part of a club's chart for one kind of ground."""
    name = ground.capitalize()
    other_flights = {
        ROUGH: [Row(f"{ROUGH}-{POOR}", "Rough: poor lie", cells.POOR_LIE)],
        SAND: [Row(f"{SAND}-{box}", f"Sand: {box} box", _COLOURED_BOX) for box in (YELLOW, ORANGE)],
    }
    return (
        Row(f"{ground}-flight", f"{name}: flight"),
        *other_flights.get(ground, []),
        *(Row(f"{ground}-{die}", f"{name}: third die {die}", cells.DRIFT) for die in PIPS),
        Row(f"{ground}-roll", f"{name}: roll", cells.ROLL),
    )


def _club_chart(club: Club) -> Table:
    grounds = [TEE] if club is DRIVER else [FAIRWAY, ROUGH] + [SAND] * (not club.is_wood)
    rows = tuple(row for ground in grounds for row in _portion(ground))
    return Table(club.id, club.label, rows, LINES, cells.FLIGHT, column_word="line")


def _wedge_chart(target: str) -> Table:
    return Table(
        f"wedge-{target}",
        f"Shorter wedge, at the {target}",
        (),
        LINES,
        or_word(cells.OFFSET, cells.HOLED),
        column_word="line",
        open=True,
        note="A row is an iron rating and a ground, such as “iron 5 rough”.",
    )


def _putting_chart(number: str) -> Table:
    note = (
        "A row is a length, such as “4-6 ft”, “21-30 ft go” or “21-30 ft lag”. SP: the short-putt "
        "throw decides this putt. miss SP: it decides the next. tap-in: one more stroke holes it."
    )
    title = f"Putting {number}"
    return Table(f"putting-{number}", title, (), LINES, cells.PUTT, None, "line", True, note=note)


_GOLFER = Table(
    GOLFER,
    "Golfer",
    (
        Row("W", "W column"),
        Row("I", "I column", cells.LETTERED_LINE),
        Row("P", "P column"),
        Row("key", "Key number", columns=("wood", "iron")),
        Row("rating", "Rating", change("a rating", 20, range(-5, 6)), ("SP",)),
    ),
    ROLLS,
    cells.LINE,
    TWO_COLOUR,
    column_word="",
    family=True,
)
_OWN_CLUB = Table(
    OWN_CLUB,
    "Another club",
    (
        Row("like", "Follows the rules for", _CLUB, ("club",)),
        *(row for ground in (FAIRWAY, ROUGH, SAND) for row in _portion(ground)),
    ),
    LINES,
    cells.FLIGHT,
    column_word="line",
    family=True,
)
_AIMING = Table(
    "aiming",
    "Loss for aiming",
    tuple(Row(club.id, club.label) for club in BAG),
    tuple(map(str, range(5, WIDEST_AIM + 1, 5))),
    or_word(cells.ROLL, cells.ASK),
    column_word="aim",
    open=True,
)
_LETTERS = Table(
    "wedge-letters",
    "Letter modifiers",
    tuple(Row(letter, f"Letter {letter}") for letter in cells.LETTERS),
    (FAIRWAY, ROUGH, POOR, SAND, YELLOW, ORANGE),
    or_word(change("lines down the chart", cells.MOST_LINES, range(-6, 7)), cells.ASK),
    column_word="from",
    note="The lines that a letter moves a shorter wedge: + is down the chart, 0 is no effect.",
)
_PUTT_LENGTH = Table(
    "putt-length",
    "Putt length",
    (),
    ROLLS,
    cells.FEET,
    TWO_COLOUR,
    open=True,
    note="A row is the yards from the pin each way, the longer first, such as “10x5”.",
)
_PUTT_BANDS = Table(
    "putt-bands",
    "Putting charts",
    (
        Row("longest", "Most feet in"),
        Row("last-line", "Last line", cells.LINE, ("number",)),
    ),
    PUTT_BANDS,
    cells.FEET,
    column_word="column",
    background=True,
    note="Each column's longest putt, from the shortest up. End the last column at 300 feet.",
)
_SHORT_PUTTS = Table(
    "short-putts",
    "Short-putt throw",
    (
        Row("dice", "Dice", one_of(*SHORT_PUTT_DICE)),
        Row("rating", "SP rating", one_of("add", "subtract")),
        Row("lowest", "Lowest total that holes"),
        Row("highest", "Highest total that holes"),
        Row("miss", "Feet that a miss leaves", or_word(cells.FEET, cells.TAP_IN)),
    ),
    (VALUE,),
    _TOTAL,
    column_word="",
    background=True,
)
_TREES = Table(
    "trees",
    "Trees",
    tuple(
        Row(f"{place}-{part}", f"{place.capitalize()} trees: {label}", kind)
        for place in ("in", "behind")
        for part, label, kind in (
            ("lie", "lie", one_of(FAIRWAY, ROUGH, POOR, SAND)),
            ("club", "longest club", _CLUB),
            ("move", "ball moves", cells.OFFSET),
        )
    ),
    ROLLS,
    _CLUB,
    TWO_COLOUR,
    note="A ball that is not moved is PH.",
)
_WIND = Table(
    WIND,
    "Wind chart",
    (Row("flight", "Wind: flight"), Row("drift", "Wind: drift", or_word(SIDEWAYS, cells.ASK))),
    (*CLUBS, SHORTER_WEDGE),
    cells.YARDS_OR_ASK,
    column_word="",
    family=True,
)
_COURSE = course_table(
    Row("putting", "Putting chart", one_of(*PUTTING_CHARTS)),
    *(
        Row(f"pin-{colour}", f"{colour.capitalize()} pin's yardline, side", cells.POINT)
        for colour in PINS
    ),
    Row("centre", "Centre's yardline, side", cells.POINT),
    Row("second-centre", "Second centre", or_word(cells.POINT, cells.NONE), if_blank=cells.NONE),
    Row("hill-tee", "Hill: tee shot", cells.YARDS_OR_ASK),
    Row("hill-later", "Hill: later shots", cells.YARDS_OR_ASK),
    *(Row(f"wind-{point}", f"Chart for wind {point}", cells.WIND_CHART) for point in COMPASS),
    note="A point is its yardline from the tee, then its yards off the centreline: 405 L10. "
    "Give “ask” for a hill that only some shots meet.",
)

CHARTS = Charts(
    __package__,
    sheet_name="charts",
    tables=(
        _GOLFER,
        *map(_club_chart, BAG),
        _OWN_CLUB,
        _AIMING,
        *map(_wedge_chart, ("pin", "centre")),
        _LETTERS,
        _PUTT_LENGTH,
        _PUTT_BANDS,
        *map(_putting_chart, PUTTING_CHARTS),
        _SHORT_PUTTS,
        _TREES,
        _WIND,
        _COURSE,
    ),
)
