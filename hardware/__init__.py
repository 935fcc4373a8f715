"""Cameras, buttons and other devices, reported as events. Nothing here is about golf.

The public names are listed in `__init__.pyi`, and each is imported when first used.
"""

import lazy_loader

from companion import _released  # noqa: F401

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
