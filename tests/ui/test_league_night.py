from contextlib import closing

from companion.golf.setup import ALL_HOLES
from companion.scoring.seasons.terms import SeasonTerms
from companion.ui.screens.cards.past_rounds import PastRounds
from companion.ui.screens.tournaments.leaderboard import LeaderboardScreen
from scripts.harness.sitting import Sitting
from scripts.harness.tournaments import begin, draw, line_of, play_day, score, send_out

CARD = "453464435445347445"
"""78 strokes."""


def show(app, event):
    app.open(LeaderboardScreen(app.wiring.context, event))


def seat(app, *names):
    app.touch("New round")
    for opener, name in zip(("Player 1", "Add a player"), names, strict=False):
        app.touch(opener)
        app.type(name)
        app.touch("Done")


def test_a_tournaments_paper_card_takes_twenty_touches(sit):
    app = sit()
    event = begin(app.club, 3, practice=False, score_only=False, holes=ALL_HOLES)
    show(app, event)
    app.touch("Paper card")
    before = app.touches
    app.touch("Cy", *CARD)
    assert app.shows("Total 78")
    app.touch("Done")
    assert app.touches - before == 20 and app.shows("Whose card?")
    assert line_of(app.club, event, "Cy").total == 78
    assert [
        one.card.strokes for one in app.club.handicaps.book("challenge-golf", "Cy").entries
    ] == [tuple(map(int, CARD))]


def test_the_wrong_golfers_card_is_left_without_a_trace_and_a_begun_group_is_finished(sit):
    app = sit()
    event = begin(app.club, 3, group_size=2, holes=(1, 2, 3), ties="stand")
    with closing(send_out(app.club, event)) as table:
        score(table, {}, through=1)
    show(app, event)
    app.touch("Paper card", "Cy", "4", "Undo", "Back")
    assert draw(app.club, event) == ["Cy"]
    app.touch("Bob", "3", "3", "Next card", "4", "4", "Done", "Cy", "9", "9", "9", "Done")
    app.rest()
    assert app.shows("Bob wins") and "Paper card" not in app.targets


def test_an_evenings_cards_take_nineteen_touches_each_and_are_listed_with_their_event(sit):
    app = sit()
    seat(app, "Ann", "Bob")
    app.touch("Paper card", "Start")
    before = app.touches
    app.touch(*CARD, "Next card", *"5" * 18, "See the result")
    assert app.touches - before == 2 * 19 and app.shows("Ann wins")
    season = app.club.seasons.create(SeasonTerms(name="Winter", game="challenge-golf", awards=(3,)))
    app.club.seasons.add_evening(season, app.club.clock.today())
    app.open(PastRounds(app.wiring.context))
    assert any(text.startswith("Ann wins") and "Ann 78 · Bob 90" in text for text in app.texts)
    assert app.shows("Winter · Stroke play")


def test_a_slip_is_mended_by_undo_or_by_touching_its_hole(sit):
    app = sit()
    seat(app, "Ann")
    app.touch("Holes", "Front nine", "Paper card", "Start")
    app.touch("4", "4", "4", after=0.15)
    app.touch("9", "Undo", "5", "Hole 2", "Picked up", "Other", "1", "4", "Done", *"3333")
    assert app.shows("Total 39 on the holes with a score")
    app.touch("Hole 2", "6")
    assert app.club.round_list.latest().summary.balls[0].strokes[:9] == (4, 6, 4, 5, 14, 3, 3, 3, 3)


def test_resume_goes_on_copying_after_the_app_has_stopped(tmp_path):
    with closing(Sitting(tmp_path)) as app:
        seat(app, "Ann", "Bob")
        app.touch("Holes", "Front nine", "Paper card", "Start", "Bob", *CARD[:4])
        assert app.club.round_list.latest().summary.balls[1].strokes[:5] == (4, 5, 3, 4, 0)
    with closing(Sitting(tmp_path)) as app:
        app.touch("Resume", *CARD[4:9])
        assert app.shows("Bob: paper card") and app.shows("Total 38")
        app.touch("Hole by hole")
        assert app.shows("Ann: how many strokes?")


def test_a_score_ahead_of_play_is_corrected_on_the_ordinary_card(sit):
    app = sit()
    seat(app, "Ann", "Bob")
    app.touch("Paper card", "Start", *CARD[:4], "Hole by hole", "Card")
    assert "Ann, hole 5" not in app.targets
    app.touch("Ann, hole 4", "7")
    assert app.table.card.score(0, 4).gross == 7


def test_three_buttons_copy_a_card_and_level_cards_go_on_to_a_play_off(sit):
    app = sit()
    seat(app, "Ann", "Bob")
    app.touch("Holes", "Front nine", "Ties", "Sudden death", "Paper card", "Start")
    app.press("next", "ok", "undo", *["ok"] * 20)
    assert app.view.prompt.key == "score" and app.table.card.extra_holes == [19]
    assert app.table.card.to_par(0) == app.table.card.to_par(1) == 0


def test_whoever_has_turned_up_goes_out_and_the_course_changes_for_the_next_round(sit):
    app = sit()
    event = begin(app.club, 5, rounds=2, holes=(1,), practice=False)
    show(app, event)
    app.touch("Groups", "Make a group", "Ed", "Bob", "Tee off")
    assert app.view.names == ["Ed", "Bob"]
    app.touch("4", "5", "Leaders")
    play_day(app.club, event)
    app.stage.refresh()
    app.touch("More", "Change course", "Another…")
    app.type("Home Links")
    app.touch("Done", "Begin round 2")
    assert app.view.setup.course == "Home Links"
    app.open(PastRounds(app.wiring.context))
    assert app.shows("The Open, round 1 · Stroke play") and not app.shows("wins")
