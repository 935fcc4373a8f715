import pytest

from companion.charts.plan import NewName
from tests.files.photographs.pages import (
    across,
    down,
    open_questions,
    page,
    row_of,
    rows_in,
    unsure,
)

GAME = "go-for-the-green"
ROLLS = range(10, 40)
SHOTS = [f"{150 + 5 * (roll % 7)}{'MLARP'[roll % 5]}" for roll in ROLLS]
LOSSES = [["", "-5", "(T)"][roll % 3] for roll in ROLLS]
LIES = [("Light Rough", LOSSES), ("Deep Rough", LOSSES), ("Fairway Trap", LOSSES)]


def by_roll(values):
    return dict(zip(map(str, ROLLS), values, strict=True))


def woods(*more, title="WOMEN'S PLAY/ACTION CHART: WOODS", change=lambda rows: rows):
    return page(title, change(down("# On Dice", ROLLS, ("#3 Wood", SHOTS), *more)))


def test_clubs_and_lies_share_a_table_and_an_empty_box_is_no_loss(placed):
    placing = placed(GAME, woods(*LIES))
    assert placing.title == "Women: clubs, Women: lies"
    assert row_of(placing, "women-clubs", "3-wood") == by_roll(SHOTS)
    assert row_of(placing, "women-lies", "woods-trap") == by_roll(each or "0" for each in LOSSES)
    assert not placing.questions


@pytest.mark.parametrize(
    ("heading", "row"),
    [
        *[(text, "1-wood") for text in ("#1 Wood", "#l Wood", "Driver", "1W", "No. 1 W0OD", "#1")],
        *[(text, "5-iron") for text in ("#5 lron", "5-IRON", "5I", "Iron 5", "#5Iron", "5 Irom")],
        ("Hvy. Rgh.", "woods-deep-rough"),
        ("LightRough", "woods-light-rough"),
        ("Sand", "woods-trap"),
    ],
)
def test_headings_are_matched_however_they_are_spelt_or_misread(placed, heading, row):
    placing = placed(GAME, woods((heading, LOSSES if row.startswith("woods") else SHOTS)))
    assert row in [name for _, name in rows_in(placing)]


def test_a_whole_chart_under_one_column_of_rolls_needs_no_question(placed):
    def clubs(kind, numbers):
        return [(f"#{number} {kind}", SHOTS) for number in numbers]

    bands = [(band, "-5A") for band in ("0-25 yards", "26-50 yards", "51-100 yards")]
    rows = down(
        "# On Dice",
        ROLLS,
        *clubs("Wood", (1, 5)),
        *LIES,
        *clubs("Iron", (2, 5)),
        *LIES,
        *clubs("Iron", (6, 9)),
        ("Wedge", SHOTS),
        *LIES,
        *bands * 3,
        ("From Zone 4", "2"),
        ("VSP", "•"),
    )
    rows.append(["Trees", "90 yds", "80", *[""] * (len(rows[0]) - 3)])
    over = {18: "Fairway/Light Rough", 21: "Heavy Rough", 24: "Trap"}
    placing = placed(GAME, page("Ladies' Pro Chart", over, rows))
    assert not placing.questions and not unsure(placing)
    assert sum(table == "women-lies" for table, _ in rows_in(placing)) == 9
    assert row_of(placing, "women-sections", "5-iron") == {"section": "long-irons"}
    assert row_of(placing, "women-sections", "Wedge") == {"section": "short-irons"}
    assert row_of(placing, "women-trees", "5 wood") == {"yards": "80"}
    assert row_of(placing, "women-approach-trap", "51-100") == by_roll(["-5A"] * 30)
    assert row_of(placing, "women-putting", "VSP") == by_roll(["holed"] * 30)
    assert NewName("women-putting", "4") in placing.new_names


def test_a_title_ruled_into_the_table_is_a_title(placed):
    rows = down("Dice", ROLLS, ("0-25", "-5A"), ("26-50", "+5L"))
    rows.insert(0, ["Approach Shots within 110 yards: Heavy Rough"] * 3)
    assert rows_in(placed(GAME, page(rows))) == [
        ("men-approach-rough", "0-25"),
        ("men-approach-rough", "26-50"),
    ]


def test_a_misread_band_is_asked_about(placed):
    rows = down("Dice", ROLLS, ("0-25", "-5A"), ("36-50", "+5L"))
    sheet = page("Men's approach shots: Trap", rows)
    [question] = open_questions(placed(GAME, sheet))
    assert ("men-approach-trap", "26-50") in rows_in(placed(GAME, sheet, {question.key: "26-50"}))


def test_a_chart_that_names_neither_men_nor_women_is_asked_about_each_time(placed):
    sheet = woods(title="WOODS")
    [question] = placed(GAME, sheet).questions
    assert not question.remembered and not placed(GAME, sheet).cells
    assert rows_in(placed(GAME, sheet, {question.key: "women"})) == [("women-clubs", "3-wood")]
    assert rows_in(placed(GAME, sheet, table="men-clubs")) == [("men-clubs", "3-wood")]


def test_an_unknown_heading_is_a_known_row_a_new_one_or_nothing(placed):
    sheet = woods(("Brassie", SHOTS))
    [question] = open_questions(placed(GAME, sheet))
    assert question.text == "What is “Brassie”?" and question.remembered
    for answer, rows in [("2-wood", ["2-wood"]), ("new", ["Brassie"]), ("none", [])]:
        placing = placed(GAME, sheet, {question.key: answer})
        assert [row for _, row in rows_in(placing)] == ["3-wood", *rows]
        assert not open_questions(placing)


def test_an_answer_holds_for_the_same_heading_in_another_section(placed):
    [question] = open_questions(placed(GAME, woods(("Heather", LOSSES))))
    assert question.options[0].value == "light-rough"
    irons = page("Men", down("", ROLLS, ("3 Iron", SHOTS), ("HEATHER", LOSSES)))
    placing = placed(GAME, irons, {question.key: "deep-rough"})
    assert ("men-lies", "long-irons-deep-rough") in rows_in(placing)


def test_a_heading_is_not_believed_over_values_that_its_row_cannot_hold(placed):
    placing = placed(GAME, woods(("#2 Wood", LOSSES)))
    assert rows_in(placing) == [("women-clubs", "3-wood")] and open_questions(placing)


def test_a_lost_line_moves_no_other_and_its_neighbours_are_doubted(placed):
    placing = placed(GAME, woods(change=lambda rows: rows[:6] + rows[7:]))
    expected = by_roll(SHOTS) | {"14": SHOTS[4] + "?", "16": SHOTS[6] + "?"}
    del expected["15"]
    assert row_of(placing, "women-clubs", "3-wood") == expected
    assert "nothing was found for 15." in placing.warnings[0]


def test_misread_rolls_and_an_extra_line_move_nothing(placed):
    def spoil(rows):
        rows[1][0], rows[9][0], rows[15][0] = "1O", "13", "?"
        return [*rows[:21], ["", ""], *rows[21:]]

    assert row_of(placed(GAME, woods(change=spoil)), "women-clubs", "3-wood") == by_roll(SHOTS)


def test_a_value_unlike_its_row_and_one_that_is_no_value_are_unsure(placed):
    placing = placed(GAME, woods(("4 Wood", ["25A", "17", *SHOTS[2:]])))
    assert list(row_of(placing, "women-clubs", "4-wood").values())[:3] == ["25A?", "?", SHOTS[2]]


def test_tables_that_the_reader_took_for_one_are_parted(placed):
    first, second = down("Dice", ROLLS, ("3 Wood", SHOTS)), down("Dice", ROLLS, ("Zone 1", "VSP"))
    beside = [one + other for one, other in zip(first, second, strict=True)]
    both = [("men-clubs", "3-wood"), ("men-putting", "1")]
    for rows in (first + second, beside, across("", ROLLS, ("3 Wood", SHOTS), ("Zone 1", "VSP"))):
        assert rows_in(placed(GAME, page("Men", rows))) == both


@pytest.mark.parametrize(
    ("headings", "placed_as"),
    [
        (["wod?", "Wod?", "#3 Wood"], "123"),
        (["#1 Wood", "#8 Wood?", "#3 Wood", "#4 Wood"], "1234"),
        (["wod?", "#3 Wood", "#4 Wood"], "34"),
    ],
)
def test_a_faint_heading_is_placed_only_where_one_number_fits(placed, headings, placed_as):
    rows = down("", ROLLS, *((heading, SHOTS) for heading in headings))
    placing = placed(GAME, page("Women", rows))
    assert set(placed_as) <= {row[0] for _, row in rows_in(placing)} <= set("1234")
    assert len(open_questions(placing)) == len(headings) - len(rows_in(placing))
    assert (("women-clubs", "2-wood") in rows_in(placing)) == ("2" in placed_as)


def test_a_title_taken_in_pieces_for_a_line_of_headings_is_still_read(placed):
    rows = down("Dice", ROLLS, ("0-25", "-5A"), ("26-50", "+5L"), ("51-100", "0A"))
    rows.insert(0, ["", "Trap approach", "within", "100 yards"])
    assert rows_in(placed(GAME, page(rows)))[-1] == ("women-approach-trap", "51-100")


def test_a_long_table_without_rolls_is_not_passed_over_in_silence(placed):
    sheet = page("Women", down("", ROLLS, ("3 Wood", SHOTS)), [[shot, shot] for shot in SHOTS])
    assert "All of table 2 was left out" in placed(GAME, sheet).warnings[0]


def test_the_rulebooks_own_drive_suggests_the_mens_chart(placed):
    placing = placed(GAME, page(down("", ROLLS, ("#1 Wood", "230L"))))
    assert [question.answer for question in placing.questions] == ["men"]
    assert rows_in(placing) == [("men-clubs", "1-wood")]


def test_a_named_table_that_the_picture_lacks_is_reported(placed):
    placing = placed(GAME, woods(), table="women-putting")
    assert placing.warnings == ("Nothing in the picture belongs to Women: putting.",)
