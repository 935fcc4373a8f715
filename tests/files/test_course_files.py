from decimal import Decimal

import pytest

from companion.charts.plan import BadCells
from companion.files.charts.courses import course_page, plan_course
from companion.files.sheets.spreadsheet import Page, read_sheets, to_bytes
from companion.games import GAMES
from tests.shoebox import HOUSE, PARS

HOLES = range(1, 19)
INDEXES = (*range(1, 19, 2), *range(2, 19, 2))
FRONT, BACK = slice(9), slice(9, 18)


def line(*parts):
    cells = (cell for part in parts for cell in ([part] if isinstance(part, str) else part))
    return ",".join(map(str, cells)) + "\n"


def nine(half, corner="Hole", total="Out"):
    return (
        line(corner, HOLES[half], total)
        + line("Par", PARS[half], "36")
        + line("S.I.", INDEXES[half])
    )


def across(label, figures, *ends):
    return line(label, figures[FRONT], ends[:1], figures[BACK], ends[1:])


def down(*columns):
    return "".join(map(line, zip(*columns, strict=True)))


WHOLE = (
    across("Hole", HOLES, "OUT", "IN", "TOT", "H/C", "NET", "Initials")
    + across("Ladies' Hcp", INDEXES[::-1], "")
    + across("Men's Par", PARS, 36, 36, 72)
    + across("Men's Hdcp", INDEXES, "")
    + across("Ann", PARS, 36, 36, 72, 10, 62, "AL")
    + across("", PARS, 36)
)


@pytest.fixture
def book(clubhouse):
    return clubhouse.book(HOUSE)


def take(book, content):
    content = content if isinstance(content, bytes) else content.encode()
    plan = plan_course(book, "Home", read_sheets(content, "a.csv"), "a.csv")
    plan.apply(book)
    return plan


@pytest.mark.parametrize(
    "content",
    [
        WHOLE,
        nine(FRONT) + nine(BACK, total="In"),
        "Home links\n\nFront nine\n" + nine(FRONT, total="") + "\nBack nine\n" + nine(BACK, ""),
        nine(BACK, "Back 9", "Total") + nine(FRONT, "Front 9") + "Signed by,Ann",
        "Hole,Par,SI,,Hole,Par,SI\n"
        + down(
            HOLES[FRONT],
            PARS[FRONT],
            INDEXES[FRONT],
            [""] * 9,
            HOLES[BACK],
            PARS[BACK],
            INDEXES[BACK],
        )
        + "Out,36,,,In,36",
        "Hole,Par,SI\n"
        + down(HOLES[FRONT], PARS[FRONT], INDEXES[FRONT])
        + "Front 9,36\nH/C,Hole,Par\n"
        + down(INDEXES[BACK], HOLES[BACK], PARS[BACK])
        + ",,72",
        "No.,Hole,Par,Stroke Index,Yards\n" + down(HOLES, ["Road"] * 18, PARS, INDEXES, ["-"] * 18),
        to_bytes(
            "a.xlsx",
            [
                Page(name, [row.split(",") for row in nine(half).splitlines()])
                for name, half in (("Front", FRONT), ("Back", BACK))
            ],
        ),
    ],
    ids=["scored", "stacked", "titled", "back first", "beside", "reordered", "named", "tabs"],
)
def test_a_card_reads_alike_however_it_is_set_out(book, content):
    take(book, content)
    assert [(hole.par, hole.index) for hole in book.course_card("Home")] == list(
        zip(PARS, INDEXES, strict=True)
    )


def test_each_nine_keeps_its_own_rows(book):
    take(book, "Hole,1,2\nPar,4,5\n\nHole,10,11\nIndex,3,9")
    card = book.course_card("Home")
    assert (card[0].par, card[0].index, card[9].par, card[9].index) == (4, None, None, 3)


def test_what_is_passed_over_is_named(book):
    named = [each.partition("”")[0][1:] for each in take(book, WHOLE).left_out]
    assert {"Ladies' Hcp", "Ann", "H/C", "NET", "Initials"} <= set(named)


@pytest.mark.parametrize(
    "text",
    [
        "Home links,Course rating: 70.5,Slope 125\nHole,Par\n1,4",
        "Hole,Par\n1,4\nCourse Rating,70.5\nSlope Rating,125",
        "Hole,1,2\nPar,4,4\nRating/Slope,70.5/125",
        "Hole,Par,18-hole rating,Slope\n1,4,70.5,125",
        "Hole,1,2,CR,Slope\nYellow yards,300,400,70.5,125\nRed yards,250,350,68.0,119",
        "Hole,1,2\nRating,35.1\nSlope,123\nHole,10,11\nRating,35.4\nSlope,127",
    ],
)
def test_the_rating_and_slope_are_found_where_cards_put_them(book, text):
    take(book, text)
    assert book.course_rating("Home") == (Decimal("70.5"), 125)


def test_lengths_are_taken_in_the_games_unit_where_both_are_given(book):
    take(book, "Hole,Metres,Yards\n1,300,328")
    assert book.course_card("Home")[0].length == 328


@pytest.mark.parametrize(
    "text",
    ["Hole,1,2,l0\nPar,4,5,4", "Hole,l,2,3\nPar,4,5,4", "Hole,1,2\nPar,4,5,4", "Hole,Par\n1,4\n,5"],
)
def test_a_par_without_a_hole_is_refused(book, text):
    with pytest.raises(BadCells, match="Expected a hole"):
        take(book, text)


def test_no_in_a_line_of_values_does_not_start_another_table(book):
    take(book, "Hole,Par,SI,Water\n1,4,7,no\n2,3,9,yes")
    assert [hole.index for hole in book.course_card("Home")[:2]] == [7, 9]


@pytest.mark.parametrize("game", GAMES)
def test_every_games_exported_course_comes_back_whole(clubhouse, game):
    practice, book = clubhouse.book(game, True), clubhouse.book(game)
    name = practice.names("course")[0]
    take(book, to_bytes("a.csv", [course_page(practice, name)]))
    assert course_page(book, "Home").rows == course_page(practice, name).rows


@pytest.mark.parametrize(
    ("text", "lengths"),
    [
        ("Hole,1,2,Out\nWhite,350,410,760\nRed,300,380,680\nPar,4,4,8", [350, 410]),
        ("Hole,Ladies,Blue tees,Par\n1,300,350,4\n2,380,410,4", [350, 410]),
        ("Hole,1,2\nWhite,300,380\nYards,350,410", [350, 410]),
        ("Hole,1,2\nPar,4,4\nWhite,5,6", [None, None]),
        ("All in metres\nHole,1,2\nPar,4,4\nWhite,350,410", [None, None]),
    ],
    ids=["across", "down", "beside yards", "Mr White", "other unit"],
)
def test_a_row_headed_with_a_tee_gives_the_lengths(book, text, lengths):
    take(book, text)
    assert [hole.length for hole in book.course_card("Home")[:2]] == lengths


@pytest.mark.parametrize(
    "above", ["SSS 70.5,Slope 125", "CR/Slope: 70.5/125", "Tee,Rating,Slope\nWhite,70.5,125"]
)
def test_a_rating_above_the_holes_is_found(book, above):
    take(book, f"{above}\nHole,1,2\nPar,4,4")
    assert book.course_rating("Home") == (Decimal("70.5"), 125)


def test_of_figures_for_men_and_ladies_the_first_is_taken(book):
    take(book, "Hole,1,2\nPar,4/5,4\nHcp,6 / 13")
    assert (book.course_card("Home")[0].par, book.course_card("Home")[0].index) == (4, 6)


def test_a_row_that_runs_on_under_out_is_not_read_a_hole_early(book):
    with pytest.raises(BadCells, match="“4” is under “Out”"):
        take(book, across("Hole", HOLES, "Out") + line("Par", [4] * 18))


def test_a_short_cards_total_may_look_like_a_par(book):
    take(book, "Hole,1,2,Out\nPar,4,3,7")
    assert [hole.par for hole in book.course_card("Home")[:3]] == [4, 3, None]
