import pytest

from companion.games.challenge_golf.playchart import PLAYCHART
from companion.golf.errors import BadAnswer
from companion.golf.prompts import Cell
from companion.round.overrides import CorrectScore, MoveBall
from scripts.harness.playing import change, play, setup_for, standing

CALM, SOUTH_TO_NORTH_20, EAST_TO_WEST_10, EAST_TO_WEST_30 = 3, 4, 5, 11


@pytest.fixture
def tee(clubhouse):
    """One golfer on the practice course's first tee, which runs north."""

    def start(golfer="Boomer", wind=CALM, lie=None, **options):
        table = clubhouse.new_round(setup_for(clubhouse, **options))
        play(table, golfer, wind)
        if lie:
            table.override(table.token, MoveBall(0))
            play(table, lie)
        return table

    return start


def headline(table):
    return table.view.results[0].headline


def strip(table):
    return {
        band.club: (band.shortest, band.longest) for band in standing(table, "shot").prompt.bands
    }


def cells_read(table):
    given = table.view.results[0].given
    return [one.prompt.cell for one in given if hasattr(one.prompt, "cell")]


def test_the_rulebook_drive_of_250_with_a_tail_wind_goes_270(tee):
    table = tee(wind=SOUTH_TO_NORTH_20)
    change(table, "shot", "woods 250")
    result = play(table, ("3", "4"), ("2", "3")).results[0]
    assert result.headline == "270 yards, 10 left"
    assert result.working == "250 intended · roll 7: 0 · tail wind +20 · roll 5: 10 left"


def test_exactly_the_hundred_printed_dice_cells_are_shipped():
    dice_tables = ("distance", "direction", "chips", "traps", "putts", "putts-blade")
    assert sum(cell.table in dice_tables for cell in PLAYCHART.printed) == 100


def test_the_practice_set_fills_every_gap_and_covers_no_printed_cell(clubhouse):
    book = clubhouse.book("challenge-golf", practice=True)
    assert not book.blanks(cell for table in book.tables() for cell in table.cells())
    assert not PLAYCHART.practice.keys() & PLAYCHART.printed.keys()


def test_the_high_roll_chooses_first_and_ties_throw_again(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, players=4))
    play(table, 5, 9, 9, 12)
    assert table.prompt.text == "Bob: tied, throw again"
    play(table, 3, 8)
    choosers = []
    for golfer in ("The Blade", "Boomer", "Ironsides"):
        choosers.append(table.prompt.text.split(":")[0])
        play(table, golfer)
    assert choosers == ["Di", "Cy", "Bob"]
    assert play(table, CALM).caption == "Di (The Blade), stroke 1, from the tee"
    table.pick_ball(table.token, 0)
    assert table.view.caption.startswith("Ann (Old Smoothy)")


@pytest.mark.parametrize(("golfer", "longest"), [("Boomer", 280), ("Ironsides", 250)])
def test_only_boomer_hits_woods_past_250(tee, golfer, longest):
    table = tee(golfer)
    assert strip(table)["woods"] == (190, longest)
    with pytest.raises(BadAnswer, match="190 to"):
        change(table, "shot", f"woods {longest + 1}")


def test_no_club_reaches_185(tee):
    for club in ("woods", "long-irons"):
        with pytest.raises(BadAnswer):
            change(tee(), "shot", f"{club} 185")


def test_old_smoothy_reads_2_and_12_as_7_on_full_shots_only(tee):
    table = tee("Old Smoothy")
    play(table, 2, 12)
    assert headline(table) == "250 yards, straight"
    play(table, "Chip 30-50", 2)
    assert headline(table) == "Zone 1"


def test_a_house_rule_steadies_old_smoothy_on_chips_too(tee):
    table = tee("Old Smoothy", lie="Chip 30-50", rules={"smoothy": "every-roll"})
    play(table, 2)
    assert headline(table) == "Zone 3"


def test_ironsides_reads_short_iron_rows_with_long_iron_wind(tee):
    table = tee("Ironsides", SOUTH_TO_NORTH_20)
    change(table, "shot", "long-irons 170")
    play(table, 7, 7)
    assert {cell.row for cell in cells_read(table)} == {"short-irons"}
    assert headline(table) == "180 yards, straight"


@pytest.mark.parametrize(("golfer", "putts"), [("The Blade", 2), ("Boomer", 1)])
def test_the_blade_has_his_own_putt_chart(tee, golfer, putts):
    table = tee(golfer)
    play(table, 7, 7, "Zone 1", 3)
    assert table.card.score(0, 1).putts == putts
    assert table.card.score(0, 1).gross == 1 + putts


def test_a_putt_result_of_nought_means_the_shot_went_in(tee):
    table = tee()
    play(table, 7, 7, "Touching hole", 2)
    assert table.card.score(0, 1).gross == 1


@pytest.mark.parametrize(
    ("wind", "shot", "result"),
    [
        (EAST_TO_WEST_10, "woods 200", "200 yards, 5 left"),
        (EAST_TO_WEST_10, "long-irons 150", "150 yards, 5 right"),
        (EAST_TO_WEST_30, "long-irons 150", "150 yards, 15 left"),
        (2, "woods 200", "180 yards, 5 right"),
        (2, "short-irons 100", "80 yards, straight"),
    ],
)
def test_wind_by_club_and_bearing(tee, wind, shot, result):
    table = tee(wind=wind)
    change(table, "shot", shot)
    play(table, 7, 8)
    assert headline(table) == result


def test_one_touch_turns_the_wind_for_one_shot(tee):
    table = tee(wind=SOUTH_TO_NORTH_20)
    change(table, "bearing", "Against")
    play(table, 7, 7)
    assert headline(table) == "260 yards, straight"
    play(table, "Fairway")
    assert standing(table, "bearing").answer == "tail"


@pytest.mark.parametrize(("rule", "asked"), [("throw", "wind"), ("same", "distance")])
def test_the_wind_may_change_at_the_turn(tee, rule, asked):
    table = tee(rules={"wind-at-turn": rule})
    for hole in range(1, 10):
        table.override(table.token, CorrectScore(hole, 0, 4))
    assert table.prompt.key == asked


def test_each_rough_limits_the_intended_distance(tee):
    assert strip(tee(lie="Rough 1"))["woods"] == (190, 220)
    assert strip(tee(lie="Rough 2")) == {"short-irons": (50, 140), "long-irons": (150, 150)}
    assert strip(tee(lie="Rough 3")) == {"short-irons": (50, 100)}


def test_a_result_may_pass_the_rough_limit(tee):
    table = tee(lie="Rough 1")
    play(table, 12, 7)
    assert headline(table) == "250 yards, straight"


def test_under_a_tree_only_a_recovery_is_played_and_with_no_wind(tee):
    table = tee(wind=SOUTH_TO_NORTH_20, lie="Under tree")
    assert list(strip(table)) == ["recovery"]
    play(table, 8, 7)
    assert headline(table) == "80 yards, straight"


@pytest.mark.parametrize(("gap", "clubs"), [("Up to 20", 1), ("20 to 100", 2), ("Over 100", 3)])
def test_a_tree_in_the_way_limits_the_club(tee, gap, clubs):
    table = tee(lie="Behind tree")
    play(table, "Fairway", gap)
    assert list(strip(table)) == ["short-irons", "long-irons", "woods"][:clubs]


def test_a_fairway_trap_replaces_the_distance_row(tee):
    table = tee(lie="Trap")
    change(table, "shot", "woods 200")
    play(table, 3, 5)
    assert cells_read(table) == [Cell("traps", "fairway", "3"), Cell("direction", "woods", "5")]
    assert headline(table) == "170 yards, 10 left"


@pytest.mark.parametrize("trap", ["Trap", "Green trap"])
def test_a_miss_counts_and_leaves_the_ball_in_the_trap(tee, trap):
    table = tee(lie=trap)
    view = play(table, 2)
    assert headline(table) == "Miss"
    assert "stroke 2" in view.caption and "trap" in view.caption


def test_a_trap_by_the_green_gives_a_zone(tee):
    assert play(tee(lie="Green trap"), 9).caption.endswith("zone 2")


@pytest.mark.parametrize(
    ("answers", "caption"),
    [
        (["Out of bounds"], "stroke 3, from the tee"),
        (["Water", "Play again"], "stroke 3, from the tee"),
        (["Water", "Fairway"], "stroke 3, from the fairway"),
        (["Lateral water", "Rough 2"], "stroke 3, from rough 2"),
        (["Unplayable", "Rough 3"], "stroke 3, from rough 3"),
    ],
)
def test_trouble_costs_one_stroke(tee, answers, caption):
    table = tee()
    assert play(table, 7, 7, *answers).caption.endswith(caption)
    assert table.card.score(0, 1).penalties == 1


def test_the_farthest_ball_plays_first_and_the_lowest_score_has_the_honour(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, players=2))
    play(table, 12, 2, "Boomer", "Ironsides", CALM)
    assert play(table, 7, 7, "Fairway", 7, 7, "Fairway").up == 1
    assert play(table, 7, 7, "Zone 1", 7, 7, "Zone 3").up == 0
    view = play(table, 7, 7)
    assert (view.hole, view.up) == ("Hole 2 · par 5", 1)


def test_a_heading_is_asked_once_and_turns_the_wind(clubhouse):
    setup = setup_for(clubhouse, practice=False, read_myself=True)
    table = clubhouse.new_round(setup)
    view = play(table, "Boomer", SOUTH_TO_NORTH_20)
    assert view.blank.title == "Which way does hole 1 run, from tee to green?"
    assert play(table, "west").conditions == "Wind 20 mph, blows right"
    again = play(clubhouse.new_round(setup), "Boomer", SOUTH_TO_NORTH_20)
    assert again.conditions == "Wind 20 mph, blows right"


def test_a_zone_added_from_the_lie_is_the_one_that_cells_name(clubhouse):
    book = clubhouse.book("challenge-golf")
    book.put(Cell("chips", "30-50", "7"), "4")
    table = clubhouse.new_round(setup_for(clubhouse, practice=False, read_myself=True))
    play(table, "Boomer", CALM, 7, 7)
    table.add_option(table.token, "Zone 4")
    assert table.view.caption.endswith("on the green, zone 4")
    book.put(Cell("putts", "Zone 4", "7"), "3")
    table.undo(table.token)
    assert play(table, "Chip 30-50", 7, 7).results[0].headline == "3 putts"


def test_a_range_typed_from_0_allows_the_shortest_shots(clubhouse):
    for column, yards in (("shortest", "0"), ("longest", "60")):
        clubhouse.book("challenge-golf").put(Cell("ranges", "recovery", column), yards)
    table = clubhouse.new_round(setup_for(clubhouse, practice=False, read_myself=True))
    play(table, "Boomer", CALM, 7, 7, "Under tree")
    assert strip(table) == {"recovery": (5, 60)}
