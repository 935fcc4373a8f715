"""Keep this version's data as a fixture that every later version must open.

python -m scripts.release_data

Run it once for a release, and commit the new folder in tests/releases. Never remake an old one.
"""

import json
import random
import tempfile
from datetime import date
from importlib.metadata import version
from pathlib import Path

import click
import numpy as np

from calibration.learning import calibrate
from calibration.teaching import cut_out, shown
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.backup import make_backup
from companion.games import GAMES
from companion.golf.setup import FRONT_NINE
from companion.scoring.tournaments.event import Cut
from hardware.render.box import style_of
from hardware.render.die import DieStyle
from hardware.render.tray import DrawnTray
from hardware.vision.reading import ExpectedDie
from hardware.vision.taught.shelf import Shelf
from scripts.harness.bots import Bot
from scripts.harness.playing import setup_for
from scripts.harness.tournaments import begin, play_day
from tests.releases import RELEASES, TAUGHT_DIE, what_it_holds


def play_rounds(club: Clubhouse) -> None:
    """For each game: three cards for the book, and a round left in the middle of a hole."""
    for seed, game in enumerate(GAMES):
        rng = random.Random(seed)
        for _ in range(3):
            setup = setup_for(club, game, practice=False, score_only=True)
            club.correct_date(Bot(club, setup, rng).finish().id, date(2026, 3, 1 + seed))
        setup = setup_for(club, game, players=2, practice=False, holes=FRONT_NINE)
        bot = Bot(club, setup, rng, mischief=0.08)
        while bot.table.play.state.hole < 5 or sum(one.strokes for one in bot.table.view.balls) < 3:
            bot.step()
        bot.table.undo(bot.table.token)
        bot.table.close()


def learn_the_tray(folder: Path) -> None:
    tray, rng = DrawnTray(seed=0), np.random.default_rng(0)
    throws = [tray.scatter(rng, faces, [DieStyle()] * 2) for faces in ("12", "34", "56")]
    calibrate(tray.render([]), list(map(tray.render, throws))).profile.save(folder)


def teach_a_die(folder: Path) -> None:
    tray, rng, faces = DrawnTray(seed=0), np.random.default_rng(0), tuple("123456")
    style = style_of(ExpectedDie(faces, "white", TAUGHT_DIE, pips=False))
    frames = [tray.render(tray.scatter(rng, [face], [style])) for face in faces]
    cutouts = zip(faces, cut_out(frames, tray.render([])), strict=True)
    Shelf(folder).add(TAUGHT_DIE, [shown(face, cutout) for face, cutout in cutouts if cutout])


@click.command()
def main() -> None:
    fixture = RELEASES / version("golf-companion")
    if fixture.exists():
        raise click.ClickException(f"{fixture} is there already.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with Clubhouse(folder) as club:
            club.settings.set("rotation", 90)
            club.settings.set_house_rule("challenge-golf", "wind-at-turn", "throw")
            play_rounds(club)
            play_day(club, begin(club, rounds=2, cut=Cut(1, 4)), Bob=1, Cy=3, Di=-2)
            club.database.query("VACUUM")
        learn_the_tray(folder)
        teach_a_die(folder)
        fixture.mkdir()
        (fixture / "backup.zip").write_bytes(make_backup(folder))
        (fixture / "holds.json").write_text(json.dumps(what_it_holds(folder), indent=1) + "\n")


if __name__ == "__main__":
    main()
