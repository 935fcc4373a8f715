import json

import pytest
from PIL import Image

from scripts.harness.sheets import Camera, as_jpeg, draw_sheet
from tests.files.photographs.pages import across, page

GAME = "challenge-golf"
ROLLS = range(2, 13)
WOODS = ["-30", "-20", "-15", "-10", "-5", "0", "+5", "+10", "+15", "+20", "+30"]
IRONS = ["-15", "-10", "-10", "-5", "-5", "0", "+5", "+5", "+10", "+10", "+15"]
PARS = [4, 3, 4, 5, 4, 4, 4, 3, 5]
BLUE, RED = ([130 * par - less for par in PARS] for less in (170, 220))
CARD = across("Hole", range(1, 10), ("Blue", BLUE), ("Red", RED), ("Par", PARS))


@pytest.fixture
def drawn(tmp_path):
    def drawn(title, rows):
        table = [[str(cell) for cell in row] for row in rows]
        path = tmp_path / "sheet.JPG"
        path.write_bytes(as_jpeg(draw_sheet([table], [title], camera=Camera(1300))))
        return path

    return drawn


@pytest.fixture
def showing(tmp_path, monkeypatch):
    """A picture whose reading is given, which spares the recogniser."""

    def showing(*parts):
        monkeypatch.setattr("hardware.vision.print.reader.read_page", lambda _: page(*parts))
        Image.new("RGB", (2000, 1000), "white").save(tmp_path / "sheet.png")
        return tmp_path / "sheet.png"

    return showing


@pytest.fixture
def looked_up(run):
    return lambda *cell: json.loads(run("chart", "lookup", GAME, *cell, "--json").out)["value"]


def test_a_photographed_chart_lists_every_cell_and_fills_the_book(run, drawn, looked_up):
    picture = drawn("Distance", across("Dice", ROLLS, ("Woods", WOODS), ("Recovery", IRONS)))
    ran = run("chart", "import", GAME, picture, "--json")
    assert json.loads(ran.out)["cells"] == [
        {"table": "distance", "row": row, "roll": str(roll), "value": value, "sure": True}
        for row, values in (("woods", WOODS), ("recovery", IRONS))
        for roll, value in zip(ROLLS, values, strict=True)
    ]
    assert looked_up("distance", "recovery", 2) == "-15"


def test_a_photographed_card_becomes_a_course(run, drawn, looked_up):
    ran = run("course", "import", GAME, "Home", drawn("Links", CARD), "--answer", "length=red")
    assert "New course: Home" in ran.out and "18 cells filled" in ran.out
    assert [looked_up("course:Home", row, 2) for row in ("par", "length")] == ["3", str(RED[1])]


def test_what_is_not_placed_is_named_and_its_answer_is_remembered(run, showing, looked_up):
    picture = showing("Distance", across("Dice", ROLLS, ("Woods", WOODS), ("Escape", IRONS)))
    assert "What is “Escape”? Add --answer 'distance escape=ANSWER'" in (
        run("chart", "import", GAME, picture).out
    )
    run("chart", "import", GAME, picture, "--answer", "distance escape=recovery")
    assert looked_up("distance", "recovery", 12) == "+15"
    again = json.loads(run("chart", "import", GAME, picture, "--json").out)
    assert len(again["cells"]) == 22 and again["questions"][0]["answer"] == "recovery"


def test_a_printed_cell_changes_only_with_replace(run, showing, looked_up):
    picture = showing("Distance", across("Dice", ROLLS, ("Woods", ["-35", *WOODS[1:]])))
    ran = run("chart", "import", GAME, picture, "--json")
    assert "Add --replace" in ran.err and not json.loads(ran.out)["cells"][0]["sure"]
    run("chart", "import", GAME, picture, "--replace", "--dry-run")
    assert looked_up("distance", "woods", 2) == "-30"
    run("chart", "import", GAME, picture, "--replace")
    assert looked_up("distance", "woods", 2) == "-35"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "Nothing in the picture was placed. Which table is this?"),
        (["--table", "drives"], "There is no table “drives”"),
        (["--table", "course:"], "A name cannot be empty"),
        (["--table", "course:Home"], "scorecard"),
        (["--answer", "table 1=drives"], "“drives” is no answer"),
        (["--table", "distance", "--answer", "club=woods"], "no question “club”"),
    ],
)
def test_an_error_is_one_line_and_changes_nothing(run, showing, looked_up, flags, cause):
    ran = run("chart", "import", GAME, showing(across("", ROLLS, ("Recovery", IRONS))), *flags)
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1) and cause in ran.err
    assert looked_up("distance", "recovery", 2) is None


def test_a_file_that_is_no_picture_is_refused(run, tmp_path):
    (tmp_path / "sheet.jpg").write_text("hole,par")
    ran = run("course", "import", GAME, "Home", tmp_path / "sheet.jpg")
    assert ran.status == 1 and "is not a picture" in ran.err
