import json
import subprocess
import sys

import pytest

LOOKUP = ("chart", "lookup", "challenge-golf")


@pytest.mark.parametrize(
    ("cell", "value", "source"),
    [
        ("distance woods 2", "-30", "printed"),
        ("direction Long-Irons 8", "R5", "printed"),
        ("traps next-to-green 2", "miss", "printed"),
        ("putts-blade 0 12", "0", "printed"),
        ("chips 0-10 7", None, None),
    ],
)
def test_one_cell_as_json(run, cell, value, source):
    ran = run(*LOOKUP, *cell.split(), "--json")
    assert (ran.status, json.loads(ran.out)) == (0, {"value": value, "source": source})


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("drives woods 2", "table “drives”"), ("putts 7 2", "row “7”"), ("putts 1 13", "roll “13”")],
)
def test_an_unknown_cell_is_one_line_of_error(run, cell, cause):
    ran = run(*LOOKUP, *cell.split())
    assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
    assert cause in ran.err


@pytest.mark.parametrize("call", [LOOKUP, ("chart",), ("play", "chess"), ("--camera", "usb:x")])
def test_a_wrong_call_exits_2(run, call):
    ran = run(*call)
    assert (ran.status, ran.err.count("\n")) == (2, 1)


def test_a_look_up_starts_neither_kivy_nor_opencv():
    command = [sys.executable, "-X", "importtime", "-m", "companion", *LOOKUP, "putts", "1", "2"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr.split()
    assert "sqlite3" in imports
    assert not {"kivy", "cv2", "numpy"} & set(imports)


def test_a_table_with_no_rows_says_so(run):
    assert "None has been added yet" in run("chart", "lookup", "asg-golf", "putting-1", "a", 2).err
