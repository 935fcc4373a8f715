"""Turns frames over time into throws."""
