from functools import partial

import pytest

from companion.ui import startup
from companion.ui.kit import (
    Button,
    Column,
    Dialogue,
    Drawing,
    Item,
    Keyboard,
    Keypad,
    Menu,
    Row,
    Screen,
    Space,
    Text,
    whole_number,
)
from hardware.display import find_display
from scripts.harness.driver import LARGE_SCREEN


class Asking(Screen):
    """Asks a new question after each answer, with the buttons in the same places."""

    def __init__(self):
        self.answers = []

    def question(self):
        return len(self.answers)

    def back(self):
        self.answers.pop()

    def build(self):
        lies = ("Fairway", "Rough", "Trap")
        answer = self.answers.append
        return Row([Button(lie, partial(answer, lie), likely=lie == "Rough") for lie in lies])


@pytest.fixture
def asking(driver):
    return driver.open(Asking())


def test_a_double_touch_gives_one_answer(driver, asking):
    driver.touch("Trap")
    driver.touch("Trap", after=0.1)
    assert asking.answers == ["Trap"]
    driver.touch("Fairway", after=0.1)
    driver.touch("Fairway", after=0.5)
    assert asking.answers == ["Trap", "Fairway", "Fairway"]


def test_a_double_press_of_ok_gives_one_answer(driver, asking):
    driver.key("enter")
    driver.key("enter", after=0.1)
    assert asking.answers == ["Rough"]


def test_a_touch_is_dropped_if_the_question_changes_under_the_finger(driver, asking):
    point = driver.find("Trap").box.centre
    driver.finger("down", *point)
    driver.settle()
    asking.answers.append("a throw")
    driver.finger("up", *point)
    driver.settle()
    assert asking.answers == ["a throw"]


def test_sliding_off_a_button_cancels_the_touch(driver, asking):
    driver.finger("down", *driver.find("Trap").box.centre)
    driver.settle()
    driver.finger("move", *driver.find("Fairway").box.centre)
    driver.finger("up", *driver.find("Fairway").box.centre)
    driver.settle()
    assert asking.answers == []


def test_the_focus_starts_on_the_likeliest_answer_and_wraps(driver, asking):
    assert driver.focused == "Rough"
    driver.key("right", "right", "enter")
    assert asking.answers == ["Fairway"]
    assert driver.focused == "Rough"
    driver.key("escape")
    assert asking.answers == []


def test_touches_land_on_the_large_screen(driver, asking):
    driver.resize(LARGE_SCREEN)
    driver.touch("Trap", "Fairway")
    assert asking.answers == ["Trap", "Fairway"]


def test_the_keyboard_types_by_touch_and_from_real_keys(driver, asking):
    names = []
    driver.open(Keyboard("Name", names.append))
    driver.touch("a", "n", "n", "x", "Delete", "Space", "Accents", "é", after=0.05)
    driver.type("[size=abc]!")
    driver.key("backspace", "right", "left")
    assert driver.shows("Ann É[size=abc]")
    driver.touch("Done")
    assert names == ["Ann É[size=abc]"]


def test_the_keypad_says_why_it_refuses_and_keeps_the_text(driver, asking):
    numbers = []
    driver.open(Keypad("Strokes", lambda text: numbers.append(whole_number(text, 1, 30))))
    driver.touch("4", "5", "Done")
    assert driver.shows("from 1 to 30") and driver.shows("45")
    driver.touch("Delete")
    driver.type("")
    driver.key("enter")
    assert numbers == [4]
    assert driver.stage.screen is asking


def test_a_long_menu_turns_pages_and_closes_on_a_pick(driver, asking):
    picked = []
    driver.open(Menu("Many", [Item(f"No. {n}", partial(picked.append, n)) for n in range(40)]))
    assert "No. 39" not in driver.targets
    driver.touch("Next page", "No. 39")
    assert picked == [39]
    assert driver.stage.screen is asking


def test_a_touch_outside_a_sheet_closes_it_and_answers_nothing(driver, asking):
    driver.open(Dialogue("Note", "Something happened."))
    driver.touch_at(400, 20)
    assert driver.stage.screen is asking
    assert asking.answers == []


def test_a_failure_in_a_screen_is_reported(driver, asking):
    failures = []
    driver.stage.on_failure = failures.append
    driver.key("escape")
    assert [type(failure) for failure in failures] == [IndexError]


def test_the_audit_finds_each_kind_of_fault(driver):
    def twice(painter, box):
        Button("Over", print).paint(painter, box)
        Button("Under", print).paint(painter, box)

    class Cramped(Screen):
        def build(self):
            top = [Text("Unbreakable", span=30), Text("Tiny", 12), Button("x", print, span=40)]
            return Column([Row(top), Drawing(twice), Space()])

    driver.stage.open(Cramped())
    driver.frame()
    assert [fault.split(":")[0] for fault in driver.faults()] == [
        "clipped text 'Unbreakable'",
        "small text 'Tiny'",
        "small target 'x'",
        "'Over' overlaps 'Under'",
    ]


@pytest.mark.parametrize(
    ("environment", "provider"),
    [
        ({"SDL_VIDEODRIVER": "kmsdrm", "DISPLAY": ":0"}, "probesysfs,provider=mtdev"),
        ({"DISPLAY": ":0"}, "mouse,disable_multitouch"),
    ],
)
def test_each_backend_has_one_source_of_touches(environment, provider):
    assert list(startup.input_providers(startup.on_console(environment)).values()) == [provider]


def test_the_touch_display_is_preferred_to_hdmi(tmp_path):
    connectors = {"card0-DSI-1": "disconnected", "card1-HDMI-A-1": "connected"}
    for name, status in {**connectors, "card2-DSI-2": "connected"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "status").write_text(f"{status}\n")
    assert find_display(tmp_path).card == "2"
