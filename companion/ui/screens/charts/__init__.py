"""Filling in, importing and looking up charts."""
