"""What New round remembers and shows before the first tee."""

from decimal import Decimal

from companion.golf.setup import eighteen_from
from companion.scoring.presentation.words import spell_holes


def home(app):
    app.stage.go_home()
    app.settle()


def test_a_players_chart_is_remembered_and_one_touch_takes_the_other(sit):
    app = sit()
    app.start(["Ann"], "go-for-the-green")
    app.touch("Women's chart")
    home(app)
    app.touch("New round")
    assert app.shows("Women's chart")
    app.touch("Chart of Ann", "Start")
    assert app.table.play.state.notes["chart 0"] == "men"


def test_a_card_chosen_before_the_round_is_not_asked_for_and_is_there_next_time(sit):
    app = sit()
    app.touch("New round", "Game", "ASG Golf", "Golfer of Player 1", "Stuart Appleby", "Start", "4")
    assert app.table.play.state.notes["golfer 0"] == "Stuart Appleby"
    home(app)
    app.touch("New round")
    assert app.shows("Stuart Appleby")


def test_the_bag_is_shown_before_the_round_and_a_practice_one_is_kept_for_practice(sit):
    app = sit()
    app.start(["Ann"], "golfprofi", handicaps=[Decimal(9)])
    home(app)
    app.touch("New round")
    assert app.shows("13 dice · Chips: 9") and app.shows("Driver holes: 6")
    app.touch("Bag of Ann")
    card = app.club.round_list.latest().setup.card
    easiest = [number for number, hole in enumerate(card, 1) if hole.index > 12]
    assert app.shows(f"Driver holes: 6 ({spell_holes(easiest)})")
    app.touch("Close", "Charts", "Mine, ask for blanks")
    assert app.shows("6 dice · Chips: 0") and app.shows("Driver holes: 0")


def test_partners_are_swapped_and_so_is_the_first_drive(sit):
    app = sit()
    app.start(["Ann", "Bob", "Cat", "Dev"], score_only=True)
    home(app)
    app.touch("New round")
    assert "Swap partners" not in app.targets
    app.touch("Sides", "Foursome", "Ann & Bob v Cat & Dev")
    app.touch(
        "Swap partners", "Ann & Dev v Bob & Cat", "Swap partners", "Dev drives first", "Start"
    )
    assert app.view.setup.partners == ((3, 0), (1, 2))
    assert app.table.play.state.player_of(0) == 3


def test_a_round_from_the_12th_tee_can_count_for_the_book(sit):
    app = sit()
    app.touch("New round", "Game", "GolfProfi", "Holes", "From another tee…", "12th")
    assert app.shows("From the 12th tee") and "Handicap book" in app.targets
    app.touch("Start")
    assert app.view.setup.holes == eighteen_from(12) and app.shows("Hole 12")


def test_each_game_brings_its_own_way_with_blank_cells_whatever_was_practised(sit):
    app = sit()
    app.start(game="go-for-the-green")
    home(app)
    app.touch("Box: Go For The Green", "Play")
    assert app.shows("Mine, I read blanks")
    app.touch("Game", "Challenge Golf")
    assert app.shows("Mine, ask for blanks")
    app.touch("Game", "ASG Golf")
    assert app.shows("Mine, I read blanks")
    app.touch("Charts", "Mine, ask for blanks", "Game", "ASG Golf")
    assert app.shows("Mine, ask for blanks")


def test_photographing_on_the_way_to_the_tee_keeps_the_names_that_were_typed(sit):
    app = sit()
    app.touch("New round", "Player 1", *"flo", "Done", "Start", "Photograph it")
    assert app.shows("Photograph: Challenge Golf")
    app.wiring.context.set_up_round("challenge-golf")
    app.settle()
    assert "Flo" in app.targets and "Start" in app.targets


def test_a_usual_golfer_is_not_laid_out_under_the_throw_for_the_wind(sit):
    app = sit()
    app.touch("New round", "Charts", "Practice", "Golfer of Player 1", "Boomer", "Start")
    assert app.view.prompt.key == "wind" and app.shows("Boomer")
    assert "Ironsides" not in app.targets
