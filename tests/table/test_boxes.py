"""What is kept about the owner's boxes, and what is worked out."""

from contextlib import closing

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.habits import Habits
from companion.clubhouse.readiness import Readiness
from companion.files.backup import make_backup, restore_backup
from companion.games import GAMES
from companion.golf.setup import Player
from scripts.harness.playing import change, play, setup_for

CHALLENGE = GAMES["challenge-golf"]


def test_a_backup_carries_the_boxes_and_the_settings_file_is_left_alone(clubhouse, tmp_path):
    clubhouse.boxes.choose(["golfprofi"])
    assert not clubhouse.settings.path.exists()
    restore_backup(make_backup(clubhouse.folder), tmp_path / "other", replace=False)
    with Clubhouse(tmp_path / "other") as other:
        assert other.boxes.games == [GAMES["golfprofi"]] and other.draft().game == "golfprofi"


def test_charts_are_complete_only_with_their_last_cell(clubhouse):
    readiness, book = Readiness(clubhouse, has_camera=False), clubhouse.book(CHALLENGE.id)
    assert readiness.charts(CHALLENGE).state == "not photographed yet"
    charts = (table for table in book.tables() if not table.background)
    first, *most, last = book.blanks(cell for table in charts for cell in table.cells())
    states = []
    for cells in ([first], most, [last]):
        book.put_all({cell: CHALLENGE.charts.practice[cell] for cell in cells})
        states.append((readiness.charts(CHALLENGE).state, readiness.charts(CHALLENGE).is_ready))
    assert states == [("46% filled in", False), ("99% filled in", True), ("complete", True)]


def wanting(clubhouse, *golfers):
    habits, setup = Habits(clubhouse), setup_for(clubhouse, players=len(golfers))
    for player, golfer in zip(setup.players, golfers, strict=True):
        habits.choose(setup, player.name, golfer)
    return closing(clubhouse.new_round(habits.with_golfers(setup)))


def test_the_higher_throw_has_a_golfer_that_two_want(clubhouse):
    with wanting(clubhouse, "boomer", "boomer") as table:
        play(table, 4, 9)
        assert table.prompt.key == "golfer 0"
        assert "boomer" not in [option.value for option in table.prompt.options]


def test_a_high_throw_may_take_anothers_usual_golfer_but_is_not_led_to(clubhouse):
    with wanting(clubhouse, None, "smoothy") as table:
        play(table, 9, 4)
        assert table.prompt.default == "ironsides"
        play(table, "Old Smoothy")
        assert table.prompt.key == "golfer 1"


def test_the_golfer_that_was_played_follows_the_name_to_any_seat(clubhouse):
    with wanting(clubhouse, "boomer", "blade") as table:
        play(table, 9, 4)
        assert table.prompt.key == "wind"
        change(table, "golfer 1", "Ironsides")
        play(table, 3)
    with closing(clubhouse.open_round(table.id)) as resumed:
        assert resumed.play.state.notes["golfer 1"] == "ironsides"
    clubhouse.new_round(setup_for(clubhouse, players=2, score_only=True)).close()
    again = setup_for(clubhouse, players=tuple(map(Player, ("Cy", "BOB", "Ann"))))
    usual = Habits(clubhouse).with_golfers(again).notes
    assert usual == {"usual golfer 1": "ironsides", "usual golfer 2": "boomer"}
