"""Does one job and ends, so that the app never holds the recogniser or a picture.

`companion.devices.picture_jobs` starts it. All that it finds goes into the inbox.
"""

import io
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import msgspec

from companion.clubhouse.clubhouse import Clubhouse
from companion.clubhouse.inbox import CONTENT, Inbox, InboxItem
from companion.clubhouse.keeping import Keeping
from companion.clubhouse.reviews import PAGE, PROGRESS, VIEW, review_of
from companion.clubhouse.uploads import Upload
from companion.devices.child import leave_with_the_app
from companion.golf.errors import CompanionError
from companion.store.atomic import write_atomically
from hardware.cameras import CameraError, open_camera
from hardware.pictures import PictureError
from hardware.vision.print.page import PrintedPage, PrintError
from hardware.vision.reading import Frame

VIEW_PIXELS = 3_000_000
"""The touchscreen decodes the small copy in grey, and so needs this many bytes for it."""


def read(club: Clubhouse, key: str) -> None:
    inbox = Inbox(club.folder)
    if not (item := inbox.get(key)):
        return
    try:
        _report(inbox, key, 0)
        picture = _open(inbox, item)
        write_atomically(inbox.path(key, VIEW), _small_copy(picture))
        inbox.change(key, size=(picture.shape[1], picture.shape[0]))
        page = _read_page(inbox, item, picture)
        write_atomically(inbox.path(key, PAGE), msgspec.msgpack.encode(page))
        inbox.change(key, title=review_of(club, item).placing.title, state="ready")
    except (CompanionError, PictureError, PrintError) as refusal:
        inbox.change(key, state="refused", trouble=str(refusal))
    finally:
        inbox.path(key, PROGRESS).unlink(missing_ok=True)


def keep(club: Clubhouse, *keys: str) -> None:
    """Done again after a power cut, it finds its cells in the book and adds nothing."""
    inbox, whole = Inbox(club.folder), Keeping()
    for item in filter(None, map(inbox.get, keys)):
        try:
            review = review_of(club, item)
            if review.open_questions:  # The chart book has changed since it was accepted.
                inbox.change(item.key, state="ready")
                continue
            picture = _open(inbox, item)
            kept = club.photographs.keep(item.upload.game, picture, review.placing, item.replace)
        except (CompanionError, PictureError) as refusal:
            inbox.change(item.key, state="ready", trouble=str(refusal))
            continue
        inbox.remove(item.key)
        for outcome, cells in vars(kept).items():
            getattr(whole, outcome).extend(cells)
    if whole != Keeping():
        print(f"Saved in the chart book: {whole.summary()}.")


def take(club: Clubhouse, game: str, camera_spec: str) -> None:
    """Photograph the card that lies under the dice camera, which the app has let go of."""
    try:
        hertz = int(club.settings["mains_hertz"] or 50)
        with closing(open_camera(camera_spec, mains_hertz=hertz, isolated=True)) as camera:
            still = camera.take_still()
        Inbox(club.folder).add(Upload("photograph", f"Card at {datetime.now():%H:%M}", still, game))
    except (CompanionError, CameraError) as refusal:
        print(refusal)


def _open(inbox: Inbox, item: InboxItem) -> Frame:
    from hardware.vision.print.reader import load_sheet

    return load_sheet(inbox.path(item.key, CONTENT), item.upload.name)


def _read_page(inbox: Inbox, item: InboxItem, picture: Frame) -> PrintedPage:
    from hardware.vision.print.reader import read_page, read_table

    report = partial(_report, inbox, item.key)
    if item.corners and item.shape:
        return read_table(picture, item.corners, item.shape, report)
    return read_page(picture, report)


def _report(inbox: Inbox, key: str, share: float) -> None:
    # Written over in place, and always as long, so that a reader never finds it empty.
    with suppress(OSError):
        inbox.path(key, PROGRESS).touch()
        with inbox.path(key, PROGRESS).open("r+") as file:
            file.write(f"{int(share * 100):3}")


def _small_copy(picture: Frame) -> bytes:
    import cv2

    zoom = min(1, (VIEW_PIXELS / (picture.shape[0] * picture.shape[1])) ** 0.5)
    small = cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    return cv2.imencode(".jpg", small, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()


_JOBS: dict[str, Callable[..., None]] = {"read": read, "keep": keep, "take": take}


def main() -> None:
    os.nice(19)
    with suppress(OSError):  # If memory runs out, Linux is to end this process and not the app.
        Path("/proc/self/oom_score_adj").write_text("1000")
    leave_with_the_app()
    job, folder, *arguments = sys.argv[1:]
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    with Clubhouse(Path(folder)) as club:
        _JOBS[job](club, *arguments)


if __name__ == "__main__":
    main()
