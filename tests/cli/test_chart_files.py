from decimal import Decimal

import pytest

from companion.golf.setup import Hole

GAME = "challenge-golf"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "file.csv"


def test_a_dry_run_reports_and_an_import_saves(run, file):
    run("chart", "export", GAME, file)
    file.write_text(file.read_text().replace("Woods,-30", "Woods,-35"))
    lookup = ("chart", "lookup", GAME, "distance", "woods", "2")

    assert "-30 (printed) becomes -35" in run("chart", "import", GAME, file, "--dry-run").out
    assert "-30 (printed)" in run(*lookup).out
    assert "1 overwritten" in run("chart", "import", GAME, file).out
    assert "-35 (owner)" in run(*lookup).out


def test_one_bad_cell_is_one_line_and_imports_nothing(run, file):
    file.write_text("Distance,2,3\nRecovery,5,far\n")
    status, out, err = run("chart", "import", GAME, file)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "line 2, column C" in err
    assert "blank" in run("chart", "lookup", GAME, "distance", "recovery", "2").out


def test_a_missing_file_or_folder_is_one_line(run, file):
    assert "No such file" in run("chart", "import", GAME, file).err
    assert "Could not save" in run("chart", "export", GAME, file / "a.csv").err


def test_a_course_is_exported_as_four_columns(run, file):
    assert run("course", "export", GAME, "pebble beach", file).status == 0
    assert file.read_text().splitlines()[:2] == ["hole,par,index,length", "1,4,6,378"]
    assert (
        "0 blank cells filled, 0 overwritten"
        in run("course", "import", GAME, "Pebble Beach", file).out
    )


def test_an_unknown_course_is_exported_only_as_a_new_one(run, file):
    assert "Choose from “Pebble Beach”" in run("course", "export", GAME, "Home", file).err
    run("course", "export", GAME, "Home", file, "--new")
    assert file.read_text().splitlines()[18] == "18,,,"


@pytest.mark.parametrize(
    "text",
    [
        "hole,par,index,length\n1,4,7,378\n2,3,,150\n",
        "Home links\n\nYards;Hole;Name;PAR;S.I.\n150 yds;2;Wee one;3\n378,0;1;;4;7\n528;Out;;7\n",
        "Hole,1,2,Total\nPar,4,3,7\nStroke index,7\nLength (yards),378,150,528\n",
    ],
)
def test_a_course_is_read_from_any_usual_card(run, file, clubhouse, text):
    file.write_text(text)
    assert "New course: Home" in run("course", "import", GAME, "Home", file).out
    card = clubhouse.book(GAME).course_card("Home")
    assert card[:3] == (Hole(4, 7, 378), Hole(3, None, 150), Hole())


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_rating_a_slope_and_a_games_own_column_travel_with_a_course(run, file, clubhouse, suffix):
    book, copy = clubhouse.book(GAME), file.with_name(f"copy{suffix}")
    assert book.course_rating("Home") == (None, 113)
    file.write_text("hole;par;heading;rating;slope\n1;4;north;70,5;125\n2;3;E\n")
    run("course", "import", GAME, "Home", file)
    run("course", "export", GAME, "Home", copy)
    assert "6 blank cells filled" in run("course", "import", GAME, "Away", copy).out
    assert book.course_rating("Away") == (Decimal("70.5"), 125)


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("hole,par\n1,4\n2,9\n", "line 3, column B (Home · Par · hole 2): Expected a par"),
        ("hole,par\n19,4\n", "line 2, column A: Expected a hole from 1 to 18"),
        ("hole,par\n1,4\n1,5\n", "It is 5 here but 4"),
        ("hole,index\n1,4\n2,4\n", "Hole 2 has stroke index 4 too"),
        ("hole,par,metres\n1,4,300\n", "lengths are in yards"),
        ("hole,par\n1,4,378\n", "column C: This is under no heading"),
        ("hole,par\n", "lists no holes"),
        ("1,4,6,378\n", "no line of headings"),
    ],
)
def test_a_bad_card_adds_no_course(run, file, clubhouse, text, problem):
    file.write_text(text)
    status, _, err = run("course", "import", GAME, "Home", file)
    assert status == 1
    assert problem in err
    assert "Home" not in clubhouse.book(GAME).names("course")
