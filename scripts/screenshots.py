"""Pictures every screen, by playing the real app under a virtual display.

    python -m scripts.screenshots [SCENE ...] [--into FOLDER] [--size 800x480]

With `--into`, it keeps every picture, in a folder for each size. Without it, it remakes those that
the manual shows, in docs/images.
"""

import argparse
import re
import shutil
import tempfile
from pathlib import Path

from scripts.gallery import SCENES
from scripts.harness.driver import LARGE_SCREEN, SMALL_SCREEN, open_window

ROOT = Path(__file__).parent.parent
SIZES = {f"{width}x{height}": (width, height) for width, height in (SMALL_SCREEN, LARGE_SCREEN)}


def in_the_manual() -> set[str]:
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    return {name for page in pages for name in re.findall(r"images/(.+?\.png)", page.read_text())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=f"of: {', '.join(SCENES)}")
    parser.add_argument("--into", type=Path)
    parser.add_argument("--size", help="only this size, with no folder of its own")
    options = parser.parse_args()
    if unknown := set(options.scenes) - set(SCENES):
        parser.error(f"there is no scene called {min(unknown)}")

    open_window()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.into or Path(scratch)
        into = {size: folder / name for name, size in SIZES.items()}
        if options.size or not options.into:
            into = {tuple(map(int, (options.size or "800x480").split("x"))): folder}
        for name in options.scenes or SCENES:
            print(name, flush=True)
            SCENES[name].play(into)
        for picture in Path(scratch).glob("*.png"):
            if picture.name in in_the_manual():
                shutil.copy(picture, ROOT / "docs" / "images")


if __name__ == "__main__":
    main()
