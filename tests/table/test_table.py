import pytest

from companion.charts.kinds import BadCell
from companion.golf.dice import BLACK_DIE, SUM
from companion.golf.errors import BadAnswer, InUse
from companion.golf.prompts import Cell
from companion.round.overrides import CorrectScore, MoveBall
from companion.table.view import SeenThrow
from scripts.harness.playing import change, play, setup_for

LONG_IRON_7 = Cell("distance", "long-irons", "7")


def on_the_tee(clubhouse, **options):
    """Ann (Boomer) and then Bob (Ironsides), with no wind."""
    table = clubhouse.new_round(setup_for(clubhouse, players=2, **options))
    play(table, 12, 2, "Boomer", "Ironsides", 3)
    return table


@pytest.fixture
def table(clubhouse):
    return on_the_tee(clubhouse)


@pytest.fixture
def at_a_blank(clubhouse):
    table = on_the_tee(clubhouse, practice=False)
    play(table, "60", "140")
    change(table, "shot", "long-irons 160")
    play(table, 7)
    return table


def see(table, *faces, doubt=None, token=None, second_look=False):
    table.see(SeenThrow(SUM, faces or None, doubt), token or table.throw_token, second_look)
    return table.view


def test_an_answer_to_an_earlier_showing_is_dropped(table):
    token = table.token
    table.answer(token, ("3", "4"))
    table.answer(token, ("3", "4"))
    assert table.prompt.key == "direction"


def test_a_rejected_answer_changes_nothing(table):
    before = table.view
    with pytest.raises(BadAnswer, match="cannot show"):
        table.answer(table.token, ("7", "1"))
    assert table.view == before


def test_undo_goes_back_to_the_start_and_redo_returns(table):
    play(table, 7, 7, "Zone 1", 7, 7, "Zone 1", 7, 7)
    end = table.view
    assert end.hole.startswith("Hole 2")
    while table.view.undo:
        table.undo(table.token)
    assert table.prompt.text == "Ann: throw for a golfer"
    while table.view.redo:
        table.redo(table.token)
    assert (table.view.balls, table.view.results) == (end.balls, end.results)


def test_a_new_answer_clears_redo(table):
    play(table, 7)
    table.undo(table.token)
    assert table.view.redo == "Ann: roll 7"
    assert play(table, 8).redo is None


def test_the_club_can_be_changed_on_the_result_keeping_the_dice(table):
    play(table, 2, 5)
    view = change(table, "shot", "long-irons 150")
    assert view.results[0].headline == "130 yards, 10 left"


def test_the_player_can_be_changed_on_the_result_even_from_a_club_he_lacks(table):
    change(table, "shot", "woods 270")
    play(table, 7, 5)
    view = change(table, "player", "Bob")
    assert (view.results[0].name, view.results[0].headline) == ("Bob", "250 yards, 10 left")
    assert [ball.strokes for ball in view.balls] == [0, 1]
    assert "Wood 270" in view.notice


def test_a_die_can_be_corrected_after_play_has_moved_on(table):
    play(table, 7, 7, "Fairway", 7, 7)
    earlier = next(given for given in table.view.results[1].given if given.prompt.key == "distance")
    table.amend(table.token, earlier.position, ("6", "6"))
    assert [result.headline for result in table.view.results] == [
        "250 yards, straight",
        "310 yards, straight",
    ]


def test_the_last_putt_can_be_corrected_from_the_next_tee_after_a_restart(table, clubhouse):
    play(table, 7, 7, "Zone 1", 7, 7, "Zone 1", 7, 7)
    table.close()
    table = clubhouse.open_round(table.id)
    change(table, "putts", 2)
    assert table.card.score(1, 1).gross == 3


def test_an_amendment_says_what_it_dropped_and_undo_restores_it(table):
    play(table, 7, 7, "Fairway", ("3", "4"))
    assert change(table, "lie", "Water").notice.startswith("Dropped: roll 7")
    assert table.view.offer is None
    table.undo(table.token)
    assert table.view.results[0].name == "Bob"


def test_a_correction_to_the_card_leaves_the_stroke_in_hand(table):
    play(table, 7, 7, "Zone 1", 7, 7, "Zone 1", 7, 7, 7)
    table.override(table.token, CorrectScore(1, 0, 6))
    assert table.prompt.key == "direction"
    assert table.card.score(0, 1).gross == 6


def test_a_lie_can_wait_for_that_players_next_turn(table):
    view = play(table, 2, 7)
    table.pick_ball(table.token, view.later)
    view = play(table, 12, 7, "Fairway")
    assert (view.up, view.prompt.key) == (0, "lie")


def test_a_blank_cell_is_asked_once_and_undo_takes_it_back(at_a_blank):
    table = at_a_blank
    assert (
        table.view.blank.title == "Long irons: what distance does your Playchart give for roll 7?"
    )
    with pytest.raises(BadCell):
        play(table, "far")
    assert play(table, "5").results[0].headline == "165 yards"
    assert table.view.undo == "Chart cell: 5"
    table.undo(table.token)
    assert (table.view.blank.cell, table.book.get(LONG_IRON_7)) == (LONG_IRON_7, None)
    table.redo(table.token)
    assert table.view.results[0].headline == "165 yards"
    assert table.book.get(LONG_IRON_7) == ("+5", "owner")


def test_read_it_myself_goes_on_and_keeps_the_cell_for_later(at_a_blank):
    view = play(at_a_blank, None, 7)
    assert (view.results[0].headline, view.prompt.key) == ("Rolls 7 and 7", "lie")
    assert at_a_blank.book.left_for_later() == [LONG_IRON_7]


def test_what_was_read_from_the_sheet_is_asked_again_for_a_corrected_die(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, practice=False, read_myself=True))
    play(table, "Boomer", 3, 7, 7, "Zone 3", 7, 2)
    assert change(table, "putts", 8).prompt.key == "putt count"


def test_a_game_whose_charts_are_nearly_all_blank_starts_by_reading_them(clubhouse):
    assert clubhouse.draft("asg-golf").read_myself
    assert not clubhouse.draft("challenge-golf").read_myself


def test_correcting_a_cell_recomputes_the_stroke(at_a_blank):
    play(at_a_blank, "5", 7)
    view = change(at_a_blank, "cell distance/long-irons/7", "-5")
    assert view.results[0].headline == "155 yards, straight"
    assert at_a_blank.book.get(LONG_IRON_7).text == "-5"


def test_editing_the_chart_never_changes_a_played_stroke(at_a_blank, clubhouse):
    play(at_a_blank, "5", 7)
    at_a_blank.book.put(LONG_IRON_7, "-20")
    at_a_blank.close()
    assert clubhouse.open_round(at_a_blank.id).view.results[0].headline == "165 yards, straight"


def test_dice_wait_while_a_new_club_meets_a_blank(at_a_blank):
    table = at_a_blank
    change(table, "shot", "woods 200")
    play(table, ("2", "3"))
    change(table, "shot", "long-irons 150")
    assert play(table, "0").offer.text == "Use roll 5 for Ann?"


def test_the_practice_set_never_shows_the_owners_cells(clubhouse):
    clubhouse.book("challenge-golf").put(LONG_IRON_7, "+30")
    assert clubhouse.book("challenge-golf", practice=True).get(LONG_IRON_7) == ("0", "practice")


def test_a_sure_throw_is_played_and_accepts_the_defaults(table):
    token = table.throw_token
    change(table, "shot", "woods 200")
    assert see(table, "3", "4", token=token).results[0].headline == "200 yards"


def test_a_doubtful_throw_is_offered_and_a_new_one_replaces_it(table):
    offer = see(table, "3", "4", doubt="A die is cocked.").offer
    assert offer.text == "A die is cocked. Use 3+4 for Ann?"
    view = see(table, "6", "6")
    assert (view.offer, view.results[0].headline) == (None, "310 yards")


def test_early_throws_are_held_and_one_touch_plays_them_for_the_next_player(table):
    play(table, 7, 7)
    assert see(table, "3", "4").offer.text == "Use 3+4 for Bob?"
    assert see(table, "2", "3").offer.text == "Use 3+4 then 2+3 for Bob?"
    table.use_offer(table.token)
    result = table.view.results[0]
    assert (result.name, result.headline, table.view.offer) == ("Bob", "250 yards, 10 left", None)


def test_a_throw_behind_a_held_one_does_not_jump_the_queue(table):
    play(table, 7, 7)
    see(table, "3", "4")
    play(table, "Fairway")
    assert see(table, "2", "3").prompt.key == "distance"
    table.dismiss_offer(table.token)
    assert table.view.offer.text == "Use 2+3 for Bob?"


def test_a_late_read_of_a_typed_throw_is_not_played_again(table):
    token = table.throw_token
    play(table, ("3", "4"))
    view = see(table, "4", "3", token=token)
    assert (view.prompt.key, view.offer, view.notice) == ("direction", None, "")


def test_a_second_look_that_disagrees_is_told(table):
    token = table.throw_token
    see(table, "3", "4")
    view = see(table, "3", "5", token=token, second_look=True)
    assert view.prompt.key == "direction"
    assert view.notice == "The tray shows 3+5, but 3+4 was played."


def test_one_process_at_a_time_owns_a_round(table, clubhouse):
    with pytest.raises(InUse):
        clubhouse.open_round(table.id)


def test_a_new_round_starts_from_the_last_players_and_options(clubhouse):
    clubhouse.new_round(setup_for(clubhouse, players=2, format="match"))
    draft = clubhouse.draft("challenge-golf")
    assert [player.name for player in draft.players] == ["Ann", "Bob"]
    assert (draft.format, draft.course) == ("match", "Pebble Beach")


def test_a_second_look_at_an_offer_that_was_used_is_not_offered_again(table):
    token = table.throw_token
    see(table, "3", "4", doubt="A hand is in the tray.")
    table.use_offer(table.token)
    view = see(table, "3", "4", token=token, second_look=True)
    assert (view.prompt.key, view.offer) == ("direction", None)


def test_a_throw_in_the_air_is_held_when_an_amendment_ends_the_stroke(table):
    table.override(table.token, MoveBall(0))
    play(table, "Trap")
    table.pick_ball(table.token, 0)
    play(table, 7)
    for_direction = table.throw_token
    assert change(table, "traps", 2).results[0].headline == "Miss"
    assert see(table, "3", "4", token=for_direction).offer.usable


def test_where_one_player_finishes_first_an_early_throw_waits_for_their_lie(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, "go-for-the-green", players=2))
    play(table, "men", "men", 39, 10, 22)
    table.see(SeenThrow(BLACK_DIE, ("2", "3", "1")), table.throw_token)
    assert not table.view.offer.usable
    assert play(table, "Fairway").offer.text == "Use 2·3·1 for Ann?"


def test_adding_a_club_on_a_result_says_what_it_dropped(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, "go-for-the-green", practice=False))
    view = play(table, "men", 22, "Fairway")
    club = next(given for given in view.results[0].given if given.prompt.key == "club")
    table.add_option(table.token, "5 wood", club.position)
    assert table.view.blank.cell == Cell("men-clubs", "5 wood", "22")
    assert table.view.notice.startswith("Dropped: Fairway")
