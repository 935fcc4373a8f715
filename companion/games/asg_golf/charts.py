"""The tables: golfer cards, club charts, the short game, the options and the course."""

from collections.abc import Mapping
from dataclasses import replace

from companion.charts.kinds import SIDEWAYS, CellKind, change, count, length, one_of, or_word
from companion.charts.tables import ChartRow, Charts, ChartTable, course_table
from companion.games.asg_golf import cells, rows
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
PUTT_BANDS, PUTTING_CHARTS = rows.PUTT_BANDS, rows.PUTTING_CHARTS
SHORTER_WEDGE = "shorter-wedge"
POOR = "poor-lie"
SHORT_PUTT_DICE = {"one die": SINGLE, "two dice": SUM, "tens and units": TWO_COLOUR}

_ASK = "If it differs from shot to shot, give “ask”, and the app asks each time."
_CLUB = one_of(*CLUBS, aliases={club.label.lower(): club.id for club in BAG})
_TOTAL = count("a total", -20, 99, range(1, 19))
_COLOURED_BOX = or_word(cells.FLIGHT, cells.NONE)


def _portion(ground: str) -> tuple[ChartRow, ...]:
    """The part of a club's chart for one kind of ground."""

    def row(part: str, label: str, kind: CellKind | None, asks: str) -> ChartRow:
        question = f"{{title}} from the {ground}, line {{column}}: {asks}?"
        return ChartRow(
            f"{ground}-{part}", f"{ground.capitalize()}: {label}", kind, question=question
        )

    other_flights = {
        ROUGH: [row(POOR, "poor lie", cells.POOR_LIE, "what is in the poor lie column")],
        SAND: [
            row(box, f"{box} box", _COLOURED_BOX, f"what is in the {box} box, if there is one")
            for box in (YELLOW, ORANGE)
        ],
    }
    return (
        row("flight", "flight", None, "how many yards is the flight"),
        *other_flights.get(ground, []),
        *(
            row(die, f"third die {die}", cells.DRIFT, f"which direction for third die {die}")
            for die in PIPS
        ),
        row("roll", "roll", cells.ROLL, "how many yards is the roll"),
    )


def _out_of_order(column: str, value: str, others: Mapping[str, str]) -> str | None:
    before = others.get(str(int(column) - 1)) if column in PUTT_BANDS else None
    if before and int(value) <= int(before):
        return f"The column before already goes up to {before} feet."
    return None


def _club_chart(club: Club) -> ChartTable:
    grounds = [TEE] if club is DRIVER else [FAIRWAY, ROUGH] + [SAND] * (not club.is_wood)
    parts = tuple(row for ground in grounds for row in _portion(ground))
    return ChartTable(
        club.id, club.label, parts, LINES, cells.FLIGHT, column_word="line", club_in="table"
    )


def _wedge_chart(target: str) -> ChartTable:
    return ChartTable(
        f"wedge-{target}",
        f"Shorter wedge, at the {target}",
        (),
        LINES,
        or_word(cells.OFFSET, cells.HOLED),
        column_word="line",
        open=True,
        note="A row is an iron rating and a ground, such as “iron 5 rough”. PH is pin high. I is "
        "inside, towards the centreline, and O is outside.",
        naming=rows.WEDGE_ROWS,
        question=f"Shorter wedge at the {target}, {{row}}: what is on line {{column}}?",
    )


def _putting_chart(number: str) -> ChartTable:
    note = (
        "A row is a length, such as “4-6 ft”, “21-30 ft go” or “21-30 ft lag”. SP: the short-putt "
        "throw decides this putt. miss SP: it decides the next. tap-in: one more stroke holes it."
    )
    title = f"Putting {number}"
    return ChartTable(
        f"putting-{number}",
        title,
        (),
        LINES,
        cells.PUTT,
        None,
        "line",
        True,
        note=note,
        naming=rows.PUTT_ROWS,
        question=f"Putting Chart {number}, under {{row}}: what is on line {{column}}?",
    )


_GOLFER = ChartTable(
    GOLFER,
    "Golfer",
    (
        ChartRow("W", "W column"),
        ChartRow("I", "I column", cells.LETTERED_LINE),
        ChartRow("P", "P column"),
        ChartRow(
            "key",
            "Key number",
            columns=("wood", "iron"),
            question="What is the {column} key number on {title}'s card?",
            help="It is the line of a club's chart that gives this golfer's average with it.",
        ),
        ChartRow(
            "rating",
            "Rating",
            change("a rating", 20, range(-5, 6)),
            ("SP",),
            question="What is the short-putt (SP) rating on {title}'s card?",
        ),
    ),
    ROLLS,
    cells.LINE,
    TWO_COLOUR,
    column_word="",
    family=True,
    question="What does {title}'s card show for roll {column}, in the {Row}?",
)
_OWN_CLUB = ChartTable(
    OWN_CLUB,
    "Another club",
    (
        ChartRow(
            "like",
            "Follows the rules for",
            _CLUB,
            ("club",),
            question="Which club of the usual set is the {title} most like?",
        ),
        *(row for ground in (FAIRWAY, ROUGH, SAND) for row in _portion(ground)),
    ),
    LINES,
    cells.FLIGHT,
    column_word="line",
    family=True,
    club_in="table",
)
_AIMING = ChartTable(
    "aiming",
    "Loss for aiming",
    tuple(ChartRow(club.id, club.label) for club in BAG),
    tuple(map(str, range(5, WIDEST_AIM + 1, 5))),
    or_word(cells.ROLL, cells.ASK),
    column_word="aim",
    open=True,
    naming=rows.CLUB_ROWS,
    note=_ASK,
    question="Aiming Chart: how many yards does the {Row} lose for an aim of {column}?",
    club_in="row",
)
_LETTERS = ChartTable(
    "wedge-letters",
    "Letter modifiers",
    tuple(ChartRow(letter, f"Letter {letter}") for letter in cells.LETTERS),
    (FAIRWAY, ROUGH, POOR, SAND, YELLOW, ORANGE),
    or_word(change("lines down the chart", cells.MOST_LINES, range(-6, 7)), cells.ASK),
    column_word="from",
    note="The lines that a letter moves a shorter wedge: + is down the chart, 0 is no effect.",
    question="How many lines down the wedge chart does {row} move a shot from “{column}”?",
)
_PUTT_LENGTH = ChartTable(
    "putt-length",
    "Putt length",
    (),
    ROLLS,
    length(cells.FEET, spread=2),
    TWO_COLOUR,
    open=True,
    note="A row is the yards from the pin each way, the longer first, such as “10x5”.",
    naming=rows.GAP_ROWS,
    question="Putt Length Chart, {row} yards from the pin: how many feet for roll {column}?",
)
_PUTT_BANDS = ChartTable(
    "putt-bands",
    "Putting charts",
    (
        ChartRow(
            "longest",
            "Longest putt, in feet",
            question="On a Putting Chart, up to how many feet does column {column} go?",
            help="Count the columns from the shortest putts up. For one headed 4-6 ft, give 6. "
            "Go and Lag are one column, and the last goes up to 300.",
            also_called=("Most feet in",),
        ),
        ChartRow(
            "last-line",
            "Last line",
            cells.LINE,
            ("number",),
            question="What number has the last line of a Putting Chart?",
            help="A putt from the fringe is read four lines lower, but never past the last.",
        ),
    ),
    PUTT_BANDS,
    cells.FEET,
    column_word="column",
    background=True,
    note="Each column's longest putt, from the shortest up. End the last column at 300 feet.",
    objection=_out_of_order,
)
_SHORT_PUTTS = ChartTable(
    "short-putts",
    "Short-putt throw",
    (
        ChartRow(
            "dice",
            "Dice",
            one_of(*SHORT_PUTT_DICE),
            question="Which dice do you throw for a short putt?",
        ),
        ChartRow(
            "rating",
            "SP rating",
            one_of("add", "subtract"),
            question="On a short putt, do you add the golfer's SP rating, or subtract it?",
        ),
        ChartRow("lowest", "Lowest total that holes"),
        ChartRow("highest", "Highest total that holes"),
        ChartRow(
            "miss",
            "Feet that a miss leaves",
            or_word(cells.FEET, cells.TAP_IN),
            question="How many feet does a missed short putt leave?",
        ),
    ),
    (VALUE,),
    _TOTAL,
    column_word="",
    background=True,
    note="Your Putting Charts describe the throw for a putt from within three feet.",
    question="On a short putt, what is the {row}?",
)
_TREES = ChartTable(
    "trees",
    "Trees",
    tuple(
        ChartRow(
            f"{place}-{part}",
            f"{place.capitalize()} trees: {label}",
            kind,
            question=f"Trees Chart, {place} trees, roll {{column}}: {asks}?",
        )
        for place in ("in", "behind")
        for part, label, kind, asks in (
            ("lie", "lie", one_of(FAIRWAY, ROUGH, POOR, SAND), "what is the lie"),
            ("club", "longest club", _CLUB, "what is the longest club allowed"),
            ("move", "ball moves", cells.OFFSET, "where does the ball move (PH if it stays)"),
        )
    ),
    ROLLS,
    _CLUB,
    TWO_COLOUR,
    note="A ball that is not moved is PH.",
)
_WIND = ChartTable(
    WIND,
    "Wind chart",
    (
        ChartRow(
            "flight",
            "Wind: flight",
            question="Wind Chart {title}: how many yards does it add to the {column}?",
        ),
        ChartRow(
            "drift",
            "Wind: drift",
            or_word(SIDEWAYS, cells.ASK),
            question="Wind Chart {title}: how far does it blow the {column} aside?",
        ),
    ),
    (*CLUBS, SHORTER_WEDGE),
    cells.YARDS_OR_ASK,
    note=_ASK,
    column_word="",
    family=True,
)
_BESIDE = "It is printed beside the hole's diagram."
_POINT = "Give its yardline from the tee. Off the centreline, add L or R and the yards: 405 L10."
_COURSE = course_table(
    ChartRow(
        "putting",
        "Putting chart",
        one_of(*PUTTING_CHARTS),
        question="Which Putting Chart does hole {column} use?",
        help=_BESIDE,
    ),
    *(
        ChartRow(
            f"pin-{colour}",
            f"{colour.capitalize()} pin's yardline, side",
            cells.POINT,
            short_label=f"{colour.capitalize()} pin",
            question=(
                f"On which yardline is hole {{column}}'s {colour} pin, and how far left or right?"
            ),
            help=_POINT,
        )
        for colour in PINS
    ),
    ChartRow(
        "centre",
        "Centre's yardline, side",
        cells.POINT,
        short_label="Centre",
        question="On which yardline is the centre of green {column}, and how far left or right?",
        help=f"It is the light green point. {_POINT}",
    ),
    ChartRow(
        "second-centre",
        "Second centre",
        or_word(cells.POINT, cells.NONE),
        if_blank=cells.NONE,
        question="Where is the second centre of green {column}, if it has one?",
        help=_POINT,
    ),
    *(
        ChartRow(
            f"hill-{when}",
            f"Hill: {shots}",
            cells.YARDS_OR_ASK,
            question=f"How many yards does a hill add to hole {{column}}'s {shots}? Flat is 0.",
            help=f"{_BESIDE} {_ASK}",
        )
        for when, shots in (("tee", "tee shot"), ("later", "later shots"))
    ),
    *(
        ChartRow(
            f"wind-{point}",
            f"Chart for wind {point}",
            cells.WIND_CHART,
            short_label=f"Wind {point}",
            question=f"Which Wind Chart does hole {{column}} use in a strong {point} wind?",
            help=_BESIDE,
        )
        for point in COMPASS
    ),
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
        replace(_COURSE, by_column=True),
    ),
    implied={_PUTT_BANDS.id: rows.implied_band},
)
