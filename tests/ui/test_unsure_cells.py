import pytest

from companion.games import GAMES
from companion.golf.dice import BLACK_DIE
from companion.table.caddie import Caddie
from companion.ui.screens.charts.unsure_cells import UnsureCells
from tests.photographed import GAME, drive, keep, pictures

DRIVES = {drive(roll): f"{230 + roll}A" for roll in range(10, 40) if roll != 22}


@pytest.fixture
def app(sit):
    app = sit()
    keep(app.club, DRIVES | {drive(27): "245R?", drive(33): "250L?", drive(19): "?"})
    return app


def type_dice(app, roll):
    faces = BLACK_DIE.faces_for(str(roll))
    app.touch("Type dice", *(f"Die {die}: {face}" for die, face in enumerate(faces, 1)))


def drive_with(app, roll, **options):
    app.start(["Ann"], GAME, practice=False, **options)
    app.touch("Men's chart")
    type_dice(app, roll)


@pytest.mark.parametrize("read_myself", [False, True])
def test_one_touch_settles_a_cell_when_it_is_rolled(app, read_myself):
    drive_with(app, 27, read_myself=read_myself)
    assert app.shows("245R?") and not app.shows("missing") and app.focused == "Yes"
    app.touch("Yes")
    assert "245" in app.view.results[0].headline
    assert app.table.book.get(drive(27)) == ("245R", "owner")


@pytest.mark.parametrize(("roll", "touch"), [(27, "Correct it"), (19, "Type it")])
def test_a_wrong_guess_is_typed_over_even_without_its_picture(app, roll, touch):
    pictures(app.club.folder)[0].write_bytes(b"scrambled")
    drive_with(app, roll)
    assert app.shows("The picture is missing or damaged")
    app.touch(touch, *"215L")
    assert "215" in app.view.results[0].headline


def test_a_cell_read_by_the_players_is_asked_again_once_photographed(app):
    book = app.club.book(GAME)
    book.erase(drive(27))
    book.skip(drive(27))
    keep(app.club, {drive(27): "245R?"})
    assert not book.left_for_later()
    drive_with(app, 27)
    app.touch("Read it myself")
    assert drive(27) in book.unsure_cells() and not app.view.blank


def test_correcting_a_cell_shown_as_printed_recomputes_the_stroke(app):
    drive_with(app, 25)
    app.touch("Change the result")
    assert app.shows("255A, as photographed")
    app.touch("Show as printed", "Correct it", *"235R")
    assert "235" in app.view.results[0].headline
    app.touch("Change the result")
    assert app.shows("235R, as you typed it")


def test_the_caddie_counts_unsure_cells_as_unknown(app):
    drive_with(app, 25)
    app.touch("Undo")
    caddie, odds = Caddie(app.table), app.table.dice.odds()
    assert caddie.advice.forecasts[0].odds.unknown == odds["27"] + odds["33"] + odds["19"]
    assert "unsure" in caddie.notes[-1]


def test_the_list_settles_cells_ahead_and_a_hasty_yes_can_be_changed(app):
    book = app.club.book(GAME)
    app.touch("Chart book", "Game", "Go For The Green", "Unsure")
    app.key("enter")
    assert book.get(drive(33)).text == "250L" and app.shows("2 unsure")
    app.touch("Change", *"255L", "Yes", "Type it", *"190M")
    assert [book.get(drive(roll)).text for roll in (33, 27, 19)] == ["255L", "245R", "190M"]
    assert app.shows("No cell is unsure")


def test_look_up_settles_a_cell(app):
    app.touch("Look-up", "Game", "Go For The Green")
    type_dice(app, 27)
    assert app.shows("245R?")
    app.touch("Yes")
    assert app.shows("as photographed")


def test_choosing_a_photographed_game_leaves_read_it_myself_behind(app):
    app.club.new_round(app.club.draft("asg-golf")).close()
    app.touch("New round")
    assert app.shows("I read blanks")
    app.touch("Game", "Go For The Green")
    assert app.shows("ask for blanks")


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_unsure_cell_fits_its_screens(sit, game):
    app = sit()
    book = app.club.book(game)
    longest_last = sorted(book.charts.practice.items(), key=lambda item: len(item[1]))
    of_each_kind = {
        book.charts.table(cell.table).kind_of(cell.row).hint: (cell, f"{value}?")
        for cell, value in longest_last
        if not book.get(cell)
    }
    keep(app.club, dict(of_each_kind.values()), game=game)
    app.open(UnsureCells(app.wiring.context, book))
    for _ in of_each_kind:
        if "Yes" not in app.targets:
            app.touch("Next page")
        app.touch("Correct it", "Close", "Yes")
    assert all(book.get(cell).text == value[:-1] for cell, value in of_each_kind.values())
