import pytest

from companion.games.asg_golf.charts import CHARTS
from companion.golf.prompts import Cell, LookUp
from companion.round.overrides import MoveBall
from scripts.harness.playing import change, play, setup_for, standing

COURSE, CARD = "course:Pinehurst No. 2", "golfer:Stuart Appleby"
HOLE = {
    f"{COURSE}/par/1": "4",
    f"{COURSE}/pin-red/1": "400 R10",
    f"{COURSE}/centre/1": "405 R5",
    f"{COURSE}/putting/1": "2",
    f"{COURSE}/hill-tee/1": "0",
    f"{COURSE}/hill-later/1": "0",
    f"{CARD}/key/wood": "4",
    f"{CARD}/key/iron": "5",
    f"{CARD}/I/42": "6",
    f"{CARD}/P/11": "3",
    "putt-bands/longest/1": "3",
    "putt-bands/longest/2": "20",
    "putt-bands/longest/3": "300",
}
"""Made-up cells round the printed ones, as an owner would have typed them."""


def iron(ground, flight=150, drift="R15", roll=10, club="7-iron", line=6):
    parts = {"flight": flight, "3": drift, "roll": roll}
    return {f"{club}/{ground}-{part}/{line}": str(value) for part, value in parts.items()}


@pytest.fixture
def tee(clubhouse):
    """Appleby at Pinehurst's first hole. Cells that a test does not give are read by the player."""

    def start(typed=None, lie=None, at=(250, "0"), notes=None, hole=HOLE, **rules):
        book = clubhouse.book("asg-golf")
        for cell, value in (hole | (typed or {})).items():
            book.put(Cell(*cell.split("/")), value)
        notes = {"day": 1} | (notes or {})
        setup = setup_for(
            clubhouse, "asg-golf", practice=False, read_myself=True, notes=notes, rules=rules
        )
        table = clubhouse.new_round(setup)
        if isinstance(table.prompt, LookUp):
            play(table, "4")
        play(table, "Stuart Appleby")
        if lie:
            table.override(table.token, MoveBall(0))
            play(table, lie, *(() if lie == "green" else at))
        return table

    return start


def throw(table, faces):
    return play(table, tuple(faces)).results[0].headline


def headline(table):
    return table.view.results[0].headline


def score(table):
    return table.card.score(0, 1)


def choices(table, key="club"):
    return [option.value for option in standing(table, key).prompt.options]


def test_exactly_the_cells_of_the_rulebooks_examples_are_shipped():
    assert {"/".join(cell): value for cell, value in CHARTS.printed.items()} == {
        f"{CARD}/W/42": "4",
        "1-wood/tee-flight/4": "265",
        "1-wood/tee-3/4": "L5",
        "1-wood/tee-roll/4": "35",
        "putt-length/5x5/54": "23",
        f"{COURSE}/hill-tee/1": "+5",
    }


def test_applebys_drive_flies_265_comes_down_5_left_and_rolls_35(tee):
    table = tee()
    assert throw(table, "423") == "265 + 35, 5 left"
    assert play(table, "Fairway").results[0].headline == "300 yards, 5 left"
    assert table.view.caption.endswith("stroke 2, from the fairway at 300 L5")


def test_pinehursts_first_hole_adds_5_to_the_tee_shot(tee):
    assert throw(tee(hole={}), "423") == "270 + 35, 5 left"


def test_aiming_20_left_with_a_result_of_r10_leaves_l10_as_the_next_origin(tee):
    cells = {"1-wood/tee-5/4": "R10", "aiming/1-wood/20": "5"} | iron("fairway", 80, "R5", 0)
    table = tee(cells)
    change(table, "aim", "L20")
    assert throw(table, "425") == "260 + 35, 10 left"
    play(table, "Fairway")
    change(table, "club", "7-iron")
    change(table, "aim", "0")
    throw(table, "423")
    assert table.prompt.text == "Lands at 375 L5. On what?"


@pytest.mark.parametrize(
    ("condition", "gap", "dice", "feet"),
    [
        ("normal", "5x5", "546", 32),
        ("normal", "5x5", "545", 23),
        ("hard", "5x5", "545", 32),
        ("soft", "5x5", "54", 23),
        ("normal", "0x0", "546", 8),
        ("hard", "0x0", "545", 8),
    ],
)
def test_the_rulebooks_32_foot_putt_and_its_kin(tee, condition, gap, dice, feet):
    table = tee({"putt-length/0x0/54": "4"}, "green", notes={"course condition": condition})
    play(table, gap)
    assert throw(table, dice) == f"{feet} ft putt"


def test_with_every_chart_blank_a_stroke_is_a_throw_and_a_lie(tee):
    table = tee(hole={})
    assert throw(table, "116") == "Roll 11, third die 6"
    play(table, "Fairway", tuple("256"), "Green", tuple("12"), tuple("34"), "Missed")
    play(table, tuple("11"), "Tap-in")
    assert (score(table).strokes, score(table).putts) == (5, 3)


def test_a_card_without_its_club_chart_gives_the_line_to_read(tee):
    assert throw(tee(), "426") == "Line 4, third die 6"


@pytest.mark.parametrize(
    ("answers", "yards", "lie"),
    [
        (["Rough"], 285, "rough"),
        (["White trap"], 265, "sand"),
        (["Trees", "Behind trees"], 265, "behind-trees"),
        (["Fairway, then…", "Green"], 300, "green"),
        (["Fairway, then…", "Rough", 10, "Rough"], 290, "rough"),
        (["Fairway, then…", "Rough", 30, "Rough"], 300, "rough"),
        (["Fairway, then…", "White trap", 20], 285, "sand"),
        (["Fairway, then…", "White trap", 15, "Fairway"], 290, "fairway"),
        (["Fairway, then…", "Yellow trap", 5], 270, "yellow"),
        (["Fairway, then…", "Trees", 15, "Trees", "In the trees"], 290, "in-trees"),
    ],
)
def test_the_ground_changes_the_roll(tee, answers, yards, lie):
    table = tee()
    play(table, tuple("423"), *answers)
    assert (headline(table), table.play.state.spot(0).lie) == (f"{yards} yards, 5 left", lie)


@pytest.mark.parametrize(
    ("condition", "halves", "ground", "yards"),
    [
        ("soft", "up", "Fairway", 285),
        ("soft", "up", "Rough", 275),
        ("soft", "up", "Green", 300),
        ("hard", "up", "Fairway", 310),
        ("hard", "up", "Green", 305),
        ("hard", "up", "Rough", 285),
        ("normal", "down", "Rough", 280),
    ],
)
def test_the_course_changes_the_roll_before_the_ground_does(tee, condition, halves, ground, yards):
    table = tee(notes={"course condition": condition}, halves=halves)
    play(table, tuple("423"), ground)
    assert headline(table) == f"{yards} yards, 5 left"


@pytest.mark.parametrize(
    ("answers", "place"),
    [
        (["Out of bounds"], "from the tee"),
        (["Water", "Play again"], "from the tee"),
        (["Water", "Rough", 240, "L5"], "from the rough at 240 L5"),
        (["Lateral water", "Fairway", 255, "R10"], "from the fairway at 255 R10"),
    ],
)
def test_trouble_costs_one_stroke(tee, answers, place):
    assert play(tee(), tuple("423"), *answers).caption.endswith(f"stroke 3, {place}")


@pytest.mark.parametrize(
    ("lie", "longest"),
    [
        (None, "1-wood"),
        ("fairway", "3-wood"),
        ("in-trees", "3-wood"),
        ("sand", "2-iron"),
        ("orange", "2-iron"),
        ("behind-trees", "7-iron"),
    ],
)
def test_the_lie_limits_the_club(tee, lie, longest):
    table = tee(lie=lie)
    assert choices(table)[0] == longest
    assert "putter" not in choices(table)


def test_long_irons_read_the_w_column(tee):
    table = tee(iron("fairway", 200, "0", 5, "4-iron", 4), "fairway", (100, "0"))
    change(table, "club", "4-iron")
    assert throw(table, "423") == "200 + 5, straight"


def test_the_key_number_suggests_the_club_and_marks_off_the_shorter_wedge(tee):
    averages = iron("fairway", 140, club="5-iron", line=5)
    averages |= iron("fairway", 60, club="sand-wedge", line=5)
    table = tee(averages, "fairway")
    assert (standing(table, "club").answer, standing(table, "aim").answer) == ("5-iron", "R10")
    for yardline, is_short in ((330, False), (335, True)):
        table.override(table.token, MoveBall(0))
        play(table, "fairway", yardline, "0")
        assert (standing(table, "club").answer == "pin") == is_short


@pytest.mark.parametrize(
    ("drift", "aim", "pin", "side", "line"),
    [
        ("L/R10", "L5", "400 R10", None, "15 left"),
        ("L/R10", "0", "400 R10", "Right", "10 right"),
        ("I5", "0", "400 R10", None, "5 left"),
        ("O5", "0", "400 L10", None, "5 left"),
        ("O5", "0", "400", "Right", "5 right"),
    ],
)
def test_directional_signals(tee, drift, aim, pin, side, line):
    table = tee({"1-wood/tee-3/4": drift, f"{COURSE}/pin-red/1": pin, "aiming/1-wood/5": "0"})
    change(table, "aim", aim)
    play(table, tuple("423"), *([side] if side else []))
    assert headline(table) == f"265 + 35, {line}"


def seven_iron(table):
    change(table, "club", "7-iron")
    change(table, "aim", "0")
    return throw(table, "423")


@pytest.mark.parametrize(
    ("rough", "die", "poor_lie", "result"),
    [
        ("standard", 5, "65", "150 + 10, 15 right"),
        ("standard", 6, "65", "65 + 10, 10 right"),
        ("pga", 5, "70", "70 + 10, 15 right"),
        ("pga", 4, "70", "150 + 10, 15 right"),
        ("us-open", 4, "-30", "120 + 10, 15 right"),
    ],
)
def test_poor_lies(tee, rough, die, poor_lie, result):
    table = tee(iron("rough") | {"7-iron/rough-poor-lie/6": poor_lie}, "rough", rough=rough)
    play(table, die)
    assert seven_iron(table) == result


@pytest.mark.parametrize(
    ("trap", "result"),
    [
        ("sand", "150 + 10, 15 right"),
        ("yellow", "150 + 10, 15 right"),
        ("orange", "60 + 10, 10 right"),
    ],
)
def test_a_coloured_box_counts_only_from_its_own_trap(tee, trap, result):
    boxes = {"7-iron/sand-yellow/6": "none", "7-iron/sand-orange/6": "60"}
    assert seven_iron(tee(iron("sand") | boxes, trap)) == result


def test_the_trees_chart_gives_position_lie_and_club(tee):
    chart = {"trees/behind-lie/21": "fairway", "trees/behind-club/21": "5 Iron"}
    chart |= {"trees/behind-move/21": "5 short L5"} | iron("fairway")
    table = tee(chart, "behind-trees", trees="on")
    assert throw(table, "21") == "5 Iron at most"
    assert choices(table)[0] == "5-iron"
    seven_iron(table)
    assert table.prompt.text == "Lands at 395 R10. On what?"


def test_a_strong_wind_follows_the_holes_chart(tee):
    wind = {f"{COURSE}/wind-NE/1": "b", "wind:B/flight/1-wood": "-20", "wind:B/drift/1-wood": "R10"}
    table = tee(wind, notes={"wind": "NE"})
    assert throw(table, "423") == "245 + 35, 5 right"
    assert table.view.conditions == "Red pin, strong wind NE"


def test_an_effect_that_the_book_lacks_is_asked_for(tee):
    table = tee({f"{COURSE}/hill-tee/1": "ask"}, notes={"wind": "N"})
    change(table, "aim", "R10")
    aiming_loss, hill, wind = 5, -10, (20, "L10")
    play(table, tuple("423"), aiming_loss, hill, *wind)
    assert headline(table) == "270 + 35, 5 left"


WEDGES = {
    f"{CARD}/I/12": "6r",
    "wedge-letters/r/rough": "+2",
    "wedge-letters/r/fairway": "0",
    "wedge-pin/iron 5 fairway/6": "in",
    "wedge-pin/iron 5 rough/8": "5 short I5",
    "wedge-centre/iron 5 rough/8": "PH",
}


@pytest.mark.parametrize(
    ("target", "result"), [("pin", "5 short, 5 left"), ("centre", "On the centre")]
)
def test_a_shorter_wedge_takes_two_dice_and_its_letter_moves_the_line(tee, target, result):
    table = tee(WEDGES, "rough", (370, "0"))
    change(table, "club", target)
    assert throw(table, "12") == result
    play(table, "Green")
    assert standing(table, "gap").answer == "5x5"
    assert throw(table, "54") == "23 ft putt"


def test_a_shorter_wedge_can_go_in(tee):
    table = tee(WEDGES, "fairway", (370, "0"))
    assert throw(table, "12") == "In the hole"
    assert score(table).strokes == 1


SHORT_PUTTS = {
    "short-putts/dice/value": "two dice",
    "short-putts/rating/value": "add",
    "short-putts/lowest/value": "4",
    "short-putts/highest/value": "20",
    "short-putts/miss/value": "tap-in",
    f"{CARD}/rating/SP": "-1",
    "putt-length/0x0/11": "3",
}


def test_go_or_lag_is_offered_from_21_feet(tee):
    chart = {"putting-2/21-300 ft go/3": "20", "putting-2/21-300 ft lag/3": "tap-in"}
    table = tee(SHORT_PUTTS | chart | {"putting-2/4-20 ft/3": "in"}, "green")
    play(table, "5x5", tuple("54"))
    assert throw(table, "11") == "20 ft left"
    assert [given.prompt.key for given in table.view.standing] == ["player"]
    assert change(table, "pace", "Lag").results[0].headline == "Tap-in for 2"


@pytest.mark.parametrize(
    ("cell", "dice", "putts"),
    [("SP", "23", 1), ("SP", "22", 2), ("miss SP", "23", 2), ("miss SP", "22", 3)],
)
def test_the_short_putt_rating_is_added_to_a_throw_of_its_own(tee, cell, dice, putts):
    table = tee(SHORT_PUTTS | {"putting-2/1-3 ft/3": cell}, "green")
    play(table, "0x0", tuple("11"), tuple("11"), tuple(dice))
    assert (score(table).putts, table.play.state.hole) == (putts, 2)


def test_a_putt_reads_the_row_as_the_owner_named_it(tee):
    hole = {cell: value for cell, value in HOLE.items() if not cell.startswith("putt-bands")}
    rows = {"putting-2/1-3 Feet/3": "in", "putting-2/4 to 6 Feet/3": "2", "putt-length/0x0/11": "5"}
    table = tee(rows, "green", hole=hole)
    play(table, "0x0", tuple("11"))
    assert throw(table, "11") == "2 ft left"


@pytest.mark.parametrize(("result", "line"), [(2, 2), (3, 7), (9, 10)])
def test_the_putter_from_the_fringe_drops_four_lines(tee, result, line):
    chart = {f"{CARD}/P/11": str(result), f"putting-2/21-300 ft go/{line}": "6"}
    table = tee(chart | {"putt-bands/last-line/number": "10"}, "fringe", (395, "R5"))
    change(table, "club", "Putter")
    play(table, tuple("54"), tuple("11"))
    assert (headline(table), score(table).strokes) == ("6 ft left", 1)


@pytest.mark.parametrize(("day", "pin"), [(1, "Red"), (2, "White"), (3, "Blue"), (4, "Yellow")])
def test_a_tournament_takes_the_pins_in_order(tee, day, pin):
    assert tee(notes={"day": day}).view.conditions == f"{pin} pin"


def test_a_casual_round_asks_for_the_days_conditions(clubhouse):
    rules = {"wind": "on", "conditions": "on"}
    table = clubhouse.new_round(setup_for(clubhouse, "asg-golf", rules=rules))
    view = play(table, "Birdie Bunkum", "Blue", "Strong SW", "Hard")
    assert view.conditions == "Blue pin, strong wind SW, hard course"
    assert view.caption == "Ann (Birdie Bunkum), stroke 1, from the tee"


def test_the_owner_can_add_a_club(tee):
    table = tee(
        iron("fairway", 220, "0", 15, "club:5 Wood", 4) | {"club:5 Wood/like/club": "3 wood"}
    )
    change(table, "club", "5 Wood")
    assert throw(table, "423") == "220 + 15, straight"
    play(table, "White trap")
    assert "5 Wood" not in choices(table)
    table.add_option(table.token, "1 Iron", standing(table, "club").position)
    assert table.view.blank.cell == Cell("club:1 Iron", "like", "club")


def test_a_coloured_box_of_no_yards_is_no_flight(tee):
    table = tee(iron("sand", drift="0", roll=0) | {"7-iron/sand-orange/6": "0"}, "orange")
    assert seven_iron(table) == "0 + 0, straight"
