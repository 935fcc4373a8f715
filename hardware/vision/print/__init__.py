"""Turns a photograph of printed tables into grids of text. It knows no game."""
