"""Checks that an installed Golf Companion has every file of the checkout given, and works."""

import json
import subprocess
import sys
import sysconfig
from pathlib import Path

import cv2

import companion
from hardware.render.die import DrawnDie
from hardware.render.tray import DrawnTray

PACKAGES = ("companion", "hardware", "calibration")


def check_files(checkout: Path) -> None:
    installed = Path(sysconfig.get_path("purelib"))
    assert Path(companion.__file__).is_relative_to(installed), "This is not the installed copy"
    files = [
        path.relative_to(checkout)
        for package in PACKAGES
        for path in (checkout / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    ]
    missing = [str(path) for path in files if not (installed / path).is_file()]
    assert files and not missing, f"Missing from the wheel: {missing}"


def ask(*arguments: str) -> dict[str, object]:
    command = [Path(sysconfig.get_path("scripts")) / "golf-companion", *arguments, "--json"]
    return dict(json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))


def check_commands() -> None:
    cell = ask("chart", "lookup", "challenge-golf", "distance", "woods", "7")
    assert cell == {"value": "0", "source": "printed"}, cell
    cv2.imwrite(
        "throw.png", DrawnTray().render([DrawnDie("3", -2, 0, 20), DrawnDie("4", 2, 1, 50)])
    )
    reading = ask("read", "throw.png", "--scheme", "sum")
    assert reading["roll"] == "7", reading


if __name__ == "__main__":
    check_files(Path(sys.argv[1]))
    check_commands()
    print("The installed command has its files, looks up a chart and reads a picture.")
