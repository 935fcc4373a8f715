"""The tables of the men's and the women's Play/Action Charts."""

from companion.charts.kinds import CellKind, count, one_of
from companion.charts.tables import ChartRow, Charts, ChartTable, RowNaming, course_table
from companion.games.go_for_the_green import cells, dice
from companion.games.go_for_the_green.rows import BAND_ROWS, CLUB_ROWS
from companion.games.zones import ZONE_ROWS
from companion.golf.dice import BLACK_DIE

ROLLS = tuple(str(roll) for roll in range(10, 40))
CHART_TITLES = {"men": "Men", "women": "Women"}

DRIVER = "1-wood"
CLUBS = (
    *(ChartRow(f"{number}-wood", f"{number} wood") for number in range(1, 5)),
    *(ChartRow(f"{number}-iron", f"{number} iron") for number in range(2, 10)),
)
"""An ordinary set. The rulebook does not list the chart's own, so the owner can add to it."""

SECTIONS = {"woods": "Woods", "long-irons": "Long irons", "short-irons": "Short irons"}
LIGHT_ROUGH, DEEP_ROUGH, TRAP = "light-rough", "deep-rough", "trap"
POOR_LIES = {LIGHT_ROUGH: "light rough", DEEP_ROUGH: "deep rough", TRAP: "fairway trap"}
APPROACH_LIES = {"fairway": "fairway or light rough", "rough": "heavy rough", "trap": "trap"}
_LIE_HELP = "Give 0 for an empty box. (T) is a fluffed shot: it counts, and the ball stays."
FIRST_BAND = ChartRow("0-25", "0-25 yards")


def _chart(chart: str, title: str) -> list[ChartTable]:
    def by_roll(
        name: str,
        heading: str,
        rows: tuple[ChartRow, ...],
        kind: CellKind,
        asks: str,
        naming: RowNaming | None = None,
    ) -> ChartTable:
        return ChartTable(
            f"{chart}-{name}",
            f"{title}: {heading}",
            rows,
            ROLLS,
            kind,
            BLACK_DIE,
            open=naming is not None,
            naming=naming,
            club_in="row" if naming is CLUB_ROWS else "",
            question=f"{asks}: what does the {chart}'s chart show for roll {{column}}?",
        )

    lie_rows = tuple(
        ChartRow(f"{section}-{lie}", f"{heading}, {label}", help=_LIE_HELP)
        for section, heading in SECTIONS.items()
        for lie, label in POOR_LIES.items()
    )
    zones = (
        *(ChartRow(zone, f"Zone {zone}") for zone in "0123"),
        ChartRow(cells.VERY_SHORT, "VSP"),
    )
    return [
        by_roll("clubs", "clubs", CLUBS, cells.SHOT, "{Row}", CLUB_ROWS),
        by_roll("lies", "lies", lie_rows, cells.LIE, "{Row}"),
        *(
            by_roll(
                f"approach-{lie}",
                f"approach from {label}",
                (FIRST_BAND,),
                cells.APPROACH,
                f"{{Row}} from {label}",
                BAND_ROWS,
            )
            for lie, label in APPROACH_LIES.items()
        ),
        by_roll("putting", "putting", zones, cells.PUTT, "Putt from {row}", ZONE_ROWS),
        _by_club(
            f"{chart}-sections",
            f"{title}: each club's section",
            "section",
            one_of(*SECTIONS),
            f"Under which heading of the {chart}'s chart is the {{row}}?",
        ),
        _by_club(
            f"{chart}-trees",
            f"{title}: back from trees",
            "yards",
            count("yards", 0, 300),
            "How far from trees must the {row} be? It is at the foot of its column.",
        ),
    ]


def _by_club(table_id: str, title: str, column: str, kind: CellKind, question: str) -> ChartTable:
    return ChartTable(
        table_id,
        title,
        CLUBS,
        (column,),
        kind,
        None,
        "",
        open=True,
        background=True,
        naming=CLUB_ROWS,
        question=question,
    )


CHARTS = Charts(
    __package__,
    sheet_name="Play/Action Chart",
    tables=(
        *(table for chart, title in CHART_TITLES.items() for table in _chart(chart, title)),
        ChartTable(
            "approach-columns",
            "Approach columns",
            tuple(ChartRow(chart, title) for chart, title in CHART_TITLES.items()),
            ("ends",),
            cells.BAND_ENDS,
            column_word="",
            background=True,
            note="For columns headed 0-25, 26-50 and 51-110, give 25, 50, 110.",
            question="At how many yards does each approach column end on the {row}'s chart?",
        ),
        dice.FACES,
        course_table(note="“Best 18, 1971” is inferred from three holes: check it on your boards."),
    ),
)
