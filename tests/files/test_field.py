from decimal import Decimal

import pytest

from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import Page, read_sheets, to_bytes
from companion.files.tournaments.field import read_field
from companion.golf.setup import Player

FIELD = [Player("Ann Lee", Decimal("12.4")), Player("Zoë Ray"), Player("Bo Yi", Decimal(-2))]


def read(content):
    return read_field(read_sheets(content, "field.csv"), allows_plus=True)


@pytest.mark.parametrize(
    "content",
    [
        "Ann Lee,12.4\nZoë Ray\n\nBo Yi,+2\n".encode(),
        "The Open\r\n\r\nHCP;Club;Golfer\r\n12,4;A;Ann  Lee\r\n;B;Zoë Ray\r\n+2;C;Bo Yi".encode(
            "cp1252"
        ),
        "1.\tAnn Lee\t12.4\n2.\tZoë Ray\n3.\tBo Yi\t-2".encode("utf-16"),
        "Surname,First name,Handicap\nLee,Ann,12.4\nRay,Zoë,\nYi,Bo,+2".encode("utf-8-sig"),
        to_bytes(
            "a.xlsx", [Page("A", [["", "Ann Lee", 12.4], ["", "Zoë Ray"], ["", "Bo Yi", -2]])]
        ),
    ],
    ids=["plain", "titled", "numbered", "split names", "workbook"],
)
def test_lists_read_alike_however_they_were_saved(content):
    assert read(content) == FIELD


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann\nBob\nann", "line 3: ann is on line 1 too"),
        ("Ann,12\nBob,lots", "line 2: “lots” is not a handicap"),
        ("Ann\n12.4", "line 2: “12.4” is not a name"),
        ("Name\n", "lists 0 golfers"),
        ("A" * 25, "line 1: A name can have at most 24"),
        ("\n".join(f"G{n}" for n in range(161)), "lists 161 golfers"),
    ],
    ids=["twice", "handicap", "number", "nobody", "long", "many"],
)
def test_a_bad_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadFile, match=cause):
        read(text.encode())
