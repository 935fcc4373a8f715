import io
import zipfile
from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook, load_workbook

from companion.files.errors import BadFile
from companion.files.sheets import spreadsheet
from companion.files.sheets.spreadsheet import (
    Page,
    SheetRow,
    read_file,
    read_sheets,
    to_bytes,
    write_file,
)

CLEAN = "name,par,yards\nZoë,4,378\nBob,5,509\n"
ROWS = [("name", "par", "yards"), ("Zoë", "4", "378"), ("Bob", "5", "509")]


def rows_of(content, name="a.csv"):
    return [line.cells for sheet in read_sheets(content, name) for line in sheet.lines]


def workbook_of(*rows):
    book, output = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(output)
    return output.getvalue()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("separator", [",", ";", "\t", " , "])
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_text_reads_alike_however_it_was_saved(encoding, separator, ending):
    assert rows_of(CLEAN.replace(",", separator).replace("\n", ending).encode(encoding)) == ROWS


def test_commas_inside_the_cells_of_a_semicolon_file_are_not_separators():
    text = "Pars, indexes, and yards\nhole;yards\n1;378,00\n2;509,00\n"
    assert rows_of(text.encode())[1:] == [("hole", "yards"), ("1", "378,00"), ("2", "509,00")]


def test_lines_keep_their_numbers_past_empty_ragged_and_sep_lines():
    (sheet,) = read_sheets(b"sep=;\na;b;;\n\n;;\nc,d\n", "a.csv")
    assert sheet.lines == (SheetRow(2, ("a", "b")), SheetRow(5, ("c,d",)))
    assert sheet.lines[1].cell(7) == ""
    assert sheet.place(sheet.lines[1], 27) == "a.csv, line 5, column AB"


def test_a_workbooks_dates_and_numbers_become_plain_text_whatever_the_file_is_called():
    content = workbook_of([datetime(2026, 3, 1), datetime(2026, 3, 1, 14, 30), 5.0, 0.1 + 0.2])
    assert rows_of(content) == [("2026-03-01", "2026-03-01 14:30:00", "5", "0.3")]


def test_a_formula_without_its_result_does_not_pass_for_a_blank():
    assert rows_of(workbook_of(["a", "=2+3"])) == [("a", "=2+3")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b",,\n\n", "is empty"),
        (b'a,b\n"c,d\ne,f\n', "line 2 opens a quote"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\x0d\x01", "neither CSV nor xlsx"),
        (b"\xd0\xcf\x11\xe0rest", "old or password-protected"),
        (workbook_of(["a"])[:-40], "damaged"),
        (b"a" * (5 * 2**20 + 1), "larger than 5 MB"),
        (b"a," * 300 + b"a", "more than 256 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(BadFile, match=cause):
        read_sheets(content, "a.csv")


def test_too_many_lines_are_refused(monkeypatch):
    monkeypatch.setattr(spreadsheet, "MOST_LINES", 2)
    with pytest.raises(BadFile, match="more than 2 lines"):
        read_sheets(CLEAN.encode(), "a.csv")


def test_a_small_workbook_that_unpacks_to_a_huge_one_is_refused():
    packed = io.BytesIO(workbook_of(["a"]))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/padding.xml", bytes(51 * 2**20))
    with pytest.raises(BadFile, match="unpacks to more than 50 MB"):
        read_sheets(packed.getvalue(), "a.xlsx")


def test_text_is_never_written_as_a_formula():
    pages = [Page("a", [["=1+1", "@x", "-5A", "+5", "a;=b"]])]
    assert to_bytes("a.csv", pages) == b'"\'=1+1","\'@x","\'-5A","+5","a;=b"\r\n'
    tab = load_workbook(io.BytesIO(to_bytes("a.xlsx", pages))).active
    assert {cell.data_type for cell in tab[1]} == {"s"}


@pytest.mark.parametrize("name", ["a.csv", "a.tsv", "a.xlsx"])
@settings(max_examples=40)
@given(st.lists(st.text("'=+-@\",; é5x", min_size=1).map(str.strip).filter(bool), min_size=1))
def test_any_text_comes_back_as_it_was_written(name, texts):
    rows = [("one", "two", "three"), tuple(texts)]
    assert rows_of(to_bytes(name, [Page("a", rows)]), name) == rows


def test_tabs_get_names_that_a_workbook_allows(tmp_path):
    pages = [Page(name, [["a"]]) for name in ("Men: a/b", "Men: a/b", "x" * 40)]
    write_file(tmp_path / "a.xlsx", pages)
    names = [sheet.name for sheet in read_file(tmp_path / "a.xlsx")]
    assert names == ["Men a b", "Men a b 2", "x" * 31]


def test_an_unknown_suffix_writes_nothing(tmp_path):
    with pytest.raises(BadFile, match=r"End it in \.csv or \.xlsx"):
        write_file(tmp_path / "a.ods", [Page("a", [["a"]])])
    assert not (tmp_path / "a.ods").exists()


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("Zoë", "Åsa", "O’Brien", "Seán Ó Sé", "Jyrki Määttä")),
        *((name, "mac-roman") for name in ("François", "Hélène")),
        *(
            (name, encoding)
            for name in ("Пётр Сидоров", "Łukasz Wąs", "Dvořák", "上田")
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32")
        ),
    ],
)
@pytest.mark.parametrize("others", [0, 500])
def test_one_accented_name_is_read_in_a_list_of_any_length(name, encoding, others):
    content = ("Bob\n" * others + f"{name}\n").encode(encoding)
    assert rows_of(content) == [("Bob",)] * others + [(name,)]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("Lee, Ann;12\nRay, Bob;3\n", ("Ray, Bob", "3")),
        ("Ann;12,5\nBob;+3,0\n", ("Bob", "+3,0")),
        ("Cards, 2026\n\n1\t378,00\n2\t509,00\n", ("2", "509,00")),
        ("Ann, 12\nBob, 3\n", ("Bob", "3")),
        ("Ann\nCy\nDi\nBob;4\n", ("Bob", "4")),
        ("# Men; seniors\nAnn\t4\n", ("Ann", "4")),
        ("O'Neil|1\nD'Arcy|2\n", ("D'Arcy", "2")),
        ('a\tb\tc\n";"\t","\n', (";", ",")),
        ("a;b\nwww." + "a." * 9000 + ";c\n", ("www." + "a." * 9000, "c")),
    ],
    ids=range(9),
)
def test_the_separator_is_found_without_headings(text, last):
    assert rows_of(text.encode())[-1] == last


@pytest.mark.parametrize("padding", [b"", b"\n"])
def test_text_with_a_stray_zero_byte_does_not_pass_for_utf_16(padding):
    with pytest.raises(BadFile, match="neither CSV nor xlsx"):
        read_sheets(b"name\x00\nAnn\nBob\n" + padding, "a.csv")
