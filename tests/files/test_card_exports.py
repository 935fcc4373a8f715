import io
from datetime import date
from decimal import Decimal

import pytest
from msgspec import structs
from pypdf import PdfReader

from companion.files.cards.export import exported
from companion.files.sheets.spreadsheet import read_sheets
from companion.golf import facts
from companion.golf.setup import HOLES, Player
from companion.scoring.presentation.printout import Printout
from tests.scoring.cards import X, card_of


def printout(*rows, names=(), handicap=None, golfprofi=False, **options):
    card = card_of(*rows, **options)
    names = names or [player.name for player in card.setup.players]
    players = tuple(Player(name, handicap) for name in names)
    card.setup = structs.replace(card.setup, players=players)
    return Printout(card, "A game", date(2026, 3, 1), golfprofi)


def pages(content):
    return [page.extract_text() for page in PdfReader(io.BytesIO(content)).pages]


def test_a_pdf_prints_any_name():
    names = ("Łukasz Żółć", "Ольга {nb}", "张伟 ☺", "W" * 24)
    [page] = pages(exported(printout(*[[3] * HOLES] * 4, names=names), "card.pdf"))
    for words in ("1 March 2026", "Łukasz Żółć", "Ольга {nb}", "‹5F20›‹4F1F› ☺", "W" * 24, "-18"):
        assert words in page


def test_a_long_play_off_runs_on_to_more_pages():
    rows = [4] * 40, [4] * 39 + [5]
    text = pages(exported(printout(*rows, ties="sudden-death"), "card.PDF"))
    assert len(text) > 1 and "Ann wins the play-off" in text[0] and "Play-off 3" in text[-1]


def test_golfprofis_own_card_adds_up():
    card = printout([6] * HOLES, handicap=Decimal("45.5"), golfprofi=True)
    assert card.own_sums(0) == {
        "Par 72 + HC 46": "118",
        "Sum": "108",
        "Nett": "62 (-10)",
        "Stableford": "46",
        "Difference to 36": "+10",
        "New Handicap": "",
    }
    columns = {line.label: line.over([1, 2, 11]) for line in card.own_columns(0)}
    assert columns["HC Stroke"] == [3, 3, 2] and columns["Sum Nett"] == [3, 6, 34]
    assert "New Handicap" in pages(exported(card, "card.pdf"))[1]


@pytest.mark.parametrize("name", ["card.csv", "card.xlsx"])
def test_a_spreadsheet_has_a_column_a_hole_and_no_formula(name):
    card = printout([3, X], [4, 5], names=("=1+1", "Bob"), format="match")
    card.card.add(facts.Scored(1, 0, 3, putts=2))
    content = exported(card, name)
    header, *lines = (line.cells for line in read_sheets(content, name)[0].lines)
    rows = {cells[:2]: dict(zip(header, cells, strict=False)) for cells in lines}
    assert [rows["=1+1", "Strokes"][column] for column in ("1", "2", "out")] == ["3", "X", "NR"]
    assert rows["=1+1", "Putts"]["1"] == "2"
    assert (rows["Bob", "They"]["1"], rows["Bob", "Strokes"]["to par"]) == ("-1", "1")
    assert b"\n=1+1" not in content


def test_a_forum_post_has_golfs_marks_and_no_name_can_close_its_block():
    post = exported(printout([3, 4, 6], names=("[/CODE]",)), "card.txt").decode()
    assert "(3)  4  [6]" in post
    assert post.startswith("[code]\n") and post.count("[/") == 1
