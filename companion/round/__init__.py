"""One driver for every game: sides, balls, turns, and when holes and rounds end."""
