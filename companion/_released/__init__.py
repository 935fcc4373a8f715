"""Keeps the names of earlier releases working. Nothing in the project uses them.

`table.py` lists what has changed. An old name gives the very same object as the new one.
"""

import sys

from companion._released.finder import ReleasedNames

sys.meta_path.insert(0, ReleasedNames())
