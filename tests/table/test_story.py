"""A finished round's story, and the applause along the way."""

from decimal import Decimal

import pytest

from companion.charts.tables import COURSE, sheet_id
from companion.clubhouse.stories import story_of
from companion.devices.caller import Caller
from companion.golf.prompts import Cell
from companion.golf.setup import ALL_HOLES, FRONT_NINE, Player
from companion.round.overrides import CorrectScore, PickUp
from companion.scoring.presentation.holes import Feat
from scripts.harness.playing import change, play, setup_for
from tests.table.test_caller import Ear


def scored(clubhouse, scores, game="challenge-golf", **options):
    """A real round by Ann on a course of par fours."""
    book, course = clubhouse.book(game), clubhouse.draft(game).course
    for hole in ALL_HOLES:
        book.put(Cell(sheet_id(COURSE, course), "par", str(hole)), "4")
        book.put(Cell(sheet_id(COURSE, course), "index", str(hole)), str(19 - hole))
    holes = ALL_HOLES[: len(scores)]
    setup = setup_for(clubhouse, game, practice=False, score_only=True, holes=holes, **options)
    table = clubhouse.new_round(setup)
    play(table, *scores)
    return table


def test_it_counts_down_to_a_first_handicap(clubhouse):
    rounds = [scored(clubhouse, [5] * holes) for holes in (9, 18, 9, 9, 9, 18)]
    assert [story_of(clubhouse, table).handicaps[0].change for table in rounds] == [
        "Handicap after 2 more rounds and a nine",
        "Handicap after 1 more round and a nine",
        "Handicap after 1 more round",
        "Handicap after one more nine",
        "First handicap: 16.0",
        "Handicap 16.0 to 17.0",
    ]


def test_a_new_best_beats_earlier_rounds_of_its_own_length(clubhouse):
    cards = ([5] * 18, [4] * 9, [5] * 18, [4] + [5] * 17, [3] * 9)
    rounds = [scored(clubhouse, scores) for scores in cards]
    assert [[one.words for one in story_of(clubhouse, table).honours] for table in rounds] == [
        [],
        [],
        [],
        ["New best: Ann, 89, beating 90"],
        ["New best nine: Ann, 27, beating 36"],
    ]


def test_of_two_birdies_the_best_hole_is_the_harder_and_a_correction_moves_it(clubhouse):
    table = scored(clubhouse, [3, 4, 3, 5, 5, 5, 5, 5, 5])
    assert story_of(clubhouse, table).highlights[0].words == "Best hole: Ann, birdie on hole 3"
    table.override(table.token, CorrectScore(2, 0, 2))
    assert story_of(clubhouse, table).highlights[0].words == "Best hole: Ann, eagle on hole 2"


def test_an_unlocked_die_is_an_honour_with_its_reason(clubhouse):
    story = story_of(clubhouse, scored(clubhouse, [6] + [7] * 17, "golfprofi"))
    assert [one.words for one in story.honours] == ["Unlocked: Ann, Green d8"]
    assert story.handicaps[0].change == "Handicap 54.0 to 53.0"
    assert story.handicaps[0].reasons[0].startswith("37 points")


def test_a_leap_in_handicap_names_the_dice_and_only_the_last_count_of_chips(clubhouse):
    story = story_of(clubhouse, scored(clubhouse, [6] * 18, "golfprofi"))
    assert story.handicaps[0].change == "Handicap 54.0 to 36.0"
    assert story.honours[0].what == "Green d8; Green d4; Green d6; 5 chips; Green d20 on 9 holes"


def test_the_longest_drive_is_a_tee_shot_that_stayed_in_play(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, players=2, holes=(1,)))
    play(table, 12, 2, "Boomer", "Ironsides", 4)
    change(table, "shot", "woods 280")
    play(table, 7, 7, "Out of bounds")
    table.override(table.token, PickUp(0))
    change(table, "shot", "woods 200")
    drive = play(table, 7, 7).results[0].headline.split()[0]
    play(table, "Fairway")
    change(table, "shot", "woods 240")
    play(table, 7, 7)
    table.override(table.token, PickUp(1))
    story = story_of(clubhouse, table)
    assert [one.words for one in story.highlights] == [
        f"Longest drive: Bob, {drive} yards on hole 1"
    ]
    assert "practice" in story.not_counted and not story.handicaps


class Hands:
    def __init__(self):
        self.feats = []
        self.give = self.feats.append

    def hush(self):
        self.feats.append(None)


@pytest.mark.parametrize(
    ("strokes", "feats"), [(4, []), (3, [Feat.BIRDIE]), (2, [Feat.EAGLE]), (1, [Feat.ACE])]
)
def test_a_feat_is_applauded_once_with_the_voice_off_and_never_on_replay(clubhouse, strokes, feats):
    table, ear, hands = clubhouse.new_round(setup_for(clubhouse, score_only=True)), Ear(), Hands()
    caller = Caller(ear, lambda: False, hands)
    table.on_change = lambda: caller.follow(table)
    table.refresh()
    play(table, strokes)
    table.refresh()
    table.undo(table.token)
    table.redo(table.token)
    assert (hands.feats, ear.heard) == ([None, *feats, None, None], [])


def test_the_caller_says_net(clubhouse):
    players = (Player("Ann", Decimal(0)), Player("Bob", Decimal(36)))
    options = {"score_only": True, "net": True, "format": "match", "holes": FRONT_NINE}
    table, ear = clubhouse.new_round(setup_for(clubhouse, players=players, **options)), Ear()
    caller = Caller(ear, lambda: True)
    play(table, 4)
    caller.follow(table)
    play(table, 5)
    caller.follow(table)
    assert ear.heard[-1] == "Bob, bogey 5, net birdie. Bob 1 up, net"
