"""The one folder that holds all of an owner's data."""

import os
from pathlib import Path

from platformdirs import user_data_path

DATA_VARIABLE = "GOLF_COMPANION_DATA"


def data_folder() -> Path:
    chosen = os.environ.get(DATA_VARIABLE)
    return Path(chosen).expanduser() if chosen else user_data_path("golf-companion")
