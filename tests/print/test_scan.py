"""The `scan` command, and the files that it opens."""

import io
import json

import cv2
import numpy as np
import pytest
from PIL import Image

from companion.__main__ import main
from hardware.pictures import PictureError
from hardware.vision.print.reader import LONGEST_SIDE, load_sheet
from scripts.harness.sheets import Camera, as_jpeg, photograph_sheet

TABLE = [["Dice", "Wood", "Rough"], ["10", "240L", "-15"], ["11", "195R", ""], ["12", "210", "-5"]]


@pytest.fixture(scope="module")
def sheet():
    return photograph_sheet([TABLE], camera=Camera(700))


def test_a_table_is_printed_or_saved(sheet, tmp_path, capsys):
    picture, saved = tmp_path / "a.jpg", tmp_path / "a.csv"
    picture.write_bytes(as_jpeg(sheet.picture))
    assert main(["scan", str(picture)]) == 0
    assert capsys.readouterr().out.splitlines()[1].split() == TABLE[1]
    assert main(["scan", str(picture), "--out", str(saved)]) == 0
    assert [line.split(",") for line in saved.read_text("utf-8-sig").splitlines()] == TABLE


def test_corners_are_in_the_pixels_of_the_file_however_large(sheet, tmp_path, capsys):
    picture = tmp_path / "large.jpg"
    picture.write_bytes(as_jpeg(cv2.resize(sheet.picture, None, fx=6, fy=6)))
    corners = [f"{6 * x:.0f},{6 * y:.0f}" for x, y in sheet.corners()]
    assert main(["scan", str(picture), "--corners", *corners, "--shape", "4x3", "--json"]) == 0
    cells = [[{"text": text, "sure": True} for text in row] for row in TABLE]
    assert json.loads(capsys.readouterr().out) == {"tables": [{"cells": cells}]}


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        ("", 1, "Cannot open"),
        ("--out a.pdf", 1, ".csv or .xlsx"),
        ("--shape 3x3", 2, "together"),
        ("--shape 0x3", 2, "rows by columns"),
        ("--corners 1,1 9,1 9,9 nine --shape 2x2", 2, "'nine' is not a place"),
    ],
)
def test_a_wrong_call_gets_one_line(tmp_path, capsys, options, status, cause):
    assert main(["scan", str(tmp_path / "missing.jpg"), *options.split()]) == status
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


def test_heic_is_refused_with_advice():
    with pytest.raises(PictureError, match=r"card\.heic is a HEIC.*Most Compatible"):
        load_sheet(b"\0\0\0\x18ftypheic" + bytes(99), "card.heic")


def test_a_large_sideways_picture_is_shrunk_and_set_upright():
    picture, file, exif = Image.new("RGB", (7000, 300)), io.BytesIO(), Image.Exif()
    picture.paste((255, 0, 0), (0, 0, 3500, 300))
    exif[0x0112] = 6
    picture.save(file, "PNG", exif=exif)
    frame = load_sheet(file.getvalue(), "a.png")
    assert len(frame) == LONGEST_SIDE
    assert np.array_equal(frame[[0, -1], 0], [(0, 0, 255), (0, 0, 0)])
