import io
import subprocess
import sys
import zipfile

import pytest

from companion.__main__ import main
from companion.files.errors import BadFile
from companion.files.sheets import workbook
from companion.files.sheets.spreadsheet import Page, column_letters, read_sheets, to_bytes
from tests.shoebox import HOUSE, row, shoebox, take_in


def workbook_with(rows):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(to_bytes("a.xlsx", [Page("A", [[1]])]))) as small,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as large,
    ):
        for name in small.namelist():
            large.writestr(name, small.read(name).replace(b"</sheetData>", rows + b"</sheetData>"))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("line", "times", "limit"),
    [
        (b"<row><c><v>1</v></c></row>", 100_000, "more than 100,000 lines"),
        (b"<row>" + b"<c><v>1</v></c>" * 200 + b"</row>", 10_001, "more than 2,000,000 cells"),
        (b'<row r="7"><c r="IW7" t="n"><v>1</v></c></row>', 1, "line 7 has more than 256 columns"),
        (b"<row/>", 2_000_001, "more than 2,000,000 cells"),
    ],
    ids=["lines", "cells", "columns", "empty rows"],
)
def test_an_oversized_workbook_is_refused_before_it_is_parsed(line, times, limit, monkeypatch):
    monkeypatch.setattr(workbook, "load_workbook", None)
    with pytest.raises(BadFile, match=limit):
        read_sheets(workbook_with(line * times), "a.xlsx")


def test_a_cell_that_is_only_formatted_is_no_column():
    [sheet] = read_sheets(workbook_with(b'<row r="7"><c r="ZZ7" s="0"/></row>'), "a.xlsx")
    assert [line.cells for line in sheet.lines] == [("1",)]


def test_columns_are_lettered_as_in_a_spreadsheet():
    assert list(map(column_letters, (0, 25, 26, 255, 702))) == ["A", "Z", "AA", "IV", "AAA"]


def test_the_names_read_for_an_import_do_not_grow_with_the_square_of_its_courses(
    clubhouse, monkeypatch
):
    rows_read, query = [], clubhouse.database.query

    def counting(*arguments):
        rows_read.extend(found := query(*arguments))
        return found

    monkeypatch.setattr(clubhouse.database, "query", counting)
    work = []
    for player, courses in (("Ann", 20), ("Bob", 80)):
        rows_read.clear()
        cards = (row(player=player, course=f"{player} {number}") for number in range(courses))
        take_in(clubhouse, shoebox(*cards))
        assert len(clubhouse.handicaps.book(HOUSE, player).entries) == courses
        work.append(len(rows_read))
    assert work[1] < 5 * work[0]


def test_a_course_is_found_in_any_capitals_until_it_is_rolled_back(clubhouse):
    book = clubhouse.book(HOUSE)
    with pytest.raises(InterruptedError), book.together():
        assert book.add_sheets("course", ["Île", "ÎLE "]) == {"Île": "Île", "ÎLE ": "Île"}
        assert book.known_name("course", "île") == "Île"
        raise InterruptedError
    assert book.known_name("course", "île") is None


def test_an_ordinary_csv_import_loads_neither_openpyxl_nor_babel(tmp_path):
    (tmp_path / "rounds.csv").write_bytes(shoebox(row("1 March 2026"), row("46095")))
    (tmp_path / "course.csv").write_text("Hole,Par,Stroke index,Green 2\n1,4,7,big\nFront 9,36")
    (tmp_path / "charts.csv").write_text("Putts,2\nZone 2,1\nChips,2\n10-30 yards,1")
    script = f"""
import sys
from pathlib import Path
from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.uploads import Upload
from companion.files.rounds.file import read_rounds
from companion.files.sheets.spreadsheet import read_file
folder = Path({str(tmp_path)!r})
read_rounds(read_file(folder / "rounds.csv"), "rounds.csv")
for kind in ("course", "charts"):
    sheets = read_file(folder / f"{{kind}}.csv")
    Upload(kind, kind, b"", {HOUSE!r}, "Home").plan(Clubhouse(folder), sheets)
print(sorted({{"babel", "openpyxl"}} & set(sys.modules)))
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("[]\n", "")


@pytest.mark.parametrize(
    "command",
    ["chart import asg-golf", "course import asg-golf A", "tournament new asg-golf A --field"],
)
def test_a_workbook_too_full_for_its_purpose_is_refused_unread(
    command, tmp_path, data_folder, monkeypatch, capsys
):
    path = tmp_path / "a.xlsx"
    path.write_bytes(workbook_with((b"<row>" + b"<c><v>1</v></c>" * 200 + b"</row>") * 1001))
    monkeypatch.setattr(workbook, "load_workbook", None)
    assert main([*command.split(), str(path)]) == 1
    assert "more than 200,000 filled cells" in capsys.readouterr().err
