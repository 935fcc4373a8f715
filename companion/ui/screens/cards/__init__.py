"""Scorecards and results, of rounds in play and past."""
