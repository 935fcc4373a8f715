"""Seasons, knock-outs, cups, the honours board and the records."""
