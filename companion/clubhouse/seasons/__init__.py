"""Seasons, knock-outs and cups, the honours board and the records."""
