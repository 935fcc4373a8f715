"""Learning while playing, with real pictures going through the real reader."""

from dataclasses import replace

import pytest

from calibration.misreads import Misreads
from companion.devices.dice_tray import seen_throw
from companion.devices.expected_dice import expected_dice
from companion.devices.readers import OwnersDice
from companion.golf.dice import BLACK_DIE
from companion.golf.prompts import Choose, LookUp, Throw
from companion.table.learning import _worth_learning
from companion.table.view import SeenThrow
from hardware.events import Thrown
from hardware.vision.reader import read_dice
from hardware.vision.reading import Reading, Reason, SeenDie
from scripts.harness.playing import setup_for
from tests.special_dice import picture


class Sitting:
    """A round of GolfProfi, at its first shot."""

    def __init__(self, clubhouse, practice=False):
        self.club, self.dice = clubhouse, OwnersDice(clubhouse.folder)
        self.table = clubhouse.new_round(setup_for(clubhouse, "golfprofi", practice=practice))
        while not (isinstance(prompt := self.table.prompt, Throw) and prompt.key == "shot"):
            if isinstance(prompt, LookUp):
                self.answer(None)
            else:
                self.answer(
                    prompt.options[0].value if isinstance(prompt, Choose) else prompt.default
                )
        self.scheme = prompt.scheme
        self.expected = expected_dice(self.scheme, {})
        self.faces = self.expected[0].faces

    def answer(self, answer):
        self.table.answer(self.table.token, answer)

    def throw(self, face, seed=0, early=False):
        frame = picture((self.expected[0], face), seed=seed)
        event = Thrown(self.dice(frame, self.expected, None), frame, self.expected, 0)
        self.table.see(seen_throw(self.scheme, event), self.table.throw_token - early)

    def correct(self, face):
        thrown = [one for one in self.table.view.results[0].given if one.prompt.key == "shot"]
        self.table.amend(self.table.token, thrown[0].position, (face,))

    @property
    def learnt(self):
        self.club.learner.wait()
        taught = self.dice.shelf.get(self.expected[0].name)
        return list(taught.faces.elements()) if taught else []


@pytest.fixture
def sitting(clubhouse):
    sitting = Sitting(clubhouse)
    yield sitting
    sitting.table.close()


def test_a_face_is_asked_for_then_offered_then_known(clubhouse):
    offers = []
    for seed in (1, 2, 4):
        sitting = Sitting(clubhouse)
        face = sitting.faces[0]
        sitting.throw(face, seed)
        offer = sitting.table.view.offer
        offers.append(offer and offer.usable)
        if offer and offer.usable:
            sitting.table.use_offer(sitting.table.token)
        elif offer:
            sitting.answer((face,))
        learnt = sitting.learnt
        sitting.table.close()
    assert offers == [False, True, None]
    assert learnt == [face, face]


def test_corrections_undo_and_redo_keep_the_example_in_step(sitting):
    slip, face = sitting.faces[:2]
    sitting.throw(face)
    sitting.answer((slip,))
    sitting.correct(face)
    table, seen = sitting.table, [sitting.learnt]
    for travel in (table.undo, table.undo, table.redo, table.redo):
        travel(table.token)
        seen.append(sitting.learnt)
    assert seen == [[face], [slip], [], [slip], [face]]


def test_a_corrected_reading_is_kept_as_a_misread(clubhouse):
    table = clubhouse.new_round(setup_for(clubhouse, practice=False))
    while not isinstance(table.prompt, Throw):
        table.answer(table.token, table.prompt.default or table.prompt.options[0].value)
    expected = expected_dice(table.dice, {})
    frame = picture(*[(die, "3") for die in expected])
    unsure = replace(read_dice(frame, expected), reason=Reason("unclear", "Hard to see."))
    table.see(seen_throw(table.dice, Thrown(unsure, frame, expected, 0)), table.throw_token)
    table.answer(table.token, ("5",) * len(expected))
    table.close()
    clubhouse.learner.wait()
    assert len(Misreads(clubhouse.folder)) == 1


def test_undo_takes_the_example_back_after_a_restart(sitting, clubhouse):
    sitting.throw(sitting.faces[0])
    sitting.answer(sitting.faces[:1])
    assert sitting.learnt
    sitting.table.close()
    sitting.table = clubhouse.open_round(sitting.table.id)
    sitting.table.undo(sitting.table.token)
    assert not sitting.learnt


@pytest.mark.parametrize("early", [True, False], ids=["thrown before its turn", "ignored"])
def test_a_roll_typed_beside_old_dice_teaches_nothing(sitting, early):
    sitting.throw(sitting.faces[0], early=early)
    if not early:
        sitting.table.dismiss_offer(sitting.table.token)
    sitting.answer(sitting.faces[1:2])
    assert not sitting.learnt


@pytest.mark.parametrize(
    ("guesses", "typed", "learnt"),
    [
        ("??", "24", {}),
        ("??", "33", {1: "3", 2: "3"}),
        ("4?", "24", {1: "4", 2: "2"}),
    ],
)
def test_two_whites_are_told_apart_only_by_elimination(guesses, typed, learnt):
    whites = [SeenDie(face, "white", (0, 0), 1, cutout=object(), doubted=True) for face in guesses]
    black = SeenDie("1", "black", (0, 0), 1, cutout=object())
    throw = SeenThrow(BLACK_DIE, None, "unsure", reading=Reading((), matched=(black, *whites)))
    assert {at: face for at, face, _ in _worth_learning(throw, ("1", *typed))} == learnt
