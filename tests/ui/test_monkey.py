from contextlib import closing

from scripts.harness.monkey import Monkey


def test_random_touches_and_presses_raise_nothing(data_folder):
    with closing(Monkey(data_folder, seed=1)) as monkey:
        monkey.romp(120, outing=15)
    assert not monkey.failures
    assert len(monkey.visits) > 5


def test_the_monkey_notices_a_failure(data_folder):
    with closing(Monkey(data_folder)) as monkey:
        monkey.stage.post(lambda: 1 / 0)
        monkey.settle()
    assert [type(failure) for failure, _acts in monkey.failures] == [ZeroDivisionError]
