import io
from decimal import Decimal

import pytest
from pypdf import PdfReader

from companion.clubhouse.printing import printout_of
from companion.files.cards import export as cards
from companion.files.seasons.export import KINDS, exported
from companion.files.sheets.spreadsheet import read_sheets
from companion.files.tournaments import leaderboard
from companion.scoring.tournaments.averages import TourGolfer
from companion.scoring.tournaments.event import Cut
from scripts.harness.seasons import day, hand_in, match_setup, new_season, play_match, row
from scripts.harness.tournaments import begin, play_day


def words_in(export, results, suffix):
    content = export(results, f"file{suffix}")
    if suffix == ".pdf":
        return "\n".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)
    return str(read_sheets(content, "file.xlsx")) if suffix == ".xlsx" else content.decode()


@pytest.mark.parametrize("suffix", KINDS)
def test_a_whole_field_is_in_every_export(clubhouse, suffix):
    field = [TourGolfer(f"Pro {number:03}", average=Decimal(72)) for number in range(160)]
    tournament = begin(clubhouse, field, rounds=2, cut=Cut(1, 70))
    clubhouse.tournaments.computer.simulate(tournament, seed=1)
    season = new_season(clubhouse, practice=True)
    clubhouse.seasons.add_tournament(season, tournament)
    for words in (
        words_in(exported, clubhouse.seasons.standings(season), suffix),
        words_in(leaderboard.exported, clubhouse.tournaments.leaderboard(tournament), suffix),
    ):
        assert [one.name for one in field if one.name not in words] == []
        assert "Simulated" in words and "Practice" in words


@pytest.mark.parametrize("golfers", [2, 17, 64])
def test_a_printed_bracket_has_every_match(clubhouse, golfers):
    names, contests = [f"Pro {seed:02}" for seed in range(golfers)], clubhouse.seasons.contests
    jug = contests.get(contests.create_knock_out("The Jug", match_setup(clubhouse), names))
    words = words_in(exported, jug, ".pdf")
    wanted = [*names, *(f"Match {number}" for number in range(1, golfers))]
    assert [one for one in wanted if one not in words] == []


def test_names_stay_text(clubhouse):
    hand_in(clubhouse, row("[/code]", 70), row("=1+1", 71))
    season = new_season(clubhouse)
    clubhouse.seasons.add_evening(season, day(1))
    standings = clubhouse.seasons.standings(season)
    assert words_in(exported, standings, ".txt").count("[/code]") == 1
    assert ",=1+1" not in words_in(exported, standings, ".csv")


@pytest.mark.parametrize("suffix", cards.KINDS)
def test_a_card_names_its_event(clubhouse, suffix):
    play_day(clubhouse, begin(clubhouse, 2, rounds=2))
    assert "The Open, round 1" in words_in(cards.exported, printout_of(clubhouse, 1), suffix)
    setup = match_setup(clubhouse)
    jug = clubhouse.seasons.contests.create_knock_out("The Jug", setup, ["Ann", "Bob"])
    printout = printout_of(clubhouse, play_match(clubhouse, jug, 1, {"Ann": 1}))
    assert "The Jug, match 1" in words_in(cards.exported, printout, suffix)
