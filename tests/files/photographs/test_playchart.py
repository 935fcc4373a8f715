import pytest

from companion.files.errors import BadFile
from companion.files.photographs.place import shape_of
from companion.games import find_game
from tests.files.photographs.pages import (
    across,
    down,
    open_questions,
    page,
    row_of,
    rows_in,
    unsure,
)

GAME = "challenge-golf"
ROLLS = range(2, 13)
WOODS = ["-30", "-20", "-15", "-10", "-5", "0", "+5", "+10", "+15", "+20", "+30"]
IRONS = ["-15", "-10", "-10", "-5", "-5", "0", "+5", "+5", "+10", "+10", "+15"]
WOODS_ASIDE = ["40", "30", "20", "10", "5", "0", "5", "10", "20", "30", "40"]
IRONS_ASIDE = ["15", "10", "10", "5", "5", "0", "5", "5", "10", "10", "15"]
TOUCHING = ["0", "1", "1", "1", "1", "1", "1", "1", "1", "1", "1"]


def values(placing, table, row):
    return list(row_of(placing, table, row).values())


@pytest.mark.parametrize("laid", [across, down])
def test_several_tables_are_each_placed_by_their_own_title(placed, laid):
    sheet = page(
        "DISTANCE",
        laid("Dice", ROLLS, ("Woods (1-4)", WOODS), ("Short Irons (6-9)", IRONS)),
        "DIRECTI0N",
        {2: "LEFT"},
        laid("Dice", ROLLS, ("W00DS", WOODS_ASIDE), ("Shortlrons", IRONS_ASIDE)),
        "CHIP SHOTS",
        laid("Dice", ROLLS, ("Under 10", "•")),
        "PUTTS: Old Smoothy, Ironsides, Boomer",
        laid("Dice", ROLLS, ("•", TOUCHING), ("2", 2)),
        "PUTTS: The Blade",
        laid("Dice", ROLLS, ("Zone 2", 1)),
    )
    placing = placed(GAME, sheet)
    assert not placing.questions and not placing.warnings and not unsure(placing)
    assert values(placing, "distance", "short-irons") == IRONS
    assert " ".join(values(placing, "direction", "short-irons")) == (
        "L15 L10 L10 L5 L5 0 R5 R5 R10 R10 R15"
    )
    assert values(placing, "chips", "0-10") == ["0"] * 11
    assert values(placing, "putts", "0") == TOUCHING
    assert values(placing, "putts-blade", "2") == ["1"] * 11


def test_one_row_of_rolls_can_serve_sections_with_titles_between_them(placed):
    rows = across(
        "Dice",
        ROLLS,
        ("DISTANCE", "DISTANCE"),
        ("Recovery", IRONS),
        ("TRAPS", ""),
        ("Fairway", ["Miss", -30, -20, *[-10] * 8]),
    )
    placing = placed(GAME, page(rows))
    assert rows_in(placing) == [("distance", "recovery"), ("traps", "fairway")]
    assert not unsure(placing)


def test_a_column_of_average_yardage_gives_the_ranges(placed):
    rows = [["Club", "Average Yardage", *ROLLS], ["Short Irons (6-9)", "60–140", *IRONS]]
    placing = placed(GAME, page("Distance", rows))
    assert row_of(placing, "ranges", "short-irons") == {"shortest": "60", "longest": "140"}


def test_an_untitled_table_is_known_by_the_rulebooks_row_or_else_asked_about(placed):
    known = across("", ROLLS, ("Woods", WOODS_ASIDE), ("Recovery", IRONS_ASIDE))
    assert ("direction", "recovery") in rows_in(placed(GAME, page(known)))

    sheet = page("PITCHED BALLS", across("", ROLLS, ("0-10", 1)))
    [question] = open_questions(placed(GAME, sheet))
    assert not placed(GAME, sheet).cells
    assert rows_in(placed(GAME, sheet, {question.key: "chips"})) == [("chips", "0-10")]
    assert rows_in(placed(GAME, sheet, table="chips")) == [("chips", "0-10")]


def test_values_that_stand_one_roll_out_make_the_whole_table_unsure(placed):
    rows = across("Dice", ROLLS, ("Woods", [*WOODS[1:], "+30"]), ("Recovery", IRONS))
    placing = placed(GAME, page("Distance", rows))
    assert all(value.endswith("?") for value in values(placing, "distance", "recovery"))
    assert "rulebook" in placing.warnings[0]


def test_one_cell_unlike_the_rulebooks_leaves_the_rest_sure(placed):
    rows = across("Dice", ROLLS, ("Woods", ["-35", *WOODS[1:]]), ("Recovery", IRONS))
    assert not unsure(placed(GAME, page("Distance", rows)))


def test_a_lost_minus_sign_is_doubted(placed):
    rows = across("Dice", ROLLS, ("Recovery", ["15", *IRONS[1:]]))
    assert unsure(placed(GAME, page("Distance", rows))) == [("distance", "recovery", "2")]


def test_two_lines_that_claim_one_row_are_both_asked_about(placed):
    placing = placed(GAME, page("Putts", across("", ROLLS, ("2", 1), ("2", 2))))
    assert not placing.cells and len(open_questions(placing)) == 2


def test_cells_between_touched_corners_are_taken_in_the_tables_order(placed, clubhouse):
    assert shape_of(find_game(GAME), clubhouse.book(GAME), "distance") == (4, 11)
    long_irons = ["-20", "-15", *IRONS[1:2], *IRONS[3:]]
    placing = placed(GAME, page([WOODS, long_irons, IRONS, IRONS]), table="distance")
    assert values(placing, "distance", "recovery") == IRONS
    with pytest.raises(BadFile, match="2 by 9 cells do not fit Distance"):
        placed(GAME, page([WOODS[:9], IRONS[:9]]), table="distance")


def test_another_games_sheet_is_refused_by_name(placed):
    sheet = page("DISTANCE", across("Dice", ROLLS, ("Woods", WOODS), ("Recovery", IRONS)))
    for game in ("go-for-the-green", "asg-golf", "golfprofi"):
        with pytest.raises(BadFile, match="a sheet of Challenge Golf"):
            placed(game, sheet)


def test_a_table_without_rolls_is_refused_with_advice(placed):
    with pytest.raises(BadFile, match="dice rolls"):
        placed(GAME, page("Prices", [["Tea", "3"], ["Cake", "5"]]))


@pytest.mark.parametrize("laid", [across, down])
def test_a_range_of_rolls_gives_its_value_to_each(placed, laid):
    rolls = ["2-3", 4, 5, "6 to 8", 9, "10-12"]
    placing = placed(GAME, page("Chip shots", laid("Dice", rolls, ("0-10", [1, 2, 3] * 2))))
    assert "".join(values(placing, "chips", "0-10")) == "11231112333"
    assert not placing.warnings


@pytest.mark.parametrize("last", ["9-12", "10-12?"])
def test_a_range_that_overlaps_or_is_in_doubt_is_reported_and_not_used(placed, last):
    placing = placed(GAME, page("Chip shots", across("Dice", [*range(2, 10), last], ("0-10", 1))))
    assert not {"11", "12"} & set(row_of(placing, "chips", "0-10"))
    assert "11, 12." in placing.warnings[0]


@pytest.mark.parametrize(("heading", "zones"), [("@ 4?", "03"), ("2?", "023"), ("4", "034")])
def test_a_ringed_heading_in_doubt_is_believed_only_in_its_own_place(placed, heading, zones):
    rows = across("Dice", ROLLS, ("•", TOUCHING), ("3", 3), (heading, 2), ("1?", 1))
    placing = placed(GAME, page("Putts", rows))
    read = {row for _, row in rows_in(placing)}
    assert read == set(zones)
    assert len(open_questions(placing)) == 4 - len(read)


def test_two_tables_read_as_one_each_keep_their_own_title(placed):
    left, right = (across("Dice", ROLLS, ("2", putts), ("3", 3)) for putts in (2, 1))
    both = [one + other for one, other in zip(left, right, strict=True)]
    placing = placed(GAME, page({5: "Putts", 17: "The Blade"}, both))
    assert values(placing, "putts", "2") == ["2"] * 11
    assert values(placing, "putts-blade", "2") == ["1"] * 11


CHIPS = across("Dice", ROLLS, ("0-10", 1))


@pytest.mark.parametrize(
    ("parts", "said"),
    [
        (["The Blade", [["Dice", "8 9 10"], *[["1", "2"]] * 3]], "All of “The Blade” was left out"),
        (["2 1 1 2", "1 1 3"], "stand in no table, and were left out: “2 1 1 2 1…”"),
        (
            ["Distance", across("", ROLLS, ("Woods", WOODS), ("Short", IRONS), ("Rec", IRONS))],
            "In “Distance”, nothing was found for Long irons",
        ),
        (
            ["Putts", across("", [*range(2, 8), *["xx"] * 5], ("2", 2), ("3", 3))],
            "Part of “Putts” was left out",
        ),
    ],
)
def test_whatever_is_lost_is_named(placed, parts, said):
    assert said in " ".join(placed(GAME, page("Chip shots", CHIPS, *parts)).warnings)
