from decimal import Decimal

import pytest
from openpyxl import load_workbook
from pypdf import PdfReader

from companion.files.tournaments.leaderboard import KINDS
from companion.golf.setup import Player
from companion.scoring.tournaments.event import Cut
from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen
from scripts.harness.tournaments import begin, play_day, send_out


def show(app, event):
    app.open(LeaderboardScreen(app.wiring.context, event))


def test_a_field_is_entered_from_players_cards_a_file_and_the_keyboard(sit):
    app = sit()
    app.club.players.add("Ann")
    cards = app.club.book("asg-golf", practice=True).names("golfer")
    (app.club.folder / "exchange").mkdir()
    (app.club.folder / "exchange" / "field.txt").write_text("ann\nDi,7.5\n")
    app.touch("Competitions", "Tournaments", "New tournament")
    app.touch("Game", "ASG Golf", "Charts", "Practice")
    app.touch("Rounds", "2 rounds", "Cut", "After round 1", "3", "Done")
    app.touch("Golfers", "Players", "Ann", "Done", "Golfer cards", "Enter all", "Done")
    app.touch("Type names")
    for name in ("Bob", "Cy", ""):
        app.type(name)
        app.touch("Done")
    app.touch("From a file")
    app.wait_for(lambda: "field.txt" in app.targets)
    app.touch("field.txt")
    app.wait_for(lambda: app.shows("7.5"))
    app.touch("Cy", "Earlier", "Bob", "Take out", "Done", "Back", "Stay", "Start")
    [stored] = app.club.tournaments.stored.every()
    entries = app.club.tournaments.stored.entries(stored.id)
    assert [entry.name for entry in entries] == ["Ann", *cards, "Cy", "Di"]
    assert stored.terms.cut == Cut(1, 3)
    app.touch("Begin round 1")
    assert app.view.prompt.text == "Ann: which golfer's card?"


def test_one_touch_leads_from_group_to_group_and_on_to_the_play_off(sit):
    app = sit()
    event = begin(app.club, 2, group_size=1, holes=(1,))
    show(app, event)
    app.touch("Begin round 1", "4", "Next group", "4", "Play-off", "3", "Next group", "4")
    assert app.shows("Ann wins the play-off") and len(app.stage.screens) == 2
    app.touch("Card", "Back", "This round", "Back", "Leaderboard", "More", "How ties were settled")
    assert app.shows("Play-off, hole 1: Ann 3, Bob 4.")


def test_a_round_resumed_from_home_leads_to_its_leaderboard_and_passes_over_a_withdrawal(sit):
    app = sit()
    send_out(app.club, begin(app.club, 2)).close()
    app.stage.refresh()
    app.settle()
    app.touch("Resume", "Leaders", "Golfers", "Ann", "Withdraw")
    assert app.shows("WD")
    app.touch("Resume")
    app.wait_for(lambda: app.view.caption == "Bob")


def test_a_long_board_turns_its_pages_and_opens_a_card(sit):
    app = sit()
    field = [Player(f"Wolfgang Wunderbaum {number:04}") for number in range(12)]
    event = begin(app.club, field, rounds=4, cut=Cut(1, 10), holes=(1, 2))
    play_day(app.club, event, **{field[0].name: 12, field[1].name: 11})
    show(app, event)
    app.touch("Next page")
    assert app.shows("Cut: top 10 and ties") and app.shows("+12")
    app.touch("Golfers", field[0].name, "Round 1", "Back", "Groups")
    assert app.shows("Play") and app.shows("Card")
    app.touch("Back", "More", "Delete", "Delete")
    assert not app.club.tournaments.stored.every()


@pytest.mark.parametrize(("suffix", "kind"), KINDS.items())
def test_the_leaderboard_is_exported_to_a_stick(sit, drives, suffix, kind):
    app, drives.plugged_in = sit(), True
    event = begin(app.club, 2, holes=(1,))
    play_day(app.club, event, Bob=1)
    show(app, event)
    app.touch("Groups")
    assert app.shows("Practice")
    app.touch("Back", "More", "Export", kind)
    app.wait_for(lambda: app.shows("You can take it out now"))
    [saved] = drives.folder.rglob(f"the-open{suffix}")
    content = saved.read_bytes()
    if suffix == ".xlsx":
        content = str(list(load_workbook(saved).active.values)).encode()
    if suffix == ".pdf":
        content = PdfReader(saved).pages[0].extract_text().encode()
    assert b"Ann" in content and b"Bob" in content


def test_a_tournament_is_changed_to_net_from_the_middle_of_a_round(sit):
    app = sit()
    event = begin(app.club, [Player("Ann", Decimal(0)), Player("Bob", Decimal(18))])
    show(app, event)
    app.touch("Begin round 1", "4", "4", "Leaders", "More", "Score it net")
    assert app.shows("Stroke play, net")
    assert app.club.tournaments.leaderboard(event).lines[0].name == "Bob"
