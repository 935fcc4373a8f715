import pytest

from companion.charts.kinds import BadCell
from companion.charts.plan import plan_pasted
from companion.golf.prompts import Cell

FIRST = Cell("1-wood", "tee-flight", "1")


@pytest.fixture
def book(clubhouse):
    return clubhouse.book("asg-golf")


@pytest.mark.parametrize(
    "text",
    [
        "290\n285\n\n265\n260",
        "290\t285\t\t265\t260",
        "290\t\n285\t\n\t\n265\t\n260\t\n",
        "1\t290\r\n2\t285\r\n3\t\r\n4\t265\r\n5\t260\r\n",
        "Line\tFlight\n1\t290\n2\t285\n\n5\t260",
    ],
)
def test_pasted_values_keep_their_lines_past_a_printed_cell(book, text):
    changes = plan_pasted(book, FIRST, text).changes
    assert {each.cell.column: each.new for each in changes} == {"1": "290", "2": "285", "5": "260"}


@pytest.mark.parametrize(
    "text", ["290\t30\n285\t35", "4\t290\n4\t285", "1\t290\t30\n2\t285\t35", "290\n285\t30"]
)
def test_other_columns_side_by_side_are_refused(book, text):
    with pytest.raises(BadCell, match="Paste one column of values"):
        plan_pasted(book, FIRST, text)


def test_one_numbered_line_is_not_taken_for_two_values(book):
    with pytest.raises(BadCell, match="the line or a value"):
        plan_pasted(book, FIRST, "1\t290")


def test_an_unlikely_value_is_listed_before_it_is_kept(book):
    assert plan_pasted(book, FIRST, "290\n28\n270").details(book) == [
        "Check 1 Wood · Tee: flight · line 2: "
        "28 is far from the rest of its row, which is around 270."
    ]
