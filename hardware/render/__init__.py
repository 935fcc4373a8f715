"""Draws dice in a tray: for the demo's camera, for tests, and for training the reader."""
