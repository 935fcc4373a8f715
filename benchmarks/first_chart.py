"""Touches from an empty data folder to a hole played on a photographed chart.

    python -m benchmarks.first_chart [--holes N]

Headless Chromium sends drawn sheets to the real window. Every touch on the device is counted,
from Home. The phone's taps count the shutter and the camera's own OK too.
"""

import argparse
import random
import shutil
import statistics
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

from companion.charts.book import ChartBook
from companion.games import GAMES
from companion.golf.prompts import Cell, LookUp
from scripts.harness import box
from scripts.harness.driver import open_window
from scripts.harness.golfers import golfer_for
from scripts.harness.phone import Phone
from scripts.harness.sheets import FONTS, Camera, Style
from scripts.harness.sitting import Sitting

GREEN, ASG = GAMES["go-for-the-green"], GAMES["asg-golf"]
GOLFERS = {"Sam Long": "banded", "Tess Short": "banded", "Rita Lane": "ruled"}
PATIENCE = 900


def draw(folder: Path) -> tuple[list[Path], list[Path]]:
    save = partial(box.save, camera=Camera(longest_side=4000, blur=1.6))
    styles = {
        "ruled": Style(font=FONTS[1]),
        "banded": Style(font=FONTS[1], level_rules=False, upright_rules=False),
    }
    chart = [
        save(folder / f"chart-{at}.jpg", table, title, seed=at, style=styles["ruled"])
        for at, (title, table) in enumerate(box.mens_chart().items())
    ]
    cards = [
        save(folder / f"{name}.jpg", box.golfer_card(at), name, seed=at, style=styles[style])
        for at, (name, style) in enumerate(GOLFERS.items())
    ]
    return chart, cards


class Owner(Sitting):
    """Types each throw, and notes those touches, which a camera that knows the dice would save."""

    dice_touches = 0

    def throw(self) -> None:
        before = self.touches
        for number, die in enumerate(self.table.dice.dice, 1):
            self.touch(f"Die {number}: {self.chance.choice(die.faces)}")
        self.dice_touches += self.touches - before

    def photograph(self, phone: Phone, game_id: str, pictures: list[Path]) -> None:
        """From Home to the cells being in the chart book, taking the likeliest of any choice."""
        context = self.wiring.context
        self.touch("Chart book")
        if not self.shows(GAMES[game_id].title):
            self.touch("Game", GAMES[game_id].title)
        self.touch("Photograph")
        self.wait_for(lambda: context.sharing.url, PATIENCE)
        phone.scan(f"{context.sharing.url}photograph/{game_id}")
        for picture in pictures:
            phone.photograph(picture)
        self.wait_for(lambda: len(context.pictures.items) == len(pictures), PATIENCE)
        while self._waiting():
            assert all(item.state == "ready" for item in context.pictures.items), self.texts
            if "Accept all" in self.targets:
                self.touch("Accept all")
                continue
            self.touch("Look at it")
            while "Accept" not in self.targets:
                print(f"  asked: {self.texts[2]}")
                self.touch(self.focused)
            self.touch("Accept")

    def _waiting(self) -> bool:
        jobs = self.wiring.context.pictures
        busy = ("unread", "accepted")
        self.wait_for(lambda: all(item.state not in busy for item in jobs.items), PATIENCE)
        for _ in jobs.items:  # The list places one picture at each tick.
            self.stage.tick()
        self.settle()
        return bool(jobs.items)

    def play_a_hole(self, seed: int) -> None:
        """From New round, alone, on the men's chart, to the ball in the first cup."""
        self.chance = random.Random(seed)
        golfer = golfer_for(GREEN.id, self.chance)
        self.touch("Start", "Men's chart")
        while self.table.play.state.hole == 1:
            if isinstance(self.view.prompt, LookUp):
                self._read_from_the_paper(self.view.prompt.cell)
            else:
                self.play_on(golfer)

    def _read_from_the_paper(self, cell: Cell) -> None:
        """A cell that is unsure, or that no sheet here holds."""
        print(f"  asked for {cell}: {self.targets}")
        if "Yes" in self.targets:
            self.touch("Yes")
        else:
            self.touch(*ChartBook(GREEN.charts, None).get(cell).text, "Done")


def measure_chart(folder: Path, phone: Phone, pictures: list[Path], holes: int) -> None:
    with closing(Owner(folder / "chart")) as owner:
        owner.photograph(phone, GREEN.id, pictures)
        owner.touch("Play")
        loading = owner.touches
        book, true = owner.club.book(GREEN.id), ChartBook(GREEN.charts, None)
        tables = [each for each in true.tables() if each.id.startswith("men-") and each.scheme]
        cells = [cell for table in tables for cell in table.cells()]
        known = [cell for cell in cells if book.get(cell)]
        wrong = sum(book.get(cell).text != true.get(cell).text for cell in known)
    print(
        f"Men's chart, {len(pictures)} pictures: {len(known)} of {len(cells)} cells, {wrong} wrong"
    )
    print(f"  from Home to New round: {loading} touches, and {phone.taps} taps on the phone")
    totals: dict[str, list[int]] = {"read by the camera": [], "typed": []}
    for seed in range(holes):
        with closing(Owner(shutil.copytree(folder / "chart", folder / f"hole-{seed}"))) as owner:
            owner.wiring.context.set_up_round(GREEN.id)
            owner.settle()
            owner.play_a_hole(seed)
            totals["typed"].append(loading + owner.touches)
            totals["read by the camera"].append(loading + owner.touches - owner.dice_touches)
    for way, counts in totals.items():
        spread = f"median {statistics.median(counts):g}, from {min(counts)} to {max(counts)}"
        print(f"  with a first hole, dice {way}: {spread} touches, over {holes} holes")


def measure_golfers(folder: Path, phone: Phone, cards: list[Path]) -> None:
    for name, card in zip(GOLFERS, cards, strict=True):
        phone.taps = 0
        with closing(Owner(folder / "golfers")) as owner:
            owner.photograph(phone, ASG.id, [card])
            book = owner.club.book(ASG.id)
            filled, _ = book.progress(book.table(f"golfer:{name}"))
            print(
                f"{GOLFERS[name]} card, {filled} cells: {owner.touches} touches, {phone.taps} taps"
            )
            # The chart book opens at the game that was last played.
            owner.start(game=ASG.id, practice=False, score_only=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--holes", type=int, default=20, help="first holes to play, each afresh")
    options = parser.parse_args()
    open_window()
    with (
        tempfile.TemporaryDirectory() as scratch,
        patch("companion.devices.sharing.home_address", lambda: "127.0.0.1"),
        closing(Phone()) as phone,
    ):
        folder = Path(scratch)
        chart, cards = draw(folder)
        measure_chart(folder, phone, chart, options.holes)
        measure_golfers(folder, phone, cards)


if __name__ == "__main__":
    main()
