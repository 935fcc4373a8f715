import random
from dataclasses import replace

from companion.games.golfprofi import GAME
from companion.ui.screens.play.quiz import QuizScreen


def on_show(driver, game=GAME):
    return next(question for question in game.quiz if driver.shows(question.text))


def test_ten_different_questions_answered_rightly_pass(driver):
    driver.open(QuizScreen(GAME, random.Random(1)))
    asked, places = set(), set()
    for _ in range(10):
        question = on_show(driver)
        asked.add(question)
        places.add(list(driver.targets).index(question.right))
        driver.touch(question.right, "Next")
    assert len(asked) == 10
    assert len(places) > 1, "the right answer is always in one place"
    assert driver.shows("Licence passed")
    assert driver.shows("10 of 10 right first time")


def test_a_missed_question_shows_its_answer_and_comes_round_again(driver):
    game = replace(GAME, quiz=GAME.quiz[:2])
    driver.open(QuizScreen(game, random.Random(1)))
    missed = on_show(driver, game)
    driver.touch(missed.wrong[0])
    assert driver.shows("Not quite")
    assert missed.right not in driver.targets
    driver.touch("Next")
    driver.touch(on_show(driver, game).right, "Next")
    assert on_show(driver, game) == missed
    driver.touch(missed.right, "Next")
    assert driver.shows("1 of 2 right first time")
    driver.touch("New questions")
    assert driver.shows("0 of 2 right")


def test_every_question_fits_the_screen(driver):
    for question in GAME.quiz:
        driver.open(QuizScreen(replace(GAME, quiz=(question,))))
        driver.touch(question.wrong[-1])
        assert not driver.faults()
