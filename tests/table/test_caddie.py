import random
from decimal import Decimal
from fractions import Fraction

import pytest

from companion.games import GAMES
from companion.games.advice import Landing, Outcomes
from companion.golf.prompts import Cell
from companion.golf.setup import Player
from companion.round.overrides import CorrectScore, MoveBall
from companion.table.caddie import Caddie, against, asides, closeness, has_advice
from scripts.harness.bots import Bot
from scripts.harness.playing import change, play, setup_for, standing
from tests import brute_force
from tests.brute_force import landing, tally

CALM, TAIL_20, CROSS_30 = 3, 4, 11
MOON = {"day": 1, "golfer 0": "Mulligan Moon"}


@pytest.fixture
def tee(clubhouse):
    """Ann alone. With `gaps`, she has typed in the practice cells but for that share of them."""

    def start(game, *answers, gaps=None, lie=(), handicap=None, practice=True, **options):
        if gaps is not None:
            chance, charts = random.Random(1), GAMES[game].charts
            clubhouse.book(game).put_all(
                {
                    cell: value
                    for cell, value in charts.practice.items()
                    if charts.table(cell.table).background
                    or cell.row in ("key", "flight", "drift")
                    or cell.table == "aiming"
                    or chance.random() >= gaps
                }
            )
            options["course"], practice = clubhouse.draft(game, True).course, False
        ann = (Player("Ann", handicap and Decimal(handicap)),)
        setup = setup_for(clubhouse, game, ann, practice, read_myself=True, **options)
        table = clubhouse.new_round(setup)
        while table.view.blank:
            play(table, None)
        play(table, *answers)
        if lie:
            table.override(table.token, MoveBall(0))
            play(table, *lie)
        return table

    return start


def forecast(table, page=0):
    return Caddie(table).advice.forecasts[page]


def results(table, way=""):
    return forecast(table).ways[way].chances


def headlines(table):
    return tally(table, lambda played: played.headline)


# Challenge Golf


def test_a_drive_is_as_the_printed_rows_say(tee):
    table = tee("challenge-golf", "Boomer", TAIL_20)
    change(table, "shot", "woods 250")
    spread = forecast(table)
    assert spread.odds.chances[Landing(270, -10)] == Fraction(6, 36) * Fraction(4, 36)
    assert dict(against(spread, 280)) == {
        "Carries": Fraction(10, 36),
        "Stays short": Fraction(26, 36),
    }


@pytest.mark.parametrize(
    ("golfer", "wind", "lie", "shot", "gaps"),
    [
        ("Old Smoothy", CROSS_30, (), "woods 230", None),
        ("Ironsides", TAIL_20, ("rough-1",), "long-irons 170", None),
        ("Boomer", TAIL_20, ("trap",), "long-irons 160", None),
        ("The Blade", CROSS_30, ("tree",), None, None),
        ("Boomer", CROSS_30, ("trap",), "short-irons 100", 0.4),
    ],
)
def test_challenge_golf_full_shots(tee, golfer, wind, lie, shot, gaps):
    table = tee("challenge-golf", golfer, wind, lie=lie, gaps=gaps)
    if shot:
        change(table, "shot", shot)
    odds = forecast(table).odds
    assert odds.chances == tally(table, landing)
    assert bool(odds.unknown) == bool(gaps)


def test_a_blank_direction_leaves_the_length_known(tee):
    table = tee("challenge-golf", "Boomer", CALM, practice=False)
    change(table, "shot", "long-irons 160")
    odds = forecast(table).odds
    assert odds.chances == tally(table, landing)
    printed = Fraction(1 + 2 + 3, 36)
    assert dict(asides(odds)) == {"Line unknown": printed * 10 / 36, "Unknown": 1 - printed}
    assert Caddie(table).notes == ["Blank cells in Direction · Long irons; Distance · Long irons."]


def test_after_the_distance_only_the_direction_is_open(tee):
    table = tee("challenge-golf", "Boomer", CALM)
    play(table, 9)
    odds = forecast(table).odds
    assert odds.chances == tally(table, landing)
    assert len({place.along for place in odds.chances}) == 1


@pytest.mark.parametrize("lie", ["0", "1", "chip:10-30", "greenside-trap"])
@pytest.mark.parametrize("golfer", ["The Blade", "Old Smoothy"])
def test_challenge_golf_short_game_on_the_printed_cells(tee, golfer, lie):
    rules = {"smoothy": "every-roll"}
    table = tee("challenge-golf", golfer, CALM, lie=[lie], practice=False, rules=rules)
    played = headlines(table)
    if "It went in" in played:
        played["Already in"] = played.pop("It went in")
    assert results(table) == played


# Go For The Green


@pytest.mark.parametrize(
    ("chart", "lie", "gaps", "dice"),
    [
        ("men", (), None, "ordinary"),
        ("women", ("deep-rough",), 0.2, "boxed"),
        ("men", ("trees",), None, "boxed"),
    ],
)
def test_go_for_the_green_shots(tee, chart, lie, gaps, dice):
    table = tee("go-for-the-green", chart, lie=lie, gaps=gaps, rules={"dice": dice})
    spread = forecast(table)
    assert spread.odds.chances == tally(table, landing)
    assert spread.lanes == tuple("MLARP")
    assert bool(spread.odds.unknown) == bool(gaps)


def test_go_for_the_green_uses_the_faces_that_the_owner_typed(tee, clubhouse):
    clubhouse.book("go-for-the-green").put(Cell("dice", "black", "faces"), "2, 2, 2, 2, 2, 3")
    odds = forecast(tee("go-for-the-green", "men", practice=False)).odds
    # Only roll 22 is printed: a black 2, and whites of 0+2, 1+1, 2+0 or 2+0.
    assert odds.chances == {Landing(230, "L"): Fraction(5, 6) * Fraction(4, 36)}


@pytest.mark.parametrize("gaps", [None, 0.3])
def test_go_for_the_green_putts(tee, gaps):
    table = tee("go-for-the-green", "men", lie=["3"], gaps=gaps)
    assert results(table) == brute_force.putts(table)


# ASG Golf


@pytest.mark.parametrize(
    ("lie", "club", "aim", "gaps"),
    [
        ((), "1-wood", "L15", None),
        (("rough", 250, "0", 6), "7-iron", "0", None),
        (("yellow", 250, "R10"), "4-iron", "R5", 0.1),
        (("rough", 350, "0", 1), "pin", None, None),
        (("sand", 370, "L10"), "centre", None, 0.1),
    ],
)
def test_asg_shots_in_a_wind(tee, lie, club, aim, gaps):
    rules = {"rough": "pga", "wind": "on"}
    table = tee("asg-golf", lie=lie, gaps=gaps, rules=rules, notes=MOON | {"wind": "E"})
    change(table, "club", club)
    if aim:
        change(table, "aim", aim)
    odds = forecast(table).odds
    assert odds.chances == tally(table, landing)
    assert odds.chances
    assert bool(odds.unknown) == bool(gaps)


def test_asg_stops_where_a_fairway_would_leave_it(tee):
    notes = MOON | {"course condition": "soft"}
    table = tee("asg-golf", rules={"conditions": "on"}, notes=notes)

    def stopped(played):
        start = len(played.play.entries)
        played.play.answer("fairway")
        while played.play.prompt.key.startswith("cell"):
            played.play.answer(table.book.get(played.play.prompt.cell).text)
        return landing(brute_force.Played(played.play, start))

    assert forecast(table, 1).odds.chances == tally(table, stopped)


@pytest.mark.parametrize(("pace", "gaps"), [("go", None), ("lag", 0.15)])
def test_asg_go_against_lag(tee, pace, gaps):
    table = tee("asg-golf", lie=["green", "10x5"], gaps=gaps, notes=MOON)
    assert "length" in Caddie(table).advice.note
    play(table, 44)
    before = forecast(table)
    change(table, "pace", pace)
    assert forecast(table).ways == before.ways
    assert before.ways["Go"] != before.ways["Lag"]
    assert before.ways[pace.capitalize()].chances == brute_force.putts(table)


def test_asg_putter_from_the_fringe(tee):
    table = tee("asg-golf", lie=["fringe", 390, "L5"], notes=MOON)
    change(table, "club", "putter")
    play(table, 21)
    assert results(table) == brute_force.putts(table)


def test_asg_club_of_the_owners_reads_its_own_column(tee, clubhouse):
    book = clubhouse.book("asg-golf")
    iron = {c: v for c, v in book.charts.practice.items() if c.table == "5-iron"}
    book.put_all({cell._replace(table="club:Hybrid"): value for cell, value in iron.items()})
    book.put(Cell("club:Hybrid", "like", "club"), "4-iron")
    table = tee("asg-golf", gaps=0, notes=MOON)
    change(table, "club", "Hybrid")
    odds = forecast(table).odds
    assert (odds.chances, odds.unknown) == (tally(table, landing), 0)


# GolfProfi and Tee to Green


@pytest.mark.parametrize(
    ("handicap", "lie", "practice"),
    [("2", (), True), ("40", ("bunker",), True), ("54", ("rough",), False)],
)
def test_golfprofi_every_allowed_die(tee, handicap, lie, practice):
    def flown(played):
        squares, _, line = played.headline.replace("The ball stays", "0 , on line").partition(", ")
        return Landing(int(squares.split()[0]), lines[line])

    lines = {"on line": 0, "hook left": "L", "slice right": "R", "shank 2L": "2L", "": None}
    table = tee("golfprofi", handicap=handicap, lie=lie, practice=practice)
    dice, options = forecast(table).dice, standing(table, "die").prompt.options
    for option, odds in zip(options, dice.values(), strict=True):
        change(table, "die", option.value)
        assert odds.chances == tally(table, flown)


def test_golfprofi_knows_the_length_without_the_direction_die(tee):
    d10 = forecast(tee("golfprofi", lie=["rough"], practice=False)).dice["White d10"]
    assert closeness(d10, 6) == {"Exact": Fraction(3, 10), "±1": Fraction(7, 10), "On line": None}


def test_golfprofi_putts_by_either_number_or_their_sum(tee):
    table = tee("golfprofi", lie=["green"])
    offered = headlines(table)
    for way, odds in forecast(table).ways.items():
        holes = sum(chance for words, chance in offered.items() if way[0] in words)
        assert odds.chances.get("Holed", 0) == holes
    assert results(table, "4 squares")["Tap-in"] == Fraction(3, 6)
    assert forecast(tee("golfprofi", lie=["green"], practice=False)).ways["2 squares"].unknown == 1


def test_tee_to_green(tee):
    table = tee("tee-to-green")
    assert results(table) == headlines(table)


# The consultation


def test_trying_a_club_changes_nothing_until_it_is_played(tee, clubhouse):
    table = tee("challenge-golf", "Boomer", TAIL_20, "N", practice=False)
    before = list(table.play.entries), clubhouse.database.query("SELECT total_changes()")
    caddie = Caddie(table)
    for shot in ("long-irons 150", "woods 200"):
        caddie.try_out(caddie.choices[-1].position, shot)
    caddie.try_out(caddie.choices[0].position, "head")
    assert (table.play.entries, clubhouse.database.query("SELECT total_changes()")) == before
    assert caddie.differs

    caddie.play_as_tried()
    assert Caddie(table).advice == caddie.advice
    assert play(table, 7, 7).results[0].headline == "180 yards, straight"


def test_a_choice_tried_before_a_throw_is_not_played_after_it(tee):
    table = tee("challenge-golf", "Boomer", CALM)
    caddie = Caddie(table)
    caddie.try_out(caddie.choices[-1].position, "woods 200")
    play(table, 7)
    caddie.play_as_tried()
    assert table.view.results[0].headline == "280 yards"


def test_a_correction_in_mid_stroke_does_not_upset_the_odds(tee):
    table = tee("challenge-golf", "Boomer", CALM, lie=["1"])
    play(table, 7, 9)
    before = Caddie(table).advice
    table.override(table.token, CorrectScore(1, 0, 5))
    assert Caddie(table).advice == before


@pytest.mark.parametrize("practice", [True, False])
@pytest.mark.parametrize("game", GAMES)
def test_it_has_sound_odds_or_a_reason_at_every_moment(clubhouse, game, practice):
    rules = {rule.key: rule.choices[-1].value for rule in GAMES[game].house_rules}
    setup = setup_for(clubhouse, game, 2, practice, holes=(1,), rules=rules)
    bot = Bot(clubhouse, setup, random.Random(3), mischief=0.15)
    while not bot.table.view.finished:
        advice = Caddie(bot.table).advice
        assert advice.forecasts or advice.note
        assert has_advice(bot.table) or not advice.forecasts
        for each in advice.forecasts:
            for odds in each.ways.values() if isinstance(each, Outcomes) else [each.odds]:
                assert odds.unknown == 0 if practice else 0 <= odds.unknown <= 1
        bot.step()
