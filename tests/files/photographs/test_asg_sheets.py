import pytest

from companion.charts.plan import NewName
from companion.games.asg_golf.charts import ROLLS
from tests.files.photographs.pages import down, open_questions, page, row_of, rows_in, unsure

GAME = "asg-golf"
LINES = range(1, 25)
RESULTS = [str(1 + 7 * place % 24) for place in range(36)]
LETTERED = [result + "p" * (place % 5 == 0) for place, result in enumerate(RESULTS)]
SIDES = ["L15", "L10", "0", "L/R5", "R10", "R15"]


def half(part, headings="WIP"):
    columns = zip(headings, (RESULTS, LETTERED, RESULTS[::-1]), strict=True)
    return down("", ROLLS[part], *((heading, values[part]) for heading, values in columns))


def card(*titles, headings="WIP"):
    left, right = half(slice(18), headings), half(slice(18, 36), headings)
    return page(*titles, [one + other for one, other in zip(left, right, strict=True)])


def portion(flight="Flight", ground="", sides=SIDES):
    dice = [(f"{ground} {die}".strip(), side) for die, side in enumerate(sides, start=1)]
    return [(f"{ground} {flight}".strip(), 150), *dice, (f"{ground} Roll".strip(), 10)]


@pytest.mark.parametrize(
    "sheet",
    [
        card("Sam Long"),
        card("Golfer: Sam Long (1998)"),
        card("ASG Golf 2004", "Sam Long", headings=["W", "1", "P"]),
        card("Sam Long", headings=["w", "", "P"]),
        card("Sam Long", headings=["Wood", "Iron", "Putt"]),
        page("Sam Long", half(slice(18)), half(slice(18, 36))),
    ],
)
def test_a_card_in_two_blocks_is_a_golfer_under_the_printed_name(placed, sheet):
    placing = placed(GAME, sheet)
    assert placing.title == "Golfer: Sam Long"
    assert placing.new_names == (NewName("golfer", "Sam Long"),)
    assert row_of(placing, "golfer:Sam Long", "I") == dict(zip(ROLLS, LETTERED, strict=True))
    assert len(placing.cells) == 108 and not unsure(placing) and not open_questions(placing)


def test_key_numbers_and_the_short_putt_rating_are_read_beside_the_name(placed):
    placing = placed(GAME, card("Tess Woods", "Wood: 4  Iron 5  SP -1"))
    assert row_of(placing, "golfer:Tess Woods", "key") == {"wood": "4", "iron": "5"}
    assert row_of(placing, "golfer:Tess Woods", "rating") == {"SP": "-1"}


def test_a_name_can_be_changed_and_is_never_remembered(placed):
    [question] = placed(GAME, card("Sarn Lonq")).questions
    assert question.takes_text and not question.remembered
    assert placed(GAME, card("Sarn Lonq"), {question.key: "Sam Long"}).title == "Golfer: Sam Long"
    assert placed(GAME, card(), table="golfer:Sam Long").title == "Golfer: Sam Long"
    assert placed(GAME, card("STUART APP1EBY")).title == "Golfer: Stuart Appleby"
    assert open_questions(placed(GAME, card())) and not placed(GAME, card()).cells


def test_a_club_sheet_has_a_portion_for_each_ground(placed):
    rough = portion(ground="Rough")
    rough.insert(1, ("Rough Poor Lie", -20))
    sand = portion(ground="Sand Trap")
    sand.insert(1, ("Yellow", ["", 60] * 12))
    rows = down("Result", LINES, *portion(ground="Fairway"), *rough, *sand)
    placing = placed(GAME, page("SAND WEDGE", rows))
    assert len(rows_in(placing)) == 26 and not placing.questions and not unsure(placing)
    assert row_of(placing, "sand-wedge", "rough-4")["24"] == "L/R5"
    assert row_of(placing, "sand-wedge", "sand-yellow")["1"] == "none"


def test_unsigned_directions_take_the_side_that_stands_over_them(placed):
    lines = portion(sides=[15, 10, 0, 0, 10, 15])
    lines[1:7] = [(f"{'LEFT' if int(die) < 4 else 'RIGHT'} {die}", n) for die, n in lines[1:7]]
    placing = placed(GAME, page("5 Iron: fairway", down("", LINES, *lines)))
    assert [row_of(placing, "5-iron", f"fairway-{die}")["9"] for die in "136"] == [
        "L15",
        "0",
        "R15",
    ]


def test_the_second_club_sheet_needs_none_of_the_firsts_answers(placed):
    def sheet(club):
        return page(club, down("Line", LINES, *portion("Air"), *portion("Air")))

    told = {}
    answers = iter(["fairway", "rough", "flight"])
    while asked := open_questions(placed(GAME, sheet("3 Wood"), told)):
        assert asked[0].remembered
        told[asked[0].key] = next(answers)
    placing = placed(GAME, sheet("7 IRON"), told)
    assert len(rows_in(placing)) == 16 and not open_questions(placing)
    assert ("7-iron", "rough-flight") in rows_in(placing)


def test_which_club_an_unnamed_sheet_shows_is_not_remembered(placed):
    [question] = placed(GAME, page("Result Chart", down("", LINES, *portion()))).questions
    assert not question.remembered and "1-wood" in [option.value for option in question.options]


def test_putting_columns_are_named_as_the_rules_ask_for_them(placed):
    headings = ["1-3 Feet", "4-20'", "21-30 Go", "Lag", "31+ Go", "31+ Lag"]
    rows = down("", LINES, *((heading, ["•", "SP", "3"] * 8) for heading in headings))
    placing = placed(GAME, page("Putting Chart 2", rows))
    assert [row for table, row in rows_in(placing) if table == "putting-2"] == [
        *("1-3 ft", "4-20 ft", "21-30 ft go", "21-30 ft lag", "31-300 ft go", "31-300 ft lag")
    ]
    assert row_of(placing, "putting-2", "4-20 ft")["1"] == "in"


def test_the_other_charts_are_placed_by_their_titles(placed):
    lengths = page("Putt Length Determination Chart", down("", ROLLS, ("5 x 10", 30)))
    assert rows_in(placed(GAME, lengths)) == [("putt-length", "10x5")]
    wedges = page("Shorter Wedge Shots: at the pin", down("", LINES, ("Rough 5", "5 short")))
    assert rows_in(placed(GAME, wedges)) == [("wedge-pin", "iron 5 rough")]
    aiming = page("Aiming Chart", down("Yards", range(5, 65, 5), ("3 Wood", "-5")))
    assert row_of(placed(GAME, aiming), "aiming", "3-wood")["60"] == "5"
