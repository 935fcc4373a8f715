"""Keeps the process no larger than what it holds."""

import ctypes


def return_freed_memory() -> None:
    """glibc keeps freed pages for the thread that used them, and no other can have them."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
