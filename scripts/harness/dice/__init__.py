"""Scores the dice readers on labelled and simulated pictures."""
