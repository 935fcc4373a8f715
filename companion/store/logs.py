"""The app's log: a few rotating files in the data folder, with warnings on standard error too."""

import faulthandler
import logging
import sys
import threading
from logging.handlers import RotatingFileHandler
from pathlib import Path

log = logging.getLogger(__name__)

LOG = Path("logs", "golf-companion.log")
MOST_BYTES = 1_000_000
OLD_FILES = 3


def start_log(folder: Path) -> None:
    """A folder that cannot be written does not stop the start: the rescue screen explains it."""
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.WARNING)
    logging.root.addHandler(terminal)
    for package in ("companion", "calibration", "hardware"):
        logging.getLogger(package).setLevel(logging.INFO)
    threading.excepthook = _log_thread_failure
    # When the watchdog ends a hung app, the system's journal then shows where it hung.
    faulthandler.enable(sys.__stderr__ or sys.stderr)
    try:
        logging.root.addHandler(log_file(folder))
    except OSError as error:
        log.warning("No log is kept in %s: %s.", folder, error.strerror)


def log_file(folder: Path) -> logging.Handler:
    (folder / LOG).parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(
        folder / LOG, maxBytes=MOST_BYTES, backupCount=OLD_FILES, encoding="utf-8"
    )
    handler.setLevel(logging.INFO)
    handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    return handler


def read_log(folder: Path) -> bytes:
    """All that is kept, oldest first."""
    files = sorted((folder / LOG).parent.glob(f"{LOG.name}*"), reverse=True)
    return b"".join(file.read_bytes() for file in files)


def _log_thread_failure(failure: threading.ExceptHookArgs) -> None:
    log.error("A background job failed", exc_info=failure.exc_value)
