"""Opens picture files as people really save them, and refuses the rest in one clear line."""

from __future__ import annotations

import stat
import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from hardware.vision.reading import Frame

MOST_BYTES = 64_000_000
MOST_PIXELS = 52_000_000
LEAST_SIDE = 32
LONGEST_SIDE = 2048
"""Larger pictures are shrunk to this: no die needs more."""
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "GIF", "PPM")
_BEHIND_TRANSPARENCY = (128, 128, 128, 255)


class PictureError(Exception):
    """A file is no usable picture. The message names the file and the cause."""


def load_picture(path: Path) -> Frame:
    """The picture upright, in blue, green and red."""
    _check_file(path)
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata and of sizes that are refused below.
            warnings.simplefilter("ignore")
            with Image.open(path, formats=_FORMATS) as picture:
                _check_size(path, *picture.size)
                return _decode(picture)
    except Image.DecompressionBombError as error:
        raise PictureError(_too_large(path)) from error
    except UnidentifiedImageError as error:
        kinds = "JPEG, PNG, BMP, TIFF, WebP, GIF or PPM"
        raise PictureError(f"{path} is not a picture ({kinds}).") from error
    except PermissionError as error:
        raise PictureError(f"Cannot open {path}: {error.strerror}.") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise PictureError(f"{path} is cut short or damaged.") from error


def _check_file(path: Path) -> None:
    try:
        status = path.stat()
    except OSError as error:
        raise PictureError(f"Cannot open {path}: {error.strerror}.") from error
    if not stat.S_ISREG(status.st_mode):
        kind = "a folder, not" if stat.S_ISDIR(status.st_mode) else "not"
        raise PictureError(f"{path} is {kind} a picture file.")
    if status.st_size == 0:
        raise PictureError(f"{path} is empty.")
    if status.st_size > MOST_BYTES:
        raise PictureError(f"{path} is too large: the limit is {MOST_BYTES // 10**6} MB.")


def _check_size(path: Path, width: int, height: int) -> None:
    if width * height > MOST_PIXELS:
        raise PictureError(_too_large(path))
    if min(width, height) < max(LEAST_SIDE, max(width, height) * LEAST_SIDE / LONGEST_SIDE):
        raise PictureError(f"{path} is too small or narrow to show dice: {width}x{height} pixels.")


def _too_large(path: Path) -> str:
    return f"{path} is too large: the limit is {MOST_PIXELS // 10**6} megapixels."


def _decode(picture: Image.Image) -> Frame:
    shrinking = min(1, LONGEST_SIDE * 0.6 / max(picture.size))
    picture.draft("RGB", (int(picture.width * shrinking), int(picture.height * shrinking)))
    picture = ImageOps.exif_transpose(picture) or picture
    if picture.mode.startswith("I"):
        levels = np.asarray(picture)
        picture = Image.fromarray((levels >> 8 if levels.max() > 255 else levels).astype(np.uint8))
    if "A" in picture.mode or "transparency" in picture.info:
        behind = Image.new("RGBA", picture.size, _BEHIND_TRANSPARENCY)
        picture = Image.alpha_composite(behind, picture.convert("RGBA"))
    picture = picture.convert("RGB")
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return np.ascontiguousarray(np.asarray(picture)[..., ::-1])
