from decimal import Decimal

import pytest

from companion.files.errors import BadFile
from companion.files.sheets.spreadsheet import Page, read_sheets, to_bytes
from companion.files.tournaments.field import read_field, read_field_list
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


TWO = [Player("Ann Lee", Decimal("12.4")), Player("Bob Ray", Decimal(8))]


def notes(text):
    return " ".join(read_field_list(read_sheets(text.encode(), "f.csv"), True).notes)


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"{headings}\nAnn Lee,12.4\nBob Ray,8"
            for headings in (
                *("Name,Hdcp", "Golfer's name,H/C", "PlayerName,H.I.", "Competitor,Index"),
                *("Player Name,Playing Handicap", "Spieler,Vorgabe", ",H'cap", "Who,Exact HCP"),
                *("Players\n\nName,WHS Handicap Index®", "Winter Open 2026", "Spring Fling\n"),
                "Club Championship\n1 March 2026",
            )
        ),
        "Player no.,Name,Course Hcp,Handicap\n7,Ann Lee,14,12.4\n9,Bob Ray,9,8\n10,,\n,Average,,10",
        "Name,Surname,HCP\nAnn,Lee,12.4\nBob,Ray,8\nTotal,,20.4",
        "Ann Lee 12.4\nBob Ray 8",
        "Name Handicap\nAnn Lee   12.4\nBob Ray    8\n2 players",
        "Ann Lee 12,4\nBob Ray 8",
        "The field:\n1. Ann Lee (12.4)\n2. Bob Ray (8)",
        "- Ann Lee - 12.4\n- Bob Ray: hcp 8",
        "Name,Hcp\n,(strokes)\nAnn Lee,１２．４\nBob Ray,８",
        "Name,Handicap 2026\nGroup 1\nAnn Lee,12.4\n-----\nGroup 2\nBob Ray,8",
        "Ann Lee,,12.4\nBob Ray,,8",
    ],
)
def test_handicaps_are_found_under_any_usual_heading_or_none(text):
    assert read(text.encode()) == TWO


@pytest.mark.parametrize(
    "names",
    [
        ["Team 1", "Team 2"],
        ["Christian", "Gross", "Si", "Sally Field"],
        ["Ann", "Ann 2", "Bob"],
        ["علی\u200cرضا", "Bo 👩\u200d🚀", "Al 🏴\U000e0067\U000e0062\U000e007f"],
    ],
)
def test_names_are_left_as_names(names):
    assert read("\n".join(names).encode()) == list(map(Player, names))


def test_what_is_passed_over_is_named():
    assert (
        notes("Name,Club,Strokes given\nAnn,A,3") == "Columns passed over: “Club”, “Strokes given”."
    )
    assert notes("Winter Open 2026\nAnn,3,Home") == (
        "Lines passed over: “Winter Open 2026”. Columns passed over: column C."
    )
    assert "Is it a title?" in notes("Sunday Fun\nAnn,3\nBob,4")
    assert notes("Name,HCP\nAnn,3\nBob,n/a\nCy,scr") == ""


def test_a_decimal_comma_that_has_parted_a_handicap_is_refused():
    with pytest.raises(BadFile, match=r"line 2.*write it as 12\.4"):
        read(b"Name,HCP\nAnn,12,4")


def listed(text):
    found = read_field_list(read_sheets(text.encode(), "field.txt"), allows_plus=True)
    return [(golfer.name, golfer.handicap) for golfer in found.golfers], " ".join(found.notes)


@pytest.mark.parametrize(
    "title",
    ["Saturday Swindle", "Captain's Day", "Spring Meeting\nSunday 3 May", "Big Bash\n====="],
)
def test_a_title_needs_no_year(title):
    golfers, notes = listed(f"{title}\nAnn Lee\nBob Ray")
    assert golfers == [("Ann Lee", None), ("Bob Ray", None)]
    assert title.split("\n")[0] in notes


@pytest.mark.parametrize(
    ("text", "golfers", "note"),
    [
        ("Jason Day\nBob", [("Jason Day", None), ("Bob", None)], ""),
        ("Al Shield 9.5\nBob 3", [("Al Shield", 9.5), ("Bob", 3)], "taken as the handicap"),
        ("Al Lee 9\nBo\nCy", [("Al Lee", 9), ("Bo", None), ("Cy", None)], "as the handicap"),
        ("09:00,Ann,12\n09:10,Bob,8", [("Ann", 12), ("Bob", 8)], "column A"),
        ("12,Ann\n8,Bob", [("Ann", None), ("Bob", None)], "column A"),
        ("Name,Hcp\nAnn,12\nReserves\nBob,8", [("Ann", 12), ("Bob", 8)], "“Reserves”"),
        ("The Big Bash\nA\nB", [("The Big Bash", None), ("A", None), ("B", None)], "a title?"),
    ],
)
def test_what_is_doubtful_in_a_list_is_said(text, golfers, note):
    assert listed(text)[0] == golfers
    assert note in listed(text)[1]
