"""Previous, next, OK and undo: dials, groups, slips, the legend and the knob."""

import random
import statistics
from contextlib import closing
from functools import partial

import pytest
from gpiozero.pins.mock import MockFactory

from companion.games import GAMES
from companion.ui.kit import Button, Column, Dialogue, Group, Item, Keypad, Row, Screen, Shortlist
from companion.ui.kit.focus import Focus
from companion.ui.kit.legend import words_for
from companion.ui.kit.stops import is_risky
from scripts.harness.driver import KEYS
from scripts.harness.effort import play_round
from scripts.harness.golfers import golfer_for
from scripts.harness.knob import KNOB_PINS, turn
from scripts.harness.monkey import Monkey
from scripts.harness.pressing import ButtonSitting, without_pixels
from scripts.harness.sitting import render_throws


@pytest.fixture
def app(tmp_path):
    with closing(ButtonSitting(tmp_path / "data")) as sitting:
        yield sitting


def on_the_tee(app):
    app.start(("Ann",))
    app.touch("Boomer")
    app.table.answer(app.table.token, ("1", "2"))  # no wind
    app.stage.refresh()
    app.settle()
    app.touch("Wood 250")
    return app


def shot(app):
    return app.view.standing[-1].label


def test_a_turn_sets_the_distance_without_ok_and_is_one_step_to_undo(app):
    on_the_tee(app).press(*["previous"] * 8)
    assert words_for(app.stage.focus) == ("Change", "Done")
    app.rest()
    assert shot(app) == app.focused == "Long iron 170"
    app.press("undo")
    assert shot(app) == app.focused == "Wood 250"


def test_the_dial_stops_at_its_end_and_undo_puts_a_turn_back(app):
    on_the_tee(app).press(*["next"] * 6)
    assert app.focused == "Wood 280"
    before = app.view.undo
    app.press("undo")
    app.rest()
    assert (shot(app), app.focused, app.view.undo) == ("Wood 250", "Wood 250", before)


def test_ok_closes_the_dial_and_opens_it_again(app):
    on_the_tee(app).press("next", "ok")
    assert shot(app) == "Wood 260" and words_for(app.stage.focus) == ("Move", "Open")
    app.press("ok")
    assert app.focused == "Wood 260"


def test_with_no_camera_ok_goes_on_to_the_dice_and_stays_for_the_second_throw(sit):
    app = on_the_tee(sit())
    app.press("previous", "ok")
    assert (shot(app), app.focused) == ("Wood 240", "Roll 7")
    app.press("ok", "ok")
    assert app.shows("240 intended") and app.focused == "Fairway"


def test_dice_that_land_during_a_turn_take_the_mark_in_the_ring(sit, tmp_path):
    app = on_the_tee(sit(camera=render_throws(tmp_path / "throws", ["34", "34"])))
    app.press("previous")
    app.throw_and_confirm()
    assert app.shows("240 intended")
    app.throw()
    asked = app.view.token
    app.press("ok", after=0.1)
    assert app.view.token == asked


def test_a_fast_spin_is_drawn_once_and_the_push_is_ok(sit, monkeypatch):
    app, factory, drawn = sit(), MockFactory(), []
    app.wiring.context.pins.knob = dict(zip(("A", "B", "push"), KNOB_PINS.values(), strict=True))
    app.wiring.connect_pins(factory)
    on_the_tee(app)
    monkeypatch.setattr(app.stage.focus, "paint", drawn.append)
    turn(factory, -15)
    app.settle()
    assert app.focused == "Short iron 100" and len(drawn) == 1
    app.push(factory.pin(KNOB_PINS["pin_knob_push"]))
    assert shot(app) == "Short iron 100"


def test_the_hardware_check_counts_the_knobs_clicks(sit):
    app, factory = sit(), MockFactory()
    app.wiring.context.pins.knob = {"A": 24, "B": 25}
    app.wiring.connect_pins(factory)
    app.touch("Settings", "This machine", "Check the hardware")
    app.wait_for(lambda: "Look again" in app.targets)
    app.rest()
    app.touch("Knob", "Try it")
    turn(factory, 3)
    app.settle()
    assert app.shows("Clockwise\n3 clicks") and app.shows("Anticlockwise\n0 clicks")
    app.press("ok", "ok")
    assert app.shows("A on GPIO 24")


def test_taking_another_parts_pin_says_so(sit):
    app = sit()
    app.touch("Settings", "Buttons", "Knob A (CLK)", "GPIO 5")
    assert app.shows("Previous had that, and now has None.")


class Listing(Screen):
    def __init__(self):
        self.names, self.picked = ["Ann", "Bob"], []

    def build(self):
        removes = [Button(f"Remove {one}", partial(self.names.remove, one)) for one in self.names]
        keys = [Button(key, partial(self.picked.append, key)) for key in "abc"]
        return Column([Row(removes), Group(Row(keys), "Keys", start="b"), Button("Done", print)])


def test_a_group_is_one_stop_until_ok_opens_it(driver):
    screen = driver.open(Listing())
    assert [stop.name for stop in driver.stage.focus.stops][2:] == ["Keys", "Done"]
    driver.press("ok")
    assert (driver.focused, screen.picked) == ("b", [])
    driver.press("next", "ok", "next")
    assert (driver.focused, screen.picked) == ("Done", ["c"])


class Lies(Screen):
    def build(self):
        names = ("Fairway", "Rough", "Water", "Green")
        lies = Row([Button(name, print, likely=name == "Green") for name in names])
        players = Shortlist(Row([Button(name, print) for name in ("Ann", "Bob")]), ["Ann", "Bob"])
        trouble = Group(lies, "Trouble", only=("Rough", "Water"))
        return Column([players, Button("Help", print), Group(trouble, "Lies")])


def test_going_back_steps_over_an_inner_group_and_meets_the_shortlist_in_its_order(driver):
    driver.open(Lies())
    for name in ("Trouble", "Fairway", "Ann", "Bob", "Help"):
        driver.press("previous")
        assert driver.focused == name


def test_an_inner_group_leads_straight_on_into_the_outer_one(driver):
    driver.open(Lies())
    driver.press("previous", "ok")
    assert driver.focused == "Rough"
    driver.press("next", "next")
    assert (driver.focused, words_for(driver.stage.focus)) == ("Green", ("Move", "Press"))


def test_stray_oks_destroy_nothing(driver):
    screen = driver.open(Listing())
    driver.choose("Remove Ann")
    driver.press("ok", "ok", "ok")
    assert screen.names == ["Bob"]
    answers = [Item("Throw it away", screen.names.clear), Item("Keep it", print)]
    driver.open(Dialogue("Throw it away?", "", answers))
    driver.press("ok")
    assert screen.names == ["Bob"]


def test_holding_ok_repeats_on_a_stepper_alone(driver):
    driver.open(Listing())
    pad = driver.open(Keypad("Yards", print, text="1234"))
    for name, text in (("Delete", "1"), ("7", "17")):
        driver.ring(name)
        for _ in range(3):  # as a keyboard repeats a key that is held
            driver.now += 1
            driver.window.dispatch("on_key_down", KEYS["enter"], 0, None, [])
            driver.settle()
        driver.window.dispatch("on_key_up", KEYS["enter"], 0)
        assert pad.text == text


def reachable(screen, targets):
    """The boxes that the ring can get to, by a search over every press that acts on nothing."""
    found, tried, waiting = set(), set(), [()]
    while waiting:
        way, focus = waiting.pop(), Focus()
        focus.follow(screen, targets)
        for steps in way:
            focus.move(steps)
            focus.close_dial() if focus.dial else focus.target.action()
        if (stops := tuple(stop.box for stop in focus.stops)) in tried:
            continue
        tried.add(stops)
        waiting += [(*way, 0)] if focus.dial else []
        focus.move(-len(stops))
        for steps in range(len(stops)):
            if focus.on_closed_group:
                waiting.append((*way, steps))
            else:
                found.add(focus.target.box)
            focus.move(1)
    return found


class Inspector(Monkey):
    def settle(self):
        super().settle()
        screen, painted = self.stage.screen, self.stage.painted
        boxes = reachable(screen, painted.targets)
        # A picture's corners are also moved by the arrows beside it.
        assert {each.name for each in painted.targets if each.box not in boxes} <= {"Picture"}
        fresh = Focus()
        fresh.follow(screen, painted.targets)
        assert not (fresh.target and is_risky(fresh.target)), type(screen)
        legend = self.stage.legend.box
        assert not (legend and any(map(legend.overlaps, painted.inked))), type(screen)
        for panel in filter(legend.overlaps, painted.filled) if legend else ():
            assert panel.contains(legend.x, legend.y), type(screen)
            assert panel.contains(legend.right, legend.bottom), type(screen)


def test_on_every_screen_the_ring_reaches_everything_and_starts_on_nothing_risky(tmp_path):
    with closing(Inspector(tmp_path, seed=1)) as monkey, without_pixels(monkey.window):
        monkey.stage.presses.in_use = True
        monkey.romp(300, outing=10)
    assert len(monkey.visits) >= 18


@pytest.mark.parametrize("game", GAMES)
def test_a_stroke_takes_four_presses_at_most(app, game):
    with without_pixels(app.window):
        turns = play_round(app, game, players=4, seed=0, holes=(1, 2, 3))
    assert statistics.mean(presses for presses, _ in turns) <= 4
    assert app.touches == 0


def test_a_new_owner_gets_to_a_result_and_home_again_by_buttons_alone(tmp_path):
    with closing(ButtonSitting(tmp_path, welcomed=False)) as app, without_pixels(app.window):
        assert not app.shows("Touch")
        app.choose("Tee to Green", "Continue")
        assert app.stage.legend.box and not app.shows("touch")
        app.choose("Try the practice set", "Start")
        golfer = golfer_for("tee-to-green", random.Random(0))
        while not app.view.finished:
            app.play_on(golfer)
        app.choose("See the result", "Home")
        assert (app.focused, app.touches) == ("New round", 0)
