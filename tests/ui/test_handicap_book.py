from datetime import date, timedelta
from threading import Event

import pytest

from companion.clubhouse.rounds_exchange import apply_import
from companion.ui.parts.dates import confirm_date
from companion.ui.screens.handicaps import rounds_files
from companion.ui.screens.handicaps.rounds_files import offer_rounds
from hardware.clock import Clock
from tests.shoebox import HOUSE, PROFI, lay_out_course, over_par, pages, row, shoebox, take_in


@pytest.fixture
def book(sit):
    sitting = sit()
    lay_out_course(sitting.club)
    days = (date(2026, 3, 1) + timedelta(days=number) for number in range(14))
    rows = [row(day, over_par(day.day), name) for day in days for name in ("Bob", "Ann")]
    take_in(sitting.club, shoebox(*rows, row(strokes=over_par(33), game=PROFI, handicap=39)))
    sitting.touch("Handicap book")
    return sitting


def test_an_entry_explains_itself_and_names_what_it_unlocked(book):
    book.touch("Game", "GolfProfi", "Ann")
    assert book.shows("34.5")
    assert book.shows("At 34.0: 6 chips")
    book.touch("1 Mar 2026")
    assert book.shows("42 points: 3 x 1.0 + 3 x 0.5, from 39 to 34.5")
    assert book.shows("Unlocked: 5 chips")


def test_every_page_of_statistics(book):
    book.touch("Ann", "Statistics")
    assert book.shows("79.5")
    for section, words in (
        ("Hardest holes", "Hole 1"),
        ("Head to head", "won 0, lost 0, tied 14"),
        ("Best rounds", "73 (+1)"),
        ("Course records", "Bob · 1 March 2026"),
    ):
        book.touch(section)
        assert book.shows(words)


def test_a_past_round_is_redated_left_out_and_deleted(book):
    book.touch(
        "Past rounds", "Gross: Ann 86", "Change the date", "Previous year", "Next day", "Done"
    )
    assert pages(book.club)[1][0][:2] == (date(2025, 3, 15), 86)
    book.touch("Go to a date", "Previous year", "Done", "Gross: Ann 86", "Do not count it")
    assert not book.club.handicaps.book(HOUSE, "Ann").entries[0].counts
    book.touch("Gross: Ann 86", "Card", "Back", "Gross: Ann 86", "Delete", "Delete")
    assert len(pages(book.club)[1]) == 13


@pytest.mark.parametrize("shared", ["no", "yes"])
def test_an_imported_card_is_corrected_from_past_rounds(book, shared):
    card = row("2026-06-01", over_par(49), "Cy", PROFI, "", shared)
    take_in(book.club, shoebox(card, more="shared_ball"))
    book.touch("Past rounds", "Gross: Cy 121", "Card", "Cy, hole 18", "4", "Back")
    assert book.shows("Gross: Cy 118")
    assert book.club.handicaps.current(PROFI, "Cy") == (54 if shared == "yes" else 46)


def test_a_player_is_added_handicapped_renamed_merged_and_removed(book):
    book.touch("Add a player", "c", "y", "Done", "Player", "Starting handicap", *"+2.1", "Done")
    assert book.shows("+2.1")
    book.touch("Player", "Rename", "d", "Done")
    assert book.shows("Cyd")
    book.touch("Player", "Merge", "Bob", "Merge")
    assert book.shows("14 Mar 2026")
    book.touch("Player", "Remove", "Remove")
    assert book.club.players.names() == ["Ann"]
    assert "Bob" not in book.targets


def test_an_import_asks_about_dates_and_waits_to_be_agreed(book):
    offer_rounds(book.stage, book.club, "loft.csv", shoebox(row("01/02/1975", player="Gran")))
    book.wait_for(lambda: "Month first" in book.targets)
    book.touch("Month first")
    book.wait_for(lambda: "Import" in book.targets)
    assert book.shows("1 new card, 1 new player")
    assert book.club.players.spelt("Gran") is None
    book.touch("Import", "OK", "Gran")
    assert book.shows("2 Jan 1975")


@pytest.mark.parametrize(("stop", "kept"), [(False, 40), (True, 0)])
def test_a_long_import_shows_its_progress_and_can_be_stopped(book, monkeypatch, stop, kept):
    go_on = Event()

    def pausing_half_way(club, source, report):
        return apply_import(club, source, lambda done: (report(done), done < 0.5 or go_on.wait(30)))

    monkeypatch.setattr(rounds_files, "apply_import", pausing_half_way)
    offer_rounds(book.stage, book.club, "loft.csv", shoebox(*[row(player="Gran")] * 40))
    book.wait_for(lambda: "Import" in book.targets)
    book.touch("Import")
    book.wait_for(lambda: book.shows("50% done"))
    book.touch(*["Close"] * stop)
    go_on.set()
    book.wait_for(lambda: "Stopped" in book.stage.message or book.shows("40 new cards"))
    assert len(book.club.handicaps.book(HOUSE, "Gran").entries) == kept


def test_an_offline_pi_confirms_the_date_once(book, tmp_path):
    (tmp_path / "proc/device-tree").mkdir(parents=True)
    (tmp_path / "proc/device-tree/model").write_text("Raspberry Pi 4")
    book.club.clock, dates = Clock(tmp_path), []
    for touches in (("Next day", "Done"), ()):
        confirm_date(book.stage, book.club, lambda: dates.append(book.club.clock.today()))
        book.settle()
        book.touch(*touches)
    assert dates == [date.today() + timedelta(days=1)] * 2


@pytest.mark.parametrize(
    ("kind", "name"), [("Workbook", "rounds.xlsx"), ("Plain text", "rounds.csv")]
)
def test_exported_cards_come_back_with_nothing_to_add(book, drives, kind, name):
    drives.plugged_in = True
    book.touch("Export cards", kind)
    book.wait_for(lambda: book.shows("You can take it out now"))
    book.touch("OK", "Import cards")
    book.wait_for(lambda: name in book.targets)
    book.touch(name)
    book.wait_for(lambda: book.shows("Nothing to add"))
    assert book.shows("29")
