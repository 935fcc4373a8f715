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
from calibration.misreads import Misreads, as_jpeg
from calibration.teaching import cut_out, shown
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.backup import make_backup
from companion.games import GAMES
from companion.golf.setup import ALL_HOLES, FRONT_NINE, Player
from companion.scoring.tournaments.event import Cut
from companion.store.sound import SavedSound, save_sound
from hardware.render.box import style_of
from hardware.render.die import DieStyle
from hardware.render.tray import DrawnTray
from hardware.vision.reader import read_dice
from hardware.vision.reading import ExpectedDie
from hardware.vision.taught.shelf import Shelf
from scripts.harness import seasons
from scripts.harness.bots import Bot
from scripts.harness.playing import setup_for
from scripts.harness.tournaments import NAMES, begin, play_day, professionals
from tests.photographed import drive, keep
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


def play_a_league(club: Clubhouse) -> None:
    """A closed season of two evenings, with a knock-out and a cup that are both half played."""
    league, names = seasons.new_season(club, best=1), NAMES[1:6]
    for day in 10, 17:
        cards = (seasons.row(name, 70 + day * at % 7, on=day) for at, name in enumerate(names))
        seasons.hand_in(club, *cards)
        club.seasons.add_evening(league, seasons.day(day))
    contests, setup = club.seasons.contests, seasons.match_setup(club, course="Pebble Beach")
    seasons.play_match(
        club, contests.create_knock_out("Spring", setup, names, league), 1, {"Ed": -1}
    )
    teams = [("Reds", names[:2]), ("Blues", names[2:4])]
    contests.give(contests.create_cup("Family Cup", setup, teams, season=league), 1, 0)
    club.seasons.close(league)


def play_a_tour(club: Clubhouse) -> None:
    """The first of an event's two rounds, beside five of the computer's golfers."""
    field = [Player("Gus"), *professionals(5, average=69, step=1)]
    tour = begin(club, field, rounds=2, practice=False, holes=ALL_HOLES, course="Pebble Beach")
    play_day(club, tour, Gus=-2)
    money = seasons.new_season(club, (900, 500, 300), "The Tour", currency="$")
    club.seasons.add_tournament(money, tour)


def misread_a_throw(folder: Path) -> None:
    tray = DrawnTray(seed=0)
    frame = tray.render(tray.scatter(np.random.default_rng(0), "25", [DieStyle()] * 2))
    Misreads(folder).keep(as_jpeg(frame), read_dice(frame), "26")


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
            club.boxes.choose(list(GAMES)[:3])
            keep(club, {drive(10, "3-wood"): "231L", drive(11, "3-wood"): "245R?"})
            play_rounds(club)
            play_a_league(club)
            play_a_tour(club)
            play_day(club, begin(club, rounds=2, cut=Cut(1, 4)), Bob=1, Cy=3, Di=-2)
            club.database.query("VACUUM")
        learn_the_tray(folder)
        teach_a_die(folder)
        misread_a_throw(folder)
        save_sound(folder, SavedSound(output="Speaker", volume=60))
        fixture.mkdir()
        (fixture / "backup.zip").write_bytes(make_backup(folder))
        (fixture / "holds.json").write_text(json.dumps(what_it_holds(folder), indent=1) + "\n")


if __name__ == "__main__":
    main()
