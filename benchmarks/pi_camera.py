"""What giving the Pi camera its own process costs, with the real picamera2 on a stand-in libcamera.

python -m benchmarks.pi_camera
"""

import os
import re
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from hardware.cameras import open_camera

STAND_INS = Path(__file__).parents[1] / "tests" / "stand_ins"
FRAMES = 600


def processor_seconds(process):
    fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def own_megabytes(process):
    """Without the libraries that it shares with the app."""
    rollup = Path(f"/proc/{process}/smaps_rollup").read_text()
    return sum(map(int, re.findall(r"Private_\w+: +(\d+)", rollup))) / 1000


def measure(isolated):
    import numpy  # noqa: F401  The app has it loaded already.

    processes, before = [os.getpid()], own_megabytes(os.getpid())
    started = time.process_time()
    with closing(open_camera("pi", isolated=isolated)) as camera:
        processes += [camera._process.pid] if isolated else []
        opened = [processor_seconds(process) for process in processes]
        for _ in range(FRAMES):
            camera.capture()
        spent = sum(map(processor_seconds, processes)) - sum(opened)
        app, *child = map(own_megabytes, processes)
    print(
        f"{'In its own process' if isolated else 'In the app'}: "
        f"{sum(opened) - started:.2f} s to open, {1000 * spent / FRAMES:.1f} ms a frame, "
        f"{app - before:.0f} MB in the app and {sum(child):.0f} MB beside it"
    )


def main():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "scene.json").write_text("{}")
        os.environ["CAMERA_SCENE"] = f"{folder}/scene.json"
        os.environ["PYTHONPATH"] = os.pathsep.join([str(STAND_INS), *sys.path])
        sys.path.insert(0, str(STAND_INS))
        measure(isolated=True)
        measure(isolated=False)


if __name__ == "__main__":
    main()
