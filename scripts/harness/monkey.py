"""A monkey at the table: random touches, presses, keys and throws in the real window."""

import os
import random
from collections import Counter
from contextlib import ExitStack
from functools import partial
from pkgutil import resolve_name
from unittest.mock import patch

from companion.games import GAMES
from companion.golf.setup import Player, Setup
from hardware import service
from hardware.sticks import Sticks
from scripts.harness.driver import SMALL_SCREEN, Driver

LEAVING = ("Back", "Close", "Home")
"""Touched less often than the rest, so that the monkey gets deep into a screen."""


def _named(path):
    return resolve_name(f"companion.ui.screens.{path}")


class Monkey(Driver):
    """Failures are gathered, each with the acts that led to it. Nothing leaves the data folder."""

    def __init__(self, folder, seed=0, size=SMALL_SCREEN, camera="none"):
        super().__init__(size)
        from companion.ui.launcher import Launcher

        self.chance = random.Random(seed)
        self.acts, self.failures = [], []
        self.visits, self.layout_faults = Counter(), Counter()
        self._touched = Counter()
        self._fences = ExitStack()
        for fence in (
            patch.dict(os.environ, {service.POWER_OFF_VARIABLE: ""}),
            patch.object(Sticks, "find", lambda _: []),
            patch("companion.devices.sharing.home_address", lambda: "127.0.0.1"),
            patch("hardware.speech.Speaker.say", lambda *_: None),
            patch("hardware.sound.Chimes.play", lambda *_: None),
            patch("companion.ui.display._turn_window", lambda _: None),
            patch("companion.ui.wiring.Wiring.recover", self._noting_failures()),
        ):
            self._fences.enter_context(fence)
        self.launcher = Launcher(self.stage, folder, demo=False, camera=camera)
        self.frame()

    def _noting_failures(self):
        from companion.ui.wiring import Wiring

        recover = Wiring.recover

        def note(wiring, failure):
            self.failures.append((failure, self.acts[-12:]))
            recover(wiring, failure)

        return note

    def close(self):
        self.launcher.close()
        self._fences.close()
        super().close()

    def settle(self):
        self.frame()
        screen = type(self.stage.screen).__name__
        self.visits[screen] += 1
        self.layout_faults.update(f"{screen}: {fault}" for fault in self.faults())

    def romp(self, acts, outing=60):
        for number in range(acts):
            if number % outing == 0:
                self._set_out()
            self._act()

    def _set_out(self):
        """From places that chance alone would seldom reach."""
        self.stage.go_home()
        self.acts.append("<set out>")
        [start] = self.chance.choices((self._tee_off, self._visit, self._do_a_job), (2, 2, 1))
        self.stage.post(start)
        self.settle()

    def _tee_off(self):
        from companion.ui.screens.play.screen import PlayScreen

        context = self.launcher.wiring.context
        game, practice = self.chance.choice(list(GAMES)), self.chance.random() < 0.7
        setup = Setup(
            game=game,
            course=context.club.draft(game, practice).course,
            players=tuple(map(Player, ("Ann", "Bob", "Cat")[: self.chance.randint(1, 3)])),
            practice=practice,
            holes=(1, 2),
        )
        self.stage.open(PlayScreen(context, context.club.new_round(setup)))

    def _visit(self):
        from companion.ui.screens.home import PLACES

        self.stage.open(_named(self.chance.choice(PLACES).screen)(self.launcher.wiring.context))

    def _do_a_job(self):
        from companion.ui.screens.system.settings import JOBS

        _section, _label, job = self.chance.choice(JOBS)
        _named(job)(self.stage, self.launcher.wiring.context)

    def _act(self):
        chance, pause = self.chance, self.chance.choice((0.1, 1, 1, 1, 1, 1))
        kinds = {
            partial(self._touch_a_target, pause): 70,
            partial(self._touch_anywhere, pause): 8,
            partial(self._press, chance.choice(("previous", "next", "ok", "ok", "undo"))): 16,
            partial(self._type, chance.choice("0123456789 -+.,aLR[é\b\n")): 6,
        }
        chance.choices(list(kinds), list(kinds.values()))[0]()

    def _touch_a_target(self, pause):
        targets, screen = self.stage.painted.targets, type(self.stage.screen)
        weights = [
            (4 if target.likely else 0.3 if target.name in LEAVING else 1)
            + 3 / (1 + self._touched[screen, target.name])
            for target in targets
        ]
        [target] = self.chance.choices(targets, weights)
        self._touched[screen, target.name] += 1
        self.acts.append(target.name)
        self.touch_at(*target.box.centre, after=pause)

    def _touch_anywhere(self, pause):
        point = (self.chance.randrange(800), self.chance.randrange(480))
        self.acts.append(point)
        self.touch_at(*point, after=pause)

    def _press(self, button):
        self.acts.append(f"<{button}>")
        self.now += 1
        self.stage.press(button)
        self.settle()

    def _type(self, key):
        self.acts.append(f"<key {key!r}>")
        self.type(key)
