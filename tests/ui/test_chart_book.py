import pytest

from companion.charts.book import Value
from companion.charts.tables import sheet_id
from companion.games import GAMES
from companion.golf.prompts import Cell
from companion.ui.parts.cell_pad import CellSheet
from companion.ui.parts.chart_grid import leaves_of
from companion.ui.screens.charts.editor import ChartEditor


@pytest.fixture
def sitting(sit, drives):
    drives.plugged_in = True
    sitting = sit()
    touch_on_any_page(sitting, "Chart book")
    return sitting


@pytest.fixture
def book(sitting):
    return sitting.club.book("challenge-golf")


def touch_on_any_page(sitting, name):
    for _ in range(5):
        if name not in sitting.targets:
            sitting.touch("Next page")
    sitting.touch(name)


def texts(book, table, row):
    values = map(book.get, book.charts.table(table).cells_of(row))
    return " ".join(value.text if value else "." for value in values)


def await_text(sitting, words):
    sitting.wait_for(lambda: sitting.shows(words))
    sitting.settle()


def test_a_row_is_copied_with_a_touch_a_cell_and_a_run(sitting, book):
    sitting.touch("Distance", "-5", "0", "0")
    sitting.touch("+5", "Same up to…", "Long irons 11", "+20")
    assert texts(book, "distance", "long-irons") == "-20 -15 -10 -5 0 0 +5 +5 +5 +5 +20"
    assert sitting.shows("Short irons · roll 2") and sitting.shows("22 of 44")


def test_two_quick_presses_are_two_equal_cells(sitting, book):
    sitting.touch("Putts")
    sitting.touch("1", "1", "1", after=0.1)
    assert texts(book, "putts", "1").endswith("1 1 1 .")


def test_a_cell_names_its_source_and_a_printed_one_is_put_back(sitting, book):
    sitting.touch("Distance", "Woods 2")
    assert sitting.shows("As printed: −30")
    sitting.touch("-25", "Keep −25", "Woods 2")
    assert sitting.shows("Typed by you: −25")
    sitting.touch("Put back")
    assert book.get(Cell("distance", "woods", "2")) == Value("-30", "printed")


def test_a_closing_key_enters_a_value_by_touch_or_keyboard(sitting):
    sitting.touch("Game", "Go For The Green", "Men: clubs", "2", "4", "9", "Delete", "0", "L")
    sitting.type("225a")
    sitting.type("9999")
    sitting.key("enter")
    assert sitting.shows("Expected yards and a line")
    book = sitting.club.book("go-for-the-green")
    assert texts(book, "men-clubs", "1-wood").startswith("240L 225A .")


def test_die_faces_are_listed_by_icon_and_by_keyboard(sitting):
    sitting.touch("Game", "GolfProfi", "Dice", "Other", *["logo"] * 4, "L", "2L", "Delete", "Done")
    assert texts(sitting.club.book("golfprofi"), "dice", "direction") == "logo, " * 4 + "L"
    sitting.touch("Back", "Game", "Tee to Green", "Dice", "Accuracy faces", "Other")
    sitting.touch("o", "x", "Space", "e", "l", "k", "Done")
    assert texts(sitting.club.book("tee-to-green"), "dice", "accuracy") == "ox, elk"


def test_a_course_and_a_row_are_added_and_removed(sitting, book):
    sitting.touch("Course", "Add a new one", "o", "x", "Done", "4", "More", "Go to a row", "Slope")
    sitting.touch("1", "2", "5", "Enter")
    assert (book.course_card("Ox")[0].par, book.course_rating("Ox").slope) == (4, 125)
    sitting.touch("More", "Remove all of it", "Remove it", "Back")
    assert book.names("course") == ("Pebble Beach",)

    sitting.touch("Putts", "More", "Add a row", "4", "Done", "3")
    assert texts(book, "putts", "4").startswith("3 .")
    sitting.touch("More", "Remove this row", "Remove it")
    assert "4" not in book.names("putts")


def test_cells_left_for_later_are_worked_through_likeliest_first(sitting, book):
    for roll in ("2", "7"):
        book.skip(Cell("putts", "3", roll))
    sitting.touch("Back")
    touch_on_any_page(sitting, "Chart book")
    sitting.touch("Left for later", "2", "3")
    assert texts(book, "putts", "3") == "3 . . . . 2 . . . . ."
    assert "Left for later" not in sitting.targets


def test_an_export_is_filled_in_and_imported_only_once_confirmed(sitting, book, drives):
    sitting.touch("Export", "Plain text")
    await_text(sitting, "is on the USB stick GOLF")
    file = drives.folder / "challenge-golf-charts.csv"
    file.write_text(file.read_text().replace("Woods,-30", "Woods,-35"))
    sitting.touch("OK")
    for answer, value in (("Cancel", "-30"), ("Import", "-35")):
        sitting.touch("Import")
        await_text(sitting, file.name)
        sitting.touch(file.name)
        await_text(sitting, "-30 (printed) becomes -35")
        sitting.touch(answer)
        assert book.get(Cell("distance", "woods", "2")).text == value
    assert not drives.mounted


def test_a_course_file_is_named_and_a_bad_one_is_explained(sitting, book, drives):
    for par, outcome in (("9", "line 2, column B"), ("4", "New course: Home")):
        (drives.folder / "Home.csv").write_text(f"hole,par\n1,{par}\n")
        sitting.touch("Import")
        await_text(sitting, "Home.csv")
        sitting.touch("Home.csv")
        await_text(sitting, "The course's name")
        sitting.touch("Done")
        assert sitting.shows(outcome)
        sitting.touch("Import" if par == "4" else "Back")
    assert book.course_card("Home")[0].par == 4


def test_with_no_stick_the_screen_names_the_folder(sitting, drives):
    drives.plugged_in = False
    sitting.touch("Import")
    await_text(sitting, str(sitting.club.folder / "exchange"))
    drives.plugged_in, drives.refusal = True, "Not authorized"
    sitting.touch("Look again")
    await_text(sitting, "Could not mount the USB stick GOLF: Not authorized.")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_shape_of_table_and_kind_of_cell_fits_the_screen(sit, game):
    sitting = sit()
    book = sitting.club.book(game.id)
    tables = [sheet_id(each.id, "New") if each.family else each.id for each in game.charts.tables]
    shapes, kinds = set(), {}
    for table in map(book.table, tables):
        leaves = leaves_of(table)
        cells = [cell for row in table.rows for cell in table.cells_of(row.id)]
        assert sorted(cell for leaf in leaves for cell in leaf.cells) == sorted(cells)
        kinds |= {table.kind_of(cell.row): cell for cell in cells}
        shape = tuple(dict.fromkeys(table.columns_of(row.id) for row in table.rows))
        if shape not in shapes:
            shapes.add(shape)
            sitting.open(ChartEditor(sitting.wiring.context, book, table.id)).close()
    for cell in kinds.values():
        sitting.open(CellSheet(book, cell, print)).close()


def test_a_doubtful_card_is_kept_once_queried(sitting):
    book = sitting.club.book("golfprofi")
    book.put_all({Cell("course:GolfProfi", "par", str(hole)): "4" for hole in range(8, 18)})
    sitting.open(ChartEditor(sitting.wiring.context, book, "course:GolfProfi"))
    sitting.touch("3")
    assert sitting.shows("the pars total 73, and the rulebook says 74")
    sitting.touch("Keep 3", "Stroke index 7", "2")
    assert sitting.shows("Hole 4 has stroke index 2 too")
    sitting.touch("Keep 2")
    card = book.course_card("GolfProfi")
    assert (card[17].par, card[6].index) == (3, 2)
