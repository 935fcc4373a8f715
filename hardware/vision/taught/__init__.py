"""Dice that are read by likeness to examples: numerals, polyhedra and icons."""
