"""Opens picture files as people really save them, and refuses the rest in one clear line."""

from __future__ import annotations

import io
import stat
import warnings
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from hardware.vision.reading import Frame

MOST_BYTES = 64_000_000
MOST_PIXELS = 52_000_000
MOST_PIXELS_OF_OTHERS = 16_000_000
"""For WebP, TIFF and CMYK, whose decoders hold several copies of the whole picture."""
LEAST_SIDE = 32
LONGEST_SIDE = 2048
"""Larger pictures are shrunk to this: no die needs more."""
_FORMATS = ("JPEG", "PNG", "BMP", "TIFF", "WEBP", "GIF", "PPM")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_BEHIND_TRANSPARENCY = (128, 128, 128, 255)
_STRIP = 128
_UPRIGHT = 1
_ROUGHLY = 0.6


class PictureError(Exception):
    """A file is no usable picture. The message names the file and the cause."""


class Shrunk(NamedTuple):
    frame: Frame
    scale: float
    """The frame's pixels to one of the file's."""


def load_picture(path: Path) -> Frame:
    """The picture upright, in blue, green and red."""
    return open_picture(path, str(path), LONGEST_SIDE, _ROUGHLY).frame


def open_picture(source: Path | bytes, name: str, longest_side: int, least_share: float) -> Shrunk:
    """A file or its contents, upright and shrunk to fit. Messages call it `name`.

    A JPEG is quicker to decode at a half or a quarter of its size, which is done if that leaves
    at least `least_share` of the longest side.
    """
    _check_bytes(len(source) if isinstance(source, bytes) else _file_size(source, name), name)
    try:
        with (
            io.BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file,
            warnings.catch_warnings(),
        ):
            # Pillow warns of odd metadata and of sizes that are refused below.
            warnings.simplefilter("ignore")
            _refuse_heic(file.read(12), name)
            with Image.open(file, formats=_FORMATS) as picture:
                _check_size(picture, name)
                whole = max(picture.size)
                frame = _decode(picture, longest_side, least_share)
                return Shrunk(frame, max(frame.shape[:2]) / whole)
    except Image.DecompressionBombError as error:
        raise PictureError(_too_large(name)) from error
    except UnidentifiedImageError as error:
        kinds = "JPEG, PNG, BMP, TIFF, WebP, GIF or PPM"
        raise PictureError(f"{name} is not a picture ({kinds}).") from error
    except PermissionError as error:
        raise PictureError(f"Cannot open {name}: {error.strerror}.") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise PictureError(f"{name} is cut short or damaged.") from error


def _file_size(path: Path, name: str) -> int:
    try:
        status = path.stat()
    except OSError as error:
        raise PictureError(f"Cannot open {name}: {error.strerror}.") from error
    if not stat.S_ISREG(status.st_mode):
        kind = "a folder, not" if stat.S_ISDIR(status.st_mode) else "not"
        raise PictureError(f"{name} is {kind} a picture file.")
    return status.st_size


def _check_bytes(size: int, name: str) -> None:
    if size == 0:
        raise PictureError(f"{name} is empty.")
    if size > MOST_BYTES:
        raise PictureError(f"{name} is too large: the limit is {MOST_BYTES // 10**6} MB.")


def _refuse_heic(start: bytes, name: str) -> None:
    if start[4:8] == b"ftyp" and start[8:] in _HEIC_BRANDS:
        raise PictureError(
            f"{name} is a HEIC picture, which cannot be read. Save it as a JPEG, or on an "
            "iPhone choose Settings, Camera, Formats, Most Compatible and take it again."
        )


def _check_size(picture: Image.Image, name: str) -> None:
    width, height = picture.size
    if width * height > MOST_PIXELS:
        raise PictureError(_too_large(name))
    costly = picture.format in ("WEBP", "TIFF") or picture.mode == "CMYK"
    if costly and width * height > MOST_PIXELS_OF_OTHERS:
        limit = f"{MOST_PIXELS_OF_OTHERS // 10**6} megapixels for WebP, TIFF and CMYK"
        raise PictureError(f"{name} is too large: the limit is {limit}. Save it as a plain JPEG.")
    if min(width, height) < max(LEAST_SIDE, max(width, height) * LEAST_SIDE / LONGEST_SIDE):
        raise PictureError(f"{name} is too small or narrow to read: {width}x{height} pixels.")


def _too_large(name: str) -> str:
    return f"{name} is too large: the limit is {MOST_PIXELS // 10**6} megapixels."


def _decode(picture: Image.Image, longest_side: int, least_share: float) -> Frame:
    if "progressive" in picture.info and picture.width * picture.height > MOST_PIXELS / 2:
        # Its decoder holds every coefficient at once, which leaves less room for the pixels.
        least_share = min(least_share, _ROUGHLY)
    shrinking = min(1, longest_side * least_share / max(picture.size))
    picture.draft("RGB", (int(picture.width * shrinking), int(picture.height * shrinking)))
    picture.load()
    orientation = picture.getexif().get(ExifTags.Base.Orientation, _UPRIGHT)
    is_plain = picture.mode == "RGB" and "transparency" not in picture.info
    if is_plain and orientation == _UPRIGHT and max(picture.size) <= longest_side:
        return _as_frame(picture)
    small = _reduced(picture, max(int(max(picture.size) / longest_side / 0.8), 1))
    picture.close()
    small.thumbnail((longest_side, longest_side))
    small.getexif()[ExifTags.Base.Orientation] = orientation
    return _as_frame(small if orientation == _UPRIGHT else ImageOps.exif_transpose(small))


def _as_frame(picture: Image.Image) -> Frame:
    """A strip at a time, since Pillow makes two copies of whatever it hands to numpy."""
    frame = np.empty((picture.height, picture.width, 3), np.uint8)
    for y in range(0, picture.height, _STRIP):
        strip = picture.crop((0, y, picture.width, min(y + _STRIP, picture.height)))
        frame[y : y + _STRIP] = np.asarray(strip)[..., ::-1]
    return frame


def _reduced(picture: Image.Image, factor: int) -> Image.Image:
    """In plain colour, a strip at a time, so that a large picture is never copied whole."""
    width, height = picture.size
    strips = [
        (0, y, width, min(y + _STRIP * factor, height)) for y in range(0, height, _STRIP * factor)
    ]
    deep = picture.mode.startswith("I") and any(
        np.asarray(picture.crop(strip)).max() > 255 for strip in strips
    )
    small = Image.new("RGB", (-(-width // factor), -(-height // factor)))
    for strip in strips:
        small.paste(_in_colour(picture.crop(strip), deep).reduce(factor), (0, strip[1] // factor))
    return small


def _in_colour(picture: Image.Image, sixteen_bits: bool) -> Image.Image:
    if picture.mode.startswith("I"):
        levels = np.asarray(picture)
        picture = Image.fromarray((levels >> 8 if sixteen_bits else levels).astype(np.uint8))
    if "A" in picture.mode or "transparency" in picture.info:
        behind = Image.new("RGBA", picture.size, _BEHIND_TRANSPARENCY)
        picture = Image.alpha_composite(behind, picture.convert("RGBA"))
    return picture.convert("RGB")
