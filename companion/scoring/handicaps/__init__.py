"""Handicap systems, the books that they keep, and the strokes that they give."""
