"""What keeping photographs costs: disk, backups, and the app's memory and time in showing a cell.

python -m benchmarks.kept_pictures PICTURE

The picture is taken for one table of Go For The Green's clubs, as large as the picture itself.
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from companion.clubhouse.backups import back_up
from companion.clubhouse.clubhouse import Clubhouse
from companion.files.photographs.placing import Placing, ReadCell

GAME = "go-for-the-green"


def keep(folder, path):
    import cv2

    picture = cv2.imread(path)
    with Clubhouse(folder) as club:
        before = back_up(folder).stat().st_size
        table, cells = club.book(GAME).table("women-clubs"), []
        width, height = picture.shape[1] / len(table.rows), picture.shape[0] / len(table.columns)
        for across, row in enumerate(table.rows):
            for down, cell in enumerate(table.cells_of(row.id)):
                corners = ((0, 0), (1, 0), (1, 1), (0, 1))
                quad = tuple(((across + x) * width, (down + y) * height) for x, y in corners)
                cells.append(ReadCell(cell, "200A", down % 5 > 0, quad))
        started = time.process_time()
        club.photographs.keep(GAME, picture, Placing("Clubs", tuple(cells)))
        print(f"Keeping {len(cells)} cells: {1000 * (time.process_time() - started):.0f} ms")
    [kept] = (folder / "photographs").iterdir()
    print(f"The kept picture: {kept.stat().st_size / 1000:.0f} kB")
    print(f"An automatic backup grows by {(back_up(folder).stat().st_size - before) / 1000:.0f} kB")


def show(folder):
    import cv2

    from scripts.harness.sitting import Sitting

    def peak():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    cv2.setNumThreads(1)
    app = Sitting(folder)
    app.touch("Chart book", "Game", "Go For The Green")
    before = peak()
    app.touch("Unsure", *["Next page"] * 60)
    times = app.redraw_cpu_times[-60:]
    print(f"A page of three cells as printed: {1000 * median(times):.0f} ms")
    print(f"The app's peak memory grows by {peak() - before:.1f} MB")
    app.close()


if __name__ == "__main__":
    if len(sys.argv) == 3:
        keep(Path(sys.argv[2]), sys.argv[1])
    elif len(sys.argv) == 2:
        with tempfile.TemporaryDirectory() as scratch:
            # In a process of its own, so that the whole picture is no part of the app's peak.
            subprocess.run([sys.executable, "-m", __spec__.name, sys.argv[1], scratch], check=True)
            show(Path(scratch))
    else:
        sys.exit(__doc__)
