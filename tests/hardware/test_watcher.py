"""The watcher and the real reader, on the simulated tray."""

from dataclasses import replace

import numpy as np
import pytest

from hardware.cameras import simulated_moves
from hardware.cameras.simulated import SimulatedTray
from hardware.events import TrayState
from hardware.render.die import DrawnDie
from hardware.render.hand import Hand
from hardware.render.tray import DrawnTray
from hardware.render.view import Viewpoint
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie, Reading, Reason
from hardware.vision.watcher.throws import Watcher

PAIR = (ExpectedDie(), ExpectedDie())
TRAY = DrawnTray(view=Viewpoint(480, 360, scale=34), half_width=5.8, half_height=4.1)
FIRST = [DrawnDie("3", -3, -1, 20), DrawnDie("4", 2, 1.5, 65)]
ELSEWHERE = [DrawnDie("3", 3.5, -2.5, 50), DrawnDie("4", -1, 2.5, 10)]


class Watched:
    def __init__(self, expected=PAIR, lying=(), read=read_dice, **options):
        self.camera = SimulatedTray(0, TRAY, paced=False, **options)
        self.camera.dice = list(lying)
        self.watcher = Watcher(read=read)
        self.watcher.expect(expected, 1)
        self.states = []
        assert self.run() == []

    def run(self, moments=(), then=9):
        """The throws reported while these moments pass, and for some frames after."""
        self.camera.play(moments)
        throws = []
        while self.camera.busy or (then := then - 1) >= 0:
            capture = self.camera.capture()
            if thrown := self.watcher.see(capture.frame, capture.seconds):
                throws.append(thrown)
            if [self.watcher.status.state] != self.states[-1:]:
                self.states.append(self.watcher.status.state)
        return throws

    def roll(self, dice, late_frames=0, lying=(), then=9):
        return self.run(
            simulated_moves.roll(dice, np.random.default_rng(1), late_frames, lying), then
        )


def faces(throws):
    return ["".join(sorted(die.face for die in thrown.reading.dice)) for thrown in throws]


@pytest.mark.parametrize("shake", [0, 1.5])
def test_a_throw_is_reported_once_within_eight_frames(shake):
    tray = Watched(shake=shake)
    throws = tray.roll(FIRST, then=8)
    assert faces(throws) == ["34"] and throws[0].reading.sure
    assert tray.run(then=50) == []
    assert tray.states == [TrayState.READY, TrayState.ROLLING, TrayState.READ, TrayState.READY]


@pytest.mark.parametrize("count", [1, 2])
def test_the_same_faces_again_are_a_new_throw_though_the_tray_never_lay_empty(count):
    tray = Watched(PAIR[:count], FIRST[:count])
    assert tray.run(simulated_moves.collect(FIRST[:count]), then=0) == []
    assert faces(tray.roll(ELSEWHERE[:count])) == ["34"[:count]]


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("distance", [0.5, 2.5])
def test_a_nudge_is_no_throw(count, distance):
    dice = FIRST[:count]
    tray = Watched(PAIR[:count])
    assert len(tray.roll(dice)) == 1
    assert tray.run(simulated_moves.nudge(dice, replace(dice[0], x=dice[0].x + distance))) == []
    assert tray.watcher.status.state is TrayState.READY


@pytest.mark.parametrize("hover_frames", [0, 60])
def test_a_passing_hand_is_no_throw(hover_frames):
    tray = Watched(lying=FIRST)
    tray.camera.lock_controls()
    assert tray.run(simulated_moves.pass_hand(FIRST, hover_frames), then=55) == []
    assert tray.watcher.status.state is TrayState.READY


def test_changes_of_light_are_no_throw_even_through_darkness():
    tray = Watched()
    assert len(tray.roll(FIRST)) == 1
    for light in [(0.5, 0.6, 0.8), (0.0, 0.0, 0.0), (1.1, 1.0, 0.9)]:
        tray.camera.light = light
        assert tray.run(then=55) == []
    tray.run(simulated_moves.collect(FIRST))
    assert faces(tray.roll(ELSEWHERE)) == ["34"]


def test_a_knocked_camera_is_no_throw():
    tray = Watched(lying=FIRST)
    for step in range(1, 7):
        tray.camera.aim = (step * 8, step * 3)
        assert tray.run(then=1) == []
    assert tray.run(then=55) == []


def test_a_late_die_is_waited_for():
    throws = Watched().roll(FIRST, late_frames=35)
    assert faces(throws) == ["34"] and not throws[0].corrects


def test_a_very_late_die_corrects_the_short_throw():
    tray = Watched()
    [short] = tray.roll(FIRST[:1], then=55)
    assert short.reading.reason.code == "missing"
    assert tray.watcher.status.state is TrayState.CHECK
    tray.watcher.expect(PAIR, 2)
    [whole] = tray.roll(FIRST[1:], lying=FIRST[:1])
    assert (faces([whole]), whole.corrects, whole.token) == (["34"], True, 1)


def test_a_die_left_lying_must_be_thrown_too():
    tray = Watched(lying=FIRST)
    again = [replace(die, face=face) for die, face in zip(ELSEWHERE, "62", strict=True)]
    tray.run([simulated_moves.Moment(FIRST[1:])])
    assert tray.roll(again[:1], lying=FIRST[1:]) == []
    assert "left lying" in tray.watcher.status.reason
    tray.run([simulated_moves.Moment(again[:1])])
    assert faces(tray.roll(again[1:], lying=again[:1])) == ["26"]


def test_a_throw_keeps_the_token_under_which_it_left_the_hand():
    tray = Watched(lying=FIRST)
    tray.run(simulated_moves.collect(FIRST), then=0)
    tray.watcher.expect(PAIR, 2)
    rolling = list(simulated_moves.roll(ELSEWHERE, np.random.default_rng(1)))
    tray.run(rolling[:7], then=0)
    tray.watcher.expect(PAIR, 3)
    assert [thrown.token for thrown in tray.run(rolling[7:])] == [2]


def test_repeated_frames_in_mid_roll_are_not_rest():
    rolling = simulated_moves.roll(FIRST, np.random.default_rng(1))
    assert faces(Watched().run(moment for moment in rolling for _ in range(5))) == ["34"]


def test_dice_count_though_a_hand_is_already_coming_for_them():
    tray = Watched()
    assert tray.roll(FIRST, then=3) == []
    assert faces(
        tray.run(simulated_moves.Moment(FIRST, Hand(0, 14 - step / 2)) for step in range(8))
    ) == ["34"]


def test_a_hand_fidgeting_at_the_edge_does_not_hold_up_a_throw():
    tray = Watched()
    moments = [
        *simulated_moves.roll(FIRST, np.random.default_rng(1)),
        *[simulated_moves.Moment(FIRST)] * 25,
    ]
    hands = [Hand(number % 4 / 2, 11.6) for number in range(len(moments))]
    throws = tray.run(
        map(simulated_moves.Moment, (moment.dice for moment in moments), hands), then=0
    )
    assert faces(throws) == ["34"]


def test_dice_that_the_reader_cannot_find_are_an_unsure_throw():
    blind = Reading((), Reason("missing", "No dice in the tray."))
    tray = Watched(read=lambda *_: blind)
    assert [thrown.reading for thrown in tray.roll(FIRST)] == [blind]
    assert tray.run(simulated_moves.collect(FIRST), then=55) == []


def trembling(dice, frames, **how):
    rolling = simulated_moves.roll(dice, np.random.default_rng(1))
    return [*rolling, *simulated_moves.tremble(dice, frames, **how)]


@pytest.mark.parametrize("how", [{"rock": 12}, {"spin": 17}])
@pytest.mark.parametrize("frames", [16, 75])
def test_dice_that_are_taken_while_one_still_trembles_are_reported_once(how, frames):
    tray = Watched()
    throws = tray.run([*trembling(FIRST, frames, **how), *simulated_moves.collect(FIRST)], then=20)
    assert faces(throws) == ["34"]
    assert faces(tray.roll(ELSEWHERE)) == ["34"]


@pytest.mark.parametrize("count", [1, 2])
def test_a_die_that_spins_on_is_unsure_until_it_falls(count):
    tray = Watched(PAIR[:count])
    [early] = tray.run(trembling(FIRST[:count], 90, spin=17), then=0)
    assert early.reading.reason.code == "moving"
    fallen = [replace(FIRST[0], face="6", x=-2.4), *FIRST[1:count]]
    [settled] = tray.run([simulated_moves.Moment(fallen)], then=20)
    assert settled.corrects and settled.reading.sure
    assert faces([settled]) == ["6" if count == 1 else "46"]


def test_a_short_spin_is_waited_for():
    fallen = [replace(FIRST[0], face="6"), FIRST[1]]
    throws = Watched().run([*trembling(FIRST, 25, spin=17), simulated_moves.Moment(fallen)], 20)
    assert faces(throws) == ["46"] and throws[0].reading.sure


def test_a_throw_in_a_videos_last_frames_is_reported():
    tray = Watched()
    assert tray.roll(FIRST, then=5) == []
    assert faces([tray.watcher.finish()]) == ["34"]
    assert tray.watcher.finish() is None
