"""Plays on varied simulated trays, and counts the watcher's missed and phantom throws.

python benchmarks/watching_simulated.py --trays 12 --throws 10
"""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

import click
import cv2
import numpy as np

from hardware.cameras import simulated_moves
from hardware.cameras.simulated import SimulatedTray
from hardware.events import Thrown
from hardware.render.die import DieStyle
from hardware.render.tray import DrawnTray, overlap
from hardware.render.view import Viewpoint
from hardware.vision.reading import ExpectedDie
from hardware.vision.watcher.throws import Watcher

FLOORS = [(58, 112, 34), (40, 30, 110), (120, 165, 205), (110, 110, 110), (120, 60, 30)]
COLOURS = ["white", "black", "red", "white", "yellow", "blue"]


def watch(camera: SimulatedTray, watcher: Watcher, then: int = 10) -> list[Thrown]:
    throws = []
    while camera.busy or (then := then - 1) >= 0:
        capture = camera.capture()
        if thrown := watcher.see(capture.frame, capture.seconds):
            throws.append(thrown)
    return throws


def disturb(camera: SimulatedTray, rng: np.random.Generator) -> str:
    """Do something that is no throw, and name it."""
    kind, dice = str(rng.choice(["nudge", "passing hand", "light"])), camera.dice
    if kind == "nudge":
        share = rng.uniform(0.4, 0.9)
        to = replace(dice[0], x=dice[0].x * share, y=dice[0].y * share)
        camera.play(
            simulated_moves.nudge(
                dice, dice[0] if any(overlap(to, die) for die in dice[1:]) else to
            )
        )
    elif kind == "passing hand":
        camera.play(simulated_moves.pass_hand(dice, int(rng.integers(12))))
    else:
        blue, green, red = rng.uniform(0.6, 1.1) * rng.uniform(0.85, 1.1, 3)
        camera.light = (blue, green, red)
    return kind


def play(seed: int, throws: int) -> Counter[str]:
    rng = np.random.default_rng(seed)
    floor = FLOORS[seed % len(FLOORS)]
    view = Viewpoint(640, 480, scale=rng.uniform(38, 48), tilt=rng.uniform(0, 12))
    tray = DrawnTray(view=view, floor=floor, wooden_floor=floor == FLOORS[2], seed=seed)
    camera = SimulatedTray(seed, tray, shake=seed % 2, paced=False)
    styles = [DieStyle.coloured(str(colour)) for colour in rng.choice(COLOURS, 1 + seed % 3)]
    watcher, counts, faces = Watcher(), Counter[str](), []
    watcher.expect((ExpectedDie(),) * len(styles), 0)
    watch(camera, watcher)
    for _ in range(throws):
        if not faces or rng.random() > 0.3:
            faces = [str(face) for face in rng.integers(1, 7, len(styles))]
        is_late = len(styles) > 1 and rng.random() < 0.2
        camera.throw_faces(faces, styles, late_frames=30 * is_late)
        events = watch(camera, watcher, then=0) or watch(camera, watcher, then=50)
        counts.update(throws=1, missed=int(not events), doubled=len(events[1:]))
        kind = disturb(camera, rng)
        counts[f"phantoms after {kind}"] += sum(not new.corrects for new in watch(camera, watcher))
    return counts


@click.command(help=__doc__)
@click.option("--trays", default=12)
@click.option("--throws", default=10)
def main(trays: int, throws: int) -> None:
    cv2.setNumThreads(1)
    total = Counter[str]()
    for seed in range(trays):
        counts = play(seed, throws)
        print(f"Tray {seed}: {dict(+counts)}", flush=True)
        total.update(counts)
    print(f"In all: {dict(total)}")


if __name__ == "__main__":
    main()
