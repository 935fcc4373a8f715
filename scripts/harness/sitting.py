"""A sitting at the table: the whole app in the real window, and a player who works it by touch."""

import random
from itertools import starmap, zip_longest

from companion.clubhouse.clubhouse import Clubhouse
from companion.games import GAMES
from companion.golf.prompts import Choose, Distance, Number, Throw
from companion.golf.setup import Player, Setup
from companion.round.turns import PLAYER
from scripts.harness.driver import SMALL_SCREEN, Driver

NAMES = ("Ann", "Bob", "Cat", "Dev")


def render_throws(folder, throws):
    """Save a picture of two white dice for each pair of faces, for the camera to show in turn."""
    import cv2
    import numpy as np

    from hardware.render.die import DieStyle
    from hardware.render.tray import DrawnTray

    folder.mkdir(parents=True, exist_ok=True)
    tray, rng = DrawnTray(seed=0), np.random.default_rng(0)
    for number, faces in enumerate(throws):
        dice = tray.scatter(rng, faces, [DieStyle.coloured("white")] * len(faces))
        cv2.imwrite(str(folder / f"{number:04}.jpg"), tray.render(dice, frame_number=number))
    return folder


def random_throws(count, seed=0):
    chance = random.Random(seed)
    return [(chance.choice("123456"), chance.choice("123456")) for _ in range(count)]


class Sitting(Driver):
    def __init__(self, folder, camera="none", demo=False, size=SMALL_SCREEN, seed=0, welcomed=True):
        """Unless `welcomed` is False, a new owner has already chosen every box."""
        super().__init__(size)
        from companion.ui.wiring import Wiring

        self.club = Clubhouse(folder, random.Random(seed))
        if welcomed and not demo and self.club.boxes.is_first_start:
            self.club.boxes.choose(GAMES)
        self.wiring = Wiring(self.stage, self.club, demo=demo, camera=camera and str(camera))
        self.camera = self.wiring.context.camera
        self.stage.on_failure = None
        self.settle()

    def close(self):
        self.wiring.close()
        self.club.close()
        super().close()

    @property
    def table(self):
        return next(screen.table for screen in self.stage.screens if hasattr(screen, "table"))

    @property
    def view(self):
        return self.table.view

    def start(self, names=NAMES[:2], game="challenge-golf", practice=True, handicaps=(), **options):
        """Begin a round without going through the New round screen."""
        from companion.ui.screens.play.screen import PlayScreen

        course = self.club.draft(game, practice).course
        players = tuple(starmap(Player, zip_longest(names, handicaps[: len(names)])))
        setup = Setup(game=game, course=course, players=players, practice=practice, **options)
        self.open(PlayScreen(self.wiring.context, self.club.new_round(setup)))

    def throw(self):
        """Throw as a hand would, which is no touch. With no camera, use the virtual dice."""
        if self.camera.tray is None:
            self.touch("Virtual dice")
            return
        token = self.view.token
        self.wait_for(lambda: self.camera.can_throw)
        self.camera.throw()
        self.wait_for(lambda: self.view.token != token)
        self.settle()

    def throw_and_confirm(self):
        """Throw, and take the reader's best guess if it is unsure."""
        self.throw()
        if self.view.offer:
            self.touch("Use it")

    def give(self, prompt, answer):
        """Find an answer on the screen and touch it, by the shortest way there is."""
        label = prompt.describe(answer)
        if isinstance(prompt, Number) and isinstance(answer, int):
            label = str(answer)
            if label not in self.targets:
                self.touch("Other", *label, "Done")
                return
        if label not in self.targets:
            # The answers to a throw lie below any standing choice, which has a More of its own.
            self.touch("More", nth=-1 if isinstance(prompt, Throw) else 0)
        if label not in self.targets and isinstance(prompt, Distance):
            self.touch("Exact yards", *str(prompt.shot(answer)[1]), "Done")
            if self.stage.screen.covers:
                return
            label = prompt.shot(answer)[0].label
        while label not in self.targets:
            self.touch("Next page")
        self.touch(label, nth=-1)

    def play_on(self, golfer):
        """Do the next thing that a golfer from `scripts.harness.golfers` wants."""
        view = self.view
        if view.offer:
            self.touch("Use it" if view.offer.usable else "Ignore")
        elif not self._changed_a_default(golfer):
            self._answer(golfer, view.prompt)

    def _changed_a_default(self, golfer):
        for given in self.view.standing:
            if given.prompt.key == PLAYER:
                ball = golfer.next_ball(self.table)
                if ball not in (None, self.view.up):
                    self.touch(self.view.balls[ball].name)
                    return True
            elif golfer.wants(self.table, given.prompt) not in (None, given.answer):
                wanted = golfer.wants(self.table, given.prompt)
                if given.prompt.text in self.targets:
                    self.touch(given.prompt.text)
                self.give(given.prompt, wanted)
                return True
        return False

    def _answer(self, golfer, prompt):
        wanted = golfer.wants(self.table, prompt)
        if wanted is None and isinstance(prompt, Throw):
            self.throw()
            return
        if wanted is None:
            wanted = prompt.default
        if wanted is None:
            wanted = prompt.options[0].value if isinstance(prompt, Choose) else prompt.lowest
        self.give(prompt, wanted)
