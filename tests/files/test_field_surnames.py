from decimal import Decimal

import pytest

from companion.files.sheets.spreadsheet import read_sheets
from companion.files.tournaments.field import read_field_list


def read(text):
    return read_field_list(read_sheets(text.encode(), "field.csv"), allows_plus=True)


@pytest.mark.parametrize("heading", ["name,average\n", "player,handicap\n", ""])
def test_a_golfer_called_player_is_no_heading_beside_a_figure(heading):
    figure = "70.4" if "average" in heading else "7.4"
    listed = read(f"{heading}Nicklaus,{figure}\nPlayer,{figure}\nPalmer,{figure}\n")
    assert [golfer.name for golfer in listed.golfers] == ["Nicklaus", "Player", "Palmer"]
    player = listed.golfers[1]
    assert (player.handicap or player.average) == Decimal(figure)


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("name,average\nNicklaus,70\nPlayer,\n", "Player"),
        ("Nicklaus\nPlayer\nPalmer\n", "Nicklaus"),
    ],
)
def test_whoever_is_lost_to_a_name_that_reads_as_a_heading_is_named(text, lost):
    assert read(text).notes == [f"Lines passed over: “{lost}”."]
