"""Places what was read from a photograph in a game's charts."""
