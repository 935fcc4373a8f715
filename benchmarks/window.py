"""The real window, under a virtual display: touches a stroke, redraw time, start-up and memory.

    python benchmarks/window.py [--game GAME] [--rounds N] [--players N] [--size 800x480]

A bot from `scripts/harness/golfers` plays the practice set by touch, and every wrong default costs
the touches that it takes to change. Dice come through the camera's path as rendered pictures, so an
unsure reading costs a touch too.
"""

import argparse
import gc
import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from pathlib import Path

from companion.games import GAMES
from companion.golf.dice import SUM
from scripts.harness.driver import open_window
from scripts.harness.effort import play_round
from scripts.harness.sitting import NAMES, Sitting, random_throws, render_throws

PICTURES = 251
STARTS = 5

# The app as it really starts, reporting its first frame and then leaving.
FIRST_SCREEN = """
import json, os, sys
from companion.ui import app, startup

def prepare(**options):
    startup.prepare_kivy(**options)
    from kivy.core.window import Window
    Window.bind(on_flip=report)

def report(window):
    if window.children and window.children[0].painted.targets:
        print(json.dumps({"opencv": "cv2" in sys.modules}), flush=True)
        os._exit(0)

app.prepare_kivy = prepare
from companion.__main__ import main
main()
"""


def render_apart(folder: Path, count: int) -> Path:
    """In a process of its own, since the app does not hold the renderer in memory."""
    with ProcessPoolExecutor(1, get_context("spawn")) as renderer:
        return renderer.submit(render_throws, folder, random_throws(count)).result()


def first_screen_seconds(folder: Path) -> float:
    """From launching the process to Home on the display."""
    environment = {**os.environ, "GOLF_COMPANION_DATA": str(folder)}
    command = [sys.executable, "-c", FIRST_SCREEN]
    started = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as app:
        report = app.stdout.readline()
        seconds = time.perf_counter() - started
    if not report or json.loads(report)["opencv"]:
        sys.exit("The app did not reach its first screen, or loaded OpenCV before it.")
    return seconds


def percentile(values: list[float], share: float = 0.95) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


class PerfectCamera(Sitting):
    """The simulated tray takes seconds over a throw. Here each is read at once, without doubt."""

    def throw(self) -> None:
        self.table.throw_virtually(self.table.token)
        self.stage.refresh()
        self.settle()


def turn_on_extras(sitting: Sitting) -> None:
    """The caller, and sharing on loopback with one phone that fetches the card every second."""
    sitting.club.settings.set("caller", True)
    sharing = sitting.wiring.context.sharing
    sharing.start("127.0.0.1")
    sitting.wait_for(lambda: sharing.url, seconds=300)
    browser = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def follow() -> None:
        with suppress(OSError):
            while url := sharing.url:
                browser.open(url).read()
                time.sleep(1)

    threading.Thread(target=follow, daemon=True).start()


def measure_game(game: str, options: argparse.Namespace, folder: Path) -> None:
    pictures = folder / "pictures"
    size = tuple(map(int, options.size.split("x")))
    # Only two pip dice have pictures; any other dice are thrown on the simulated tray.
    two_dice = any(table.scheme == SUM for table in GAMES[game].charts.tables)
    if options.perfect_camera:
        sitting = PerfectCamera(folder / game, size=size)
    else:
        sitting = Sitting(folder / game, pictures if two_dice else "simulated", size=size)
    gc.collect()
    gc.freeze()  # as the app does once its first screen is up
    if options.extras:
        turn_on_extras(sitting)
    turns = []
    for seed in range(options.rounds):
        turns += play_round(sitting, game, options.players, seed)
    sitting.close()

    touches = [count for count, _ in turns]
    putts = [count for count, putt in turns if putt]
    others = [count for count, putt in turns if not putt]
    played = f"{options.players} players, {options.rounds} x 18 holes, {len(turns)} strokes"
    print(f"{GAMES[game].title}: {played}")
    for name, counts in (("a stroke", touches), ("a putt", putts), ("any other stroke", others)):
        if counts:
            mean = statistics.mean(counts)
            print(f"  touches for {name}: mean {mean:.2f}, 95th percentile {percentile(counts)}")
    clocks = {"elapsed": sitting.redraw_times, "CPU, all threads": sitting.redraw_cpu_times}
    for clock, seconds in clocks.items():
        print(
            f"  touch to redraw ({clock}): median {1000 * statistics.median(seconds):.0f} ms,"
            f" 95th percentile {1000 * percentile(seconds):.0f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=list(GAMES), help="all games if left out")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--players", type=int, default=4, choices=range(1, len(NAMES) + 1))
    parser.add_argument("--size", default="800x480")
    parser.add_argument("--perfect-camera", action="store_true", help=PerfectCamera.__doc__)
    parser.add_argument("--extras", action="store_true", help=turn_on_extras.__doc__)
    options = parser.parse_args()

    open_window()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        render_apart(folder / "pictures", PICTURES)
        for game in [options.game] if options.game else GAMES:
            measure_game(game, options, folder)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"Peak memory, with the reader and the software renderer: {peak:.0f} MB")
        starts = [first_screen_seconds(folder / "starts") for _ in range(STARTS)]
        print(f"First screen: median {statistics.median(starts):.2f} s, worst {max(starts):.2f} s")


if __name__ == "__main__":
    main()
