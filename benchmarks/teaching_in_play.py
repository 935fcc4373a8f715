"""Plays GolfProfi on the drawn tray with nothing set up, and counts the touches that dice cost.

    python -m benchmarks.teaching_in_play --rounds 4 --players 2

Each throw is one picture, which goes through the app's reader, calibration and learning.
"""

from __future__ import annotations

import random
from collections import Counter
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import cv2
import numpy as np

from calibration.from_play import SelfCalibration
from companion.clubhouse.clubhouse import Clubhouse
from companion.devices.dice_tray import seen_throw
from companion.devices.expected_dice import expected_dice
from companion.devices.readers import OwnersDice
from companion.golf.dice import Faces
from companion.golf.prompts import LookUp, Throw
from companion.golf.setup import Player
from companion.round.turns import PLAYER
from companion.table.table import Table
from hardware.cameras.simulated import demo_tray
from hardware.events import Thrown
from hardware.render.box import style_of
from hardware.vision.profile import Profile
from scripts.harness.golfers.golfprofi import HANDICAPS, Golfer
from scripts.harness.playing import NAMES, setup_for


class Tray:
    def __init__(self, club: Clubhouse, seed: int) -> None:
        self._club = club
        self._rng = np.random.default_rng(seed)
        self._drawn = demo_tray()
        self._read = OwnersDice(club.folder)
        self._calibration = SelfCalibration()
        self._profile: Profile | None = None

    def throw(self, table: Table) -> Faces:
        scheme = table.dice
        expected = expected_dice(scheme, {})
        faces = tuple(str(self._rng.choice(die.faces)) for die in scheme.dice)
        styles = [style_of(die) for die in expected[: len(faces)]]
        dice = self._drawn.scatter(self._rng, faces, styles)
        frame = self._drawn.render(dice, frame_number=int(self._rng.integers(1000)))
        self._club.learner.wait()
        thrown = Thrown(self._read(frame, expected, self._profile), frame, expected, 0)
        self._calibration.keep(thrown, self._profile)
        if self._calibration.due:
            self._profile = self._calibration.learn(self._read, self._profile) or self._profile
        table.see(seen_throw(scheme, thrown), table.throw_token)
        return faces


def put_right(table: Table, faces: Faces) -> Counter[str]:
    """Do what the screen asks until the throw stands as it fell, and count the touches."""
    view = table.view
    if view.offer is None:
        given = next(one for one in view.results[0].given if isinstance(one.prompt, Throw))
        if given.answer == faces:
            return Counter(unasked=1)
        print(f"Sure and wrong: {given.prompt.text} {given.answer} for {faces}")
        table.amend(view.token, given.position, faces)
        return Counter(wrong=1, touches=2)
    seen = view.offer.throws[0]
    if view.offer.usable and seen.faces == faces:
        table.use_offer(view.token)
        return Counter(confirmed=1, touches=1)
    known = seen.faces or seen.sure_faces
    table.answer(view.token, faces)
    to_name = sum(guess != face for guess, face in zip(known, faces, strict=False))
    return Counter(named=1, touches=1 + (to_name or len(faces)))


def play(table: Table, golfer: Golfer, tray: Tray) -> Counter[str]:
    counts = Counter[str]()
    while (prompt := table.prompt) is not None:
        choices = (given for given in table.view.standing if given.prompt.key != PLAYER)
        wishes = ((given, golfer.wants(table, given.prompt)) for given in choices)
        change = next((wish for wish in wishes if wish[1] not in (None, wish[0].answer)), None)
        if change:
            table.amend(table.token, change[0].position, change[1])
        elif isinstance(prompt, LookUp):
            table.answer(table.token, table.book.charts.practice.get(prompt.cell))
        elif (wanted := golfer.wants(table, prompt)) is not None:
            table.answer(table.token, wanted)
        else:
            counts += put_right(table, tray.throw(table)) + Counter(throws=1)
    return counts


@click.command(help=__doc__)
@click.option("--rounds", default=4)
@click.option("--players", default=2, type=click.IntRange(1, len(HANDICAPS)))
@click.option("--seed", default=0)
def main(rounds: int, players: int, seed: int) -> None:
    cv2.setNumThreads(1)
    seated = tuple(map(Player, NAMES[:players], HANDICAPS))
    with TemporaryDirectory() as folder, Clubhouse(Path(folder), random.Random(seed)) as club:
        tray = Tray(club, seed)
        for cell, text in club.book("golfprofi").charts.practice.items():
            if cell.table == "dice":
                club.book("golfprofi").put(cell, text)
        for number in range(1, rounds + 1):
            golfer = Golfer(random.Random(seed + number), gives_values=True)
            with closing(club.new_round(setup_for(club, "golfprofi", seated, False))) as table:
                print(f"Round {number}: {dict(play(table, golfer, tray))}", flush=True)


if __name__ == "__main__":
    main()
