"""Photographing charts and scorecards: the ways in, and the review of what was read."""
