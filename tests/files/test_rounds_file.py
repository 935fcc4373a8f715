from datetime import date
from decimal import Decimal

import pytest

from companion.files.errors import BadFile
from companion.files.rounds.file import AmbiguousDates, read_rounds
from companion.files.sheets.spreadsheet import read_sheets
from tests.shoebox import HEADINGS, HOUSE, PARS, PROFI, row, shoebox, take_in


def read(content, order=None):
    found = read_rounds(read_sheets(content, "a.csv"), "a.csv", order)
    return [each.card for each in found.rows]


@pytest.mark.parametrize(
    "written",
    [
        *("2026-03-14", "2026/3/14", "20260314", "2026-03-14T09:30:00Z", "2026-03-14 00:00:00"),
        *("14/03/2026", "3/14/26", "14.03.2026", "3/14/2026 2:30 PM", "46095"),
        *("14 March 2026", "14-Mar-26", '"Saturday, March 14th, 2026"', "14th of Mar. 2026"),
        *("14. Mrz 26", "14. März 2026", "14-mars-26", "14 de marzo de 2026", "2026年3月14日"),
    ],
)
def test_dates_as_people_write_them(written):
    assert read(shoebox(row(written)))[0].played_on == date(2026, 3, 14)


def test_the_order_of_day_and_month_is_never_guessed():
    unsure = row("01/02/1975")
    with pytest.raises(AmbiguousDates, match=r"line 2, column date.*day-first.*month-first"):
        read(shoebox(unsure, row("2026-03-14"), row("05/05/2026")))
    assert read(shoebox(unsure), "month-first")[0].played_on == date(1975, 1, 2)
    assert read(shoebox(unsure, row("13/02/75")))[0].played_on == date(1975, 2, 1)
    with pytest.raises(BadFile, match=r"line 4, column date.*when read day-first"):
        read(shoebox(unsure, row("13/02/1975"), row("02/13/1975")))


def test_a_date_that_may_start_with_its_year_is_not_guessed():
    with pytest.raises(AmbiguousDates, match="or the year"):
        read(shoebox(row("26-03-01")))
    assert read(shoebox(row("14-03-26"), row("15-03-75")))[0].played_on == date(2026, 3, 14)


def test_a_spreadsheet_of_ones_own_reads_like_a_clean_file():
    holes = ";".join(f"Hole {hole}" for hole in range(1, 19))
    headings = f"Name;Date;Course;Game;HCP;{holes};Total;Putts"
    card = f"Ann;1 Mar 2026;Pebble  Beach;Challenge Golf;+2,1;4,0;x;{'4;' * 15}-;70;31"
    content = "\r\n".join(("Our cards", "", headings, "# found in the loft", card, headings))
    [found] = read(content.encode("utf-16"))
    assert [found] == read(shoebox(row(strokes=[4, "X", *[4] * 15], handicap=-2.1)))
    assert found.set_handicap == Decimal("-2.1")


@pytest.mark.parametrize(
    ("bad", "column"),
    [
        (row("2026-02-30"), "date"),
        (row("9999999999999-1-1"), "date"),
        (row("1066-10-14"), "date"),
        (row(""), "date"),
        (row(game="chess", course="Board"), "game"),
        (row(course="c" * 41), "course"),
        (row(player=""), "player"),
        (row(player="p" * 25), "player"),
        (row(handicap=55), "handicap"),
        (row(game=PROFI, handicap="+1"), "handicap"),
        *((row(strokes=[4, 4, score]), "3") for score in (0, -4, 100, 4.5, "four", "²")),
        (row(strokes=[]), "1"),
        (row("2026-03-01", PARS, "Ann", HOUSE, "", "maybe"), "counts"),
        (row("2026-03-01", PARS, "Ann", HOUSE, "", "", "4 4"), "pars"),
        (row("2026-03-01", PARS, "Ann", HOUSE, "", "", "", 4), "Z"),
    ],
)
def test_a_bad_row_is_named_by_line_and_column(bad, column):
    with pytest.raises(BadFile, match=rf"^a\.csv, line 3, column {column}\b"):
        read(shoebox(row(), bad, more="counts,pars"))


@pytest.mark.parametrize(
    ("headings", "complaint"),
    [
        (HEADINGS.replace(",7,", ",seven,"), "lack the column “7”"),
        (HEADINGS.replace("course", "place"), "lack the column “course”"),
        (f"{HEADINGS},Player", "two columns “player”"),
        ("", "no line of headings"),
    ],
)
def test_bad_headings(headings, complaint):
    with pytest.raises(BadFile, match=complaint):
        read(f"{headings}\n{row()}".encode())


def test_a_month_that_two_languages_read_differently_is_refused():
    with pytest.raises(BadFile, match="is not a date"):
        read(shoebox(row("14-lis-26")))


def test_true_and_false_in_a_spreadsheets_own_language():
    rows = (row("2026-03-01", PARS, "Ann", HOUSE, "", word) for word in ("WAHR", "FALSCH", "FAUX"))
    assert [card.counts for card in read(shoebox(*rows, more="counts"))] == [True, False, False]


@pytest.mark.parametrize("mark", ["NR", "N/R", "n.r.", "PU", "picked up", "No return"])
def test_a_ball_picked_up_however_it_is_marked(mark):
    assert read(shoebox(row(strokes=[4, mark]))) == read(shoebox(row(strokes=[4, "X"])))


@pytest.mark.parametrize(
    "headings",
    [
        "Date played,Game,Course name,Player Name,Playing Handicap",
        "Datum,Spiel,Platz,Spieler,Vorgabe",
        "Course,Home,Date,May\nDate,Game,Golf course,Golfer,H/C",
    ],
)
def test_headings_are_those_of_every_importer(headings):
    clean = shoebox(row(handicap=12))
    assert read(clean.replace(b"date,game,course,player,handicap", headings.encode())) == read(
        clean
    )


def test_a_name_in_two_columns_and_a_rating_under_its_long_name():
    content = shoebox(
        row("2026-03-01", PARS, "Ann", HOUSE, "", "Lee", 70.5, 125),
        more="Surname,Course Rating,Slope Rating",
    )
    [card] = read(content.replace(b"player", b"First name"))
    assert (card.player, card.rating, card.slope) == ("Ann Lee", Decimal("70.5"), 125)


def test_totals_pars_and_remarks_are_named_and_are_no_cards():
    others = [row("Total", player="", game="", course=" "), row("", player="Par"), "March"]
    content = shoebox(row() + ",72", *others)
    found = read_rounds(read_sheets(content, "a.csv"), "a.csv")
    assert [each.card for each in found.rows] == read(shoebox(row()))
    assert found.unread_lines == ["“Total” (line 3)", "“Par” (line 4)", "“March” (line 5)"]


def test_a_back_nine_under_headings_of_its_own_is_not_taken_for_a_front_nine():
    lines = [
        f"date,game,course,player,{','.join(map(str, holes))}\n2026-03-01,{HOUSE},Hut,Al{',4' * 9}"
        for holes in (range(1, 10), range(10, 19))
    ]
    assert [card.played[0] for card in read("\n".join(lines).encode())] == [1, 10]


def test_a_bad_cell_is_named_before_the_order_of_dates_is_asked():
    with pytest.raises(BadFile, match=r"line 3, column 2 .*“four”"):
        read(shoebox(row("01/03/2026"), row("02/03/2026", [4, "four"])))


def test_sums_are_named_and_a_total_that_disagrees_is_queried(clubhouse):
    right = row("2026-03-01", PARS, "Ann", HOUSE, "", sum(PARS), 60, 36)
    wrong = row("2026-03-02", PARS, "Ann", HOUSE, "", sum(PARS) + 1, 60, 36)
    best = "Best,,,,," + ",".join(map(str, PARS))
    said = take_in(clubhouse, shoebox(right, wrong, best, more="Gross,Net,Points")).describe()
    assert "do not add up to the total on cards.csv, line 3. " in said
    assert "Columns passed over: Gross, Net, Points." in said
    assert "“Best” (line 4)" in said


def test_a_column_that_only_sounds_like_ours_is_passed_over(clubhouse):
    content = shoebox(row("2026-03-01", PARS, "Ann", HOUSE, "", "Y", "home"), more="SR,CR")
    assert "Columns passed over: CR, SR." in take_in(clubhouse, content).describe()
